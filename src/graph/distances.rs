//! How far each legal state is from the start and from the nearest goal, in moves and in cost.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use petgraph::Direction::{self, Incoming, Outgoing};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use super::{Model, Move, Progress, State, find};
use crate::error::{Error, Result};
use crate::memory::check_memory;

/// The largest count or total cost: exports promise 32-bit integers.
pub(crate) const MAX_NUMBER: u32 = 2_000_000_000;
/// For one move. Two totals and one move then still add up within 32 bits.
pub(crate) const MAX_COST: u32 = 1_000_000;
const NO_WAY: u32 = u32::MAX;
/// Three more distances, and a place in a queue.
const BYTES_PER_STATE: usize = 28;
const STATES_PER_PROGRESS_REPORT: usize = 4096;

type Graph = DiGraph<State, Move>;

/// What is known of a graph that saves work on the distances to its goals.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Symmetry {
    None,
    /// Every move can be undone. A node's outgoing edges lie side by side, so they are quicker to follow.
    Reversible,
    /// Besides, reversing the order of the nodes gives the same graph, with the start and the goal swapped.
    Mirrored,
}

#[derive(Clone, Debug)]
pub(super) struct Distances {
    depths: Vec<u32>,
    /// `None` in a mirrored graph, for there the depths give these too.
    to_goal: Option<Vec<u32>>,
    /// From the start, and to the goal. `None` if every move costs 1.
    costs: Option<[Vec<u32>; 2]>,
    /// How many states the start leads to.
    pub reachable: u64,
    /// The moves and the cost from the start to the nearest goal.
    pub fewest: Option<u32>,
    pub least_cost: Option<u32>,
}

impl Distances {
    pub fn measure(
        graph: &Graph,
        model: &dyn Model,
        goals: &[State],
        symmetry: Symmetry,
        progress: Progress,
    ) -> Result<Self> {
        let has_costs = model.measure().is_some();
        if has_costs || symmetry != Symmetry::Mirrored {
            check_memory(graph.node_count() * BYTES_PER_STATE, "the distances")?;
        }
        let start = Vec::from_iter(find(graph, model.start()));
        let goals: Vec<_> = goals.iter().filter_map(|&goal| find(graph, goal)).collect();
        let backwards = if symmetry == Symmetry::None { Incoming } else { Outgoing };

        let (depths, reachable) = breadth_first(graph, &start, Outgoing);
        let to_goal =
            (symmetry != Symmetry::Mirrored).then(|| breadth_first(graph, &goals, backwards).0);
        let mut costs = None;
        if has_costs {
            let cost = |step, _, _| model.cost(step);
            let cost_of_way_back = |step, near, far| match backwards {
                Incoming => model.cost(step),
                Outgoing => model.cost(model.move_between(graph[far], graph[near]).unwrap_or(step)),
            };
            costs = Some([
                cheapest_first(graph, (&start, Outgoing), cost, progress)?,
                cheapest_first(graph, (&goals, backwards), cost_of_way_back, progress)?,
            ]);
        }
        let this = Self { depths, to_goal, costs, reachable, fewest: None, least_cost: None };
        let fewest = goals.iter().filter_map(|&goal| this.depth(goal)).min();
        let least_cost = goals.iter().filter_map(|&goal| this.cost_from_start(goal)).min();
        Ok(Self { fewest, least_cost, ..this })
    }

    #[inline]
    pub fn depth(&self, node: NodeIndex) -> Option<u32> {
        known(&self.depths, node)
    }

    #[inline]
    pub fn to_goal(&self, node: NodeIndex) -> Option<u32> {
        match &self.to_goal {
            Some(to_goal) => known(to_goal, node),
            None => self.depth(NodeIndex::new(self.depths.len() - 1 - node.index())),
        }
    }

    #[inline]
    pub fn cost_from_start(&self, node: NodeIndex) -> Option<u32> {
        self.costs
            .as_ref()
            .map_or_else(|| self.depth(node), |[from_start, _]| known(from_start, node))
    }

    #[inline]
    pub fn cost_to_goal(&self, node: NodeIndex) -> Option<u32> {
        self.costs.as_ref().map_or_else(|| self.to_goal(node), |[_, to_goal]| known(to_goal, node))
    }

    /// What a shortest solution that passes `from` and then `to` can spend between them.
    #[inline(always)]
    pub fn slack(&self, from: NodeIndex, to: NodeIndex) -> Option<u32> {
        self.least_cost?.checked_sub(self.cost_from_start(from)? + self.cost_to_goal(to)?)
    }
}

fn known(distances: &[u32], node: NodeIndex) -> Option<u32> {
    Some(distances[node.index()]).filter(|&distance| distance != NO_WAY)
}

/// The moves from the nearest of `sources`, and how many states they lead to.
fn breadth_first(graph: &Graph, sources: &[NodeIndex], direction: Direction) -> (Vec<u32>, u64) {
    let (mut depths, mut reached) = (vec![NO_WAY; graph.node_count()], 0);
    let mut queue = VecDeque::from_iter(sources.iter().copied());
    queue.iter().for_each(|source| depths[source.index()] = 0);
    while let Some(node) = queue.pop_front() {
        reached += 1;
        for next in graph.neighbors_directed(node, direction) {
            if depths[next.index()] == NO_WAY {
                depths[next.index()] = depths[node.index()] + 1;
                queue.push_back(next);
            }
        }
    }
    (depths, reached)
}

/// Dijkstra's algorithm. petgraph's own returns a hash map, several times the size of this list.
/// `cost` is given an edge, the end that is settled, and the other.
fn cheapest_first(
    graph: &Graph,
    (sources, direction): (&[NodeIndex], Direction),
    cost: impl Fn(Move, NodeIndex, NodeIndex) -> u64,
    progress: Progress,
) -> Result<Vec<u32>> {
    let (mut totals, mut settled) = (vec![NO_WAY; graph.node_count()], 0_usize);
    let mut queue = BinaryHeap::from_iter(sources.iter().map(|&source| Reverse((0, source))));
    sources.iter().for_each(|source| totals[source.index()] = 0);
    while let Some(Reverse((total, node))) = queue.pop() {
        if total > totals[node.index()] {
            continue;
        } else if total > MAX_NUMBER {
            let message = format!(
                "a way through the puzzle costs more than {MAX_NUMBER}; use smaller times and costs"
            );
            return Err(Error::too_large(message));
        }
        for edge in graph.edges_directed(node, direction) {
            let next = if direction == Outgoing { edge.target() } else { edge.source() };
            let through_here = total + cost(*edge.weight(), node, next) as u32;
            if through_here < totals[next.index()] {
                totals[next.index()] = through_here;
                queue.push(Reverse((through_here, next)));
            }
        }
        settled += 1;
        if settled.is_multiple_of(STATES_PER_PROGRESS_REPORT) {
            progress(graph.edge_count() as u64, graph.edge_count() as u64);
        }
    }
    Ok(totals)
}
