//! The two kinds of rule, and what it means to break one.

use super::{Group, Party};

/// What makes a place unsafe. Groups are given by their index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// All of `together` are present and none of `without`.
    Company { together: Vec<usize>, without: Vec<usize> },
    /// Both sides are present and `protect` leads by less than `margin`.
    Majority { protect: Vec<usize>, from: Vec<usize>, margin: u32 },
}

impl Rule {
    pub(super) fn is_broken_by(&self, party: Party, groups: &[Group]) -> bool {
        let members = |&group: &usize| u64::from(groups[group].among(party));
        match self {
            Self::Company { together, without } => {
                together.iter().all(|g| members(g) > 0) && without.iter().all(|g| members(g) == 0)
            }
            Self::Majority { protect, from, margin } => {
                let ours: u64 = protect.iter().map(members).sum();
                let theirs: u64 = from.iter().map(members).sum();
                ours > 0 && theirs > 0 && ours < theirs + u64::from(*margin)
            }
        }
    }
}

/// The first rule that each bank breaks, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Violation {
    Left(usize),
    Right(usize),
    Both(usize, usize),
}

impl Violation {
    pub(crate) fn banks(self) -> &'static str {
        match self {
            Self::Left(_) => "left",
            Self::Right(_) => "right",
            Self::Both(..) => "both",
        }
    }
}
