//! The one table of attributes that every format writes.

use std::borrow::Cow;
use std::cell::RefCell;

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::language::Language::English;
use crate::language::Voice;
use crate::puzzle::{Bank, Move, State, Violation};
use crate::space::StateSpace;
use crate::style::{Mark, Role};

const SCHEMA_VERSION: i64 = 1;

/// All that is written of a state, in exports and reports alike.
pub(crate) struct NodeRow {
    pub state: State,
    /// `None` if the state is illegal.
    pub node: Option<NodeIndex>,
    pub mark: Mark,
    pub violation: Option<Violation>,
    pub depth: Option<u32>,
    pub to_goal: Option<u32>,
}

impl NodeRow {
    pub fn new(space: &StateSpace, (state, node): (State, Option<NodeIndex>)) -> Self {
        Self {
            state,
            node,
            mark: Mark::of(space, state, node),
            violation: if node.is_none() { space.puzzle().broken_rules(state) } else { None },
            depth: node.and_then(|node| space.node_depth(node)),
            to_goal: node.and_then(|node| space.node_to_goal(node)),
        }
    }
}

/// All that is written of an edge, apart from its ends.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct EdgeRow {
    pub crossing: Move,
    pub on_path: bool,
    pub onward: bool,
    /// The ends of a move on a shortest path, if extras need them. Without, many edges are alike.
    pub step: Option<[NodeIndex; 2]>,
}

pub(crate) struct Attribute<'a, Row> {
    pub name: String,
    pub reader: Reader<'a, Row>,
}

type Read<'a, Row, T> = Box<dyn Fn(&Row) -> T + 'a>;

/// An attribute's type, and how to get its value from a row.
pub(crate) enum Reader<'a, Row> {
    Int(Read<'a, Row, i64>),
    Long(Read<'a, Row, i64>),
    Float(Read<'a, Row, f64>),
    Boolean(Read<'a, Row, bool>),
    Text(Read<'a, Row, Cow<'static, str>>),
}

impl<Row> Attribute<'_, Row> {
    pub fn value(&self, row: &Row) -> Value {
        match &self.reader {
            Reader::Int(read) | Reader::Long(read) => read(row).into(),
            Reader::Float(read) => read(row).into(),
            Reader::Boolean(read) => read(row).into(),
            Reader::Text(read) => read(row).into(),
        }
    }
}

pub(super) fn int<'a, Row, T: Into<i64>>(
    name: &str,
    read: impl Fn(&Row) -> T + 'a,
) -> Attribute<'a, Row> {
    Attribute { name: name.into(), reader: Reader::Int(Box::new(move |row| read(row).into())) }
}

pub(super) fn float<'a, Row>(name: &str, read: impl Fn(&Row) -> f64 + 'a) -> Attribute<'a, Row> {
    Attribute { name: name.into(), reader: Reader::Float(Box::new(read)) }
}

pub(super) fn boolean<'a, Row>(name: &str, read: impl Fn(&Row) -> bool + 'a) -> Attribute<'a, Row> {
    Attribute { name: name.into(), reader: Reader::Boolean(Box::new(read)) }
}

pub(super) fn text<'a, Row, T>(name: &str, read: impl Fn(&Row) -> T + 'a) -> Attribute<'a, Row>
where
    T: Into<Cow<'static, str>>,
{
    Attribute { name: name.into(), reader: Reader::Text(Box::new(move |row| read(row).into())) }
}

/// Readers cope badly with nulls, so "no way" is -1.
pub(crate) fn or_minus_one(distance: Option<impl Into<u64>>) -> i64 {
    distance.map_or(-1, |distance| distance.into() as i64)
}

pub(crate) fn of_graph(space: &StateSpace) -> Vec<Attribute<'_, ()>> {
    let puzzle = space.puzzle();
    let mut table = vec![
        int("schema_version", |()| SCHEMA_VERSION),
        text("title", |()| puzzle.title()),
        int("capacity", |()| puzzle.capacity()),
        boolean("banks_only", |()| puzzle.boat.banks_only),
        text("start_state", |()| puzzle.state_id(puzzle.start())),
        text("goal_state", |()| puzzle.state_id(puzzle.goal())),
        boolean("solvable", |()| space.crossings().is_some()),
        int("crossings", |()| or_minus_one(space.crossings())),
        text("shortest_paths", |()| space.shortest_path_count().to_string()),
    ];
    table.extend(space.census().named().map(|(name, count)| Attribute {
        name: name.into(),
        reader: Reader::Long(Box::new(move |()| count as i64)),
    }));
    table.extend(
        puzzle.has_costs().then(|| int("least_cost", |()| or_minus_one(space.least_cost()))),
    );
    let unfolded = space.unfolded_path_count();
    table.extend(unfolded.map(|count| text("unfolded_shortest_paths", |()| count.to_string())));
    table
}

/// `language` is that of the one attribute that holds a sentence, `violation`.
pub(crate) fn of_nodes(space: &StateSpace, language: Voice) -> Vec<Attribute<'_, NodeRow>> {
    let puzzle = space.puzzle();
    let mut table = vec![text("label", |row: &NodeRow| puzzle.state_label(row.state))];
    table.extend(puzzle.groups().iter().map(|group| {
        let name = format!("left_{}", group.column);
        int(&name, |row: &NodeRow| group.among(row.state.left()))
    }));
    let phrases = RefCell::new(FxHashMap::default());
    table.extend([
        text("boat", |row: &NodeRow| if row.state.boat() == Bank::Left { "left" } else { "right" }),
        text("role", |row: &NodeRow| match row.mark.role {
            Role::Start => "start",
            Role::Goal => "goal",
            Role::Other => "other",
        }),
        text("status", |row: &NodeRow| row.mark.status.word(English.into())),
        text("violation", move |row: &NodeRow| match row.violation {
            Some(violation) => {
                let phrase = || puzzle.violation_in_words(violation, language);
                Cow::from(phrases.borrow_mut().entry(violation).or_insert_with(phrase).clone())
            }
            None => "none".into(),
        }),
        text("violation_bank", |row: &NodeRow| row.violation.map_or("none", Violation::banks)),
        int("depth", |row: &NodeRow| or_minus_one(row.depth)),
        int("to_goal", |row: &NodeRow| or_minus_one(row.to_goal)),
        boolean("on_shortest_path", |row: &NodeRow| row.mark.on_path),
    ]);
    for (end, name) in
        ["cost_from_start", "cost_to_goal"].into_iter().enumerate().filter(|_| puzzle.has_costs())
    {
        table.push(int(name, move |row: &NodeRow| {
            or_minus_one(row.node.and_then(|node| space.node_costs(node)[end]))
        }));
    }
    table
}

pub(super) fn of_edges(space: &StateSpace) -> Vec<Attribute<'_, EdgeRow>> {
    let puzzle = space.puzzle();
    let mut table = vec![text("label", |row: &EdgeRow| puzzle.move_label(row.crossing))];
    table.extend(puzzle.groups().iter().map(|group| {
        let name = format!("load_{}", group.column);
        int(&name, |row: &EdgeRow| group.among(row.crossing.load()))
    }));
    table.push(boolean("on_shortest_path", |row: &EdgeRow| row.on_path));
    table.extend(
        puzzle.has_costs().then(|| int("cost", |row: &EdgeRow| puzzle.cost(row.crossing) as i64)),
    );
    table
}
