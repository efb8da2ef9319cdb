//! Typeset figures. A view builds a scene, and a painter writes it as SVG or DOT.

mod fit;
mod geometry;
mod labels;
mod metrics;
mod page;
mod paint;
mod scene;
mod subject;
#[cfg(test)]
mod tests;
mod views;

use std::io::{self, Write};

use self::geometry::Rect;
use self::page::Page;
use self::scene::Scene;
use self::subject::Subject;
use crate::error::{Error, Result};
use crate::hint::Setting;
use crate::language::Language;
use crate::search::Trace;
use crate::space::{Limits, Scope, StateSpace};
use crate::style::Theme;

const MAX_FONT_NAME: usize = 200;

/// The largest state space that is drawn at all. It keeps every figure under a second.
pub(crate) const SPACE_LIMITS: Limits = Limits { states: 100_000, moves: 2_500_000 };

pub(crate) fn space_too_large() -> Error {
    let Limits { states, moves } = SPACE_LIMITS;
    Error::too_large(format!(
        "no figure is drawn of more than {states} legal states or {moves} moves; \
         choose a smaller puzzle, or export the graph as DOT, JSON, GraphML or CSV"
    ))
}

/// A way to picture a state space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// States in rows by depth
    Layers,
    /// One group's count against the other's, with the moves; for two groups
    Lattice,
    /// Depths without moves, for large puzzles; for two groups
    Map,
    /// One solution, crossing by crossing
    Story,
}

/// The settings of a figure.
///
/// ```
/// use rivercross::{Drawing, Language, Puzzle, StateSpace, View};
///
/// let space = StateSpace::new(Puzzle::missionaries(3, 3, 2)?)?;
/// let figure = Drawing::new().view(View::Story).language(Language::Chinese).draw(&space)?;
/// let mut svg = Vec::new();
/// figure.write_svg(&mut svg)?;
/// assert!(String::from_utf8(svg)?.contains("传教士"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    view: Option<View>,
    scope: Scope,
    solution: Option<u64>,
    bare: bool,
    language: Language,
    font: Option<String>,
    page: Page,
    theme: Theme,
}

impl Drawing {
    /// The default figure: the layers view, which sheds detail until it is legible on a page of
    /// 16 by 24 cm.
    pub fn new() -> Self {
        Self::default()
    }

    /// Draws this view whole, even if it is larger than a page.
    #[must_use]
    pub fn view(self, view: View) -> Self {
        Self { view: Some(view), ..self }
    }

    /// Keeps only these states.
    #[must_use]
    pub fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// Tells this shortest solution as the story, or singles it out in another view. The first is 1.
    #[must_use]
    pub fn solution(self, number: u64) -> Self {
        Self { solution: Some(number), ..self }
    }

    /// Leaves out the title and notes, for a figure with its own caption.
    #[must_use]
    pub fn bare(self, bare: bool) -> Self {
        Self { bare, ..self }
    }

    /// Sets the language of every word.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Sets the font family. Text is spaced for Arial, so a much wider font will crowd.
    #[must_use]
    pub fn font(self, family: &str) -> Self {
        Self { font: Some(family.into()), ..self }
    }

    /// Draws a state space. Fails if it is too large, or the view or solution does not apply.
    pub fn draw(&self, space: &StateSpace) -> Result<Figure> {
        let subject = &self.subject(space)?;
        if self.view != Some(View::Story) && space.states_in(self.scope).next().is_none() {
            let why = space.failure_in_words(Language::English);
            let message = format!("no state is left to draw. {why} Keep more states");
            return Err(Error::invalid(message).helped_by(Setting::States));
        }
        let body = match self.view {
            None => return fit::default_figure(subject, self),
            Some(View::Layers) => return fit::whole_layers(subject, self),
            Some(View::Lattice) => views::lattice::draw(subject),
            Some(View::Map) => views::map::draw(subject),
            Some(View::Story) => views::story::draw(subject),
        };
        Ok(page::compose(body?, self))
    }

    /// Draws a search as a tree, using only the settings for language, font and bareness.
    pub fn draw_tree(&self, trace: &Trace) -> Result<Figure> {
        let drawing = &Self { solution: None, ..self.clone() };
        Ok(page::compose(views::tree::draw(&drawing.subject(trace.space)?, trace)?, drawing))
    }

    fn subject<'a>(&self, space: &'a StateSpace) -> Result<Subject<'a>> {
        let graph = space.graph();
        if graph.node_count() as u64 > SPACE_LIMITS.states
            || graph.edge_count() as u64 > SPACE_LIMITS.moves
        {
            return Err(space_too_large());
        }
        if let Some(font) = &self.font {
            crate::puzzle::check_text("font name", font, MAX_FONT_NAME).map_err(Error::invalid)?;
        }
        Subject::new(space, self)
    }
}

/// A finished figure.
#[derive(Clone, Debug)]
pub struct Figure {
    scene: Scene,
    bounds: Rect,
    title: String,
    description: String,
    omissions: Option<String>,
    /// Families in order of preference, separated by commas.
    fonts: String,
    page: Page,
    theme: Theme,
    language: Language,
}

impl Figure {
    /// A sentence on what was left out to keep the figure legible, if anything was.
    pub fn omissions(&self) -> Option<&str> {
        self.omissions.as_deref()
    }

    /// Writes SVG that keeps its text as text.
    pub fn write_svg(&self, out: impl Write) -> io::Result<()> {
        paint::buffered(out, |out| paint::svg::write(self, out))
    }

    /// Writes DOT with every position fixed, from which plain `dot` paints the same picture.
    pub fn write_dot(&self, out: impl Write) -> io::Result<()> {
        paint::buffered(out, |out| paint::dot::write(self, out))
    }
}
