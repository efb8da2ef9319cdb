//! The arrows between two rows. The gap opens until their labels fit.

use super::layout::Layout;
use super::rows::{Row, tag};
use crate::figure::geometry::{Curve, Flow, Rect};
use crate::figure::labels::{self, Field, Manner};
use crate::figure::scene::{Arrow, Shape};
use crate::figure::subject::Subject;
use crate::graph::{Scope, Step};
use crate::style::Outline;
use crate::style::metrics::widest;

/// Flatter arrows than this are hard to tell apart, so a gap opens for them up to `WIDE_OPEN`.
const MIN_SLOPE: f64 = 0.15;
const WIDE_OPEN: f64 = 45.0;
const MAX_OPENING: f64 = 110.0;
/// Between columns, several arrows need this much for each label to be plainly its own.
const FAN_OPENING: f64 = 18.0;
/// An arrow's tip stops this far short.
const BEFORE_STATE: f64 = 0.8;
const PORT_SPACING: f64 = 7.5;

pub struct Gap<'a> {
    subject: &'a Subject<'a>,
    rows: [&'a Row; 2],
    /// Each arrow's move, and where it meets the upper and the lower row.
    links: Vec<(Step, [f64; 2])>,
}

impl<'a> Gap<'a> {
    pub fn new(subject: &'a Subject, scope: Scope, upper: &'a Row, lower: &'a Row) -> Self {
        let (flow, mut pairs) = (subject.page.flow, Vec::new());
        let mut steps = Vec::new();
        for (above, below) in itertools::iproduct!(0..upper.len(), 0..lower.len()) {
            let [a, b] = [upper[above].0, lower[below].0];
            let between = |(from, to)| subject.space.steps(from).find(|step| step.to == to);
            let is_drawn = |&step: &Step| {
                subject.space.keeps_move(scope, step) && subject.space.leads_onward(step)
            };
            if let Some(step) = [(a, b), (b, a)].into_iter().filter_map(between).find(is_drawn) {
                pairs.push([above, below]);
                steps.push(step);
            }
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
                    siblings.map(|other| flow.across(rows[1 - end][other].1.rect.centre)).collect();
                port(&rows[end][pair[end]].1, &far_ends, place, flow)
            };
            [port(0), port(1)]
        };
        Self { subject, rows, links: steps.into_iter().zip(pairs.iter().map(link)).collect() }
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// The narrowest gap of at least `least` after `top`, and its arrows. `None` if their labels fit
    /// in none.
    pub fn open(
        &self,
        top: f64,
        least: f64,
        layout: Layout,
        sides: [f64; 2],
    ) -> Option<(f64, Vec<Arrow>)> {
        let Layout { flow, air, labelled, .. } = layout;
        let run = widest(self.links.iter().map(|(_, [from, to])| (from - to).abs()));
        let least = least.max(layout.gap).max(((MIN_SLOPE + 0.03 * air) * run).min(WIDE_OPEN));
        let is_labelled_fan = labelled && flow == Flow::Right && self.len() > 1;
        let least = if is_labelled_fan { least.max(FAN_OPENING) } else { least };
        let arrows = |opening: f64| -> Vec<_> {
            let arrow = |&(step, [tail, tip]): &(Step, [f64; 2])| {
                let line = |ends: [(f64, f64); 2]| {
                    let [start, end] = ends.map(|(across, along)| flow.point(across, top + along));
                    Curve::line(start, end)
                };
                // A cheapest path may step back to a smaller depth.
                let curve = match self.rows[1].iter().any(|&(node, _)| node == step.from) {
                    true => line([(tip, opening), (tail, BEFORE_STATE)]),
                    false => line([(tail, 0.0), (tip, opening - BEFORE_STATE)]),
                };
                self.subject.arrow(step, curve, labelled)
            };
            self.links.iter().map(arrow).collect()
        };
        if !labelled {
            // The more arrows there are, the more room it takes to follow one.
            let opening = least.max((1.6 * air * self.len() as f64).min(MAX_OPENING));
            return Some((opening, arrows(opening)));
        }
        let label_length = widest(
            arrows(least).iter().flat_map(|a| &a.label).map(|l| flow.along(l.rect().size())),
        );
        let step = flow.pick(4.0, 1.0);
        let openings = |most: f64| {
            (0..)
                .map(move |n| least + step * f64::from(n))
                .take_while(move |&o| o <= most.max(least))
        };
        let beside = openings(label_length + 22.5 + 2.0 * air).map(|o| (o, Manner::Beside));
        let on_line = openings(MAX_OPENING).map(|opening| (opening, Manner::OnLine));
        beside.chain(on_line).find_map(|(opening, manner)| {
            let (along, obstacles) = self.label_room([top, top + opening]);
            let field =
                Field { area: flow.rect(sides, along), obstacles: &obstacles, flow, axis: 0.0 };
            let mut arrows = arrows(opening);
            labels::place(&mut arrows, field, manner, air).then_some((opening, arrows))
        })
    }

    /// How far along the labels may reach, and what stands in their way there. Between columns they
    /// are long for the gap, so they may reach in among the states, as far as the middle.
    fn label_room(&self, [top, bottom]: [f64; 2]) -> ([f64; 2], Vec<Rect>) {
        let (subject, flow) = (self.subject, self.subject.page.flow);
        if flow == Flow::Down {
            return ([top + 1.2, bottom - 1.2], Vec::new());
        }
        let [upper, lower] = self.rows.map(|row| flow.along(row[0].1.rect.size()) / 2.0);
        let (middles, mut obstacles) = ([top - upper, bottom + lower], Vec::new());
        for (row, middle) in self.rows.into_iter().zip(middles) {
            for (node, shape) in row {
                let centre = flow.point(flow.across(shape.rect.centre), middle);
                let (state, rect) = (subject.space.graph()[*node], Rect { centre, ..shape.rect });
                obstacles.push(rect);
                obstacles.extend(tag(subject, state, rect, flow).map(|tag| tag.rect().grown(3.0)));
            }
        }
        ([middles[0] + 2.0, middles[1] - 2.0], obstacles)
    }
}

/// Arrows meet a state side by side, in the order of their far ends and leaning towards them.
fn port(shape: &Shape, far_ends: &[f64], place: usize, flow: Flow) -> f64 {
    let (centre, side) = (flow.across(shape.rect.centre), flow.across(shape.rect.size()));
    let corner = flow.pick(5.0, 3.5);
    let reach =
        if shape.look.outline == Outline::Ellipse { side / 5.0 } else { side / 2.0 - corner };
    let gaps = far_ends.len() as f64 - 1.0;
    let spacing = PORT_SPACING.min(2.0 * reach / gaps.max(1.0));
    let slack = (reach - spacing * gaps / 2.0).max(0.0);
    let lean = 0.2 * (far_ends.iter().sum::<f64>() / far_ends.len() as f64 - centre);
    centre + lean.clamp(-slack, slack) + spacing * (place as f64 - gaps / 2.0)
}
