//! From a text to a replayed plan.

use std::borrow::Cow;
use std::cell::LazyCell;

use super::cast::Cast;
use super::columns::Columns;
use super::entries::Entries;
use super::groups::Groups;
use super::reason::Reason;
use super::replay::{self, Banks};
use super::spouses::Spouses;
use super::text::PlanText;
use super::{Fault, Plan, extract, layout, steps};
use crate::error::{Error, Result};
use crate::hint::Setting;
use crate::language::{Language, words};
use crate::memory::check_memory;
use crate::puzzle::Puzzle;

pub(crate) const MAX_PLAN_BYTES: u64 = 50_000_000;
/// Reading takes at most this many times the size of the text.
const COPIES_OF_TEXT: usize = 5;
/// Trying other orders of the columns reads at most so much in all.
const MAX_BYTES_REREAD: usize = 20_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub columns: Option<String>,
    pub extract: bool,
    pub language: Language,
    /// The most moves to list as possible at an illegal step.
    pub most_moves: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { columns: None, extract: false, language: Language::default(), most_moves: 10_000 }
    }
}

/// A plan, and what a report says of it. The labels tell couples apart if the plan does.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub plan: Plan,
    pub state: String,
    pub possible_moves: Option<Vec<String>>,
    /// Another order of the columns, in which an illegal plan would be legal.
    pub legal_columns: Option<String>,
    pub has_tuples: bool,
}

pub(crate) struct Reader<'a> {
    pub puzzle: &'a Puzzle,
    pub cast: &'a Cast,
    pub settings: &'a Settings,
}

impl Reader<'_> {
    pub fn read(&self, text: &str) -> Result<Reading> {
        if text.len() as u64 > MAX_PLAN_BYTES {
            return Err(Error::too_large(format!(
                "a plan may have at most {MAX_PLAN_BYTES} bytes"
            )));
        }
        check_memory(COPIES_OF_TEXT * text.len(), "the plan")?;
        let (cast, settings) = (self.cast, self.settings);
        let columns =
            settings.columns.as_ref().map(|list| Columns::named(list, cast)).transpose()?;
        let text =
            &if settings.extract { Cow::Owned(extract::last_plan(text)) } else { text.into() };
        let with_forms = |error| Error::invalid(format!("{error}. {}", cast.accepted_forms()));
        let source = &PlanText::new(text, cast);
        let tokens = source.tokens(true).map_err(with_forms)?;
        let whole = Entries { cast, source, tokens: tokens.tokens(), columns: columns.as_ref() };
        let inner = whole.unwrapped();
        let entries = inner.as_ref().unwrap_or(&whole);
        match self.replay(entries, inner.is_some(), text) {
            Ok(reading) if reading.plan.fault.is_none() => Ok(reading),
            Ok(reading) => {
                Ok(Reading { legal_columns: self.legal_columns(entries, text), ..reading })
            }
            Err(error) => Err(match self.legal_columns(entries, text) {
                Some(order) => {
                    let hint = Language::English.say(words::OTHER_COLUMNS, &[&order]);
                    let message = format!("{error}. {hint} If that is meant, say so");
                    Error::invalid(message).advising(Setting::Columns, order)
                }
                None => with_forms(error),
            }),
        }
    }

    fn banks(&self, text: &str) -> Box<dyn Banks + '_> {
        match self.cast.is_unfolded {
            true => Box::new(Spouses::new(
                self.puzzle,
                self.cast,
                text.contains("A_") || text.contains("a_"),
            )),
            false => Box::new(Groups::new(self.puzzle)),
        }
    }

    fn replay(&self, entries: &Entries, is_bracketed: bool, text: &str) -> Result<Reading> {
        let (puzzle, mut banks) = (self.puzzle, self.banks(text));
        let (mut crossings, mut cost) = (0, 0_u64);
        let mut failure = puzzle
            .broken_rules(puzzle.start())
            .map(|violation| (1, Reason::IllegalStart(violation)));
        let rower = steps::understood_rower(entries);
        steps::read(entries, rower, |step| {
            crossings += 1;
            if failure.is_none() {
                let before = banks.state();
                match replay::make(&mut *banks, self.cast, step) {
                    Ok(()) => {
                        cost = cost.saturating_add(puzzle.cost(before.move_to(banks.state())))
                    }
                    Err(reason) => failure = Some((crossings, reason)),
                }
            }
        })?;
        // A plan is not said to fail when it may only have been split in the wrong places.
        let reached = banks.state();
        if failure.is_some() || reached != puzzle.goal() && rower.is_some() {
            layout::check_not_split(entries, is_bracketed)?;
        }
        let fault = failure.map(|(step, reason)| self.fault(step, reason, &*banks));
        let moves = fault.as_ref().and_then(Fault::possible_moves);
        let possible_moves =
            moves.and_then(|moves| banks.move_labels(moves, self.settings.most_moves));
        Ok(Reading {
            plan: Plan { crossings, cost, reached, fault },
            state: banks.label(),
            possible_moves,
            legal_columns: None,
            has_tuples: entries.columns_of_first().is_some(),
        })
    }

    fn fault(&self, step: u64, reason: Reason, banks: &dyn Banks) -> Fault {
        let (puzzle, settings) = (self.puzzle, self.settings);
        let moves = match reason {
            Reason::IllegalStart(_) => Some(Vec::new()),
            _ => puzzle.moves_from(banks.state(), settings.most_moves),
        };
        Fault {
            step,
            code: reason.code(),
            reason: reason.in_words(puzzle, banks, puzzle.voice(settings.language)),
            possible: moves.map(|moves| moves.into_iter().map(|(crossing, _)| crossing).collect()),
        }
    }

    /// An order of the columns in which every step is legal, if the plan is a list of tuples.
    fn legal_columns(&self, entries: &Entries, text: &str) -> Option<String> {
        let usual = entries.columns_of_first()?;
        let is_legal = |columns: &Columns| {
            let reordered = Entries { columns: Some(columns), ..entries.clone() };
            let (mut banks, mut steps) =
                (LazyCell::new(|| self.banks(text)), steps::of_states(&reordered).peekable());
            steps.peek().is_some()
                && steps.all(|step| {
                    step.is_ok_and(|step| replay::make(&mut **banks, self.cast, step).is_ok())
                })
        };
        let is_start_legal = self.puzzle.broken_rules(self.puzzle.start()).is_none();
        let mut orders = usual.other_orders().take(MAX_BYTES_REREAD / text.len());
        is_start_legal.then(|| orders.find(is_legal))?.map(|columns| columns.names(self.cast))
    }
}
