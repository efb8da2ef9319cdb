//! How many shortest paths pass each state and each move.

use num_bigint::BigUint;
use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use super::StateGraph;

/// For each state on a shortest path, the shortest ways to it from the start, and on to the goal.
pub(crate) struct Ways {
    counts: FxHashMap<NodeIndex, [BigUint; 2]>,
    total: BigUint,
}

impl Ways {
    pub fn new(space: &StateGraph) -> Self {
        let order = space.on_path_in_order();
        let mut counts: FxHashMap<_, [BigUint; 2]> = FxHashMap::default();
        counts.extend(order.first().map(|&start| (start, [1_u8.into(), BigUint::ZERO])));
        for &node in &order {
            let here = counts[&node][0].clone();
            space
                .shortest_steps(node)
                .for_each(|step| counts.entry(step.to).or_default()[0] += &here);
        }
        for &node in order.iter().rev() {
            let onward: BigUint = space.shortest_steps(node).map(|step| &counts[&step.to][1]).sum();
            // Only a goal has no step onward, and it has one way to stay.
            counts.entry(node).or_default()[1] = onward.max(1_u8.into());
        }
        let total = order.first().map(|start| counts[start][1].clone()).unwrap_or_default();
        Self { counts, total }
    }

    /// The shortest paths that pass `from` and then `to`: one state, or the ends of a shortest step.
    pub fn through(&self, [from, to]: [NodeIndex; 2]) -> BigUint {
        let ends = self.counts.get(&from).zip(self.counts.get(&to));
        ends.map(|(before, after)| &before[0] * &after[1]).unwrap_or_default()
    }

    /// `paths` over all shortest paths. Both may be far too large for a float.
    pub fn share(&self, paths: &BigUint) -> f64 {
        let leading = |number: &BigUint| {
            let dropped = number.bits().saturating_sub(u64::BITS.into());
            (u64::try_from(number >> dropped).unwrap_or(u64::MAX) as f64, dropped as i32)
        };
        let ((part, part_dropped), (whole, whole_dropped)) = (leading(paths), leading(&self.total));
        part / whole.max(1.0) * 0.5_f64.powi(whole_dropped - part_dropped)
    }
}
