//! The default figure: as much detail as stays legible on one page.

use std::cell::LazyCell;

use super::page::{Body, compose};
use super::subject::Subject;
use super::views::layers::Layers;
use super::views::{map, story};
use super::{Drawing, Figure};
use crate::error::{Error, Result};
use crate::hint::Setting;
use crate::language::words;
use crate::space::Scope;

/// How long a figure in symbols may grow rather than lose its labels, without which it says little.
const MAX_PAGES: f64 = 3.0;

/// One level of detail.
#[derive(Clone, Copy)]
enum Detail {
    Labelled(Scope),
    Unlabelled(Scope),
    Map,
    Story,
}

const ONE_PAGE: f64 = 1.0;
const A_LITTLE_OVER: f64 = 1.25;

/// The levels in the order that they are tried, each with the pages that it may take.
const IN_NUMBERS: &[(Detail, f64)] = &[
    (Detail::Labelled(Scope::All), ONE_PAGE),
    (Detail::Unlabelled(Scope::All), ONE_PAGE),
    (Detail::Labelled(Scope::Legal), ONE_PAGE),
    (Detail::Unlabelled(Scope::Legal), ONE_PAGE),
    (Detail::Map, ONE_PAGE),
    (Detail::Labelled(Scope::Shortest), ONE_PAGE),
    (Detail::Unlabelled(Scope::Shortest), ONE_PAGE),
];
const IN_SYMBOLS: &[(Detail, f64)] = &[
    (Detail::Labelled(Scope::All), ONE_PAGE),
    (Detail::Labelled(Scope::Legal), ONE_PAGE),
    (Detail::Labelled(Scope::All), A_LITTLE_OVER),
    (Detail::Labelled(Scope::Legal), MAX_PAGES),
    (Detail::Labelled(Scope::Reachable), MAX_PAGES),
    (Detail::Labelled(Scope::Shortest), MAX_PAGES),
    (Detail::Unlabelled(Scope::Legal), ONE_PAGE),
    (Detail::Unlabelled(Scope::Shortest), ONE_PAGE),
    (Detail::Story, MAX_PAGES),
];

pub fn default_figure(subject: &Subject, drawing: &Drawing) -> Result<Figure> {
    let scopes = [Scope::All, Scope::Legal, Scope::Reachable, Scope::Shortest];
    let by_scope = scopes.map(|scope| {
        let has_states = scope != Scope::Shortest || subject.space.crossings().is_some();
        LazyCell::new(move || Layers::new(subject, scope).ok().filter(|_| has_states))
    });
    let layers = |scope: Scope, labelled, pages| {
        let layers = by_scope[scope.max(subject.scope) as usize].as_ref()?;
        let mut figures = layers.arrangements(labelled, true).map(|body| compose(body, drawing));
        figures.find(|figure| figure.fits_pages(pages))
    };
    let other_view = |body: Result<Body>, without, pages| {
        let mut body = body.ok()?;
        body.left_out.push(subject.word(without).into());
        Some(compose(body, drawing)).filter(|figure| figure.fits_pages(pages))
    };
    let levels = if subject.puzzle.notation.uses_symbols() { IN_SYMBOLS } else { IN_NUMBERS };
    let figure = levels.iter().find_map(|&(detail, pages)| match detail {
        Detail::Labelled(scope) => layers(scope, true, pages),
        Detail::Unlabelled(scope) => layers(scope, false, pages),
        Detail::Map => other_view(map::draw(subject), words::NO_MOVES, pages),
        Detail::Story => other_view(story::draw(subject), words::NO_OTHER_SOLUTIONS, pages),
    });
    figure.ok_or_else(|| {
        Error::too_large(
            "no figure of this puzzle is legible on one page; export the graph as data, \
             or accept a larger figure and choose its view",
        )
        .helped_by(Setting::View)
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
