//! How far each legal state is from the start and from the goal.

use std::collections::VecDeque;

use petgraph::graph::{DiGraph, NodeIndex};

use super::mirror;
use crate::puzzle::{Move, State};

const NO_WAY: u32 = u32::MAX;

/// The goal is the mirror image of the start, so one breadth-first pass gives both distances.
#[derive(Clone, Debug)]
pub(super) struct Distances {
    depths: Vec<u32>,
    /// How many states the start leads to.
    pub reachable: u64,
    /// The distance from the start to the goal.
    pub fewest: Option<u32>,
}

impl Distances {
    /// `start` is `None` if it is illegal.
    pub fn measure(graph: &DiGraph<State, Move>, start: Option<NodeIndex>) -> Self {
        let (mut depths, mut reachable) = (vec![NO_WAY; graph.node_count()], 0);
        let mut queue = VecDeque::from_iter(start);
        queue.iter().for_each(|start| depths[start.index()] = 0);
        while let Some(node) = queue.pop_front() {
            reachable += 1;
            for next in graph.neighbors(node) {
                if depths[next.index()] == NO_WAY {
                    depths[next.index()] = depths[node.index()] + 1;
                    queue.push_back(next);
                }
            }
        }
        let distances = Self { depths, reachable, fewest: None };
        Self { fewest: start.and_then(|start| distances.to_goal(start)), ..distances }
    }

    pub fn depth(&self, node: NodeIndex) -> Option<u32> {
        Some(self.depths[node.index()]).filter(|&depth| depth != NO_WAY)
    }

    pub fn to_goal(&self, node: NodeIndex) -> Option<u32> {
        self.depth(mirror::image(node, self.depths.len()))
    }

    /// Whether a shortest solution goes to `from`, then by `between` crossings to `to`, and on.
    pub fn is_shortest_way(&self, from: NodeIndex, between: u32, to: NodeIndex) -> bool {
        let ends = self.depth(from).zip(self.to_goal(to));
        ends.is_some_and(|(before, after)| self.fewest == Some(before + between + after))
    }
}
