//! Lists of loads, worked out from the rules alone.

use petgraph::graph::NodeIndex;

use super::StateSpace;
use super::ban::{Ban, Bans, Place};
use super::diagram::Diagram;
use super::limits::{Ceiling, Effort};
use crate::puzzle::{Move, Party, Puzzle, State};

/// Every load that the boat can carry, in operator order; `None` if there are more than `most`.
pub(crate) fn loads(puzzle: &Puzzle, most: u64) -> Option<Vec<Party>> {
    let bans = Bans { puzzle, pool: puzzle.start().left() };
    list(&bans, &bans.boat(), most)
}

/// Every load rowed to the right, then every load rowed back; `None` past `most` loads.
#[cfg(feature = "cli")]
pub(crate) fn operators(puzzle: &Puzzle, most: u64) -> Option<Vec<Move>> {
    let loads = &loads(puzzle, most)?;
    let from = |bank| loads.iter().map(move |&load| Move::new(load, bank));
    Some(from(crate::Bank::Left).chain(from(crate::Bank::Right)).collect())
}

/// The legal moves from `state`, in operator order; `None` if there are more than `most`.
pub(crate) fn moves_from(puzzle: &Puzzle, state: State, most: u64) -> Option<Vec<Move>> {
    let [near, far] =
        [state.boat(), state.boat().opposite()].map(|bank| puzzle.party_on(state, bank));
    let bans = Bans { puzzle, pool: near };
    let mut all = bans.boat();
    all.extend(bans.rules(Place::Deserted(near)).chain(bans.rules(Place::Joined(far))));
    Some(list(&bans, &all, most)?.into_iter().map(|load| Move::new(load, state.boat())).collect())
}

fn list(&Bans { puzzle, pool }: &Bans, bans: &[Ban], most: u64) -> Option<Vec<Party>> {
    const EFFORT: u64 = 20_000_000;
    let diagram =
        Diagram::new(puzzle.groups(), pool, bans, Ceiling::Plain(most), &mut Effort(EFFORT))
            .ok()?;
    let mut loads = Vec::new();
    diagram.for_each(puzzle.groups(), &mut |load| loads.push(load));
    loads.sort_by_cached_key(|&load| puzzle.operator_order(load));
    Some(loads)
}

impl StateSpace {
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
