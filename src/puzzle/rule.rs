//! The two kinds of rule, and where one is broken.

/// What makes a place unsafe. Groups are given by their index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// All of `together` are present and none of `without`.
    Company { together: Vec<usize>, without: Vec<usize> },
    /// Both sides are present and `protect` leads by less than `margin`.
    Majority { protect: Vec<usize>, from: Vec<usize>, margin: u32 },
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
