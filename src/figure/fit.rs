//! The default figure: as much detail as stays legible on one page.

use std::cell::LazyCell;

use super::page::{Body, compose};
use super::subject::Subject;
use super::views::layers::Layers;
use super::views::{map, story};
use super::{Drawing, Figure};
use crate::error::{Error, Result};
use crate::language::words;
use crate::space::Scope;

/// How long a figure in symbols may grow rather than lose its labels, without which it says little.
const MAX_PAGES: f64 = 3.0;

pub fn default_figure(subject: &Subject, drawing: &Drawing) -> Result<Figure> {
    let scopes = [Scope::All, Scope::Legal, Scope::Reachable, Scope::Shortest]
        .map(|scope| scope.max(subject.scope));
    let [all, legal, reachable, shortest] = scopes.map(|scope| {
        let has_states = scope != Scope::Shortest || subject.space.crossings().is_some();
        LazyCell::new(move || Layers::new(subject, scope).ok().filter(|_| has_states))
    });
    let layers = |layers: &Option<Layers>, labelled, pages| {
        let mut figures =
            layers.as_ref()?.arrangements(labelled, true).map(|body| compose(body, drawing));
        figures.find(|figure| figure.fits_pages(pages))
    };
    let other_view = |body: Result<Body>, without, pages| {
        let mut body = body.ok()?;
        body.left_out.push(subject.word(without).into());
        Some(compose(body, drawing)).filter(|figure| figure.fits_pages(pages))
    };
    let figure = if subject.puzzle.notation.uses_symbols() {
        layers(&all, true, 1.0)
            .or_else(|| layers(&legal, true, 1.0))
            .or_else(|| layers(&all, true, 1.25))
            .or_else(|| layers(&legal, true, MAX_PAGES))
            .or_else(|| layers(&reachable, true, MAX_PAGES))
            .or_else(|| layers(&shortest, true, MAX_PAGES))
            .or_else(|| layers(&legal, false, 1.0))
            .or_else(|| layers(&shortest, false, 1.0))
            .or_else(|| other_view(story::draw(subject), words::NO_OTHER_SOLUTIONS, MAX_PAGES))
    } else {
        layers(&all, true, 1.0)
            .or_else(|| layers(&all, false, 1.0))
            .or_else(|| layers(&legal, true, 1.0))
            .or_else(|| layers(&legal, false, 1.0))
            .or_else(|| other_view(map::draw(subject), words::NO_MOVES, 1.0))
            .or_else(|| layers(&shortest, true, 1.0))
            .or_else(|| layers(&shortest, false, 1.0))
    };
    figure.ok_or_else(|| {
        Error::too_large(
            "no figure of this puzzle is legible on one page; `export` the graph as DOT, JSON, GraphML or CSV, \
             or ask `draw` for a --view by name, which may be larger than a page",
        )
    })
}

/// The layers view with every state asked for, on a page if it fits and larger if not.
pub fn whole_layers(subject: &Subject, drawing: &Drawing) -> Result<Figure> {
    let layers = Layers::new(subject, subject.scope)?;
    let figures = |labelled, page_wide| {
        layers.arrangements(labelled, page_wide).map(|body| compose(body, drawing))
    };
    let on_page = figures(true, true).find(Figure::fits_page);
    let figure = on_page.or_else(|| figures(true, false).chain(figures(false, false)).next());
    Ok(figure.expect("without labels or a page to fit, there is always an arrangement"))
}
