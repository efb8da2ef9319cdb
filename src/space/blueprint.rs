//! Measuring a puzzle's graph before any of it is allocated, and then building it.

use petgraph::graph::{DiGraph, Edge, Node, NodeIndex};

use super::ban::{Bans, Place};
use super::crossings::Crossings;
use super::diagram::Diagram;
use super::limits::{Ceiling, Effort, Limits};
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
        let (groups, pool, effort) = (puzzle.groups(), puzzle.start().left(), &mut limits.effort());
        let banks = safe_banks(puzzle, limits, effort)?;
        let loads = Diagram::new(
            groups,
            pool,
            &Bans { puzzle, pool }.boat(),
            Ceiling::Plain(u64::MAX),
            effort,
        );
        let refusal = |overrun| limits.refusal(overrun, limits.too_many_moves("the puzzle has"));
        let loads = loads.map_err(refusal)?;
        let crossings = Crossings { groups, banks: &banks, loads: &loads };
        let one_way =
            crossings.count(Ceiling::Mirrored(limits.moves / 2), effort).map_err(refusal)?;
        Ok(Self { puzzle, banks, loads, moves: 2 * one_way as usize })
    }

    /// Nodes run from the start down to the goal. Each node's edges are added in one run, in
    /// operator order.
    pub fn build(self, progress: Progress) -> Result<DiGraph<State, Move>> {
        let Self { puzzle, banks, loads, moves } = self;
        let states = 2 * banks.len() as usize;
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

/// The number of legal states, if it is within the limit. Quicker than a blueprint, which counts moves too.
pub(crate) fn count_legal_states(puzzle: &Puzzle, limits: Limits) -> Result<usize> {
    Ok(2 * safe_banks(puzzle, limits, &mut limits.effort())?.len() as usize)
}

/// The parties on one bank that leave both banks safe.
fn safe_banks(puzzle: &Puzzle, limits: Limits, effort: &mut Effort) -> Result<Diagram> {
    limits.check_indexable()?;
    let pool = puzzle.start().left();
    let (bans, banks) =
        (Bans { puzzle, pool }, [Place::Joined(Party::default()), Place::Deserted(pool)]);
    let on_banks: Vec<_> = banks.into_iter().flat_map(|bank| bans.rules(bank)).collect();
    Diagram::new(puzzle.groups(), pool, &on_banks, Ceiling::Mirrored(limits.states / 2), effort)
        .map_err(|overrun| {
            let message = format!("the puzzle has more than {} legal states", limits.states);
            limits.refusal(overrun, Error::new(ErrorKind::TooManyStates, message))
        })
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
