//! Chooses a font for every character, and sets a line of text as runs of one font each.
//!
//! The SVG renderer can fall back from font to font itself, but it then loses bold Chinese and
//! joined emoji, and says nothing of a character that no font has.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use quick_xml::escape::partial_escape;
use resvg::usvg::fontdb::{Database, Family, ID, Query, Source, Style, Weight};
use rustc_hash::FxHashMap;
use rustybuzz::ttf_parser::{self, Tag};
use rustybuzz::{Face, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{round, svg};
use crate::figure::scene::Text;

const EMOJI_FONTS: [&str; 3] = ["Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"];
/// The font that comes with the program, so that there always is one.
const BUILT_IN: &str = "DejaVu Sans";
const SERIF: [&str; 6] =
    ["Times New Roman", "Liberation Serif", "Times", "Noto Serif", "DejaVu Serif", "FreeSerif"];
const MONOSPACE: [&str; 6] =
    ["Courier New", "Liberation Mono", "Menlo", "Noto Sans Mono", "DejaVu Sans Mono", "FreeMono"];
/// macOS has these. They claim every character, and draw a box for it.
const PLACEHOLDERS: [&str; 2] = [".LastResort", "LastResort"];
const WEIGHT_AXIS: Tag = Tag::from_bytes(b"wght");

pub fn installed() -> Database {
    let mut database = Database::new();
    database.load_system_fonts();
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        database.load_font_source(Source::Binary(Arc::new(font)));
    }
    database
}

pub struct Typesetter<'a> {
    database: &'a Database,
    /// The families asked for, and then all others by name, so that the choice repeats.
    families: Vec<&'a str>,
    /// For a letter, and whether it is bold.
    choices: RefCell<FxHashMap<(String, bool), Option<Font<'a>>>>,
}

#[derive(Clone, Copy, PartialEq)]
struct Font<'a> {
    family: &'a str,
    id: ID,
    /// The weight to set, in a variable font. Left alone, Noto Sans CJK is at its thinnest.
    variable_weight: Option<u16>,
}

/// The installed family that a user's `name` means.
pub fn find_family<'a>(database: &'a Database, name: &str) -> Option<&'a str> {
    // The system's own choice for a generic name need not be installed.
    let or_usual = |generic, usual: &[&'a str]| [&[database.family_name(generic)], usual].concat();
    let candidates = match name.trim().to_ascii_lowercase().as_str() {
        "serif" => or_usual(&Family::Serif, &SERIF),
        "monospace" => or_usual(&Family::Monospace, &MONOSPACE),
        "sans-serif" => vec![BUILT_IN],
        _ => vec![name.trim()],
    };
    let installed = |name| all_families(database).find(|family| family.eq_ignore_ascii_case(name));
    candidates.into_iter().find_map(installed)
}

fn all_families(database: &Database) -> impl Iterator<Item = &str> {
    let upright = database.faces().filter(|face| face.style == Style::Normal);
    let names = upright.flat_map(|face| &face.families).map(|(name, _)| name.as_str());
    names.filter(|name| !PLACEHOLDERS.contains(name))
}

impl<'a> Typesetter<'a> {
    /// `wanted` are families in order of preference, separated by commas.
    pub fn new(database: &'a Database, wanted: &str) -> Self {
        let wanted = wanted.split(',').filter_map(|name| find_family(database, name));
        let families = wanted.chain(all_families(database).collect::<BTreeSet<_>>()).collect();
        Self { database, families, choices: RefCell::default() }
    }

    /// The letters met so far that no font has.
    pub fn missing(&self) -> BTreeSet<String> {
        let choices = self.choices.borrow();
        choices.iter().filter(|(_, font)| font.is_none()).map(|(key, _)| key.0.clone()).collect()
    }

    fn font(&self, family: &'a str, bold: bool) -> Option<Font<'a>> {
        let weight = if bold { Weight::BOLD } else { Weight::NORMAL };
        let query = Query { families: &[Family::Name(family)], weight, ..Query::default() };
        let id = self.database.query(&query)?;
        let is_variable = |data: &[u8], index| {
            ttf_parser::Face::parse(data, index).is_ok_and(|face| face.is_variable())
        };
        let variable_weight = self.database.with_face_data(id, is_variable)?.then_some(weight.0);
        Some(Font { family, id, variable_weight })
    }

    /// The width of `text` in ems, and whether the font has all of it.
    fn shape(&self, font: Font, text: &str) -> (f64, bool) {
        let shaped = self.database.with_face_data(font.id, |data, index| {
            let (mut face, mut buffer) = (Face::from_slice(data, index)?, UnicodeBuffer::new());
            if let Some(weight) = font.variable_weight {
                face.set_variation(WEIGHT_AXIS, weight.into());
            }
            buffer.push_str(text);
            let glyphs = rustybuzz::shape(&face, &[], buffer);
            let advance: i32 = glyphs.glyph_positions().iter().map(|glyph| glyph.x_advance).sum();
            let is_complete = glyphs.glyph_infos().iter().all(|glyph| glyph.glyph_id != 0);
            Some((f64::from(advance) / f64::from(face.units_per_em()), is_complete))
        });
        shaped.flatten().unwrap_or((0.0, false))
    }

    fn font_for(&self, letter: &str, bold: bool) -> Font<'a> {
        let search = || {
            let is_emoji = letter.width() == 2 && letter.starts_with(char::is_emoji_char);
            let first = EMOJI_FONTS.into_iter().filter(|_| is_emoji);
            let families = first.chain(self.families.iter().copied());
            families
                .filter_map(|family| self.font(family, bold))
                .find(|&font| self.shape(font, letter).1)
        };
        let found = *self.choices.borrow_mut().entry((letter.into(), bold)).or_insert_with(search);
        found.or_else(|| self.font(BUILT_IN, bold)).expect("the built-in font is loaded")
    }

    /// The pieces of `text` from left to right, each in one font and one direction.
    fn runs(&self, text: &Text) -> Vec<(Font<'a>, String)> {
        let bidi = ParagraphBidiInfo::new(&text.text, Some(Level::ltr()));
        let ((levels, ranges), mut all) = (bidi.visual_runs(0..text.text.len()), Vec::new());
        for range in ranges {
            let mut runs = Vec::<(Font, String)>::new();
            for letter in text.text[range.clone()].graphemes(true).filter(|l| l.width() > 0) {
                let font = self.font_for(letter, text.bold);
                match runs.last_mut() {
                    Some((last, run)) if *last == font => *run += letter,
                    _ => runs.push((font, letter.into())),
                }
            }
            if levels[range.start].is_rtl() {
                runs.reverse();
            }
            all.append(&mut runs);
        }
        all
    }

    /// An element for each run. A line that is wider in these fonts than its place is narrowed.
    pub fn set(&self, text: &Text, style: &str) -> String {
        let runs = if text.text.is_empty() { Vec::new() } else { self.runs(text) };
        let widths: Vec<_> =
            runs.iter().map(|(f, run)| self.shape(*f, run).0 * text.size).collect();
        let width: f64 = widths.iter().sum();
        let squeeze = ((text.rect().width + 1.0) / width).min(1.0);
        let (left, y) = (round(text.rect_of_width(width * squeeze).left()), round(text.baseline()));
        let (mut elements, mut x) = (String::new(), 0.0);
        for ((font, run), width) in runs.iter().zip(widths) {
            let (family, run) = (svg::family(font.family), partial_escape(run));
            let weight = match font.variable_weight {
                Some(weight) => format!(r#" style="font-variation-settings:'wght' {weight}""#),
                None => String::new(),
            };
            elements += &format!(
                r#"<text x="{x}" font-family="{family}"{weight} xml:space="preserve">{run}</text>"#
            );
            x += width;
        }
        format!(r#"<g transform="matrix({squeeze} 0 0 1 {left} {y})" {style}>{elements}</g>"#)
    }
}
