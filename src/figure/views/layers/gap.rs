//! The arrows between two rows. The gap opens until their labels fit.

use petgraph::graph::NodeIndex;

use super::frame::Frame;
use crate::figure::geometry::{Curve, Rect, point};
use crate::figure::labels::{self, Manner};
use crate::figure::metrics::widest;
use crate::figure::scene::{Arrow, Shape};
use crate::figure::subject::Subject;
use crate::space::Scope;
use crate::style::Outline;

const MIN_HEIGHT: f64 = 17.0;
/// Flatter arrows than this are hard to tell apart, so a gap opens for them up to `TALL`.
const MIN_SLOPE: f64 = 0.15;
const TALL: f64 = 45.0;
const MAX_HEIGHT: f64 = 110.0;
const PORT_SPACING: f64 = 7.5;

pub type Row = Vec<(NodeIndex, Shape)>;

pub struct Gap<'a> {
    subject: &'a Subject<'a>,
    /// Each arrow's two nodes, and where it meets each along the row.
    links: Vec<([NodeIndex; 2], [f64; 2])>,
}

impl<'a> Gap<'a> {
    pub fn new(subject: &'a Subject, scope: Scope, upper: &Row, lower: &Row) -> Self {
        let mut pairs = Vec::new();
        for (above, &(from, _)) in upper.iter().enumerate() {
            let onward: Vec<_> = subject
                .space
                .successors(from)
                .filter(|&to| subject.space.keeps_move(scope, from, to))
                .collect();
            pairs.extend(
                (0..lower.len())
                    .filter(|&below| onward.contains(&lower[below].0))
                    .map(|below| [above, below]),
            );
        }
        let rows = [upper, lower];
        let link = |pair: &[usize; 2]| {
            let port = |end: usize| {
                let siblings = pairs
                    .iter()
                    .filter(|other| other[end] == pair[end])
                    .map(|other| other[1 - end]);
                let place = siblings.clone().filter(|&other| other < pair[1 - end]).count();
                let far_ends: Vec<_> =
                    siblings.map(|other| rows[1 - end][other].1.rect.centre.x).collect();
                port(&rows[end][pair[end]].1, &far_ends, place)
            };
            ([0, 1].map(|end| rows[end][pair[end]].0), [port(0), port(1)])
        };
        Self { subject, links: pairs.iter().map(link).collect() }
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// The lowest gap of at least `least` below `top`, and its arrows. `None` if their labels fit at
    /// no height.
    pub fn open(
        &self,
        top: f64,
        least: f64,
        frame: Frame,
        labelled: bool,
    ) -> Option<(f64, Vec<Arrow>)> {
        let run = widest(self.links.iter().map(|(_, [from, to])| (from - to).abs()));
        let (sides, air) = (frame.sides(), frame.air);
        let least =
            least.max(MIN_HEIGHT + 2.0 * air).max(((MIN_SLOPE + 0.03 * air) * run).min(TALL));
        let arrows = |height: f64| -> Vec<_> {
            let arrow = |&([from, to], [x1, x2]): &([NodeIndex; 2], [f64; 2])| {
                let curve = Curve::line(point(x1, top), point(x2, top + height - 0.8));
                self.subject.arrow(from, to, curve, labelled)
            };
            self.links.iter().map(arrow).collect()
        };
        if !labelled {
            // The more arrows there are, the more height it takes to follow one.
            let height = least.max((1.6 * air * self.len() as f64).min(MAX_HEIGHT));
            return Some((height, arrows(height)));
        }
        let heights = |most: f64| {
            (0..)
                .map(move |step| least + 4.0 * f64::from(step))
                .take_while(move |&h| h <= most.max(least))
        };
        let beside = heights(30.0 + 2.0 * air).map(|height| (height, Manner::Beside));
        beside.chain(heights(MAX_HEIGHT).map(|height| (height, Manner::OnLine))).find_map(
            |(height, manner)| {
                let area =
                    Rect::around([point(sides[0], top + 1.2), point(sides[1], top + height - 1.2)]);
                let mut arrows = arrows(height);
                labels::place(&mut arrows, &[], area, manner, air).then_some((height, arrows))
            },
        )
    }
}

/// Arrows meet a state side by side, in the order of their far ends and leaning towards them.
fn port(shape: &Shape, far_ends: &[f64], place: usize) -> f64 {
    let Rect { centre, width, .. } = shape.rect;
    let reach =
        if shape.look.outline == Outline::Ellipse { width / 5.0 } else { width / 2.0 - 5.0 };
    let gaps = far_ends.len() as f64 - 1.0;
    let spacing = PORT_SPACING.min(2.0 * reach / gaps.max(1.0));
    let slack = (reach - spacing * gaps / 2.0).max(0.0);
    let lean = 0.2 * (far_ends.iter().sum::<f64>() / far_ends.len() as f64 - centre.x);
    centre.x + lean.clamp(-slack, slack) + spacing * (place as f64 - gaps / 2.0)
}
