//! The moves from a state: the edges, and the attempts that end in an illegal state.

use std::ops::Range;

use petgraph::Direction;
use petgraph::graph::NodeIndex;
use rustc_hash::FxHashSet;

use super::{Move, State, StateGraph};
use crate::error::Result;

/// More than any puzzle has whose states can be shown one by one.
const MAX_REPERTOIRE_SHOWN: u64 = 10_000;

/// An edge of the graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub from: NodeIndex,
    pub to: NodeIndex,
    pub by: Move,
}

/// A move that can be tried, and where it leads.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    pub by: Move,
    pub state: State,
    /// `None` if the state is illegal.
    pub node: Option<NodeIndex>,
}

impl StateGraph {
    #[inline]
    pub(crate) fn step(&self, index: usize) -> Step {
        let edge = &self.graph.raw_edges()[index];
        Step { from: edge.source(), to: edge.target(), by: edge.weight }
    }

    /// The indices of a node's edges, which are consecutive.
    pub(super) fn edges_from(&self, node: NodeIndex) -> Range<usize> {
        let end =
            self.graph.first_edge(node, Direction::Outgoing).map_or(0, |last| last.index() + 1);
        let earlier = self.graph.raw_edges()[..end].iter().rev();
        end - earlier.take_while(|edge| edge.source() == node).count()..end
    }

    pub(crate) fn index_of(&self, step: Step) -> usize {
        let index = self.edges_from(step.from).find(|&index| self.step(index).to == step.to);
        index.expect("a step is an edge")
    }

    /// The moves from `node`, in the order that they are tried.
    pub(crate) fn steps(&self, node: NodeIndex) -> impl Iterator<Item = Step> + '_ {
        self.edges_from(node).map(|index| self.step(index))
    }

    pub(crate) fn successors(&self, node: NodeIndex) -> impl Iterator<Item = NodeIndex> + '_ {
        self.steps(node).map(|step| step.to)
    }

    /// Whether no move leads to `node`, or from it.
    pub(crate) fn is_isolated(&self, node: NodeIndex) -> bool {
        self.graph.neighbors_undirected(node).next().is_none()
    }

    /// The move that leads straight back, if there is one.
    pub(crate) fn reverse(&self, step: Step) -> Option<Step> {
        let by = self.model.move_between(self.graph[step.to], self.graph[step.from])?;
        Some(Step { from: step.to, to: step.from, by })
    }

    #[inline(always)]
    pub(crate) fn is_shortest(&self, step: Step) -> bool {
        let slack = self.distances.slack(step.from, step.to);
        slack.is_some_and(|slack| u64::from(slack) == self.cost(step.by))
    }

    /// The moves that a shortest solution may make next.
    pub(crate) fn shortest_steps(&self, node: NodeIndex) -> impl Iterator<Item = Step> + '_ {
        self.steps(node).filter(|&step| self.is_shortest(step))
    }

    /// Of a move and its reverse, whether this is the one to draw: the one on a shortest path, or
    /// else the one that leads away from the start or, where the start does not lead, towards a goal.
    #[inline]
    pub(crate) fn leads_onward(&self, step: Step) -> bool {
        // Only a cheapest path can step back to a smaller depth.
        let is_on_path = |back| self.is_shortest(step) || self.is_shortest(back);
        if self.has_costs && self.reverse(step).is_some_and(is_on_path) {
            return self.is_shortest(step);
        }
        let progress = |node| match (self.node_depth(node), self.node_to_goal(node)) {
            (Some(depth), _) => (i64::from(depth), node),
            (None, to_goal) => (-i64::from(to_goal.unwrap_or(0)), node),
        };
        progress(step.from) < progress(step.to)
            || !self.model.implies_reverse() && self.reverse(step).is_none()
    }

    pub(crate) fn repertoire(&self) -> Result<Vec<Move>> {
        self.limits.repertoire(&*self.model, self.graph.node_count())
    }

    /// Every move that can be tried at `node`. `repertoire` must be the model's own.
    pub(crate) fn attempts<'a>(
        &'a self,
        node: NodeIndex,
        repertoire: &'a [Move],
    ) -> impl Iterator<Item = Attempt> + 'a {
        let mut legal = self.successors(node).peekable();
        self.model.attempts(self.graph[node], repertoire).map(move |(by, state)| Attempt {
            by,
            state,
            node: legal.next_if(|&next| self.graph[next] == state),
        })
    }

    /// For each depth, the illegal states that a move from the row before first meets there.
    pub(crate) fn illegal_where_met(&self, rows: &[Vec<NodeIndex>]) -> Vec<Vec<State>> {
        let repertoire = self.model.repertoire(MAX_REPERTOIRE_SHOWN).unwrap_or_default();
        let (mut met, mut seen) = (vec![Vec::new()], FxHashSet::default());
        for row in rows {
            let attempts = row.iter().flat_map(|&node| self.attempts(node, &repertoire));
            let illegal = attempts.filter(|tried| tried.node.is_none() && seen.insert(tried.state));
            met.push(illegal.map(|tried| tried.state).collect());
        }
        met.pop_if(|last| last.is_empty());
        met
    }
}
