//! A graph as rows and columns, whatever is done with them.

use super::attributes::{self, Attribute, EdgeRow, NodeRow};
use super::extras::Extras;
use super::{Scope, StateGraph, Step};
use crate::language::Language::English;

pub(crate) struct Tables<'a> {
    pub space: &'a StateGraph,
    pub scope: Scope,
    extras: Option<Extras<'a>>,
}

impl<'a> Tables<'a> {
    pub fn new(space: &'a StateGraph, scope: Scope, has_extras: bool) -> Self {
        Self { space, scope, extras: has_extras.then(|| Extras::new(space)) }
    }

    pub fn node_columns(&self) -> Vec<Attribute<'_, NodeRow>> {
        let mut table = attributes::of_nodes(self.space, self.space.voice(English));
        table.extend(self.extras.iter().flat_map(Extras::of_nodes));
        with_own(table, self.space.values.of_nodes())
    }

    pub fn edge_columns(&self) -> Vec<Attribute<'_, EdgeRow>> {
        let mut table = attributes::of_edges(self.space);
        table.extend(self.extras.iter().flat_map(Extras::of_edges));
        with_own(table, self.space.values.of_edges())
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeRow> {
        self.space.states_in(self.scope).map(|state| NodeRow::new(self.space, state))
    }

    /// Each edge, and what is written of it. Only a drawing needs to know which lead `onward`.
    pub fn edges(&self, is_drawn: bool) -> impl Iterator<Item = (Step, EdgeRow)> {
        let (space, has_values) = (self.space, !self.space.values.of_moves.0.is_empty());
        space.steps_in(self.scope).map(move |(index, step)| {
            let (on_path, onward) = (space.is_shortest(step), is_drawn && space.leads_onward(step));
            let needs_index = has_values || on_path && self.extras.is_some();
            (step, EdgeRow { by: step.by, on_path, onward, index: needs_index.then_some(index) })
        })
    }
}

/// What is worked out here takes the place of a user's column of the same name, which may be stale.
fn with_own<'a, Row>(
    mut table: Vec<Attribute<'a, Row>>,
    own: impl Iterator<Item = Attribute<'a, Row>>,
) -> Vec<Attribute<'a, Row>> {
    for column in own {
        if table.iter().all(|other| other.name != column.name) {
            table.push(column);
        }
    }
    table
}
