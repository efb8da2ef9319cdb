//! Finds each arrow's label a place where it is clear of everything and plainly its own.

use itertools::Itertools;

use super::geometry::{Flow, Rect};
use super::scene::Arrow;

/// How far other lines must keep from a label beside its line, and from one on it.
const CLEAR_BESIDE: f64 = 6.0;
const CLEAR_ON_LINE: f64 = 1.6;
/// Along the arrow, best first.
const POSITIONS: [f64; 15] =
    [0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.27, 0.73, 0.22, 0.78, 0.17, 0.83, 0.12, 0.88];

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// Beside the line, if that is straight.
    Beside,
    /// On the line, in a gap, or else beside it.
    OnLine,
}

#[derive(Clone, Copy)]
struct Spot {
    rect: Rect,
    on_line: Option<f64>,
}

/// Where labels may go.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub area: Rect,
    pub obstacles: &'a [Rect],
    pub flow: Flow,
    /// The line down the middle of the graph, as a distance across.
    pub axis: f64,
}

/// Moves every label into the field, clear of obstacles, lines and other labels, with `air` to spare
/// beyond the least that is legible. Returns whether there was room for all.
pub fn place(arrows: &mut [Arrow], field: Field, manner: Manner, air: f64) -> bool {
    let Field { area, obstacles, .. } = field;
    let lines: Vec<_> = arrows.iter().map(|arrow| arrow.curve.polyline()).collect();
    let bounds: Vec<_> = lines.iter().map(|line| Rect::around(line.iter().copied())).collect();
    let heads = arrows.iter().flat_map(Arrow::heads).map(|(corners, _)| Rect::around(corners));
    let obstacles: Vec<_> = obstacles.iter().copied().chain(heads).collect();

    let mut choices = Vec::new();
    for ((own, arrow), which) in arrows.iter().enumerate().cartesian_product(0..2) {
        let Some(label) = arrow.both_labels()[which] else { continue };
        let size = arrow.label_box(label);
        let nearby = bounds[own].grown(size.width + size.height + CLEAR_BESIDE + air);
        let obstacles: Vec<_> = obstacles.iter().filter(|other| other.overlaps(nearby)).collect();
        let others: Vec<_> =
            (0..arrows.len()).filter(|&i| i != own && bounds[i].overlaps(nearby)).collect();
        let is_free = |spot: &Spot| {
            let clearance = if spot.on_line.is_some() { CLEAR_ON_LINE } else { CLEAR_BESIDE };
            let is_hit = |&i: &usize| {
                let reach = spot.rect.grown(clearance + air + arrows[i].stroke.width / 2.0);
                reach.overlaps(bounds[i]) && reach.is_crossed_by(&lines[i])
            };
            // A label on the line leaves a stub of it before the head and after the tail.
            let margin = if spot.on_line.is_some() { 2.5 } else { 0.8 };
            area.encloses(spot.rect.grown(if spot.on_line.is_some() { 2.0 * air } else { air }))
                && !obstacles.iter().any(|other| other.overlaps(spot.rect.grown(margin)))
                && !others.iter().any(is_hit)
                && (spot.on_line.is_some() || !spot.rect.is_crossed_by(&lines[own]))
        };
        let spots: Vec<_> = spots(arrow, size, field, manner).filter(is_free).collect();
        if spots.is_empty() {
            return false;
        }
        choices.push(((own, which), spots));
    }

    // The label with the fewest places left chooses next, and takes the place that costs others least.
    while let Some(next) = (0..choices.len()).min_by_key(|&i| choices[i].1.len()) {
        let ((own, which), spots) = choices.remove(next);
        let clash = |a: &Spot, b: &Spot| a.rect.grown(1.5 + 1.5 * air).overlaps(b.rect);
        let spares_all =
            |spot: &&Spot| choices.iter().all(|(_, other)| other.iter().any(|o| !clash(spot, o)));
        let Some(&spot) = spots.iter().find(spares_all) else { return false };
        choices.iter_mut().for_each(|(_, other)| other.retain(|o| !clash(&spot, o)));
        arrows[own].put_label(which, spot.rect.centre, spot.on_line);
    }
    true
}

fn spots(arrow: &Arrow, size: Rect, field: Field, manner: Manner) -> impl Iterator<Item = Spot> {
    let curve = arrow.curve;
    // On a short arrow, a label stands far enough off to pass the head.
    let gaps = [arrow.stroke.width / 2.0 + 1.4, arrow.stroke.head_reach() + 1.0];
    let on_line =
        POSITIONS.map(|t| Spot { rect: Rect { centre: curve.at(t), ..size }, on_line: Some(t) });
    // The side away from the middle of the figure is the emptier one, and so comes first.
    let (central, remote) = POSITIONS.split_at(7);
    let rounds = [(central, 1.0), (central, -1.0), (remote, 1.0), (remote, -1.0)];
    let rounds = gaps.into_iter().flat_map(move |gap| rounds.map(|round| (gap, round)));
    let beside = rounds.flat_map(move |(gap, (positions, outward)): (f64, (&[f64], f64))| {
        positions.iter().map(move |&t| {
            let side = curve.heading(t).normal();
            let reach = (size.width * side.x.abs() + size.height * side.y.abs()) / 2.0 + gap;
            // On the axis itself, a label goes to the right of its line, or above it.
            let off_axis = field.flow.across(curve.at(t)) - field.axis + field.flow.pick(1.0, -1.0);
            let sign = outward * (field.flow.across(side) * off_axis).signum();
            Spot {
                rect: Rect { centre: curve.at(t) + side * (sign * reach), ..size },
                on_line: None,
            }
        })
    });
    // Beside a long curve, among others, a label would not plainly be its own.
    let is_beside_only = manner == Manner::Beside && curve.is_straight();
    on_line.into_iter().filter(move |_| !is_beside_only).chain(beside)
}
