//! A node of the tree, with the notes that stand round it.

use crate::figure::geometry::{Flow, Point, Rect, point};
use crate::figure::scene::{Align, SMALL_SIZE, Shape, Stroke, Text};
use crate::figure::subject::{ILLEGAL_SIGN, Subject};
use crate::puzzle::State;
use crate::search::{Branch, Kinship, Node, Strategy, Trace, Tree};
use crate::style::{Colour, Look, Mark, Outline};

pub const REPEATED: Look =
    Look { text: Colour::SoftInk, ..Look::flat(Outline::Square, Colour::Ground) };
pub const REDIRECTED: Look = Look { dashed: true, ..REPEATED.bordered(Colour::SoftInk, 0.6) };
const BESIDE: f64 = 2.5;
/// Keeps a cost from running into the next state's number.
const AFTER_COST: f64 = 7.0;

/// Everything is placed round the origin, which is the state's centre.
pub struct Twig {
    pub state: State,
    pub kind: Kinship,
    pub node: Option<Node>,
    /// The cost of the way here.
    g: u64,
    /// Its place in the row before.
    pub parent: usize,
    pub shape: Shape,
    /// The move that leads here.
    pub label: Option<Text>,
    /// When it was removed from OPEN, and what it costs.
    pub notes: Vec<Text>,
    /// The room across that it takes on each side of its centre.
    pub reach: [f64; 2],
    pub length: f64,
}

pub struct Grower<'a> {
    pub subject: &'a Subject<'a>,
    pub trace: &'a Trace<'a>,
    pub tree: &'a Tree<'a>,
}

impl Grower<'_> {
    /// The rows of the tree, with only the children that `keeps` accepts; `None` past `most` twigs.
    pub fn grow(&self, keeps: &dyn Fn(Kinship) -> bool, most: usize) -> Option<Vec<Vec<Twig>>> {
        let mut room = most;
        let deepest = self.subject.drawing.max_depth.map_or(usize::MAX, |depth| depth as usize);
        let (mut rows, mut row) = (Vec::new(), vec![self.twig(self.tree.root(), None)]);
        while !row.is_empty() {
            let (depth, mut next) = (rows.len() + 1, Vec::new());
            for (place, parent) in row.iter().enumerate().filter(|_| depth <= deepest) {
                let children = parent.node.into_iter().flat_map(|node| self.tree.children(node));
                for child in children.filter(|child| keeps(child.kinship)) {
                    room = room.checked_sub(1)?;
                    next.push(self.twig(child, Some((place, parent))));
                }
            }
            rows.push(std::mem::replace(&mut row, next));
        }
        Some(rows)
    }

    /// The frame in which `node` is first removed from OPEN, if it is not before `earliest`.
    fn frame_of_removal(&self, node: Option<Node>, earliest: usize) -> usize {
        self.tree.removals(node).first().map_or(0, |number| number - 1).max(earliest)
    }

    fn twig(
        &self,
        Branch { state, kinship: kind, node }: Branch,
        parent: Option<(usize, &Twig)>,
    ) -> Twig {
        let (subject, flow) = (self.subject, self.subject.page.flow);
        let kind =
            if subject.drawing.worksheet && kind == Kinship::Found { Kinship::New } else { kind };
        let frame = parent.map_or(0, |(_, p)| self.frame_of_removal(p.node, p.shape.frame));
        let g = parent.map_or(0, |(_, p)| p.g + subject.puzzle.cost(p.state.move_to(state)));
        let mut shape = match kind {
            Kinship::Found | Kinship::New => subject
                .shape(state, Mark { on_path: kind == Kinship::Found, ..subject.mark(state) }),
            Kinship::Redirected => Shape { look: REDIRECTED, ..subject.footnote("=", state) },
            Kinship::Repeated => Shape { look: REPEATED, ..subject.footnote("=", state) },
            Kinship::Illegal => subject.footnote(ILLEGAL_SIGN, state),
        };
        shape.id = shape.id.map(|id| node.map_or(id, |node| self.trace.id_of(node)));
        let rect = shape.rect;
        let mut label = parent.map(|(_, p)| subject.move_label(p.state, state, stroke(kind)));
        let has_notes = shape.id.is_some() && !subject.drawing.worksheet;
        let order = self.order(node).filter(|_| has_notes);
        let cost = self.cost(state, g).filter(|_| has_notes);
        let width_of = |text: &Option<Text>| text.as_ref().map_or(0.0, |text| text.rect().width);

        // To the right, notes would lengthen the tree, so there they stand over and under the state.
        let top_line = (width_of(&label) + width_of(&order) + BESIDE).max(rect.width);
        let (over, under) = (rect.top() - 4.8, rect.bottom() + 5.0);
        let places = flow.pick(
            [point(rect.left() - BESIDE, 0.0), point(rect.right() + BESIDE, 0.0)],
            [point(top_line / 2.0, over), point(-width_of(&cost) / 2.0, under)],
        );
        for label in label.iter_mut().filter(|_| flow == Flow::Right) {
            label.anchor = point((label.rect().width - top_line) / 2.0, over);
        }
        let extra = if cost.is_some() { flow.pick(AFTER_COST, 0.0) } else { 0.0 };
        let order = order.map(|text| Text { frame: self.frame_of_removal(node, frame), ..text });
        let cost = cost.map(|text| Text { frame, ..text });
        let notes = [order, cost].into_iter().zip(places);
        let notes: Vec<_> =
            notes.filter_map(|(text, anchor)| Some(Text { anchor, ..text? })).collect();

        // Going down, the label may stand on either side of the branch.
        let label_room = label.as_ref().map(|label| match flow {
            Flow::Down => Rect::new(Point::default(), 2.0 * (label.rect().width + 1.5), 0.0),
            Flow::Right => label.rect(),
        });
        let rects = notes.iter().map(Text::rect).chain(label_room).chain([rect]);
        let all = Rect::around(
            rects.flat_map(|r| [point(r.left(), r.top()), point(r.right(), r.bottom())]),
        );
        let reach = flow.pick([-all.left(), all.right() + extra], [-all.top(), all.bottom()]);
        let (parent, length) =
            (parent.map_or(0, |parent| parent.0), flow.pick(subject.state_height(), all.width));
        Twig {
            state,
            kind,
            node,
            g,
            parent,
            shape: Shape { frame, ..shape },
            label,
            notes,
            reach,
            length,
        }
    }

    fn order(&self, node: Option<Node>) -> Option<Text> {
        let text = match self.tree.removals(node) {
            [] => return None,
            [only] => only.to_string(),
            [first, second] => format!("{first},{second}"),
            [first, .., last] => format!("{first}…{last}"),
        };
        Some(Text::new(text, Align::Right, Point::default()).size(SMALL_SIZE).bold())
    }

    fn cost(&self, state: State, g: u64) -> Option<Text> {
        let search = self.trace.search;
        let text = match (search.strategy, search.estimate(self.subject.puzzle, state)) {
            (Strategy::AStar, Some(h)) => format!("{g}{h:+}"),
            (_, Some(h)) => h.to_string(),
            (Strategy::UniformCost, None) => g.to_string(),
            _ => return None,
        };
        Some(Text::new(text, Align::Left, Point::default()).size(SMALL_SIZE).soft())
    }
}

pub fn stroke(kind: Kinship) -> Stroke {
    let stroke = match kind {
        Kinship::Found => Stroke::ON_PATH,
        Kinship::New => Stroke::BRANCH,
        _ => Stroke { colour: Colour::FaintLine, width: 0.45, ..Stroke::PLAIN },
    };
    Stroke { head: 0.0, ..stroke }
}
