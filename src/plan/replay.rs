//! Makes one written step, using nothing but the rules.

use super::spelling::Counts;
use super::steps::Step;
use crate::language::{Language::English, words};
use crate::puzzle::{Bank, Puzzle, State};

/// The state after `step`, or why it cannot be made.
pub(super) fn make(puzzle: &Puzzle, state: State, step: Step) -> Result<State, String> {
    let (boat, groups) = (state.boat(), puzzle.groups());
    let bank = if boat == Bank::Left { "left" } else { "right" };
    let counts = match step {
        Step::Cross(_, Some(departure)) if departure != boat => {
            return Err(format!("the boat is on the {bank} bank, so it cannot cross that way"));
        }
        Step::Arrive(_, Some(arrival)) if arrival == boat => {
            return Err(format!("the boat is on the {bank} bank, and must cross to the other"));
        }
        Step::Cross(counts, _) => counts,
        Step::Arrive(left, _) => load_between(puzzle, state, left).ok_or_else(|| {
            format!("the boat leaves the {bank} bank, so nobody can arrive there")
        })?,
    };

    let (aboard, seats) =
        (counts.iter().fold(0_u64, |sum, &n| sum.saturating_add(n)), puzzle.capacity());
    if aboard == 0 {
        return Err("the boat cannot cross empty".into());
    } else if aboard > seats.into() {
        return Err(format!("too many in the boat: {aboard} aboard, and it has seats for {seats}"));
    }
    let ashore = puzzle.party_on(state, boat);
    let counts: Vec<_> = counts.into_iter().map(|count| count as u32).collect();
    let members = || groups.iter().zip(counts.iter().copied());
    if let Some((group, wanted)) = members().find(|&(group, wanted)| wanted > group.among(ashore)) {
        let (name, there) = (group.name(), group.among(ashore));
        return Err(format!(
            "not enough on the {bank} bank: {name} ({there} there, {wanted} needed)"
        ));
    }
    if !members().any(|(group, count)| group.rows && count > 0) {
        return Err("nobody in the boat can row".into());
    }
    let weight: u64 =
        members().map(|(group, count)| u64::from(group.weight) * u64::from(count)).sum();
    if let Some(limit) = puzzle.boat.max_weight.filter(|&limit| weight > limit.into()) {
        return Err(format!(
            "too heavy for the boat: the load weighs {weight}, and it bears {limit}"
        ));
    }

    let load = puzzle.party(&counts).expect("they all stand on one bank");
    let in_boat = puzzle.rule_broken_by(load).filter(|_| !puzzle.boat.banks_only);
    let in_boat =
        in_boat.map(|rule| English.say(words::IN_BOAT, &[&puzzle.rule_in_words(rule, English)]));
    let faults: Vec<_> = in_boat.into_iter().chain(puzzle.violation(state.after(load))).collect();
    if faults.is_empty() { Ok(state.after(load)) } else { Err(faults.join("; ")) }
}

/// Who must cross to leave `left` on the left bank; `None` if some would go against the boat.
fn load_between(puzzle: &Puzzle, state: State, left: Counts) -> Option<Counts> {
    let before = puzzle.counts(state.left()).map(u64::from);
    let moved = |(before, after): (u64, u64)| match state.boat() {
        Bank::Left => before.checked_sub(after),
        Bank::Right => after.checked_sub(before),
    };
    before.zip(left).map(moved).collect()
}
