//! The rows and columns of one export, whatever its format.

use petgraph::graph::NodeIndex;

use super::Export;
use super::attributes::{self, Attribute, EdgeRow, NodeRow};
use super::extras::Extras;
use crate::language::Language::English;
use crate::space::{Scope, StateSpace};

pub(super) struct Tables<'a> {
    pub space: &'a StateSpace,
    pub scope: Scope,
    extras: Option<Extras<'a>>,
}

impl<'a> Tables<'a> {
    pub fn new(&Export { space, scope, has_extras, .. }: &Export<'a>) -> Self {
        Self { space, scope, extras: has_extras.then(|| Extras::new(space)) }
    }

    pub fn node_columns(&self) -> Vec<Attribute<'_, NodeRow>> {
        let extras = self.extras.iter().flat_map(Extras::of_nodes);
        attributes::of_nodes(self.space, self.space.puzzle().voice(English))
            .into_iter()
            .chain(extras)
            .collect()
    }

    pub fn edge_columns(&self) -> Vec<Attribute<'_, EdgeRow>> {
        let extras = self.extras.iter().flat_map(Extras::of_edges);
        attributes::of_edges(self.space).into_iter().chain(extras).collect()
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeRow> {
        self.space.states_in(self.scope).map(|state| NodeRow::new(self.space, state))
    }

    /// Each edge's ends, and the rest of it.
    pub fn edges(&self) -> impl Iterator<Item = ([NodeIndex; 2], EdgeRow)> {
        let (space, edges) = (self.space, self.space.graph().raw_edges().iter());
        let kept =
            edges.filter(move |edge| space.keeps_move(self.scope, edge.source(), edge.target()));
        kept.map(move |edge| {
            let ends @ [from, to] = [edge.source(), edge.target()];
            let (on_path, onward) =
                (space.is_shortest_step(from, to), space.leads_onward(from, to));
            let step = (on_path && self.extras.is_some()).then_some(ends);
            (ends, EdgeRow { crossing: edge.weight, on_path, onward, step })
        })
    }
}
