//! Lists of loads, worked out from the rules alone.

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashSet;

use super::StateSpace;
use super::diagram::Diagram;
use super::limits::Effort;
use super::mirror::Ceiling;
use super::restraint::{Pool, Presence, Restraint};
use crate::puzzle::{Bank, Move, Party, Puzzle, State};

/// More than any puzzle has whose states can be shown one by one.
const MAX_LOADS_TRIED: u64 = 10_000;
const LISTING_EFFORT: u64 = 20_000_000;

impl Puzzle {
    /// Every load that the boat can carry, in operator order; `None` if there are more than `most`.
    pub(crate) fn loads(&self, most: u64) -> Option<Vec<Party>> {
        let pool = Pool::everyone(self);
        list(pool, &pool.in_boat(), most)
    }

    /// Every load rowed to the right and then every load rowed back, in operator order; `None` if
    /// that makes more than `most` operators. A load that is unsafe in the boat is not among them.
    ///
    /// ```
    /// let puzzle = rivercross::Puzzle::missionaries(3, 3, 2)?;
    /// let operators = puzzle.operators(100).unwrap();
    /// assert_eq!((operators.len(), puzzle.move_label(operators[0])), (10, "P10".into()));
    /// # Ok::<(), rivercross::Error>(())
    /// ```
    pub fn operators(&self, most: u64) -> Option<Vec<Move>> {
        let loads = &self.loads(most / 2)?;
        let from = |bank| loads.iter().map(move |&load| Move::new(load, bank));
        Some(from(Bank::Left).chain(from(Bank::Right)).collect())
    }

    /// The moves from `state` that leave both banks safe, in operator order, each with the state it
    /// leads to; `None` if there are more than `most`. This needs no state space.
    ///
    /// ```
    /// let puzzle = rivercross::Puzzle::missionaries(3, 3, 2)?;
    /// let (crossing, next) = puzzle.moves_from(puzzle.start(), 100).unwrap()[0];
    /// assert_eq!([puzzle.move_label(crossing), puzzle.state_label(next)], ["P01", "(3,2,0)"]);
    /// # Ok::<(), rivercross::Error>(())
    /// ```
    pub fn moves_from(&self, state: State, most: u64) -> Option<Vec<(Move, State)>> {
        let [near, far] =
            [state.boat(), state.boat().opposite()].map(|bank| self.party_on(state, bank));
        let pool = Pool { puzzle: self, members: near };
        let mut restraints = pool.in_boat();
        restraints.extend(pool.on_banks([Presence::Deserted(near), Presence::Joined(far)]));
        let crossing = |load| (Move::new(load, state.boat()), state.after(load));
        Some(list(pool, &restraints, most)?.into_iter().map(crossing).collect())
    }
}

fn list(pool: Pool, restraints: &[Restraint], most: u64) -> Option<Vec<Party>> {
    let effort = &mut Effort(LISTING_EFFORT);
    let diagram = Diagram::new(pool, restraints, Ceiling::Plain(most), effort).ok()?;
    let mut loads = Vec::new();
    diagram.for_each(pool.puzzle.groups(), &mut |load| loads.push(load));
    loads.sort_by_cached_key(|&load| pool.puzzle.operator_order(load));
    Some(loads)
}

impl StateSpace {
    /// For each depth, the illegal states that a move from the row before first meets there.
    pub(crate) fn illegal_where_met(&self, rows: &[Vec<NodeIndex>]) -> Vec<Vec<State>> {
        let loads = self.puzzle.loads(MAX_LOADS_TRIED).unwrap_or_default();
        let (mut met, mut seen) = (vec![Vec::new()], FxHashSet::default());
        for row in rows {
            let attempts = row.iter().flat_map(|&node| self.attempts(node, &loads));
            let illegal = attempts.filter(|&(state, node)| node.is_none() && seen.insert(state));
            met.push(illegal.map(|(state, _)| state).collect());
        }
        met.pop_if(|last| last.is_empty());
        met
    }

    /// Each of `loads` that can board at `node`, and where it leads: a node, or an illegal state.
    /// `loads` must be the puzzle's own, in operator order.
    pub(crate) fn attempts<'a>(
        &'a self,
        node: NodeIndex,
        loads: &'a [Party],
    ) -> impl Iterator<Item = (State, Option<NodeIndex>)> + 'a {
        let (state, mut legal) = (self.graph[node], self.successors(node).peekable());
        loads.iter().filter(move |&&load| self.puzzle.can_board(state, load)).map(move |&load| {
            let child = state.after(load);
            (child, legal.next_if(|&next| self.graph[next] == child))
        })
    }
}
