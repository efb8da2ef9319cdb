//! Estimates of the crossings that remain.

use crate::puzzle::{Bank, Puzzle, State};
use crate::space::StateSpace;

/// The estimate h that guides greedy search and A*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The crossings needed if only the boat's size mattered; never too high
    #[default]
    Trips,
    /// m + c - 2b; too high for some puzzles, and negative for some states
    Textbook,
}

impl Heuristic {
    /// The estimate for `state`.
    pub fn estimate(self, puzzle: &Puzzle, state: State) -> i64 {
        let waiting = puzzle.headcount(state.left()) as i64;
        let seats = i64::from(puzzle.capacity());
        // Someone must row back, so a round trip gains at most one less than a boatload.
        let gain = (seats - 1).max(1);
        let from_left = |waiting: i64| 2 * (((waiting - seats).max(0) + gain - 1) / gain) + 1;
        match (self, state.boat()) {
            (Self::Textbook, Bank::Left) => waiting - 2,
            (Self::Textbook, Bank::Right) => waiting,
            (Self::Trips, Bank::Left) => from_left(waiting),
            (Self::Trips, Bank::Right) if waiting == 0 => 0,
            (Self::Trips, Bank::Right) => 1 + from_left(waiting + 1),
        }
    }

    /// The first state whose estimate is above its true distance to the goal, if there is one.
    /// Where there is, A* may miss the shortest solution.
    pub fn overestimate(self, space: &StateSpace) -> Option<State> {
        let graph = space.graph();
        let too_high = |&node: &_| {
            let truth = space.node_depth(node).and(space.node_to_goal(node));
            truth.is_some_and(|truth| self.estimate(space.puzzle(), graph[node]) > truth.into())
        };
        graph.node_indices().find(too_high).map(|node| graph[node])
    }
}
