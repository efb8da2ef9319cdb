//! The verdict on a plan.

use std::io::{self, Write};

use super::json::{Object, Record, move_labels};
use super::writer::Writer;
use super::{ReportFormat, buffered};
use crate::error::Result;
use crate::export::attributes::or_minus_one;
use crate::language::{Language, Voice, words};
use crate::plan::{Fault, Plan, Verdict};
use crate::puzzle::Puzzle;
use crate::space::{Limits, Progress, StateSpace};

const MAX_MOVES_PRINTED: usize = 30;

/// A plan's verdict, and how the plan compares with the best.
///
/// ```
/// use rivercross::{CheckReport, Limits, Plan, Puzzle, Verdict};
///
/// let puzzle = Puzzle::missionaries(3, 3, 2)?;
/// let report = CheckReport::new(&puzzle, Plan::read(&puzzle, "P11 Q10")?, Limits::default())?;
/// assert_eq!((report.verdict(), report.remaining_crossings()), (Verdict::Unfinished, Some(9)));
/// # Ok::<(), rivercross::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct CheckReport<'a> {
    puzzle: &'a Puzzle,
    plan: Plan,
    standing: Standing,
    language: Voice,
}

#[derive(Clone, Copy, Debug)]
struct Standing {
    verdict: Verdict,
    fewest: Option<u32>,
    remaining: Option<u32>,
    least_cost: Option<u64>,
}

impl Standing {
    const ILLEGAL: Self =
        Self { verdict: Verdict::Illegal, fewest: None, remaining: None, least_cost: None };

    fn of(plan: &Plan, space: &StateSpace) -> Self {
        match plan.verdict(space) {
            Verdict::Illegal => Self::ILLEGAL,
            verdict => Self {
                verdict,
                fewest: space.crossings(),
                remaining: space.to_goal(plan.reached()),
                least_cost: space.least_cost(),
            },
        }
    }
}

impl<'a> CheckReport<'a> {
    /// Judges a plan for `puzzle`. The state space is built only for a legal plan, so this fails
    /// only if the plan is legal and the puzzle is past `limits`.
    pub fn new(puzzle: &'a Puzzle, plan: Plan, limits: Limits) -> Result<Self> {
        Self::new_reporting(puzzle, plan, limits, &|_, _| {})
    }

    pub(crate) fn new_reporting(
        puzzle: &'a Puzzle,
        plan: Plan,
        limits: Limits,
        progress: Progress,
    ) -> Result<Self> {
        let standing = match plan.fault() {
            Some(_) => Standing::ILLEGAL,
            None => Standing::of(&plan, &StateSpace::build(puzzle.clone(), limits, progress)?),
        };
        Ok(Self { puzzle, plan, standing, language: puzzle.voice(Language::default()) })
    }

    /// Judges a plan for the puzzle of a state space that is already built.
    pub fn within(space: &'a StateSpace, plan: Plan) -> Self {
        let standing = Standing::of(&plan, space);
        Self {
            puzzle: space.puzzle(),
            plan,
            standing,
            language: space.puzzle().voice(Language::default()),
        }
    }

    /// Sets the language of every word.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language: Voice { language, ..self.language }, ..self }
    }

    /// The plan that was judged.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// How good the plan is.
    pub fn verdict(&self) -> Verdict {
        self.standing.verdict
    }

    /// The length of the best plan; `None` if there is none, or this plan is illegal.
    pub fn fewest_crossings(&self) -> Option<u32> {
        self.standing.fewest
    }

    /// How many crossings more than the best this plan takes, if it solves the puzzle.
    pub fn extra_crossings(&self) -> Option<u64> {
        let fewest = self.standing.fewest.filter(|_| self.standing.remaining == Some(0))?;
        self.plan.crossings().checked_sub(fewest.into())
    }

    /// How far from the goal the plan ends; `None` if no way leads there, or the plan is illegal.
    pub fn remaining_crossings(&self) -> Option<u32> {
        self.standing.remaining
    }

    /// Writes the verdict. As CSV it is one row, under the keys of the JSON.
    pub fn write(&self, format: ReportFormat, out: impl Write) -> io::Result<()> {
        buffered(out, |out| match format {
            ReportFormat::Json => {
                let mut object = Object::new(out);
                self.record().0.iter().try_for_each(|(key, value)| object.member(key, value))?;
                object.end()
            }
            ReportFormat::Csv => {
                Writer::new(out, format).records(|| std::iter::once(self.record()))
            }
            _ => Writer::new(out, format).paragraph(self.sentences()),
        })
    }

    fn state(&self) -> String {
        self.puzzle.state_label(self.plan.reached())
    }

    fn record(&self) -> Record {
        let record = self.record_of_crossings();
        match (self.puzzle.has_costs(), self.plan.fault()) {
            (false, _) => record,
            (true, Some(_)) => record.with("cost", self.plan.cost()),
            (true, None) => record
                .with("cost", self.plan.cost())
                .with("least_cost", or_minus_one(self.standing.least_cost)),
        }
    }

    fn record_of_crossings(&self) -> Record {
        let verdict = match self.verdict() {
            Verdict::Optimal => "optimal",
            Verdict::Solved => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
        };
        let record = Record::default()
            .with("verdict", verdict)
            .with("crossings", self.plan.crossings())
            .with("state", self.state());
        if let Some(fault) = self.plan.fault() {
            let possible = fault.possible_moves().map(|moves| move_labels(self.puzzle, moves));
            return record
                .with("step", fault.step())
                .with("reason", fault.reason_in(self.puzzle, self.language))
                .with("possible_moves", possible);
        }
        let record = record.with("fewest_crossings", or_minus_one(self.fewest_crossings()));
        match self.extra_crossings() {
            Some(extra) => record.with("extra_crossings", extra),
            None => record.with("remaining_crossings", or_minus_one(self.remaining_crossings())),
        }
    }

    fn sentences(&self) -> Vec<String> {
        let (language, made) = (self.language, self.plan.crossings());
        if let Some(fault) = self.plan.fault() {
            return self.fault_in_words(fault).into();
        }
        let (measure, cost) = (self.puzzle.measure(language), self.plan.cost());
        let least = self.standing.least_cost.unwrap_or(cost);
        vec![match self.extra_crossings() {
            Some(_) if self.puzzle.has_costs() => {
                let phrase = if cost == least { words::PLAN_CHEAPEST } else { words::PLAN_DEARER };
                language.say(phrase, &[&measure, &cost, &(cost - least), &least])
            }
            Some(0) => language.say(words::PLAN_OPTIMAL, &[&made]),
            Some(extra) => language.say(words::PLAN_SOLVED, &[&made, &extra, &(made - extra)]),
            None => {
                let outlook = match self.remaining_crossings() {
                    Some(remaining) => language.say(words::GOAL_AWAY, &[&remaining]),
                    None => language.word(words::GOAL_OUT_OF_REACH).into(),
                };
                language.say(words::PLAN_UNFINISHED, &[&made, &self.state(), &outlook])
            }
        }]
    }

    fn fault_in_words(&self, fault: &Fault) -> [String; 2] {
        let (puzzle, language) = (self.puzzle, self.language);
        let possible = match fault.possible_moves() {
            None => language.word(words::TOO_MANY_TO_LIST).into(),
            Some([]) => language.word(words::NONE).into(),
            Some(moves) => {
                let shown = puzzle.move_labels(moves.iter().copied().take(MAX_MOVES_PRINTED));
                match moves.len().saturating_sub(MAX_MOVES_PRINTED) {
                    0 => shown,
                    more => language.say(words::AND_MORE, &[&shown, &more]),
                }
            }
        };
        [
            language.say(words::PLAN_ILLEGAL, &[&fault.step(), &fault.reason_in(puzzle, language)]),
            language.say(words::POSSIBLE_MOVES, &[&self.state(), &possible]),
        ]
    }
}
