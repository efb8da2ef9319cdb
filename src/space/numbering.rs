//! Finds a shortest solution by its number, without listing those before it.

use std::ops::RangeInclusive;

use petgraph::graph::NodeIndex;

use super::{Route, StateSpace};
use crate::error::{Error, Result};
use crate::memory::check_memory;

/// A count of ways, and a place in the sorted list and in the route.
const BYTES_PER_STATE: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Numbering<'a> {
    space: &'a StateSpace,
    pub numbers: RangeInclusive<u64>,
    /// For each state on a shortest path, the shortest ways from there to the goal (saturating).
    ways: Vec<u64>,
}

impl<'a> Numbering<'a> {
    /// Fails unless there is a solution for each of `numbers`.
    pub fn new(space: &'a StateSpace, numbers: RangeInclusive<u64>) -> Result<Self> {
        check_memory(space.graph.node_count() * BYTES_PER_STATE, "finding that solution")?;
        let on_path = space.on_path_in_order();
        let Some(&start) = on_path.first() else {
            return Err(Error::invalid(
                "the puzzle has no solution to show; the default figure shows why",
            ));
        };
        let mut ways = vec![1_u64; space.graph.node_count()];
        for &node in on_path.iter().rev().skip(1) {
            ways[node.index()] =
                space.shortest_steps(node).fold(0, |sum, to| ways[to.index()].saturating_add(sum));
        }

        let count = ways[start.index()];
        match [*numbers.start(), *numbers.end()]
            .into_iter()
            .find(|number| !(1..=count).contains(number))
        {
            Some(number) => Err(Error::invalid(format!(
                "there is no solution {number}; the shortest solutions are numbered from 1 to {count}"
            ))),
            None if numbers.is_empty() => {
                Err(Error::invalid("the range is empty; put its smaller end first"))
            }
            None => Ok(Self { space, numbers, ways }),
        }
    }

    pub fn routes(&self) -> impl Iterator<Item = (u64, Route)> {
        self.numbers.clone().map(|number| (number, self.route(number)))
    }

    /// The reverse of [`route`](Self::route).
    #[cfg(feature = "python")]
    pub fn number_of(&self, states: &[crate::State]) -> Result<u64> {
        let (space, mut number) = (self.space, 1_u64);
        let nodes: Vec<_> = states.iter().filter_map(|&state| space.node(state)).collect();
        for &[from, to] in nodes.array_windows() {
            let earlier = space.shortest_steps(from).take_while(|&other| other != to);
            number =
                earlier.fold(number, |sum, other| sum.saturating_add(self.ways[other.index()]));
        }
        match self.route(number).states() == states {
            true => Ok(number),
            false => Err(Error::invalid("that is not a shortest solution of this puzzle")),
        }
    }

    pub fn route(&self, number: u64) -> Route {
        let mut to_skip = number - 1;
        let next = |&node: &NodeIndex| {
            for to in self.space.shortest_steps(node) {
                if to_skip < self.ways[to.index()] {
                    return Some(to);
                }
                to_skip -= self.ways[to.index()];
            }
            None
        };
        Route(
            std::iter::successors(self.space.start(), next)
                .map(|node| self.space.graph[node])
                .collect(),
        )
    }
}
