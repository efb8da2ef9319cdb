//! Decides what a plan's entries mean as steps, and refuses any that could mean two things.

use std::mem::discriminant;

use super::entries::{Entries, Entry};
use super::spelling::Counts;
use super::tokens::{Kind, Token};
use crate::error::{Error, Result};
use crate::puzzle::Bank;

pub(super) enum Step {
    /// A load, and the bank that it leaves if that is given.
    Cross(Counts, Option<Bank>),
    /// Those on the left bank afterwards, and the boat's bank if that is given.
    Arrive(Counts, Option<Bank>),
}

/// Hands each step to `take`, so that a long plan is never held whole.
pub(super) fn read(entries: Entries, mut take: impl FnMut(Step)) -> Result<()> {
    let (puzzle, source) = (entries.puzzle, entries.source);
    let mut directions = directions(entries.clone())?.into_iter();
    let mut notation = None;
    for entry in entries {
        let (token, entry) = entry?;
        if matches!(entry, Entry::Arrow(_) | Entry::Numeral) {
            continue;
        }
        let is_first = notation.is_none();
        if *notation.get_or_insert(discriminant(&entry)) != discriminant(&entry) {
            return Err(source.fault(token, "the plan changes its notation here; keep to one"));
        }
        match entry {
            Entry::State(left, boat) if is_first => {
                if boat == Some(Bank::Right)
                    || !puzzle.groups().iter().map(|g| u64::from(g.count)).eq(left)
                {
                    let start = puzzle.state_label(puzzle.start());
                    return Err(source.fault(
                        token,
                        format!("a list of states must begin with the start, {start}"),
                    ));
                }
            }
            Entry::State(left, boat) => take(Step::Arrive(left, boat)),
            Entry::Operator(load, departure) => take(Step::Cross(load, Some(departure))),
            Entry::Load(load) => take(Step::Cross(load, directions.next())),
            Entry::Arrow(_) | Entry::Numeral => {}
        }
    }
    notation.map(|_| ()).ok_or_else(|| Error::invalid("the plan is empty"))
}

/// The direction of each load, or none if the arrows only separate steps.
///
/// Arrows give directions when each load has one beside it. Otherwise they must all point onward.
fn directions(entries: Entries) -> Result<Vec<Bank>> {
    let source = entries.source;
    let numbered_steps =
        entries.tokens.iter().filter(|token| token.kind == Kind::Numeral).nth(1).is_some();
    let (mut arrows, mut loads, mut loads_since_numeral) = (Vec::new(), 0_usize, 0);
    let (mut first_leftward, mut first_stray, mut last_unpaired): (Option<Token>, _, _) =
        (None, None, None);
    for entry in entries {
        let (token, entry) = entry?;
        match entry {
            Entry::Arrow(departure) => {
                arrows.push(departure);
                first_leftward = first_leftward.or((departure == Bank::Right).then_some(token));
            }
            Entry::Load(_) if numbered_steps && loads_since_numeral > 0 => {
                let message = "is this a new step, or the same boat? Number every step, and write a load as one word";
                return Err(source.fault(token, message));
            }
            Entry::Load(_) => (loads, loads_since_numeral) = (loads + 1, 1),
            Entry::Numeral => loads_since_numeral = 0,
            Entry::Operator(..) | Entry::State(..) => {}
        }
        match loads.abs_diff(arrows.len()) {
            0 => last_unpaired = None,
            1 => last_unpaired = last_unpaired.or(Some(token)),
            _ => first_stray = first_stray.or(last_unpaired),
        }
    }
    match (first_leftward, first_stray.or(last_unpaired)) {
        (_, None) => Ok(arrows),
        (None, _) => Ok(Vec::new()),
        (Some(arrow), _) if loads == 0 => {
            Err(source.fault(arrow, "only a load can take a left arrow"))
        }
        (Some(_), Some(stray)) => Err(source
            .fault(stray, "arrows give directions in this plan, so every load needs exactly one")),
    }
}
