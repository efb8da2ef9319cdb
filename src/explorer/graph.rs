//! Where each state stands on the page.

use itertools::Itertools;
use serde_json::{Value, json};

use super::looks::{self, Looks};
use super::states::States;
use crate::error::Result;
use crate::figure::{Area, Drawing, Hidden, Picture, View};
use crate::graph::{Mark, Positions, Scope, StateGraph};
use crate::style::Size;
use crate::style::metrics::{self, widest};

/// Past either, a typeset figure is too tangled to help.
const MAX_TYPESET_STATES: u64 = 600;
const MAX_TYPESET_MOVES: u64 = 1000;
/// A larger figure is seen a part at a time, whichever way it runs.
const MAX_STATES_LAID_OUT_TWICE: u64 = 150;
/// These suit the text size in `style.css`.
const TEXT_SIZE: f64 = 9.0;
const LINE_HEIGHT: f64 = 10.0;
const PADDING: f64 = 10.0;
const BETWEEN_ROWS: f64 = 36.0;

/// The kinds of state that the reader can hide, of those that the page has.
pub fn hideable(space: &StateGraph, scope: Scope) -> Vec<(Hidden, Mark)> {
    let kinds = [
        (Hidden::Unreachable, Mark::UNREACHABLE, Scope::Legal, space.census().unreachable()),
        (Hidden::Illegal, Mark::ILLEGAL, Scope::All, space.census().illegal()),
    ];
    let present = kinds.into_iter().filter(|&(.., widest, count)| scope <= widest && count > 0);
    present.map(|(hidden, mark, ..)| (hidden, mark)).collect()
}

/// The drawing as it is, and turned the other way. The page shows the one that suits its window.
pub fn both_ways(drawing: &Drawing) -> [Drawing; 2] {
    let other = if drawing.size.is_wide() { Size::PAGE } else { Size::SLIDE };
    [drawing.clone(), drawing.clone().size(other)]
}

/// Figures with every state, and without each kind that can be hidden, so that no heading is left
/// over nothing. A large graph has only the places of its states, which the page fills in.
pub fn layouts(
    space: &StateGraph,
    drawing: &Drawing,
    looks: &Looks,
    states: &States,
) -> Result<Vec<(Picture, Value)>> {
    let layout = |picture: Picture, without: &[(Hidden, Mark)]| {
        let areas =
            Vec::from_iter(states.all().map(|state| picture.areas.get(&space.state_id(state))));
        let without = Vec::from_iter(without.iter().map(|kind| looks::kind(kind.1)));
        let data = json!({"bounds": picture.bounds, "without": without, "areas": areas});
        (picture, data)
    };
    let (count, moves) = space.size_of(drawing.scope);
    if drawing.view.is_none() && (count > MAX_TYPESET_STATES || moves > MAX_TYPESET_MOVES) {
        return Ok(vec![layout(places(space, drawing), &[])]);
    }
    let view = drawing.view.unwrap_or(View::Layers);
    let mut whole = Drawing { solution: None, bare: true, omits_legend: true, ..drawing.clone() };
    whole.hidden.retain(|&what| what == Hidden::Labels);
    let kinds = if view == View::Layers { hideable(space, drawing.scope) } else { Vec::new() };
    let ways = if count <= MAX_STATES_LAID_OUT_TWICE { 2 } else { 1 };
    let mut layouts = Vec::new();
    for without in kinds.into_iter().powerset() {
        let thinned = without.iter().fold(whole.clone().view(view), |d, kind| d.hide(kind.0));
        for drawing in &both_ways(&thinned)[..ways] {
            match drawing.draw(space) {
                Ok(figure) => layouts.push(layout(figure.picture(&|c| looks.colour(c)), &without)),
                Err(error) if layouts.is_empty() => return Err(error),
                // Hiding may leave nothing to draw.
                Err(_) => {}
            }
        }
    }
    Ok(layouts)
}

fn places(space: &StateGraph, drawing: &Drawing) -> Picture {
    let positions = Positions::new(space);
    let states = || space.states_in(drawing.scope);
    let labels: Vec<_> = states().map(|(state, _)| space.state_label(state)).collect();
    let lines = labels.iter().flat_map(|label| label.lines());
    let width = (widest(lines.map(|line| metrics::width(line, TEXT_SIZE))) + PADDING).ceil();
    let height = widest(labels.iter().map(|l| l.lines().count() as f64)) * LINE_HEIGHT + PADDING;
    let area = |(state, node)| {
        let [column, row] = positions.cell(space, state, node).map(f64::from);
        (
            space.state_id(state),
            [column * (width + PADDING), row * (height + BETWEEN_ROWS), width, height],
        )
    };
    let areas: Vec<(String, Area)> = states().map(area).collect();
    let extremes = |axis: usize| {
        areas
            .iter()
            .map(|(_, area)| area[axis])
            .fold([f64::MAX, 0.0], |[least, most], at| [least.min(at), most.max(at)])
    };
    let ([left, right], [top, bottom]) = (extremes(0), extremes(1));
    let bounds = [left, top, right - left + width, bottom - top + height];
    Picture { bounds, areas: areas.into_iter().collect(), ..Picture::default() }
}
