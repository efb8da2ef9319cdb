//! Makes one written step, using nothing but the puzzle's bans.

use super::reason::Reason;
use super::spelling::{Counts, headcount};
use super::steps::Step;
use crate::puzzle::{Bank, Group, Offence, Puzzle, State};

/// The state after `step`, or why it cannot be made.
pub(super) fn make(puzzle: &Puzzle, state: State, step: Step) -> Result<State, Reason> {
    let (bank, groups) = (state.boat(), puzzle.groups());
    let written = match step {
        Step::Cross(_, Some(departure)) if departure != bank => {
            return Err(Reason::WrongDirection(bank));
        }
        Step::Arrive(_, Some(arrival)) if arrival == bank => return Err(Reason::BoatStays(bank)),
        Step::Cross(counts, _) => counts,
        Step::Arrive(left, _) => load_between(puzzle, state, left)?,
    };
    let counts: Vec<u32> = written.iter().map(|&n| n.try_into().unwrap_or(u32::MAX)).collect();
    let ban = puzzle.boat_bans().iter().find(|ban| ban.holds(|group| counts[group]));
    let there = |group: usize| groups[group].among(puzzle.party_on(state, bank));
    let absent = (0..groups.len()).find(|&group| counts[group] > there(group));
    let in_boat = match (headcount(&written), ban.map(|ban| ban.offence), absent) {
        (0, ..) => return Err(Reason::Empty),
        (aboard, Some(Offence::TooMany), _) => return Err(Reason::TooMany { aboard }),
        (.., Some(group)) => {
            return Err(Reason::Absent {
                group,
                bank,
                there: there(group),
                needed: written[group],
            });
        }
        (_, Some(Offence::NoRower), _) => return Err(Reason::NoRower),
        (_, Some(Offence::TooHeavy), _) => {
            let weights = groups.iter().zip(written).map(|(group, n)| u64::from(group.weight) * n);
            return Err(Reason::TooHeavy { weight: weights.sum() });
        }
        (_, Some(Offence::Rule(rule)), _) => Some(rule),
        (_, None, _) => None,
    };
    let next = state.after(puzzle.party(&counts).expect("they all stand on one bank"));
    match (in_boat, puzzle.broken_rules(next)) {
        (None, None) => Ok(next),
        (in_boat, on_banks) => Err(Reason::Unsafe { in_boat, on_banks }),
    }
}

/// Who must cross to leave `left` on the left bank.
fn load_between(puzzle: &Puzzle, state: State, left: Counts) -> Result<Counts, Reason> {
    let moved = |(index, (group, after)): (usize, (&Group, u64))| {
        if after > group.count.into() {
            return Err(Reason::Invented { group: index, written: after });
        }
        let before = u64::from(group.among(state.left()));
        let moved = match state.boat() {
            Bank::Left => before.checked_sub(after),
            Bank::Right => after.checked_sub(before),
        };
        moved.ok_or(Reason::AgainstBoat { group: index, bank: state.boat() })
    };
    puzzle.groups().iter().zip(left).enumerate().map(moved).collect()
}
