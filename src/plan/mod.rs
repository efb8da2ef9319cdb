//! Reading a written plan, replaying it and judging it.

mod entries;
mod layout;
mod order;
mod reason;
mod replay;
mod steps;
mod text;
mod tokens;

use self::entries::Entries;
use self::reason::Reason;
use self::replay::Replay;
use self::text::PlanText;
use crate::error::{Error, Result};
use crate::language::{Language, Voice};
use crate::memory::check_memory;
use crate::puzzle::{Move, Notation, Puzzle, Spelling, State};
use crate::space::StateSpace;

pub(crate) const MAX_PLAN_BYTES: u64 = 50_000_000;
/// Reading takes at most this many times the size of the text.
const COPIES_OF_TEXT: usize = 5;
const MAX_POSSIBLE_MOVES: u64 = 10_000;

/// A written plan, replayed as far as it is legal.
///
/// A plan is a list of operators (`P11 Q10`), of loads (`MC M`, `MC→ ←M`, `[["M","C"],["M"]]`) or
/// of states (`(3,3,1) (2,2,0)`), spaced and punctuated as documents have them.
///
/// ```
/// use rivercross::{Plan, Puzzle};
///
/// let plan = Plan::read(&Puzzle::missionaries(3, 3, 2)?, "CC C MM M CC")?;
/// let fault = plan.fault().unwrap();
/// assert_eq!((fault.step(), fault.reason()), (3, "cannibals outnumber missionaries on the left bank"));
/// # Ok::<(), rivercross::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    crossings: u64,
    cost: u64,
    reached: State,
    fault: Option<Fault>,
}

/// The first step of a plan that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    step: u64,
    reason: Reason,
    in_english: String,
    possible: Option<Vec<Move>>,
}

/// How good a plan is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It ends at the goal, and no plan is shorter.
    Optimal,
    /// It ends at the goal, at more than [`StateSpace::least_cost`].
    Solved,
    /// It is legal but ends elsewhere; [`StateSpace::to_goal`] says how far away.
    Unfinished,
    /// It has a [`Fault`].
    Illegal,
}

impl Plan {
    /// Reads and replays a plan of up to 50 MB, in time linear in its length and without the state
    /// space. Fails, giving the place, if the text is malformed or ambiguous.
    pub fn read(puzzle: &Puzzle, text: &str) -> Result<Self> {
        if text.len() as u64 > MAX_PLAN_BYTES {
            return Err(Error::too_large(format!(
                "a plan may have at most {MAX_PLAN_BYTES} bytes"
            )));
        }
        let mut plan = Self { crossings: 0, cost: 0, reached: puzzle.start(), fault: None };
        if let Some(violation) = puzzle.broken_rules(puzzle.start()) {
            plan.fault =
                Some(Fault::new(puzzle, 1, Reason::IllegalStart(violation), Some(Vec::new())));
        }
        check_memory(COPIES_OF_TEXT * text.len(), "the plan")?;
        let (source, spelling) = (&PlanText::new(text, puzzle), &Spelling::new(puzzle));
        let read = source.tokens(true).and_then(|tokens| {
            let whole = Entries { puzzle, source, spelling, tokens: tokens.tokens() };
            let (inner, replay) = (whole.unwrapped(), &mut Replay::new(puzzle));
            let entries = inner.as_ref().unwrap_or(&whole);
            steps::read(entries.clone(), |step| plan.take(puzzle, replay, step))?;
            // A plan is not called illegal when it may only have been split in the wrong places.
            match plan.fault {
                Some(_) => layout::check_not_split(entries, inner.is_some()),
                None => Ok(()),
            }
        });
        read.map_err(|error| Error::invalid(format!("{error}. {}", accepted_forms(puzzle))))?;
        Ok(plan)
    }

    fn take(&mut self, puzzle: &Puzzle, replay: &mut Replay, step: steps::Step) {
        self.crossings += 1;
        if self.fault.is_none() {
            match replay.make(self.reached, step) {
                Ok(state) => {
                    self.cost = self.cost.saturating_add(puzzle.cost(self.reached.move_to(state)));
                    self.reached = state;
                }
                Err(reason) => {
                    let possible = puzzle.moves_from(self.reached, MAX_POSSIBLE_MOVES);
                    let possible = possible.map(|moves| moves.iter().map(|pair| pair.0).collect());
                    self.fault = Some(Fault::new(puzzle, self.crossings, reason, possible));
                }
            }
        }
    }

    /// How many crossings the plan lists, legal or not.
    pub fn crossings(&self) -> u64 {
        self.crossings
    }

    /// What the legal steps cost in all.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The state after the last legal step.
    pub fn reached(&self) -> State {
        self.reached
    }

    /// The first step that cannot be made, if there is one.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Compares the plan with the best in `space`, the state space of the same puzzle.
    pub fn verdict(&self, space: &StateSpace) -> Verdict {
        match self.fault {
            Some(_) => Verdict::Illegal,
            None if self.reached != space.puzzle().goal() => Verdict::Unfinished,
            None if space.least_cost() == Some(self.cost) => Verdict::Optimal,
            None => Verdict::Solved,
        }
    }
}

impl Fault {
    fn new(puzzle: &Puzzle, step: u64, reason: Reason, possible: Option<Vec<Move>>) -> Self {
        Self {
            step,
            reason,
            in_english: reason.in_words(puzzle, puzzle.voice(Language::English)),
            possible,
        }
    }

    pub(crate) fn reason_in(&self, puzzle: &Puzzle, language: Voice) -> String {
        self.reason.in_words(puzzle, language)
    }

    /// The step's number, from 1.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// What is wrong and where, in English.
    pub fn reason(&self) -> &str {
        &self.in_english
    }

    /// The moves that were legal there, in operator order; `None` if there are over 10,000.
    pub fn possible_moves(&self) -> Option<&[Move]> {
        self.possible.as_deref()
    }
}

fn accepted_forms(puzzle: &Puzzle) -> String {
    let symbols: Vec<_> = puzzle.groups().iter().map(|group| group.symbol()).collect();
    let (first, second) = (symbols[0], symbols[1 % symbols.len()]);
    let plus = if puzzle.notation == Notation::Words { "+" } else { "" };
    let operators = if puzzle.notation.uses_symbols() { "" } else { "operators (P11 Q10), " };
    format!(
        "Write {operators}loads ({first}{plus}{second} {first}, or [[\"{first}\", \"{second}\"], [\"{first}\"]]) \
         or states beginning with {}; the symbols are {}",
        puzzle.state_label(puzzle.start()),
        symbols.join(" ")
    )
}
