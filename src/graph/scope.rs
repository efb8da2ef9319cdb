//! Which states an export or a figure keeps.

use petgraph::graph::NodeIndex;

use super::{Sequence, State, StateGraph, Step};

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

impl StateGraph {
    /// The states in `scope` in their order; the legal ones with their nodes.
    pub(crate) fn states_in(&self, scope: Scope) -> Sequence<'_, (State, Option<NodeIndex>)> {
        let nodes = self.graph.node_indices().filter(move |&node| self.keeps_node(scope, node));
        if scope != Scope::All {
            return Box::new(nodes.map(|node| (self.graph[node], Some(node))));
        }
        let mut legal = nodes.peekable();
        let states = self.model.states();
        Box::new(states.map(move |state| (state, legal.next_if(|&node| self.graph[node] == state))))
    }

    pub(crate) fn keeps_node(&self, scope: Scope, node: NodeIndex) -> bool {
        match scope {
            Scope::All | Scope::Legal => true,
            Scope::Reachable => self.node_depth(node).is_some(),
            Scope::Shortest => self.is_on_path(node),
        }
    }

    pub(crate) fn keeps_move(&self, scope: Scope, step: Step) -> bool {
        match scope {
            Scope::Shortest => self.is_shortest(step),
            _ => self.keeps_node(scope, step.from),
        }
    }

    /// The moves that `scope` keeps, each with its index.
    pub(crate) fn steps_in(&self, scope: Scope) -> impl Iterator<Item = (usize, Step)> + '_ {
        let steps = (0..self.graph.edge_count()).map(|index| (index, self.step(index)));
        steps.filter(move |&(_, step)| self.keeps_move(scope, step))
    }

    /// How many states and moves `scope` keeps.
    pub(crate) fn size_of(&self, scope: Scope) -> (u64, u64) {
        let states = match scope {
            Scope::All => self.census().states(),
            _ => self.states_in(scope).count() as u64,
        };
        let moves = match scope {
            Scope::All | Scope::Legal => self.graph.edge_count(),
            _ => self.steps_in(scope).count(),
        };
        (states, moves as u64)
    }
}
