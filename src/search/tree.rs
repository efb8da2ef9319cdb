//! The search tree as it stands when the search ends.

use petgraph::graph::NodeIndex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Node, Repeats, Trace};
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

/// A state in the tree, with its node if it hangs here at the end.
#[derive(Clone, Copy)]
pub(crate) struct Branch {
    pub state: State,
    pub kinship: Kinship,
    pub node: Option<Node>,
}

pub(crate) struct Tree<'a> {
    trace: &'a Trace<'a>,
    found: FxHashSet<Node>,
    expanded: FxHashSet<Node>,
    /// A parent and a state give the child.
    children: FxHashMap<(Node, NodeIndex), Node>,
    former_children: FxHashSet<(Node, NodeIndex)>,
    removals: FxHashMap<Node, Vec<usize>>,
}

impl<'a> Tree<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        let nodes = &trace.nodes;
        let goal = trace.order.last().filter(|_| trace.solution.is_some());
        let found = goal.into_iter().flat_map(|&(goal, _)| nodes.lineage(goal)).collect();
        let (mut expanded, mut removals) =
            (FxHashSet::default(), FxHashMap::<_, Vec<_>>::default());
        for (number, &(node, was_expanded)) in (1..).zip(&trace.order) {
            removals.entry(node).or_default().push(number);
            expanded.extend(was_expanded.then_some(node));
        }
        let link = |child| Some(((nodes.parent(child)?, nodes.state(child)), child));
        let children = (0..nodes.len() as Node).filter_map(link).collect();
        let former_children = trace
            .former_parents
            .iter()
            .map(|&(parent, child)| (parent, nodes.state(child)))
            .collect();
        Self { trace, found, expanded, children, former_children, removals }
    }

    pub fn root(&self) -> Branch {
        let illegal = Branch {
            state: self.trace.space.puzzle().start(),
            kinship: Kinship::Illegal,
            node: None,
        };
        self.trace.order.first().map_or(illegal, |&(root, _)| self.own(root))
    }

    /// All that `parent` generated, in operator order.
    pub fn children(&self, parent: Node) -> impl Iterator<Item = Branch> {
        let Trace { space, loads, nodes, .. } = self.trace;
        let loads = if self.expanded.contains(&parent) { &loads[..] } else { &[] };
        space.attempts(nodes.state(parent), loads).map(move |(state, legal)| {
            let dropped = |kinship| Branch { state, kinship, node: None };
            let Some(link) = legal.map(|legal| (parent, legal)) else {
                return dropped(Kinship::Illegal);
            };
            match self.children.get(&link) {
                Some(&child) => self.own(child),
                None if self.former_children.contains(&link) => dropped(Kinship::Redirected),
                None => dropped(Kinship::Repeated),
            }
        })
    }

    /// The steps, counted from 1, at which `node` was removed from OPEN.
    pub fn removals(&self, node: Option<Node>) -> &[usize] {
        node.and_then(|node| self.removals.get(&node)).map_or(&[], Vec::as_slice)
    }

    fn own(&self, node: Node) -> Branch {
        let kinship = if self.found.contains(&node) { Kinship::Found } else { Kinship::New };
        Branch { state: self.trace.state(node), kinship, node: Some(node) }
    }
}

impl Trace<'_> {
    /// The state's id, and the node's number if a state can have several.
    pub(crate) fn id_of(&self, node: Node) -> String {
        let id = self.space.puzzle().state_id(self.state(node));
        if self.search.repeats == Repeats::All { id } else { format!("{id}_node{node}") }
    }

    /// The node that each step in the tree removes from OPEN.
    pub(crate) fn removed(&self) -> impl Iterator<Item = Node> {
        self.order.iter().map(|&(node, _)| node)
    }

    /// The steps that the tree shows: under iterative deepening, those of the last round.
    pub(crate) fn steps_in_tree(&self) -> usize {
        self.order.len()
    }
}
