//! The search tree as it stands when the search ends.

use petgraph::graph::NodeIndex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Trace;
use crate::puzzle::State;

/// How a state stands to the state that generated it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kinship {
    /// It has this parent, and is on the path found.
    Found,
    /// It has this parent.
    New,
    /// It had this parent, and was later given another.
    Redirected,
    Repeated,
    Illegal,
}

pub(crate) struct Tree<'a> {
    trace: &'a Trace<'a>,
    found: FxHashSet<State>,
    expanded: FxHashSet<NodeIndex>,
    former_parents: FxHashSet<(NodeIndex, NodeIndex)>,
    removals: FxHashMap<State, Vec<usize>>,
}

impl<'a> Tree<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        let found = trace.solution().iter().flat_map(|route| route.states()).copied().collect();
        let (mut expanded, mut removals) =
            (FxHashSet::default(), FxHashMap::<_, Vec<_>>::default());
        for (number, &(node, was_expanded)) in (1..).zip(&trace.order) {
            removals.entry(trace.space.graph()[node]).or_default().push(number);
            expanded.extend(was_expanded.then_some(node));
        }
        let former_parents = trace.former_parents.iter().copied().collect();
        Self { trace, found, expanded, former_parents, removals }
    }

    pub fn root(&self) -> (State, Kinship) {
        let start = self.trace.space.puzzle().start();
        (start, self.trace.space.start().map_or(Kinship::Illegal, |_| self.own(start)))
    }

    /// All that `state` generated, in operator order.
    pub fn children(&self, state: State) -> impl Iterator<Item = (State, Kinship)> {
        let Trace { space, loads, parents, .. } = self.trace;
        let expanded = space.node(state).filter(|node| self.expanded.contains(node));
        expanded.into_iter().flat_map(move |node| {
            space.attempts(node, loads).map(move |(state, child)| match child {
                None => (state, Kinship::Illegal),
                Some(child) if parents[child.index()] == node => (state, self.own(state)),
                Some(child) if self.former_parents.contains(&(node, child)) => {
                    (state, Kinship::Redirected)
                }
                Some(_) => (state, Kinship::Repeated),
            })
        })
    }

    /// The steps, counted from 1, at which `state` was removed from OPEN.
    pub fn removals(&self, state: State) -> &[usize] {
        self.removals.get(&state).map_or(&[], Vec::as_slice)
    }

    fn own(&self, state: State) -> Kinship {
        if self.found.contains(&state) { Kinship::Found } else { Kinship::New }
    }
}
