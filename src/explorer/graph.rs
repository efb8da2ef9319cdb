//! Where each state stands on the page.

use super::looks::Looks;
use crate::error::Result;
use crate::figure::{Area, Drawing, Picture, View};
use crate::graph::{Positions, StateGraph};
use crate::style::metrics::{self, widest};

/// Past either, a typeset figure is too tangled to help.
const MAX_TYPESET_STATES: u64 = 600;
const MAX_TYPESET_MOVES: u64 = 1000;
/// These suit the text size in `style.css`.
const TEXT_SIZE: f64 = 9.0;
const HEIGHT: f64 = 18.0;
const PADDING: f64 = 10.0;
const ROW: f64 = 56.0;

/// A figure with every state or, for a large graph, only their places, which the page fills in.
pub fn picture(space: &StateGraph, drawing: &Drawing, looks: &Looks) -> Result<Picture> {
    let (states, moves) = space.size_of(drawing.scope);
    if drawing.view.is_none() && (states > MAX_TYPESET_STATES || moves > MAX_TYPESET_MOVES) {
        return Ok(places(space, drawing));
    }
    let whole = Drawing { solution: None, bare: true, omits_legend: true, ..drawing.clone() };
    let figure = whole.view(drawing.view.unwrap_or(View::Layers)).draw(space)?;
    Ok(figure.picture(&|colour| looks.colour(colour)))
}

fn places(space: &StateGraph, drawing: &Drawing) -> Picture {
    let positions = Positions::new(space);
    let states = || space.states_in(drawing.scope);
    let width =
        (widest(states().map(|(state, _)| metrics::width(&space.state_label(state), TEXT_SIZE)))
            + PADDING)
            .ceil();
    let area = |(state, node)| {
        let [column, row] = positions.cell(space, state, node).map(f64::from);
        (space.state_id(state), [column * (width + PADDING), row * ROW, width, HEIGHT])
    };
    let areas: Vec<(String, Area)> = states().map(area).collect();
    let extremes = |axis: usize| {
        areas
            .iter()
            .map(|(_, area)| area[axis])
            .fold([f64::MAX, 0.0], |[least, most], at| [least.min(at), most.max(at)])
    };
    let ([left, right], [top, bottom]) = (extremes(0), extremes(1));
    let bounds = [left, top, right - left + width, bottom - top + HEIGHT];
    Picture { elements: String::new(), bounds, areas: areas.into_iter().collect() }
}
