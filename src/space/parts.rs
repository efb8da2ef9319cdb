//! The connected parts of the graph, and the states that hold the start's together with the goal.
//!
//! Every move can be undone, so both are questions about an undirected graph.

use petgraph::graph::NodeIndex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::StateSpace;

impl StateSpace {
    /// Each node's connected part.
    pub(crate) fn parts(&self) -> Vec<u32> {
        let mut parts = vec![0; self.graph.node_count()];
        self.for_each_row(|part, row| row.iter().for_each(|node| parts[node.index()] = part));
        parts
    }

    /// Calls `visit` with each breadth-first row of each part, and the part's number. The start's
    /// part comes first, and the others in node order.
    pub(crate) fn for_each_row(&self, mut visit: impl FnMut(u32, &[NodeIndex])) {
        let (mut seen, mut part) = (vec![false; self.graph.node_count()], 0);
        let mut is_new = |node: &NodeIndex| !std::mem::replace(&mut seen[node.index()], true);
        for root in self.start().into_iter().chain(self.graph.node_indices()) {
            if !is_new(&root) {
                continue;
            }
            let mut row = vec![root];
            while !row.is_empty() {
                visit(part, &row);
                row = row
                    .iter()
                    .flat_map(|&node| self.successors(node))
                    .filter(&mut is_new)
                    .collect();
            }
            part += 1;
        }
    }

    /// The states that every solution passes, however long it is.
    ///
    /// They all lie on any one solution. Walking along that, a state is unavoidable unless a detour
    /// from an earlier state rejoins the solution after it.
    pub(crate) fn unavoidable(&self) -> FxHashSet<NodeIndex> {
        let route = std::iter::successors(self.crossings().and(self.start()), |&node| {
            self.shortest_steps(node).next()
        });
        let route: Vec<_> = route.collect();
        let places: FxHashMap<_, _> = route.iter().copied().zip(0..).collect();
        let (mut explored, mut farthest) = (vec![false; self.graph.node_count()], 0);
        let mut unavoidable = FxHashSet::default();
        for (place, &node) in route.iter().enumerate() {
            unavoidable.extend((farthest <= place).then_some(node));
            let mut detour = vec![node];
            while let Some(from) = detour.pop() {
                for next in self.successors(from) {
                    match places.get(&next) {
                        Some(&rejoined) => farthest = farthest.max(rejoined),
                        None if std::mem::replace(&mut explored[next.index()], true) => {}
                        None => detour.push(next),
                    }
                }
            }
        }
        unavoidable
    }
}
