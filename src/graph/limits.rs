//! How large a state space may be.

use super::{Model, Move, Scope};
use crate::error::{Error, ErrorKind, Result};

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

    pub(crate) fn check_indexable(self) -> Result<()> {
        if self.states.max(self.moves) > Self::INDEXABLE {
            let most = Self::INDEXABLE;
            return Err(Error::too_large(format!(
                "a graph cannot index more than {most} states or moves"
            )));
        }
        Ok(())
    }

    /// Illegal states are never built, so they count only when they are to be written.
    pub(crate) fn check_listing(self, model: &dyn Model, scope: Scope) -> Result<()> {
        let (states, most) = (model.state_count(), self.states);
        if scope == Scope::All && states > most {
            let message = format!(
                "the puzzle has {states} states, illegal ones included, and the limit is {most}"
            );
            return Err(model.too_large(Error::new(ErrorKind::TooManyStates, message)));
        }
        Ok(())
    }

    /// What is tried at every state. Fails if that could pass the limit on moves.
    pub(crate) fn repertoire(self, model: &dyn Model, legal_states: usize) -> Result<Vec<Move>> {
        model.repertoire(self.moves / legal_states.max(1) as u64).ok_or_else(|| {
            model.too_large(self.too_many_moves("trying every load at every state makes"))
        })
    }

    pub(crate) fn too_many_moves(self, what: &str) -> Error {
        Error::new(ErrorKind::TooManyMoves, format!("{what} more than {} moves", self.moves))
    }
}
