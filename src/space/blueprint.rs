//! Measuring a puzzle's graph before any of it is allocated, and then building it.

use petgraph::graph::{DiGraph, Edge, Node, NodeIndex};

use super::ban::{Bans, Place};
use super::crossings::Crossings;
use super::diagram::Diagram;
use super::limits::{Limits, Overrun};
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::{Bank, Move, Party, Puzzle, State};

/// Told now and then how much of a long job is done, and how much there is in all.
pub(crate) type Progress<'a> = &'a dyn Fn(u64, u64);

/// A graph that is known to be within the limits.
pub(crate) struct Blueprint<'a> {
    puzzle: &'a Puzzle,
    banks: Diagram,
    loads: Diagram,
    moves: usize,
}

impl<'a> Blueprint<'a> {
    pub fn new(puzzle: &'a Puzzle, limits: Limits) -> Result<Self> {
        limits.check_indexable()?;
        let refusal = |overrun, past_count: Error| match overrun {
            Overrun::Count => past_count,
            Overrun::Effort => Error::new(
                ErrorKind::TooManyStates,
                format!(
                    "the puzzle is too large to enumerate within the limit of {} states",
                    limits.states
                ),
            ),
        };
        let too_many_states = |overrun| {
            let message = format!("the puzzle has more than {} legal states", limits.states);
            refusal(overrun, Error::new(ErrorKind::TooManyStates, message))
        };
        let (groups, pool, effort) = (puzzle.groups(), puzzle.start().left(), &mut limits.effort());
        let bans = Bans { puzzle, pool };
        let on_banks: Vec<_> = bans
            .rules(Place::Joined(Party::default()))
            .chain(bans.rules(Place::Deserted(pool)))
            .collect();
        let banks = Diagram::new(groups, pool, &on_banks, limits.states / 2, effort)
            .map_err(too_many_states)?;
        let loads =
            Diagram::new(groups, pool, &bans.boat(), u64::MAX, effort).map_err(too_many_states)?;
        let one_way = Crossings { groups, banks: &banks, loads: &loads }
            .count(limits.moves / 2, effort)
            .map_err(|overrun| refusal(overrun, limits.too_many_moves("the puzzle has")))?;
        Ok(Self { puzzle, banks, loads, moves: 2 * one_way as usize })
    }

    pub fn states(&self) -> usize {
        2 * self.banks.len() as usize
    }

    /// Nodes run from the start down to the goal. Each node's edges are added in one run, in
    /// operator order.
    pub fn build(self, progress: Progress) -> Result<DiGraph<State, Move>> {
        let states = self.states();
        let Self { puzzle, banks, loads, moves } = self;
        check_memory(states, moves)?;
        let mut graph = DiGraph::with_capacity(states, moves);
        banks.for_each(puzzle.groups(), &mut |right| {
            let left = puzzle.start().left() - right;
            graph.add_node(State::new(left, Bank::Left));
            graph.add_node(State::new(left, Bank::Right));
        });

        let crossings = Crossings { groups: puzzle.groups(), banks: &banks, loads: &loads };
        let mut landings = Vec::new();
        for source in graph.node_indices() {
            let state = graph[source];
            let waiting = puzzle.party_on(state, state.boat().opposite());
            crossings.for_each(waiting, &mut |load, party| {
                landings.push((puzzle.operator_order(load), party as usize));
            });
            landings.sort_unstable();
            for ((_, load), party) in landings.drain(..) {
                // Nodes ascend by the party on the right bank, so they descend by that on the left.
                let target = match state.boat() {
                    Bank::Left => 2 * party + 1,
                    Bank::Right => states - 2 * party - 2,
                };
                graph.add_edge(source, NodeIndex::new(target), Move::new(load.0, state.boat()));
            }
            if source.index() % 256 == 0 {
                progress(graph.edge_count() as u64, moves as u64);
            }
        }
        debug_assert_eq!(graph.edge_count(), moves);
        Ok(graph)
    }
}

/// petgraph aborts the process when memory runs out, so ask for the same amount first.
fn check_memory(states: usize, moves: usize) -> Result<()> {
    let per_state = size_of::<Node<State>>() + 2 * size_of::<u32>();
    let bytes = states
        .saturating_mul(per_state)
        .saturating_add(moves.saturating_mul(size_of::<Edge<Move>>()));
    let mut trial = Vec::<u8>::new();
    let granted = trial.try_reserve_exact(bytes);
    std::hint::black_box(&trial);
    granted.map_err(|_| {
        let megabytes = bytes / 1_000_000;
        Error::too_large(format!(
            "the graph needs {megabytes} MB of memory, which is not available; try a smaller puzzle"
        ))
    })
}
