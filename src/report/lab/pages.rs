//! Numbers a document's tables and figures, and keeps each figure within a page.

use std::io::{self, Write};

use crate::error::Result;
use crate::figure::{Drawing, Figure};
use crate::language::{Phrase, Voice, words};
use crate::report::ReportFormat;
use crate::report::writer::Writer;
use crate::style::Size;

/// Pandoc shrinks a wider picture for Word, and a taller one leaves no room for its caption.
const FIGURE_ROOM: Size = Size::in_cm(14.8, 20.0);
/// The depths at which a figure is cut, in turn, until it fits.
const DEPTHS: [u32; 7] = [16, 12, 8, 5, 3, 2, 1];

pub struct Pages<'a> {
    pub writer: Writer<'a>,
    name: &'a str,
    voice: Voice,
    tables: usize,
    /// Each with the name of its file.
    pub figures: Vec<(String, Figure)>,
}

impl<'a> Pages<'a> {
    pub fn new(out: &'a mut dyn Write, name: &'a str, voice: Voice) -> Self {
        let writer = Writer::new(out, ReportFormat::Markdown);
        Self { writer, name, voice, tables: 0, figures: Vec::new() }
    }

    pub fn heading(&mut self, title: Phrase) -> io::Result<()> {
        self.writer.heading(self.voice.word(title))
    }

    pub fn paragraph(&mut self, sentences: impl IntoIterator<Item = String>) -> io::Result<()> {
        self.writer.paragraph([self.voice.join(sentences, words::SPACE)])
    }

    /// The caption of a table that lists `shown` of `all` rows.
    pub fn table_caption(&mut self, caption: Phrase, shown: usize, all: u64) -> io::Result<()> {
        self.tables += 1;
        let (voice, mut caption) = (self.voice, self.voice.word(caption).to_string());
        if (shown as u64) < all {
            caption = voice.say(words::SHORTENED, &[&caption, &shown, &all]);
        }
        self.writer.caption(&voice.say(words::TABLE_NUMBER, &[&self.tables]), &caption)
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
            std::iter::once(whole).chain(cut).filter_map(|drawing| draw(drawing).ok());
        let Some(figure) = figures.find(|figure| figure.overflow().is_none()) else {
            return self.paragraph([voice.word(words::FIGURE_TOO_LARGE).into()]);
        };

        let notes = figure.notes().iter().map(String::as_str).chain(figure.omissions());
        let caption = match voice.join(notes, words::SPACE) {
            notes if notes.is_empty() => voice.word(caption).into(),
            notes => voice.say(words::CAPTION_AND_NOTES, &[&voice.word(caption), &notes]),
        };
        let file = format!("{}-{ending}.png", self.name);
        self.writer.picture(
            &file,
            &voice.say(words::FIGURE_NUMBER, &[&(self.figures.len() + 1)]),
            &caption,
        )?;
        self.figures.push((file, figure));
        Ok(())
    }
}
