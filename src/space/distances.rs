//! How far each legal state is from the start and from the goal, in crossings and in cost.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use super::{Progress, find, mirror};
use crate::error::{Error, Result};
use crate::memory::check_memory;
use crate::puzzle::{MAX_COST, MAX_NUMBER, Move, Puzzle, State};

const NO_WAY: u32 = u32::MAX;
/// Three more distances, and a place in a queue.
const BYTES_PER_STATE: usize = 28;
const STATES_PER_PROGRESS_REPORT: usize = 4096;

type Graph = DiGraph<State, Move>;

#[derive(Clone, Debug)]
pub(super) struct Distances {
    depths: Vec<u32>,
    /// `None` if the goal is the mirror image of the start, for then the depths give these too.
    to_goal: Option<Vec<u32>>,
    /// From the start, and to the goal. `None` if every crossing costs 1.
    costs: Option<[Vec<u32>; 2]>,
    /// How many states the start leads to.
    pub reachable: u64,
    /// The crossings and the cost from the start to the goal.
    pub fewest: Option<u32>,
    pub least_cost: Option<u32>,
}

impl Distances {
    pub fn measure(graph: &Graph, puzzle: &Puzzle, progress: Progress) -> Result<Self> {
        if puzzle.has_costs() || !puzzle.has_usual_ends() {
            check_memory(graph.node_count() * BYTES_PER_STATE, "the distances")?;
        }
        let [start, goal] = [puzzle.start(), puzzle.goal()].map(|state| find(graph, state));
        let (depths, reachable) = breadth_first(graph, start);
        // Every move can be undone, so the ways to the goal are those from it, made backwards.
        let to_goal = (!puzzle.has_usual_ends()).then(|| breadth_first(graph, goal).0);
        let mut costs = None;
        if puzzle.has_costs() {
            check_costs(graph, puzzle)?;
            let backwards = |crossing: Move| puzzle.cost(crossing.undone());
            let from_start =
                cheapest_first(graph, start, |crossing| puzzle.cost(crossing), progress)?;
            costs = Some([from_start, cheapest_first(graph, goal, backwards, progress)?]);
        }

        let this = Self { depths, to_goal, costs, reachable, fewest: None, least_cost: None };
        let fewest = goal.and_then(|goal| this.depth(goal));
        Ok(Self { fewest, least_cost: goal.and_then(|goal| this.cost_from_start(goal)), ..this })
    }

    #[inline]
    pub fn depth(&self, node: NodeIndex) -> Option<u32> {
        known(&self.depths, node)
    }

    #[inline]
    pub fn to_goal(&self, node: NodeIndex) -> Option<u32> {
        match &self.to_goal {
            Some(to_goal) => known(to_goal, node),
            None => self.depth(mirror::image(node, self.depths.len())),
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

/// The crossings from `source`, and how many states it leads to. It is `None` if it is illegal.
fn breadth_first(graph: &Graph, source: Option<NodeIndex>) -> (Vec<u32>, u64) {
    let (mut depths, mut reached) = (vec![NO_WAY; graph.node_count()], 0);
    let mut queue = VecDeque::from_iter(source);
    queue.iter().for_each(|source| depths[source.index()] = 0);
    while let Some(node) = queue.pop_front() {
        reached += 1;
        for next in graph.neighbors(node) {
            if depths[next.index()] == NO_WAY {
                depths[next.index()] = depths[node.index()] + 1;
                queue.push_back(next);
            }
        }
    }
    (depths, reached)
}

/// Dijkstra's algorithm. petgraph's own returns a hash map, several times the size of this list.
fn cheapest_first(
    graph: &Graph,
    source: Option<NodeIndex>,
    cost: impl Fn(Move) -> u64,
    progress: Progress,
) -> Result<Vec<u32>> {
    let (mut totals, mut settled) = (vec![NO_WAY; graph.node_count()], 0_usize);
    let mut queue = BinaryHeap::from_iter(source.map(|source| Reverse((0, source))));
    source.iter().for_each(|source| totals[source.index()] = 0);
    while let Some(Reverse((total, node))) = queue.pop() {
        if total > totals[node.index()] {
            continue;
        } else if total > MAX_NUMBER {
            let message = format!(
                "a way through the puzzle costs more than {MAX_NUMBER}; use smaller times and costs"
            );
            return Err(Error::too_large(message));
        }
        for edge in graph.edges(node) {
            let (next, through_here) = (edge.target(), total + cost(*edge.weight()) as u32);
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

/// With a free crossing, a solution could go to and fro for ever and still be shortest.
fn check_costs(graph: &Graph, puzzle: &Puzzle) -> Result<()> {
    let is_out_of_range =
        |&&crossing: &&Move| !(1..=MAX_COST.into()).contains(&puzzle.cost(crossing));
    let Some(&crossing) = graph.edge_weights().find(is_out_of_range) else { return Ok(()) };
    let (label, cost) = (puzzle.move_label(crossing), puzzle.cost(crossing));
    Err(Error::invalid(format!(
        "the crossing {label} would cost {cost}, and each must cost from 1 to {MAX_COST}; \
         change the `time` or `cost` of those aboard, or the boat's `cost`"
    )))
}
