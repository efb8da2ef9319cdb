//! The default figure: as much detail as stays legible at its size.

use std::cell::LazyCell;

use super::compose::{Body, compose};
use super::subject::Subject;
use super::views::layers::Layers;
use super::views::{lattice, map, mosaic, profile, story};
use super::{Drawing, Figure, View};
use crate::error::{Error, Result};
use crate::graph::Scope::{self, All, Legal, Reachable, Shortest};
use crate::hint::Setting;
use crate::language::{Phrase, words};
use crate::space::StateSpace;
use crate::style::Size;

/// One level of detail.
#[derive(Clone, Copy)]
enum Detail {
    Labelled(Scope),
    Unlabelled(Scope),
    /// The states by depth, without moves.
    Roster(Scope),
    /// The default figure of the folded puzzle, for couples.
    Folded,
    Map,
    Story,
    Mosaic,
    Profile,
}

use Detail::*;

/// The levels in the order that they are tried.
const IN_NUMBERS: &[Detail] = &[
    Labelled(All),
    Unlabelled(All),
    Labelled(Legal),
    Unlabelled(Legal),
    Map,
    Labelled(Shortest),
    Unlabelled(Shortest),
    Mosaic,
    Profile,
];
/// A figure in symbols says little without its labels, so it loses states first.
const IN_SYMBOLS: &[Detail] = &[
    Labelled(All),
    Labelled(Legal),
    Labelled(Reachable),
    Labelled(Shortest),
    Unlabelled(Legal),
    Unlabelled(Reachable),
    Unlabelled(Shortest),
    Folded,
    Story,
    Roster(Legal),
    Roster(Reachable),
    Profile,
];
/// Without a solution, the goal's part of the graph is what explains why, so it stays longest.
const UNSOLVED_IN_SYMBOLS: &[Detail] = &[
    Labelled(All),
    Labelled(Legal),
    Unlabelled(Legal),
    Folded,
    Roster(Legal),
    Roster(Reachable),
    Profile,
];
/// For frames and worksheets, which only the layers view suits at any level.
const ONLY_LAYERS: &[Detail] = &[
    Labelled(All),
    Labelled(Legal),
    Labelled(Reachable),
    Unlabelled(All),
    Unlabelled(Legal),
    Unlabelled(Reachable),
];

const MAX_ENLARGEMENTS: usize = 40;
const ENLARGEMENT: f64 = 1.2;

pub fn default_figure(subject: &Subject) -> Result<Figure> {
    let levels = match (subject.model.operator_subscript().is_none(), subject.space.crossings()) {
        (false, _) => IN_NUMBERS,
        (true, Some(_)) => IN_SYMBOLS,
        (true, None) => UNSOLVED_IN_SYMBOLS,
    };
    first_that_fits(subject, levels).ok_or_else(|| too_small(subject))
}

pub fn layers_that_fit(subject: &Subject) -> Result<Figure> {
    first_that_fits(subject, ONLY_LAYERS).ok_or_else(|| {
        let size = subject.page.size;
        let message = format!(
            "the states of this puzzle do not fit in {size} one by one; \
             choose a larger size, or keep only the first depths"
        );
        Error::too_large(message).helped_by(Setting::MaxDepth)
    })
}

fn first_that_fits(subject: &Subject, levels: &[Detail]) -> Option<Figure> {
    let by_scope = [All, Legal, Reachable, Shortest]
        .map(|scope| LazyCell::new(move || Layers::within_page(subject, scope)));
    let layers = |scope: Scope| by_scope[scope.max(subject.scope) as usize].as_ref();
    let fitted = |body| Some(compose(body, subject)).filter(|figure| figure.fits);
    let without = |lost: &[Phrase]| lost.iter().map(|&what| subject.word(what).into()).collect();
    levels.iter().find_map(|&detail| match detail {
        Labelled(scope) => layers(scope)?.arrangements(true, true).find_map(fitted),
        Unlabelled(scope) => layers(scope)?.arrangements(false, true).find_map(fitted),
        Roster(scope) => fitted(layers(scope)?.roster()),
        Folded => folded(subject),
        Map if !map::may_fit(subject) => None,
        Map => fitted(map::draw(&subject.river("map").ok()?, without(&[words::NO_MOVES])).ok()?),
        Story => fitted(
            story::draw(&subject.river("story").ok()?, without(&[words::NO_OTHER_SOLUTIONS]))
                .ok()?,
        ),
        Mosaic => fitted(
            mosaic::draw(
                &subject.river("mosaic").ok()?,
                without(&[words::NO_MOVES, words::NO_NUMBERS]),
            )
            .ok()?,
        ),
        Profile => fitted(profile::draw(subject, without(&[words::NO_STATES]))),
    })
}

fn folded(subject: &Subject) -> Option<Figure> {
    // The folded puzzle numbers its solutions in another way.
    let puzzle = subject.space.river()?.folded().filter(|_| subject.chosen.is_none())?;
    let space = &StateSpace::new(puzzle).ok()?;
    let mut subject = Subject::new(space, subject.drawing).ok()?;
    subject.is_stand_in = true;
    first_that_fits(&subject, IN_NUMBERS)
}

/// Finds a size that would do, by enlarging the one that was asked for.
fn too_small(subject: &Subject) -> Error {
    let asked = subject.page.size;
    let enlarged = |size: &Size| {
        // A strip needs more of its short side, and not of its long one.
        let short = size.width.min(size.height) * ENLARGEMENT;
        Some(Size { width: size.width.max(short), height: size.height.max(short), ..*size })
    };
    let has_figure = |&size: &Size| {
        let drawing = &Drawing { size, ..subject.drawing.clone() };
        first_that_fits(&subject.redrawn(drawing), &[Profile]).is_some()
    };
    let mut sizes = std::iter::successors(enlarged(&asked), enlarged).take(MAX_ENLARGEMENTS);
    let enough = sizes.find(has_figure).unwrap_or(Size::PAGE);
    Error::too_large(format!(
        "{asked} is too small for any figure of this puzzle with text of {} pt; \
         the simplest figure fits in {enough}, so choose that or more, or smaller text",
        asked.text
    ))
}

/// A view with every state asked for, within the size if it fits and larger if not.
pub fn whole_view(subject: &Subject, view: View) -> Result<Figure> {
    if subject.drawing.worksheet && matches!(view, View::Map | View::Profile) {
        let message =
            "this view has no states or moves to fill in; choose layers, lattice or story";
        return Err(Error::invalid(message).helped_by(Setting::View));
    }
    let set = |body: Body| compose(body, subject);
    let figure = match view {
        View::Layers => whole_layers(subject)?,
        View::Lattice => set(lattice::draw(&subject.river("lattice")?)?),
        View::Map if map::has_numbers(subject) => {
            set(map::draw(&subject.river("map")?, Vec::new())?)
        }
        View::Map => {
            set(mosaic::draw(&subject.river("map")?, vec![subject.word(words::NO_NUMBERS).into()])?)
        }
        View::Story => set(story::draw(&subject.river("story")?, Vec::new())?),
        View::Profile => set(profile::draw(subject, Vec::new())),
    };
    if figure.fits || first_that_fits(subject, &[Profile]).is_some() {
        Ok(figure)
    } else {
        Err(too_small(subject))
    }
}

fn whole_layers(subject: &Subject) -> Result<Figure> {
    let layers = Layers::new(subject, subject.scope)?;
    let figures = |labelled, within_page| {
        layers.arrangements(labelled, within_page).map(|body| compose(body, subject))
    };
    let on_page = figures(true, true).find(|figure| figure.fits);
    let figure = on_page.or_else(|| figures(true, false).chain(figures(false, false)).next());
    Ok(figure.expect("without labels or a page to fit, there is always an arrangement"))
}
