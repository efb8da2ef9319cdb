//! The connected parts of the graph, their rows, and the states that no solution can avoid.

use indexmap::IndexSet;
use petgraph::graph::NodeIndex;
use petgraph::unionfind::UnionFind;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::StateGraph;

pub(crate) type Rows = Vec<Vec<NodeIndex>>;

/// Puts each of `nodes` that has a `distance` in the row of that number. They keep their order.
pub(crate) fn in_rows(
    nodes: impl IntoIterator<Item = NodeIndex>,
    distance: impl Fn(NodeIndex) -> Option<u32>,
) -> Rows {
    let mut rows = Rows::new();
    for node in nodes {
        let Some(distance) = distance(node).map(|distance| distance as usize) else { continue };
        rows.resize(rows.len().max(distance + 1), Vec::new());
        rows[distance].push(node);
    }
    rows
}

impl StateGraph {
    /// Each node's connected part, whichever way its moves point. The start's part is 0, and the
    /// others follow in node order.
    pub(crate) fn parts(&self) -> Vec<u32> {
        let mut joined = UnionFind::new(self.graph.node_count());
        for edge in self.graph.raw_edges() {
            joined.union(edge.source(), edge.target());
        }
        let roots = joined.into_labeling();
        let mut parts = IndexSet::<_, FxBuildHasher>::default();
        parts.extend(self.start_node().map(|start| roots[start.index()]));
        roots.into_iter().map(|root| parts.insert_full(root).0 as u32).collect()
    }

    /// The breadth-first rows of all that `roots` lead to, among the states that `is_new` accepts.
    /// It must accept each only once.
    pub(crate) fn rows_from(
        &self,
        roots: impl IntoIterator<Item = NodeIndex>,
        mut is_new: impl FnMut(NodeIndex) -> bool,
    ) -> impl Iterator<Item = Vec<NodeIndex>> {
        let mut row: Vec<_> = roots.into_iter().filter(|&root| is_new(root)).collect();
        std::iter::from_fn(move || {
            let next = row.iter().flat_map(|&node| self.successors(node));
            let next = next.filter(|&node| is_new(node)).collect();
            Some(std::mem::replace(&mut row, next)).filter(|row| !row.is_empty())
        })
    }

    /// The states that every solution passes, however long it is.
    ///
    /// They all lie on any one solution. Walking along that, a state is unavoidable unless a detour
    /// from an earlier state rejoins the solution after it, or ends at another goal.
    pub(super) fn unavoidable(&self) -> FxHashSet<NodeIndex> {
        let next = |&node: &NodeIndex| self.shortest_steps(node).next().map(|step| step.to);
        let route: Vec<_> =
            std::iter::successors(self.crossings().and(self.start_node()), next).collect();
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
                        None if self.is_goal(self.graph[next]) => return unavoidable,
                        None if std::mem::replace(&mut explored[next.index()], true) => {}
                        None => detour.push(next),
                    }
                }
            }
        }
        unavoidable
    }
}
