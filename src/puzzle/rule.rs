//! The kinds of rule, and where one is broken.

use super::{Boat, Condition};
use crate::graph::Breach;
use crate::language::{Voice, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub danger: Danger,
    /// Its `where`. Without one, the boat's `banks_only` decides.
    pub only: Option<Site>,
    /// The author's words for a violation.
    pub reason: Option<String>,
}

/// A kind of place in which a rule may apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    Banks,
    Boat,
}

impl Site {
    /// As a file has it.
    pub(super) fn name(self) -> &'static str {
        if self == Self::Banks { "banks" } else { "boat" }
    }
}

impl Rule {
    /// The one kind of place in which it applies; `None` if it applies in both.
    pub(crate) fn site(&self, boat: &Boat) -> Option<Site> {
        self.only.or(boat.banks_only.then_some(Site::Banks))
    }
}

impl From<Danger> for Rule {
    fn from(danger: Danger) -> Self {
        Self { danger, only: None, reason: None }
    }
}

/// What makes a place unsafe. Groups are given by their index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    /// All of `together` are present and none of `without`.
    Company {
        together: Vec<usize>,
        without: Vec<usize>,
    },
    /// Both sides are present and `protect` leads by less than `margin`.
    Majority {
        protect: Vec<usize>,
        from: Vec<usize>,
        margin: u32,
    },
    Condition(Condition),
}

/// The first rule that each bank breaks, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Violation {
    Left(usize),
    Right(usize),
    Both(usize, usize),
}

impl Violation {
    pub(crate) fn of_banks(left: Option<usize>, right: Option<usize>) -> Option<Self> {
        match (left, right) {
            (None, None) => None,
            (Some(left), None) => Some(Self::Left(left)),
            (None, Some(right)) => Some(Self::Right(right)),
            (Some(left), Some(right)) => Some(Self::Both(left, right)),
        }
    }

    pub(crate) fn in_words(self, rule_in_words: impl Fn(usize) -> String, voice: Voice) -> String {
        let on = |banks, rule| voice.say(banks, &[&rule_in_words(rule)]);
        match self {
            Self::Left(rule) => on(words::ON_LEFT_BANK, rule),
            Self::Right(rule) => on(words::ON_RIGHT_BANK, rule),
            Self::Both(left, right) if left == right => on(words::ON_BOTH_BANKS, left),
            Self::Both(left, right) => voice.join(
                [on(words::ON_LEFT_BANK, left), on(words::ON_RIGHT_BANK, right)],
                words::SEMICOLON,
            ),
        }
    }

    pub(crate) fn banks(self) -> &'static str {
        match self {
            Self::Left(_) => "left",
            Self::Right(_) => "right",
            Self::Both(..) => "both",
        }
    }
}

impl From<Violation> for Breach {
    fn from(violation: Violation) -> Self {
        let rules = match violation {
            Violation::Left(rule) => [Some(rule), None],
            Violation::Right(rule) => [None, Some(rule)],
            Violation::Both(left, right) => [Some(left), Some(right)],
        };
        Self(rules.map(|rule| rule.map(|rule| rule as u32)))
    }
}

impl From<Breach> for Violation {
    fn from(Breach(rules): Breach) -> Self {
        let [left, right] = rules.map(|rule| rule.map(|rule| rule as usize));
        Self::of_banks(left, right).expect("a breach names a rule")
    }
}

/// Such as "wolf and goat together without farmer".
pub(crate) fn company_in_words(
    together: &[usize],
    without: &[usize],
    name: impl Fn(usize) -> String,
    voice: Voice,
) -> String {
    let names =
        |groups: &[usize], joint| voice.join(groups.iter().map(|&group| name(group)), joint);
    let phrase = if together.len() == 1 { words::PRESENT } else { words::TOGETHER };
    let company = voice.say(phrase, &[&names(together, words::AND)]);
    match without {
        [] => company,
        _ => voice.say(words::WITHOUT, &[&company, &names(without, words::OR)]),
    }
}
