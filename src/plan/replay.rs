//! Makes one written step, using nothing but the puzzle's bans.

use rustc_hash::FxHashSet;

use super::reason::Reason;
use super::steps::Step;
use crate::puzzle::{Ban, Bank, Counts, Group, Offence, Party, Puzzle, State};

const MAX_MOVES_KEPT: usize = 100_000;

pub(super) struct Replay<'a> {
    puzzle: &'a Puzzle,
    /// For each group, the bans that mention it: in the boat, and on a bank.
    bans_on: Vec<[Vec<&'a Ban>; 2]>,
    /// A long plan goes over the same ground, and a puzzle may have a thousand rules.
    known_safe: FxHashSet<(State, Party)>,
}

impl<'a> Replay<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let bans_on = |group| {
            [puzzle.boat_bans(), puzzle.bank_bans()]
                .map(|bans| bans.iter().filter(|ban| ban.mentions(group)).collect())
        };
        let bans_on = (0..puzzle.groups().len()).map(bans_on).collect();
        Self { puzzle, bans_on, known_safe: FxHashSet::default() }
    }

    /// The state after `step` from the legal `state`, or why the step cannot be made.
    pub fn make(&mut self, state: State, step: Step) -> Result<State, Reason> {
        let (puzzle, bank) = (self.puzzle, state.boat());
        let written = match step {
            Step::Cross(_, Some(departure)) if departure != bank => {
                return Err(Reason::WrongDirection(bank));
            }
            Step::Arrive(_, Some(arrival)) if arrival == bank => {
                return Err(Reason::BoatStays(bank));
            }
            Step::Cross(counts, _) => counts,
            Step::Arrive(left, _) => load_between(puzzle, state, &left)?,
        };
        let can_board = |&load: &Party| load != Party::default() && puzzle.can_board(state, load);
        match written.party(puzzle).filter(can_board) {
            Some(load) if self.is_safe(state, load, &written) => Ok(state.after(load)),
            _ => Err(why_not(puzzle, state, &written)),
        }
    }

    /// Only a ban that mentions someone aboard can begin to hold.
    fn is_safe(&mut self, state: State, load: Party, aboard: &Counts) -> bool {
        if self.known_safe.contains(&(state, load)) {
            return true;
        }
        let puzzle = self.puzzle;
        let banks = [Bank::Left, Bank::Right].map(|bank| puzzle.party_on(state.after(load), bank));
        let allow = |bans: &[&Ban], party| !bans.iter().any(|ban| puzzle.forbids(ban, party));
        let is_safe = aboard.iter().filter(|&(_, count)| count > 0).all(|(group, _)| {
            let [in_boat, on_bank] = &self.bans_on[group];
            allow(in_boat, load) && banks.iter().all(|&party| allow(on_bank, party))
        });
        if self.known_safe.len() == MAX_MOVES_KEPT {
            self.known_safe.clear();
        }
        self.known_safe.extend(is_safe.then_some((state, load)));
        is_safe
    }
}

/// The plainest reason why `written` cannot cross.
fn why_not(puzzle: &Puzzle, state: State, written: &Counts) -> Reason {
    let (bank, groups) = (state.boat(), puzzle.groups());
    let count = |group| written.of(group).try_into().unwrap_or(u32::MAX);
    let counts: Vec<u32> = (0..groups.len()).map(count).collect();
    let ban = puzzle.boat_bans().iter().find(|ban| ban.holds(|group| counts[group]));
    let there = |group: usize| groups[group].among(puzzle.party_on(state, bank));
    let absent = (0..groups.len()).find(|&group| counts[group] > there(group));
    let in_boat = match (written.headcount(), ban.map(|ban| ban.offence), absent) {
        (0, ..) => return Reason::Empty,
        (aboard, Some(Offence::TooMany), _) => return Reason::TooMany { aboard },
        (.., Some(group)) => {
            return Reason::Absent { group, bank, there: there(group), needed: written.of(group) };
        }
        (_, Some(Offence::NoRower), _) => return Reason::NoRower,
        (_, Some(Offence::TooHeavy), _) => {
            let weights = written.iter().map(|(group, n)| u64::from(groups[group].weight) * n);
            return Reason::TooHeavy { weight: weights.sum() };
        }
        (_, Some(Offence::Rule(rule)), _) => Some(rule),
        (_, None, _) => None,
    };
    let next = state.after(puzzle.party(&counts).expect("they all stand on one bank"));
    Reason::Unsafe { in_boat, on_banks: puzzle.broken_rules(next) }
}

/// Who must cross to leave `left` on the left bank.
fn load_between(puzzle: &Puzzle, state: State, left: &Counts) -> Result<Counts, Reason> {
    let moved = |(index, group): (usize, &Group)| {
        let after = left.of(index);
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
    puzzle.groups().iter().enumerate().map(moved).collect()
}
