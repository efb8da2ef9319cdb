//! A node of the tree, with the notes that stand round it.

use crate::figure::geometry::{Flow, Point, Rect, point};
use crate::figure::scene::{Align, SMALL_SIZE, Shape, Stroke, Text};
use crate::figure::subject::{ILLEGAL_SIGN, Subject};
use crate::graph::Mark;
use crate::graph::State;
use crate::search::{Branch, Kinship, Node, Strategy, Trace, Tree};
use crate::style::{Colour, Look, Outline};

pub const REPEATED: Look =
    Look { text: Colour::SoftInk, ..Look::flat(Outline::Square, Colour::Ground) };
pub const REDIRECTED: Look = Look { dashed: true, ..REPEATED.bordered(Colour::SoftInk, 0.6) };
const BESIDE: f64 = 2.5;
/// Keeps a cost from running into the next state's number.
const AFTER_COST: f64 = 7.0;
/// From a state's edge to the middle of a note over it, and under it.
const OVER: f64 = 4.8;
const UNDER: f64 = 5.0;
/// Between a branch and its label.
const BY_BRANCH: f64 = 1.5;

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

impl Twig {
    /// For a tree that grows downward, in rows of the height `length`.
    fn set_notes_beside(&mut self, order: Option<Text>, cost: Option<Text>, length: f64) {
        let rect = self.shape.rect;
        let after_cost = if cost.is_some() { AFTER_COST } else { 0.0 };
        self.add_note(order, point(rect.left() - BESIDE, 0.0));
        self.add_note(cost, point(rect.right() + BESIDE, 0.0));

        // The label is placed later, on either side of the branch.
        let on_both_sides =
            |label: &Text| Rect::new(Point::default(), 2.0 * (label.rect().width + BY_BRANCH), 0.0);
        let bounds = self.bounds_with(self.label.as_ref().map(on_both_sides));
        self.reach = [-bounds.left(), bounds.right() + after_cost];
        self.length = length;
    }

    /// For a tree that grows to the right, which notes beside a state would lengthen. The label and
    /// the order share the line over the state.
    fn set_notes_over_and_under(&mut self, order: Option<Text>, cost: Option<Text>) {
        let rect = self.shape.rect;
        let width_of = |text: &Option<Text>| text.as_ref().map_or(0.0, |text| text.rect().width);
        let top_line = (width_of(&self.label) + width_of(&order) + BESIDE).max(rect.width);
        let (over, under) = (rect.top() - OVER, rect.bottom() + UNDER);
        if let Some(label) = &mut self.label {
            label.anchor = point((label.rect().width - top_line) / 2.0, over);
        }
        let centred = point(-width_of(&cost) / 2.0, under);
        self.add_note(order, point(top_line / 2.0, over));
        self.add_note(cost, centred);

        let bounds = self.bounds_with(self.label.as_ref().map(Text::rect));
        self.reach = [-bounds.top(), bounds.bottom()];
        self.length = bounds.width;
    }

    fn add_note(&mut self, note: Option<Text>, anchor: Point) {
        self.notes.extend(note.map(|note| Text { anchor, ..note }));
    }

    /// The box round the state, its notes and the room for its label.
    fn bounds_with(&self, label: Option<Rect>) -> Rect {
        let rects = self.notes.iter().map(Text::rect).chain(label).chain([self.shape.rect]);
        let corners =
            |rect: Rect| [point(rect.left(), rect.top()), point(rect.right(), rect.bottom())];
        Rect::around(rects.flat_map(corners))
    }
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

    /// `parent` comes with its place in its row.
    fn twig(&self, branch: Branch, parent: Option<(usize, &Twig)>) -> Twig {
        let (subject, Branch { state, node, .. }) = (self.subject, branch);
        let kind = match branch.kinship {
            Kinship::Found if subject.drawing.worksheet => Kinship::New,
            kind => kind,
        };
        let mut twig = Twig {
            state,
            kind,
            node,
            g: 0,
            parent: 0,
            shape: self.shape(state, kind, node),
            label: None,
            notes: Vec::new(),
            reach: [0.0; 2],
            length: 0.0,
        };
        if let Some((place, parent)) = parent {
            twig.parent = place;
            let by = subject.model.move_between(parent.state, state).expect("it is a child");
            twig.g = parent.g + subject.space.cost(by);
            twig.shape.frame = self.frame_of_removal(parent.node, parent.shape.frame);
            twig.label = subject.move_label(by, stroke(kind));
        }

        let (mut order, mut cost) = (None, None);
        if twig.shape.id.is_some() && !subject.drawing.worksheet {
            let generated = twig.shape.frame;
            let removed = self.frame_of_removal(node, generated);
            order = self.order(node).map(|text| Text { frame: removed, ..text });
            cost = self.cost(state, twig.g).map(|text| Text { frame: generated, ..text });
        }
        match subject.page.flow {
            Flow::Down => twig.set_notes_beside(order, cost, subject.state_height()),
            Flow::Right => twig.set_notes_over_and_under(order, cost),
        }
        twig
    }

    fn shape(&self, state: State, kind: Kinship, node: Option<Node>) -> Shape {
        let subject = self.subject;
        match kind {
            Kinship::Found | Kinship::New => {
                let mark = Mark { on_path: kind == Kinship::Found, ..subject.mark(state) };
                Shape { id: node.map(|node| self.trace.id_of(node)), ..subject.shape(state, mark) }
            }
            Kinship::Redirected => Shape { look: REDIRECTED, ..subject.footnote("=", state) },
            Kinship::Repeated => Shape { look: REPEATED, ..subject.footnote("=", state) },
            Kinship::Illegal => subject.footnote(ILLEGAL_SIGN, state),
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
        let text = match (search.strategy, self.trace.h_at(self.subject.space.node(state)?)) {
            (Strategy::AStar, Some(h)) if h.0 < 0.0 => format!("{g}{h}"),
            (Strategy::AStar, Some(h)) => format!("{g}+{h}"),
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
