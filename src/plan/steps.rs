//! Turns a plan's entries into steps.

use std::mem::discriminant;

use super::entries::{Entries, Entry};
use super::layout;

use crate::error::{Error, Result};
use crate::puzzle::{Bank, Counts};

pub(super) enum Step {
    /// A load, and the bank that it leaves if that is given.
    Cross(Counts, Option<Bank>),
    /// Those on the left bank afterwards, and the boat's bank if that is given.
    Arrive(Counts, Option<Bank>),
}

/// Hands each step to `take`, in order.
pub(super) fn read(entries: Entries, mut take: impl FnMut(Step)) -> Result<()> {
    let (puzzle, source) = (entries.puzzle, entries.source);
    layout::check_numbering(&entries)?;
    let mut directions = layout::directions(&entries)?.into_iter();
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
                if boat == Some(puzzle.start().boat().opposite())
                    || left.party(puzzle) != Some(puzzle.start().left())
                {
                    let start = puzzle.state_label(puzzle.start());
                    let as_load = match (boat, puzzle.groups()) {
                        (None, [_, _]) => "; if these are loads, put P or Q before each",
                        _ => "",
                    };
                    let message =
                        format!("a list of states must begin with the start, {start}{as_load}");
                    return Err(source.fault(token, message));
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
