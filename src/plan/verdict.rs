//! Compares what an answer achieves with the best. Nothing here knows what the moves are.

/// How good a plan is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It ends at the goal, and no plan is shorter.
    Optimal,
    /// It ends at the goal, at more than the [least cost](crate::StateSpace::least_cost).
    Solved,
    /// It is legal but ends elsewhere; [`to_goal`](crate::StateSpace::to_goal) says how far away.
    Unfinished,
    /// It has a [`Fault`](crate::Fault).
    Illegal,
    /// In place of a plan, the answer says that there is no solution, and there is none.
    NoSolution,
    /// In place of a plan, the answer says that there is no solution, but there is one.
    GaveUp,
}

/// What an answer achieves, by the rules alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outcome {
    BreaksRule,
    StopsShort,
    Arrives { cost: u64 },
    DeniesSolution,
}

/// What the graph knows. Each is `None` if there is no way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Best {
    pub fewest: Option<u32>,
    /// From where the plan ends.
    pub remaining: Option<u32>,
    pub least_cost: Option<u64>,
}

impl Verdict {
    pub(super) const COUNT: usize = 6;

    /// A plan solves the puzzle, or the answer rightly says that none does. The command then exits with 0.
    pub fn is_success(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved | Self::NoSolution)
    }

    /// As JSON has it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
            Self::NoSolution => "no_solution",
            Self::GaveUp => "gave_up",
        }
    }
}

impl Outcome {
    /// `least_cost` is `None` if there is no solution.
    pub fn compared_with(self, least_cost: Option<u64>) -> Verdict {
        match self {
            Self::BreaksRule => Verdict::Illegal,
            Self::StopsShort => Verdict::Unfinished,
            Self::Arrives { cost } if least_cost == Some(cost) => Verdict::Optimal,
            Self::Arrives { .. } => Verdict::Solved,
            Self::DeniesSolution if least_cost.is_none() => Verdict::NoSolution,
            Self::DeniesSolution => Verdict::GaveUp,
        }
    }

    /// The verdict when the best is not known. A denial cannot be judged so.
    pub fn uncompared(self) -> Option<Verdict> {
        (self != Self::DeniesSolution).then(|| self.compared_with(None))
    }
}
