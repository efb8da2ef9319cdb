//! The legal states and moves of a puzzle as a graph, with distances and shortest paths.

mod blueprint;
mod census;
mod count;
mod diagram;
mod distances;
mod limits;
mod mirror;
mod moves;
mod numbering;
mod operators;
mod parts;
mod restraint;
mod routes;
mod scope;
mod ways;

use std::ops::Range;
use std::sync::OnceLock;

use petgraph::Direction;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};

#[cfg(feature = "cli")]
pub(crate) use self::blueprint::count_legal_states;
pub(crate) use self::blueprint::{Blueprint, Progress};
pub use self::census::{Census, Status};
pub use self::count::PathCount;
pub(crate) use self::count::{ALL_DIGITS, HEADING_DIGITS};
use self::distances::Distances;
pub use self::limits::Limits;
pub(crate) use self::numbering::Numbering;
pub use self::routes::Route;
pub use self::scope::Scope;

pub(crate) use self::ways::Ways;
use crate::error::Result;
use crate::puzzle::{Bank, Move, Puzzle, State};

/// Every legal state and move of a puzzle, reachable or not.
///
/// Building takes time and memory in proportion to the legal states and moves. Illegal states are
/// not stored.
///
/// ```
/// use rivercross::{Puzzle, StateSpace};
///
/// let space = StateSpace::new(Puzzle::missionaries(3, 3, 2)?)?;
/// assert_eq!((space.graph().node_count(), space.graph().edge_count()), (20, 34));
/// assert_eq!(space.crossings(), Some(11));
/// assert_eq!(space.shortest_path_count().to_u64(), Some(4));
/// # Ok::<(), rivercross::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct StateSpace {
    puzzle: Puzzle,
    pub(crate) limits: Limits,
    graph: DiGraph<State, Move>,
    distances: Distances,
    path_count: OnceLock<PathCount>,
    unfolded_count: OnceLock<PathCount>,
}

impl StateSpace {
    /// Builds the state space within the default [`Limits`].
    pub fn new(puzzle: Puzzle) -> Result<Self> {
        Self::with_limits(puzzle, Limits::default())
    }

    /// Builds the state space. One past `limits` is refused before the graph is allocated.
    pub fn with_limits(puzzle: Puzzle, limits: Limits) -> Result<Self> {
        Self::build(puzzle, limits, &|_, _| {})
    }

    pub(crate) fn build(puzzle: Puzzle, limits: Limits, progress: Progress) -> Result<Self> {
        let graph = Blueprint::new(&puzzle, limits)?.build(progress)?;
        let distances = Distances::measure(&graph, &puzzle, progress)?;
        Ok(Self {
            puzzle,
            limits,
            graph,
            distances,
            path_count: OnceLock::new(),
            unfolded_count: OnceLock::new(),
        })
    }

    /// The puzzle, which reads and labels the graph's states and moves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The graph, for petgraph's algorithms.
    ///
    /// Nodes are in the order of [`Puzzle::states`]. Edge indices run by source and then in
    /// operator order; petgraph yields a node's neighbours in the reverse of that.
    pub fn graph(&self) -> &DiGraph<State, Move> {
        &self.graph
    }

    /// The node of a legal state, found in logarithmic time.
    pub fn node(&self, state: State) -> Option<NodeIndex> {
        find(&self.graph, state)
    }

    /// How many states are reachable, unreachable and illegal.
    pub fn census(&self) -> Census {
        let legal = self.graph.node_count() as u64;
        Census { states: self.puzzle.state_count(), legal, reachable: self.distances.reachable }
    }

    /// The fewest crossings that solve the puzzle, or `None` if nothing does.
    pub fn crossings(&self) -> Option<u32> {
        self.distances.fewest
    }

    /// What a shortest solution costs, or `None` if there is none. Without
    /// [costs](Puzzle::has_costs), that is the fewest crossings.
    pub fn least_cost(&self) -> Option<u64> {
        self.distances.least_cost.map(u64::from)
    }

    /// The least cost from the start to `state`, if there is a way.
    pub fn cost_from_start(&self, state: State) -> Option<u64> {
        self.distances.cost_from_start(self.node(state)?).map(u64::from)
    }

    /// The least cost from `state` to the goal, if there is a way.
    pub fn cost_to_goal(&self, state: State) -> Option<u64> {
        self.distances.cost_to_goal(self.node(state)?).map(u64::from)
    }

    /// The number of shortest solutions. The first call adds one big integer per move on them.
    pub fn shortest_path_count(&self) -> &PathCount {
        self.count_paths(&|_, _| {})
    }

    /// For [folded couples](Puzzle::folded_couples), the shortest solutions when they are told apart.
    pub fn unfolded_path_count(&self) -> Option<&PathCount> {
        self.puzzle
            .is_folded()
            .then(|| self.unfolded_count.get_or_init(|| PathCount::unfolded(self)))
    }

    pub(crate) fn count_paths(&self, progress: Progress) -> &PathCount {
        self.path_count.get_or_init(|| PathCount::of(self, progress))
    }

    /// Whether a state is reachable, unreachable or illegal.
    pub fn status(&self, state: State) -> Status {
        self.node_status(self.node(state))
    }

    /// The fewest crossings from the start to `state`, if there is a way.
    pub fn depth(&self, state: State) -> Option<u32> {
        self.node_depth(self.node(state)?)
    }

    /// The fewest crossings from `state` to the goal, if there is a way.
    pub fn to_goal(&self, state: State) -> Option<u32> {
        self.node_to_goal(self.node(state)?)
    }

    /// Whether some shortest solution passes `state`.
    pub fn state_on_shortest_path(&self, state: State) -> bool {
        self.node(state).is_some_and(|node| self.is_on_path(node))
    }

    /// Whether some shortest solution makes the move `edge`, in that direction.
    pub fn edge_on_shortest_path(&self, edge: EdgeIndex) -> bool {
        self.graph.edge_endpoints(edge).is_some_and(|(from, to)| self.is_shortest_step(from, to))
    }

    pub(crate) fn start(&self) -> Option<NodeIndex> {
        self.node(self.puzzle.start())
    }

    pub(crate) fn node_status(&self, node: Option<NodeIndex>) -> Status {
        match node.map(|node| self.node_depth(node)) {
            None => Status::Illegal,
            Some(None) => Status::Unreachable,
            Some(Some(_)) => Status::Reachable,
        }
    }

    pub(crate) fn node_depth(&self, node: NodeIndex) -> Option<u32> {
        self.distances.depth(node)
    }

    pub(crate) fn node_to_goal(&self, node: NodeIndex) -> Option<u32> {
        self.distances.to_goal(node)
    }

    pub(crate) fn is_on_path(&self, node: NodeIndex) -> bool {
        self.distances.slack(node, node) == Some(0)
    }

    /// From the start, and to the goal.
    pub(crate) fn node_costs(&self, node: NodeIndex) -> [Option<u32>; 2] {
        [self.distances.cost_from_start(node), self.distances.cost_to_goal(node)]
    }

    #[inline(always)]
    pub(crate) fn is_shortest_step(&self, from: NodeIndex, to: NodeIndex) -> bool {
        let cost = || self.puzzle.cost(self.graph[from].move_to(self.graph[to]));
        self.distances.slack(from, to).is_some_and(|slack| u64::from(slack) == cost())
    }

    /// The states on a shortest path, each after all that lead to it.
    fn on_path_in_order(&self) -> Vec<NodeIndex> {
        let mut nodes: Vec<_> =
            self.graph.node_indices().filter(|&node| self.is_on_path(node)).collect();
        nodes.sort_by_key(|&node| self.distances.cost_from_start(node));
        nodes
    }

    /// The states that a shortest solution may reach next.
    pub(crate) fn shortest_steps(&self, node: NodeIndex) -> impl Iterator<Item = NodeIndex> + '_ {
        self.successors(node).filter(move |&to| self.is_shortest_step(node, to))
    }

    /// Of a move and its reverse, whether this is the one to draw: the one on a shortest path, or
    /// else the one that leads away from the start or, where the start does not lead, towards the goal.
    #[inline(always)]
    pub(crate) fn leads_onward(&self, from: NodeIndex, to: NodeIndex) -> bool {
        // Only a cheapest path can step back to a smaller depth.
        if self.puzzle.has_costs()
            && (self.is_shortest_step(from, to) || self.is_shortest_step(to, from))
        {
            return self.is_shortest_step(from, to);
        }
        match (self.node_depth(from), self.node_to_goal(from)) {
            (Some(depth), _) => self.node_depth(to) > Some(depth),
            (None, Some(to_goal)) => self.node_to_goal(to) < Some(to_goal),
            (None, None) => self.graph[from].boat() == Bank::Left,
        }
    }

    /// The indices of a node's edges, which are consecutive.
    fn edges_from(&self, node: NodeIndex) -> Range<usize> {
        let end =
            self.graph.first_edge(node, Direction::Outgoing).map_or(0, |last| last.index() + 1);
        let earlier = self.graph.raw_edges()[..end].iter().rev();
        end - earlier.take_while(|edge| edge.source() == node).count()..end
    }

    /// The states one move away, in operator order.
    pub(crate) fn successors(&self, node: NodeIndex) -> impl Iterator<Item = NodeIndex> + '_ {
        self.graph.raw_edges()[self.edges_from(node)].iter().map(|edge| edge.target())
    }
}

/// Nodes are in descending order of their states.
fn find(graph: &DiGraph<State, Move>, state: State) -> Option<NodeIndex> {
    graph.raw_nodes().binary_search_by(|node| state.cmp(&node.weight)).ok().map(NodeIndex::new)
}
