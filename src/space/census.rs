//! The three kinds of state, how many there are of each, and the answer in a sentence.

use super::StateSpace;
use crate::language::{Voice, words};

/// Whether a state can occur.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Some sequence of moves leads to it from the start.
    Reachable,
    /// It is legal, but no sequence of moves leads to it.
    Unreachable,
    /// A bank breaks a rule.
    Illegal,
}

impl Status {
    pub(crate) fn word(self, language: Voice) -> &'static str {
        language.word(match self {
            Self::Reachable => words::REACHABLE,
            Self::Unreachable => words::UNREACHABLE,
            Self::Illegal => words::ILLEGAL,
        })
    }
}

/// How many states a puzzle has of each [`Status`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub(super) states: u64,
    pub(super) legal: u64,
    pub(super) reachable: u64,
}

impl Census {
    /// All states, legal or not.
    pub fn states(self) -> u64 {
        self.states
    }

    /// The states that the start leads to, itself included if it is legal.
    pub fn reachable(self) -> u64 {
        self.reachable
    }

    /// The legal states that the start does not lead to.
    pub fn unreachable(self) -> u64 {
        self.legal - self.reachable
    }

    /// The states where a bank breaks a rule.
    pub fn illegal(self) -> u64 {
        self.states - self.legal
    }

    /// What machine-readable results call the [`counts`](Self::counts).
    pub(crate) const NAMES: [&str; 4] =
        ["states", "reachable_states", "unreachable_states", "illegal_states"];

    pub(crate) fn counts(self) -> [u64; 4] {
        [self.states, self.reachable, self.unreachable(), self.illegal()]
    }

    pub(crate) fn named(self) -> impl Iterator<Item = (&'static str, u64)> {
        Self::NAMES.into_iter().zip(self.counts())
    }

    pub(crate) fn in_words(self, language: Voice) -> String {
        language.say(
            words::CENSUS,
            &[&self.states, &self.reachable, &self.unreachable(), &self.illegal()],
        )
    }
}

impl StateSpace {
    /// How many solutions there are, in at most `digits` digits, or why there is none.
    pub(crate) fn outcome_in_words(&self, digits: usize, language: Voice) -> String {
        let Some(crossings) = self.crossings() else { return self.failure_in_words(language) };
        let count = self.shortest_path_count().in_words(digits, language);
        match self.least_cost().filter(|_| self.puzzle.has_costs()) {
            Some(least) => language
                .say(words::SOLVED_AT_COST, &[&count, &self.puzzle.measure(language), &least]),
            None => {
                let unfolded = self
                    .unfolded_path_count()
                    .map(|count| count.in_words(digits, language).to_lowercase());
                let unfolded = unfolded.map(|count| language.say(words::UNFOLDED, &[&count]));
                language.join(
                    [language.say(words::SOLVED, &[&count, &crossings])]
                        .into_iter()
                        .chain(unfolded),
                    words::SPACE,
                )
            }
        }
    }

    /// Why a puzzle without a solution has none.
    pub(crate) fn failure_in_words(&self, language: Voice) -> String {
        match [self.puzzle.start(), self.puzzle.goal()]
            .map(|end| self.puzzle.violation_in(end, language))
        {
            [Some(violation), _] => language.say(words::START_ILLEGAL, &[&violation]),
            [_, Some(violation)] => language.say(words::GOAL_ILLEGAL, &[&violation]),
            _ => language.say(words::GOAL_CUT_OFF, &[&self.census().reachable]),
        }
    }
}
