//! Where each state stands within its row.

use petgraph::graph::NodeIndex;

use super::layout::Layout;
use crate::figure::geometry::{Flow, Rect, point};
use crate::figure::scene::{Align, Shape, Stroke, Text};
use crate::figure::subject::Subject;
use crate::graph::Rows;
use crate::graph::State;
use crate::style::metrics::widest;

/// The least room between two states in a row.
const LEAST_SPACING: f64 = 6.0;
const MAX_LABELS_MEASURED: usize = 200;
const BEFORE_TAG: f64 = 4.0;

pub type Row = Vec<(NodeIndex, Shape)>;

/// The rows of one part, placed across but not yet along. The graph's axis is at 0.
pub struct Placed {
    pub rows: Vec<Row>,
    pub sides: [f64; 2],
}

impl Placed {
    /// `None` if a row is wider than the layout allows.
    pub fn new(subject: &Subject, rows: &Rows, layout: Layout) -> Option<Self> {
        let (free, [low, high]) = place(subject, rows, layout, [-f64::INFINITY, f64::INFINITY])?;
        // A label stands beside its arrow, so even a single file of states needs some room.
        let label_room = layout.flow.pick(widest_label(subject, &free) + 8.0, 16.0);
        let sides = [low.min(-label_room), high.max(label_room)];
        let squeeze = layout.span / (sides[1] - sides[0]);
        if squeeze >= 1.0 {
            return Some(Self { rows: free, sides });
        }
        let sides = sides.map(|side| side * squeeze);
        Some(Self { rows: place(subject, rows, layout, sides)?.0, sides })
    }

    pub fn span(&self) -> f64 {
        self.sides[1] - self.sides[0]
    }
}

fn widest_label(subject: &Subject, rows: &[Row]) -> f64 {
    let (space, stroke) = (subject.space, Stroke::PLAIN);
    let steps = rows.iter().flatten().flat_map(|&(node, _)| space.steps(node));
    let labels =
        steps.take(MAX_LABELS_MEASURED).filter_map(|step| subject.move_label(step.by, stroke));
    widest(labels.map(|label| label.rect().width))
}

/// The rows within `sides`, and how far they reach.
fn place(
    subject: &Subject,
    rows: &Rows,
    layout: Layout,
    sides: [f64; 2],
) -> Option<(Vec<Row>, [f64; 2])> {
    let (mut placed, mut reach) = (Vec::<Row>::new(), [0.0_f64; 2]);
    for nodes in rows {
        let upper = placed.last().map_or(&[][..], Vec::as_slice);
        let (row, [low, high]) = arrange(subject, nodes, upper, layout, sides)?;
        reach = [reach[0].min(low), reach[1].max(high)];
        placed.push(row);
    }
    Some((placed, reach))
}

/// Spaces a row evenly. Its shortest-path states are centred; without any, it hangs under the
/// states that lead to it.
fn arrange(
    subject: &Subject,
    nodes: &[NodeIndex],
    upper: &[(NodeIndex, Shape)],
    Layout { flow, spacing, .. }: Layout,
    [low, high]: [f64; 2],
) -> Option<(Row, [f64; 2])> {
    let (space, slots) = (subject.space, slots(subject, nodes, flow));
    let taken: f64 = slots.iter().map(|(_, room)| room).sum();
    let between = (nodes.len() - 1).max(1) as f64;
    let spacing = ((high - low - taken - LEAST_SPACING) / between).min(spacing);
    if spacing < LEAST_SPACING {
        return None;
    }
    let (mut row, mut next) = (Row::new(), 0.0);
    for (&node, (mut shape, room)) in nodes.iter().zip(slots) {
        shape.rect.centre = flow.point(next + flow.across(shape.rect.size()) / 2.0, 0.0);
        next += room + spacing;
        row.push((node, shape));
    }
    let ends = [-LEAST_SPACING / 2.0, next - spacing + LEAST_SPACING / 2.0];

    let mean = |row: &[(NodeIndex, Shape)], counts: &dyn Fn(NodeIndex) -> bool| {
        let counted = || row.iter().filter(|entry| counts(entry.0));
        let sum: f64 = counted().map(|entry| flow.across(entry.1.rect.centre)).sum();
        counted().next().map(|_| sum / counted().count() as f64)
    };
    let is_on_path = |node| subject.mark(space.graph()[node]).on_path;
    let leads_here = |node| space.successors(node).any(|next| nodes.contains(&next));
    let shift = match mean(&row, &is_on_path) {
        Some(centre) => -centre,
        None => mean(upper, &leads_here).unwrap_or(0.0) - mean(&row, &|_| true)?,
    };
    let shift = shift.min(high - ends[1]).max(low - ends[0]);
    for (_, shape) in &mut row {
        shape.rect.centre = shape.rect.centre + flow.point(shift, 0.0);
    }
    Some((row, ends.map(|end| end + shift)))
}

/// Each state of a row, all equally wide, with the room across that it and its tag take.
fn slots(subject: &Subject, row: &[NodeIndex], flow: Flow) -> Vec<(Shape, f64)> {
    let states = || row.iter().map(|&node| subject.space.graph()[node]);
    let width = widest(states().map(|state| subject.state(state).rect.width));
    let slot = |state| {
        let mut shape = subject.state(state);
        shape.rect.width = width;
        let tag_room = tag(subject, state, shape.rect, flow)
            .map_or(0.0, |tag| flow.across(tag.rect().size()) + BEFORE_TAG / 2.0);
        let room = flow.across(shape.rect.size()) + tag_room;
        (shape, room)
    };
    states().map(slot).collect()
}

/// "start" or "goal", right of the state or under it.
pub fn tag(subject: &Subject, state: State, rect: Rect, flow: Flow) -> Option<Text> {
    let beside = point(rect.right() + BEFORE_TAG, rect.centre.y);
    let under = point(rect.centre.x, rect.bottom() + BEFORE_TAG + 3.0);
    let (align, anchor) = flow.pick((Align::Left, beside), (Align::Centre, under));
    subject.tag(state, align, anchor)
}
