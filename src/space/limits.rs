//! How large a state space may be.

use std::collections::TryReserveError;

use super::Scope;
use crate::error::{Error, ErrorKind, Result};
use crate::memory;
use crate::puzzle::Puzzle;

const EFFORT_PER_STATE: u64 = 2;
const UNITS_PER_MEMORY_CHECK: u64 = 1 << 18;
const BYTES_PER_UNIT: usize = 5;

/// The most states and moves that may be built or written.
///
/// The defaults are 20 million states and 100 million moves, about 3 GB of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(crate) states: u64,
    pub(crate) moves: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Limits {
    pub(crate) const DEFAULT: Self = Self { states: 20_000_000, moves: 100_000_000 };
    /// petgraph indexes with 32 bits and keeps the last value for "none".
    pub(crate) const INDEXABLE: u64 = u32::MAX as u64 - 1;

    /// Sets the most states. A graph can index 4,294,967,294.
    #[must_use]
    pub fn max_states(self, states: u64) -> Self {
        Self { states, ..self }
    }

    /// Sets the most moves. A graph can index 4,294,967,294.
    #[must_use]
    pub fn max_moves(self, moves: u64) -> Self {
        Self { moves, ..self }
    }

    pub(super) fn check_indexable(self) -> Result<()> {
        if self.states.max(self.moves) > Self::INDEXABLE {
            let most = Self::INDEXABLE;
            return Err(Error::too_large(format!(
                "a graph cannot index more than {most} states or moves"
            )));
        }
        Ok(())
    }

    /// Illegal states are never built, so they count only when they are to be written.
    pub(crate) fn check_listing(self, puzzle: &Puzzle, scope: Scope) -> Result<()> {
        let (states, most) = (puzzle.state_count(), self.states);
        if scope == Scope::All && states > most {
            let message = format!(
                "the puzzle has {states} states, illegal ones included, and the limit is {most}"
            );
            return Err(puzzle.too_large(Error::new(ErrorKind::TooManyStates, message)));
        }
        Ok(())
    }

    pub(crate) fn too_many_moves(self, what: &str) -> Error {
        Error::new(ErrorKind::TooManyMoves, format!("{what} more than {} moves", self.moves))
    }

    pub(super) fn refusal(self, overrun: Overrun, past_count: Error) -> Error {
        match overrun {
            Overrun::Count => past_count,
            Overrun::Effort => Error::new(
                ErrorKind::TooManyStates,
                format!(
                    "the puzzle is too large to enumerate within the limit of {} states",
                    self.states
                ),
            ),
            Overrun::Memory => Error::too_large(
                "the puzzle needs more memory than is available; try a smaller puzzle",
            ),
        }
    }

    /// The effort that counting may take. Rules can be so tangled that counting is slow even
    /// though the counts are small, and a refusal must come quickly all the same.
    pub(super) fn effort(self) -> Effort {
        Effort(EFFORT_PER_STATE * self.states.max(Self::DEFAULT.states))
    }
}

/// What is left of an allowance, in units of roughly twenty nanoseconds or [`BYTES_PER_UNIT`].
pub(super) struct Effort(pub u64);

/// Why counting stopped early.
pub(super) enum Overrun {
    Count,
    Effort,
    Memory,
}

impl From<TryReserveError> for Overrun {
    fn from(_: TryReserveError) -> Self {
        Self::Memory
    }
}

impl Effort {
    pub fn spend(&mut self, units: usize) -> std::result::Result<(), Overrun> {
        let left = self.0.checked_sub(units as u64).ok_or(Overrun::Effort)?;
        let is_due = left / UNITS_PER_MEMORY_CHECK != self.0 / UNITS_PER_MEMORY_CHECK;
        self.0 = left;
        if is_due { Self::check_memory() } else { Ok(()) }
    }

    /// Fails unless there is memory for the small allocations up to the next check.
    pub fn check_memory() -> std::result::Result<(), Overrun> {
        let bytes = UNITS_PER_MEMORY_CHECK as usize * BYTES_PER_UNIT;
        memory::is_available(bytes).then_some(()).ok_or(Overrun::Memory)
    }
}
