//! The line that a piece of an arrow takes.

use itertools::Itertools;

use super::rows::Placed;
use super::weave::{Piece, Weave};
use crate::figure::geometry::{Curve, Flow};
use crate::figure::scene::Shape;
use crate::style::Outline;

/// An arrow's tip stops this far short.
const BEFORE_STATE: f64 = 0.8;
const PORT_SPACING: f64 = 7.5;
/// The control points of an arc stand this far out, and further for a long one.
const LEAST_BOW: f64 = 14.0;
const MAX_BOW: f64 = 60.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Course {
    /// To the next row.
    Onward,
    /// From the next row.
    Backward,
    /// Straight to the neighbour in the row.
    Across,
    /// Round other states of the row.
    Arc,
}

pub struct Strand {
    pub piece: Piece,
    pub course: Course,
    /// Where it begins and ends, across.
    ends: [f64; 2],
    /// Whether it begins and ends at a state, and whether that end has a head.
    at_state: [bool; 2],
    has_head: [bool; 2],
}

/// The strands within `row` and from it to the next, in their order across.
pub fn strands(weave: &Weave, placed: &Placed, row: usize, flow: Flow) -> Vec<Strand> {
    let course = |piece: Piece| match [piece.from, piece.to].map(|stop| weave.stops[stop].row) {
        [from, to] if from < to => Course::Onward,
        [from, to] if from > to => Course::Backward,
        _ if weave.joins_neighbours(piece) => Course::Across,
        _ => Course::Arc,
    };
    let across = |&(piece, course): &(Piece, Course)| {
        let [from, to] = [piece.from, piece.to].map(|stop| placed.across[stop]);
        if course == Course::Backward { [to, from] } else { [from, to] }
    };
    let mut pieces = weave.pieces[row].iter().map(|&piece| (piece, course(piece))).collect_vec();
    pieces.sort_by(|a, b| across(a).partial_cmp(&across(b)).expect("places are numbers"));

    let end = |stop: usize, other: usize, course: Course| {
        let Some(shape) = &placed.slots[stop].shape else { return placed.across[stop] };
        let offset = |other: usize| placed.across[other] - placed.across[stop];
        if course == Course::Across {
            return placed.across[stop] + placed.slots[stop].reach[0].copysign(offset(other));
        }
        let fan = pieces.iter().filter(|(_, course)| *course != Course::Across);
        let fan = fan.filter_map(|&(Piece { from, to, .. }, course)| {
            let far = [(from, to), (to, from)].into_iter().find(|ends| ends.0 == stop)?.1;
            Some((far, course))
        });
        // Arcs leave outermost, the shortest furthest out.
        let rank = |&(far, course): &(usize, Course)| match course {
            Course::Arc => (offset(far).signum(), -offset(far)),
            _ => (0.0, offset(far)),
        };
        let fan = fan.sorted_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("places are numbers"));
        let fan = fan.map(|(far, _)| far).collect_vec();
        let place = fan.iter().position(|&far| far == other).unwrap_or_default();
        placed.across[stop] + port(shape, &fan.into_iter().map(offset).collect_vec(), place, flow)
    };
    let strand = |&(piece @ Piece { from, to, link }, course): &(Piece, Course)| {
        let at_state = [from, to].map(|stop| weave.is_state(stop));
        let has_head = [at_state[0] && weave.links[link].back.is_some(), at_state[1]];
        Strand {
            piece,
            course,
            ends: [end(from, to, course), end(to, from, course)],
            at_state,
            has_head,
        }
    };
    pieces.iter().map(strand).collect()
}

/// Arrows meet a state side by side, in the order of their far ends and leaning towards them. All
/// is measured from its centre.
fn port(shape: &Shape, far_ends: &[f64], place: usize, flow: Flow) -> f64 {
    let side = flow.across(shape.rect.size());
    let corner = (Shape::corner_radius(shape.rect) - 5.0).max(flow.pick(5.0, 3.5));
    let reach = if shape.look.outline == Outline::Ellipse {
        side / 5.0
    } else {
        (side / 2.0 - corner).max(0.0)
    };
    let gaps = far_ends.len() as f64 - 1.0;
    let spacing = PORT_SPACING.min(2.0 * reach / gaps.max(1.0));
    let slack = (reach - spacing * gaps / 2.0).max(0.0);
    let lean = 0.2 * far_ends.iter().sum::<f64>() / far_ends.len() as f64;
    lean.clamp(-slack, slack) + spacing * (place as f64 - gaps / 2.0)
}

impl Strand {
    /// How far it runs across.
    pub fn run(&self) -> f64 {
        (self.ends[0] - self.ends[1]).abs()
    }

    pub fn is_within_row(&self) -> bool {
        matches!(self.course, Course::Across | Course::Arc)
    }

    /// Whether an arrow begins with it.
    pub fn is_first(&self) -> bool {
        self.at_state[0]
    }

    /// How far its control points stand out from the row.
    pub fn bow(&self) -> f64 {
        if self.course == Course::Arc { (LEAST_BOW + 0.1 * self.run()).min(MAX_BOW) } else { 0.0 }
    }

    /// The curve, given how far along the row has its `middle`, and the gap its `top` and `bottom`.
    pub fn curve(&self, flow: Flow, [middle, top, bottom]: [f64; 3]) -> Curve {
        let ([from, to], [tail, tip]) =
            (self.ends, self.has_head.map(|has| if has { BEFORE_STATE } else { 0.0 }));
        let [start, end] = match self.course {
            Course::Onward => [top + tail, bottom - tip],
            Course::Backward => [bottom - tail, top + tip],
            Course::Across => {
                let way = (to - from).signum();
                return Curve::line(
                    flow.point(from + way * tail, middle),
                    flow.point(to - way * tip, middle),
                );
            }
            Course::Arc => {
                let (far, inset) = (top + self.bow(), 0.1 * (to - from));
                let points =
                    [(from, top + tail), (from + inset, far), (to - inset, far), (to, top + tip)];
                return Curve(points.map(|(across, along)| flow.point(across, along)));
            }
        };
        let mut curve = Curve::line(flow.point(from, start), flow.point(to, end));
        // Where it only passes a row, it does so at a right angle.
        for (end, across) in
            [from, to].into_iter().enumerate().filter(|&(end, _)| !self.at_state[end])
        {
            curve.0[end + 1] = flow.point(across, flow.along(curve.at(0.5)));
        }
        curve
    }
}
