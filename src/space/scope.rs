//! Which states an export or a figure keeps.

use petgraph::graph::NodeIndex;

use super::StateSpace;
use crate::puzzle::State;

/// Which states to keep. Each scope lies within the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Scope {
    /// Every state, illegal ones too
    #[default]
    All,
    /// The legal states, reachable or not
    Legal,
    /// The states that the start leads to, and the moves between them
    Reachable,
    /// Only the states and moves on a shortest path
    Shortest,
}

impl StateSpace {
    /// The states in `scope`, from the start down to the goal; the legal ones with their nodes.
    pub(crate) fn states_in(
        &self,
        scope: Scope,
    ) -> Box<dyn Iterator<Item = (State, Option<NodeIndex>)> + '_> {
        let nodes = self.graph.node_indices().filter(move |&node| self.keeps_node(scope, node));
        if scope != Scope::All {
            return Box::new(nodes.map(|node| (self.graph[node], Some(node))));
        }
        let mut legal = nodes.peekable();
        let states = self.puzzle.states();
        Box::new(states.map(move |state| (state, legal.next_if(|&node| self.graph[node] == state))))
    }

    pub(crate) fn keeps_node(&self, scope: Scope, node: NodeIndex) -> bool {
        match scope {
            Scope::All | Scope::Legal => true,
            Scope::Reachable => self.node_depth(node).is_some(),
            Scope::Shortest => self.is_on_path(node),
        }
    }

    pub(crate) fn keeps_move(&self, scope: Scope, from: NodeIndex, to: NodeIndex) -> bool {
        match scope {
            Scope::Shortest => self.is_shortest_step(from, to),
            _ => self.keeps_node(scope, from),
        }
    }

    /// How many states and moves `scope` keeps.
    pub(crate) fn size_of(&self, scope: Scope) -> (u64, u64) {
        let states = match scope {
            Scope::All => self.census().states(),
            _ => self.states_in(scope).count() as u64,
        };
        let moves = match scope {
            Scope::All | Scope::Legal => self.graph.edge_count(),
            _ => self
                .graph
                .raw_edges()
                .iter()
                .filter(|e| self.keeps_move(scope, e.source(), e.target()))
                .count(),
        };
        (states, moves as u64)
    }
}
