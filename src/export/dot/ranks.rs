//! Tells Graphviz which states stand side by side. The start's part of the graph has a rank for each
//! depth. Every other kind of state is in a box with a title, so that it seems to have no depth.

use petgraph::graph::NodeIndex;

use crate::export::Export;
use crate::graph::{Scope, State, in_rows};
use crate::language::{Phrase, words};
use crate::style::Colour;
use crate::style::dot_syntax::label;

/// So few states without moves fit in one line after the graph. More are dealt out beside it.
const MAX_IN_LAST_LINE: usize = 8;

/// States by rank.
type Rows = Vec<Vec<State>>;

pub fn statements(export: &Export) -> String {
    let Export { space, scope, .. } = *export;
    let nodes = || space.states_in(scope).filter_map(|(_, node)| node);
    let states =
        |nodes: &[NodeIndex]| nodes.iter().map(|&node| space.graph()[node]).collect::<Vec<_>>();
    let by_depth = in_rows(nodes(), |node| space.node_depth(node));
    let unreachable = || nodes().filter(|&node| space.node_depth(node).is_none());
    let mut by_goal = in_rows(unreachable(), |node| space.node_to_goal(node));
    by_goal.reverse();
    let (isolated, cut_off): (Vec<_>, Vec<_>) = unreachable()
        .filter(|&node| space.node_to_goal(node).is_none())
        .partition(|&node| space.is_isolated(node));
    let met = if scope == Scope::All { space.illegal_where_met(&by_depth) } else { Vec::new() };
    let illegal = space.states_in(scope).filter(|(_, node)| node.is_none()).map(|(state, _)| state);
    let never_met: Vec<_> = illegal.filter(|s| !met.iter().flatten().any(|m| m == s)).collect();

    let mut layout = Layout { export, ranks: Vec::new(), last: Vec::new(), boxes: String::new() };
    layout.rank(by_depth.iter().map(|row| states(row)).collect());
    layout.ranked_box(words::ILLEGAL_WHERE_MET, met);
    layout.ranked_box(words::GOAL_BOX, by_goal.iter().map(|row| states(row)).collect());
    layout.add_box(words::CUT_OFF, &states(&cut_off));
    layout.loose_box(words::TRAY_UNREACHABLE, &states(&isolated));
    layout.loose_box(words::TRAY_NEVER_MET, &never_met);
    layout.finish()
}

struct Layout<'a> {
    export: &'a Export<'a>,
    ranks: Rows,
    /// The states after the last rank.
    last: Vec<State>,
    boxes: String,
}

impl Layout<'_> {
    fn ids(&self, states: &[State]) -> String {
        let ids = states.iter().map(|&state| self.export.space.state_id(state));
        ids.collect::<Vec<_>>().join("; ")
    }

    fn rank(&mut self, rows: Rows) {
        self.ranks.resize(self.ranks.len().max(rows.len()), Vec::new());
        self.ranks.iter_mut().zip(rows).for_each(|(rank, row)| rank.extend(row));
    }

    fn add_box(&mut self, title: Phrase, states: &[State]) {
        if states.is_empty() {
            return;
        }
        let (number, title) = (self.boxes.lines().count(), self.export.voice.word(title));
        let (title, colour) = (label(title), self.export.theme.resolve(Colour::FaintLine));
        self.boxes += &format!(
            "subgraph cluster_{number} {{label={title}; color=\"{colour}\"; penwidth=0.5; {}}}\n",
            self.ids(states)
        );
    }

    /// Only edges put ranks in order, so a row past the last one goes after them.
    fn ranked_box(&mut self, title: Phrase, mut rows: Rows) {
        self.add_box(title, &rows.concat());
        if rows.len() > self.ranks.len() && !self.ranks.is_empty() {
            self.last.extend(rows.pop().into_iter().flatten());
        }
        self.rank(rows);
    }

    fn loose_box(&mut self, title: Phrase, states: &[State]) {
        self.add_box(title, states);
        if states.len() <= MAX_IN_LAST_LINE {
            self.last.extend(states);
        } else {
            let per_rank = states.len().div_ceil(self.ranks.len().max(1));
            self.rank(states.chunks(per_rank).map(<[_]>::to_vec).collect());
        }
    }

    fn finish(self) -> String {
        let ranks = self.ranks.iter().map(|row| ("same", row)).chain([("sink", &self.last)]);
        let ranks = ranks.filter(|(_, row)| !row.is_empty());
        let ranks: String =
            ranks.map(|(kind, row)| format!("{{rank={kind}; {}}}\n", self.ids(row))).collect();
        format!("newrank=true\nmclimit=10\n{ranks}{}", self.boxes)
    }
}
