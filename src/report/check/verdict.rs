//! The verdict on a plan, for a person or a program.

use std::io::{self, Write};

use crate::export::attributes::or_minus_one;
use crate::hint::{Hints, Setting};
use crate::language::{Voice, words};
use crate::plan::{Fault, Plan, Reading, Verdict};
use crate::report::json::{Object, Record};
use crate::report::writer::Writer;
use crate::report::{ReportFormat, buffered};

const MAX_MOVES_PRINTED: usize = 30;

/// A plan's verdict, and how the plan compares with the best. A [`Checker`](crate::Checker) makes one.
#[derive(Clone, Debug)]
pub struct CheckReport {
    pub(super) reading: Reading,
    pub(super) verdict: Verdict,
    /// `None` if the plan is illegal, or the puzzle is past the limits.
    pub(super) best: Option<Best>,
    /// "time" or "cost", if the puzzle has either.
    pub(super) measure: Option<&'static str>,
    pub(super) language: Voice,
    pub(super) hints: Hints,
}

/// What the state space knows. Each is `None` if there is no way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Best {
    pub fewest: Option<u32>,
    pub remaining: Option<u32>,
    pub least_cost: Option<u64>,
}

impl CheckReport {
    /// The plan that was judged. For couples, its states and moves are those of the
    /// [folded puzzle](crate::Puzzle::folded_couples).
    pub fn plan(&self) -> &Plan {
        &self.reading.plan
    }

    /// How good the plan is. One that solves the puzzle but was not compared is [`Verdict::Solved`].
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Whether the plan was compared with the best. It was if it is legal, and the puzzle within the limits.
    pub fn was_compared(&self) -> bool {
        self.best.is_some()
    }

    /// The length of the best plan; `None` if there is none, or this plan was not compared.
    pub fn fewest_crossings(&self) -> Option<u32> {
        self.best?.fewest
    }

    /// How many crossings more than the fewest this plan takes, if it solves the puzzle.
    pub fn extra_crossings(&self) -> Option<u64> {
        let fewest = self.fewest_crossings().filter(|_| self.remaining_crossings() == Some(0))?;
        self.plan().crossings().checked_sub(fewest.into())
    }

    /// How far from the goal the plan ends; `None` if no way leads there, or it was not compared.
    pub fn remaining_crossings(&self) -> Option<u32> {
        self.best?.remaining
    }

    /// Whether the plan is a list of tuples, the only kind that has columns.
    pub fn has_tuples(&self) -> bool {
        self.reading.has_tuples
    }

    /// For an illegal list of tuples, an order of its [columns](crate::Checker::columns) that makes it legal.
    pub fn legal_columns(&self) -> Option<&str> {
        self.reading.legal_columns.as_deref()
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

    pub(super) fn record(&self) -> Record {
        let plan = self.plan();
        let verdict = match self.verdict {
            Verdict::Optimal => "optimal",
            Verdict::Solved => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
        };
        let mut record = Record::default()
            .with("verdict", verdict)
            .with("crossings", plan.crossings())
            .with("state", &*self.reading.state);
        if let Some(fault) = plan.fault() {
            record = record.with("step", fault.step()).with("reason", fault.reason());
            record = record
                .with("possible_moves", self.reading.possible_moves.clone())
                .with("code", fault.code());
            record = record
                .with_any("columns", self.legal_columns())
                .with_any("hint", self.columns_in_words());
        } else if let Some(best) = self.best {
            record = record.with("fewest_crossings", or_minus_one(best.fewest));
            record = match self.extra_crossings() {
                Some(extra) => record.with("extra_crossings", extra),
                None => record.with("remaining_crossings", or_minus_one(best.remaining)),
            };
        }
        record
            .with_any("compared", plan.fault().is_none().then_some(self.was_compared()))
            .with_any("cost", self.measure.and(Some(plan.cost())))
            .with_any(
                "least_cost",
                self.measure.and(self.best).map(|best| or_minus_one(best.least_cost)),
            )
    }

    fn sentences(&self) -> Vec<String> {
        match self.plan().fault() {
            Some(fault) => {
                self.fault_in_words(fault).into_iter().chain(self.columns_in_words()).collect()
            }
            None if self.verdict == Verdict::Unfinished => vec![self.unfinished_in_words()],
            None => vec![self.solved_in_words()],
        }
    }

    fn solved_in_words(&self) -> String {
        let (language, made, cost) = (self.language, self.plan().crossings(), self.plan().cost());
        match (self.best.and_then(|best| best.least_cost), self.measure) {
            (None, _) => {
                language.say(words::PLAN_UNCOMPARED, &[&made, &language.word(words::NOT_COMPARED)])
            }
            (Some(least), Some(measure)) if least == cost => {
                language.say(words::PLAN_CHEAPEST, &[&measure, &cost])
            }
            (Some(least), Some(measure)) => {
                language.say(words::PLAN_DEARER, &[&measure, &cost, &(cost - least), &least])
            }
            (Some(least), None) if least == made => language.say(words::PLAN_OPTIMAL, &[&made]),
            (Some(least), None) => {
                language.say(words::PLAN_SOLVED, &[&made, &(made - least), &least])
            }
        }
    }

    fn unfinished_in_words(&self) -> String {
        let language = self.language;
        let outlook = match self.best.map(|best| best.remaining) {
            Some(Some(remaining)) => language.say(words::GOAL_AWAY, &[&remaining]),
            Some(None) => language.word(words::GOAL_OUT_OF_REACH).into(),
            None => language.word(words::NOT_COMPARED).into(),
        };
        language
            .say(words::PLAN_UNFINISHED, &[&self.plan().crossings(), &self.reading.state, &outlook])
    }

    fn fault_in_words(&self, fault: &Fault) -> [String; 2] {
        let language = self.language;
        let possible = match self.reading.possible_moves.as_deref() {
            None => language.word(words::TOO_MANY_TO_LIST).into(),
            Some([]) => language.word(words::NONE).into(),
            Some(moves) => match moves.split_at(moves.len().min(MAX_MOVES_PRINTED)) {
                (shown, []) => shown.join(" "),
                (shown, more) => language.say(words::AND_MORE, &[&shown.join(" "), &more.len()]),
            },
        };
        [
            language.say(words::PLAN_ILLEGAL, &[&fault.step(), &fault.reason()]),
            language.say(words::POSSIBLE_MOVES, &[&self.reading.state, &possible]),
        ]
    }

    fn columns_in_words(&self) -> Option<String> {
        let (order, language) = (self.legal_columns()?, self.language);
        let hint = self.hints.0.map(|dialect| {
            language.say(words::HINT_COLUMNS, &[&dialect.setting(Setting::Columns, order)])
        });
        Some(language.join(
            [language.say(words::OTHER_COLUMNS, &[&order])].into_iter().chain(hint),
            words::SPACE,
        ))
    }
}
