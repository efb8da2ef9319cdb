//! Makes one written step, using nothing but the rules.

use super::spelling::{Counts, headcount};
use super::steps::Step;
use crate::language::{Language::English, words};
use crate::puzzle::{Bank, Group, Puzzle, State};

/// The state after `step`, or why it cannot be made.
pub(super) fn make(puzzle: &Puzzle, state: State, step: Step) -> Result<State, String> {
    let (boat, groups) = (state.boat(), puzzle.groups());
    let bank = boat.word(English);
    let counts = match step {
        Step::Cross(_, Some(departure)) if departure != boat => {
            return Err(format!("the boat is on the {bank} bank, so it cannot cross that way"));
        }
        Step::Arrive(_, Some(arrival)) if arrival == boat => {
            return Err(format!("the boat is on the {bank} bank, and must cross to the other"));
        }
        Step::Cross(counts, _) => counts,
        Step::Arrive(left, _) => load_between(puzzle, state, left)?,
    };

    let (aboard, seats) = (headcount(&counts), puzzle.capacity());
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

/// Who must cross to leave `left` on the left bank.
fn load_between(puzzle: &Puzzle, state: State, left: Counts) -> Result<Counts, String> {
    let moved = |(group, after): (&Group, u64)| {
        let (name, before) = (group.name(), u64::from(group.among(state.left())));
        if after > group.count.into() {
            return Err(format!(
                "too many on the left bank: {name} ({after}, of {} in all)",
                group.count
            ));
        }
        let moved = match state.boat() {
            Bank::Left => before.checked_sub(after),
            Bank::Right => after.checked_sub(before),
        };
        let bank = state.boat().word(English);
        moved.ok_or_else(|| {
            format!("the boat leaves the {bank} bank, so {name} cannot arrive there")
        })
    };
    puzzle.groups().iter().zip(left).map(moved).collect()
}
