//! Numbers a document's sections, tables and figures, and keeps each figure within a page.

use std::io;

use crate::error::Result;
use crate::figure::{Drawing, Figure};
use crate::language::{Phrase, Voice, words};
use crate::report::writer::Writer;
use crate::style::Size;

/// Pandoc shrinks a wider picture for Word, and a taller one leaves no room for its caption.
const FIGURE_ROOM: Size = Size::in_cm(14.8, 20.0);
/// A figure takes the first of these in which it loses nothing, and so leaves a smaller gap where it
/// must go to the next page.
const MODEST_ROOMS: [Size; 2] = [Size::in_cm(14.8, 15.5), Size::in_cm(14.8, 18.0)];
/// The depths at which a figure is cut, in turn, until it fits.
const DEPTHS: [u32; 7] = [16, 12, 8, 5, 3, 2, 1];

pub struct Pages<'a> {
    pub writer: Writer<'a>,
    name: &'a str,
    voice: Voice,
    sections: usize,
    tables: usize,
    /// The sentences so far, which a caption does not repeat.
    said: Vec<String>,
    /// Each with the name of its file.
    pub figures: Vec<(String, Figure)>,
}

impl<'a> Pages<'a> {
    pub fn new(writer: Writer<'a>, name: &'a str, voice: Voice) -> Self {
        Self { writer, name, voice, sections: 0, tables: 0, said: Vec::new(), figures: Vec::new() }
    }

    pub fn heading(&mut self, title: Phrase) -> io::Result<()> {
        self.sections += 1;
        self.writer.section(self.sections, self.voice.word(title))
    }

    pub fn paragraph(&mut self, sentences: impl IntoIterator<Item = String>) -> io::Result<()> {
        let first = self.said.len();
        self.said.extend(sentences);
        self.writer.paragraph([self.voice.join(&self.said[first..], words::SPACE)])
    }

    pub fn definitions(&mut self, sentences: Vec<String>) -> io::Result<()> {
        self.said.extend_from_slice(&sentences);
        self.writer.definitions(sentences)
    }

    /// The caption of a table that lists `shown` of `all` rows.
    pub fn table_caption(&mut self, caption: Phrase, shown: usize, all: u64) -> io::Result<()> {
        self.tables += 1;
        let (voice, mut caption) = (self.voice, self.voice.word(caption).to_string());
        if (shown as u64) < all {
            caption = voice.say(words::SHORTENED, &[&caption, &shown, &all]);
        }
        self.writer.caption((voice.word(words::TABLE_NUMBER), self.tables), &caption)
    }

    /// Adds what `draw` makes, cut to its first depths if it must be.
    pub fn figure(
        &mut self,
        ending: &str,
        caption: Phrase,
        draw: impl Fn(Drawing) -> Result<Figure>,
    ) -> io::Result<()> {
        let (voice, whole) =
            (self.voice, Drawing::new().size(FIGURE_ROOM).bare(true).language(self.voice.language));
        let cut = DEPTHS.map(|depth| whole.clone().max_depth(depth));
        let mut figures =
            std::iter::once(whole.clone()).chain(cut).filter_map(|drawing| draw(drawing).ok());
        let Some(figure) = figures.find(|figure| figure.overflow().is_none()) else {
            return self.paragraph([voice.word(words::FIGURE_TOO_LARGE).into()]);
        };
        let says_as_much = |modest: &Figure| {
            modest.overflow().is_none() && modest.omissions() == figure.omissions()
        };
        let mut modest =
            MODEST_ROOMS.iter().filter_map(|&room| draw(whole.clone().size(room)).ok());
        let figure = modest.find(says_as_much).unwrap_or(figure);

        let notes = figure.notes().iter().filter(|note| !self.said.contains(note));
        let notes = notes.map(String::as_str).chain(figure.omissions());
        let caption = match voice.join(notes, words::SPACE) {
            notes if notes.is_empty() => voice.word(caption).into(),
            notes => voice.say(words::CAPTION_AND_NOTES, &[&voice.word(caption), &notes]),
        };
        let picture = (format!("{}-{ending}.png", self.name), figure);
        let label = (voice.word(words::FIGURE_NUMBER), self.figures.len() + 1);
        self.writer.picture(&picture, label, &caption)?;
        self.figures.push(picture);
        Ok(())
    }
}
