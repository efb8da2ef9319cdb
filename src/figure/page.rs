//! Sets a view on the page: the title above it, the legend and notes below.

use super::geometry::{Curve, Rect, point};
use super::metrics::{self, wrap};
use super::scene::{
    Align, Arrow, NOTE_SIZE, SMALL_SIZE, STATE_SIZE, Scene, Shape, Stroke, TITLE_SIZE, Text,
};
use super::{Drawing, Figure};
use crate::language::words;
use crate::style::{Colour, FONTS, Look};

const MARGIN: f64 = 4.0;
/// A figure may shrink to fit the page until its smallest text is 6.5 pt, with a little to spare.
const MIN_SCALE: f64 = 6.6 / SMALL_SIZE;

/// The room that a figure has, in points.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    width: f64,
    height: f64,
    /// The width of a figure that is printed at its natural size.
    pub text_width: f64,
}

impl Default for Page {
    /// 16 by 24 cm.
    fn default() -> Self {
        Self { width: 453.5, height: 680.3, text_width: 444.0 }
    }
}

impl Page {
    /// The width of a figure that is shrunk as far as it may be.
    pub fn max_width(self) -> f64 {
        self.width / MIN_SCALE - 2.0 * MARGIN - 1.0
    }
}

/// What a view draws, from the origin to `width` and `height`, and what it has to say.
#[derive(Default)]
pub struct Body {
    pub scene: Scene,
    pub width: f64,
    pub height: f64,
    pub title: String,
    pub summary: String,
    pub legend: Vec<(Swatch, String)>,
    pub notes: Vec<String>,
    pub left_out: Vec<String>,
}

pub enum Swatch {
    /// With its text and its width.
    Shape(Look, String, f64),
    Line(Stroke),
}

impl Swatch {
    pub fn of(look: Look, sign: &str) -> Self {
        Self::Shape(look, sign.into(), 20.0)
    }
}

pub fn compose(body: Body, drawing: &Drawing) -> Figure {
    let Body { mut scene, title, summary, mut notes, .. } = body;
    let (language, width) = (drawing.language, body.width.max(drawing.page.text_width));
    let omissions = (!body.left_out.is_empty()).then(|| {
        language.say(words::LEFT_OUT, &[&language.join(&body.left_out, words::SEMICOLON)])
    });
    notes.extend(omissions.clone());

    scene.rule(body.height + 4.0, width, Colour::Line);
    let (mut top, mut bottom) = (0.0, legend(&mut scene, body.legend, body.height + 16.0, width));
    if !drawing.bare {
        top -= 6.0;
        for (text, size, bold) in [(&summary, STATE_SIZE, false), (&title, TITLE_SIZE, true)] {
            for line in wrap(text, size, width / if bold { metrics::BOLD_WIDENING } else { 1.0 })
                .into_iter()
                .rev()
            {
                top -= size + 4.0;
                scene.texts.push(Text {
                    bold,
                    ..Text::new(line, Align::Left, point(0.0, top + size / 2.0)).size(size)
                });
            }
        }
        bottom += 3.0;
        for line in notes.iter().flat_map(|note| wrap(note, NOTE_SIZE, width)) {
            scene.texts.push(Text::new(line, Align::Left, point(0.0, bottom + 6.0)).soft());
            bottom += 10.5;
        }
    }
    let bounds = Rect::around([point(0.0, top), point(width, bottom)]).grown(MARGIN);
    let description = std::iter::once(summary).chain(notes).collect::<Vec<_>>().join(" ");
    let fonts = drawing.font.as_ref().map_or(FONTS.into(), |font| format!("{font},{FONTS}"));
    let Drawing { page, theme, .. } = *drawing;
    Figure { scene, bounds, title, description, omissions, fonts, page, theme, language }
}

/// Returns where the legend ends.
fn legend(scene: &mut Scene, entries: Vec<(Swatch, String)>, y: f64, width: f64) -> f64 {
    let mut at = point(0.0, y);
    for (swatch, name) in entries {
        let sample = if let Swatch::Shape(.., width) = swatch { width } else { 20.0 };
        let needed = sample + 4.0 + metrics::width(&name, NOTE_SIZE);
        if at.x > 0.0 && at.x + needed > width {
            at = point(0.0, at.y + 15.0);
        }
        match swatch {
            Swatch::Shape(look, sign, _) => {
                let shape =
                    Shape::new(Rect::new(at + point(sample / 2.0, 0.0), sample, 11.0), look);
                scene.shapes.push(if sign.is_empty() {
                    shape
                } else {
                    shape.labelled(sign, SMALL_SIZE)
                });
            }
            Swatch::Line(stroke) => {
                scene.arrows.push(Arrow::new(Curve::line(at, at + point(sample, 0.0)), stroke))
            }
        }
        scene.texts.push(Text::new(name, Align::Left, at + point(sample + 4.0, 0.0)));
        at.x += needed + 9.0;
    }
    at.y + 6.0
}

impl Figure {
    fn scale_to_page(&self) -> f64 {
        (self.page.width / self.bounds.width).min(self.page.height / self.bounds.height).min(1.0)
    }

    pub(super) fn fits_page(&self) -> bool {
        self.fits_pages(1.0)
    }

    /// Whether the figure is as narrow as a page, and at most `pages` long.
    pub(super) fn fits_pages(&self, pages: f64) -> bool {
        self.page.width / self.bounds.width >= MIN_SCALE
            && self.bounds.height <= pages * (self.page.height / MIN_SCALE)
    }

    /// The size to print at: shrunk to the page if it stays legible, and otherwise natural.
    pub(super) fn printed_size(&self) -> [f64; 2] {
        let scale = if self.fits_page() { self.scale_to_page() } else { 1.0 };
        [self.bounds.width * scale, self.bounds.height * scale]
    }
}
