//! `rivercross check`

use std::cell::{Cell, RefCell};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::output::Job;
use super::puzzle_args::PuzzleArgs;
use super::report_args::ReportArgs;
use super::targets::Target;
use super::{Answer, clashes, hints, input, output, progress, tell, warn_idle};
use crate::language::words;
use crate::plan::MAX_PLAN_BYTES;
use crate::{Checker, Tally};

/// Replay a written plan and judge it
#[derive(clap::Args)]
#[command(after_help = "\
A plan lists operators (P11 Q10), loads (MC M, or [[\"M\",\"C\"],[\"M\"]]) or states ((3,3,1) (2,2,0)).

Examples:
  rivercross check plan.txt
  echo 'CC C MM M CC' | rivercross check -
  rivercross check -p couples -n 100 -k 4 --extract answer.txt -o verdict.json
  rivercross check -p couples --batch answers.jsonl -o verdicts.jsonl

Exit status 1 means that the plan is illegal or unfinished, or that the answer gave up.")]
pub struct Args {
    /// The file that holds the plan, or - for standard input
    plan: PathBuf,
    /// What each place in a state's tuple holds, such as c,m,b; b is the boat
    #[arg(long, value_name = "ORDER")]
    columns: Option<String>,
    /// Find the plan in a longer answer, or its claim that there is no solution
    #[arg(long)]
    extract: bool,
    /// Read JSON Lines with a plan, and perhaps an id and settings such as n and k; write a line for each
    #[arg(long)]
    batch: bool,

    #[command(flatten)]
    report: ReportArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let targets = if self.batch {
            vec![self.report.target_for_lines()?]
        } else {
            self.report.targets()?
        };
        clashes::check(&targets, self.puzzle.file().into_iter().chain([self.plan.as_path()]))?;
        let checker =
            Checker::new(self.puzzle.recipe(self.report.lang)?).limits(self.puzzle.limits());
        let mut checker = checker.extract(self.extract).language(self.report.lang);
        if let Some(order) = &self.columns {
            checker = checker.columns(order);
        }
        checker.hints = hints::FLAGS;
        checker.prepare()?;
        if self.plan != Path::new("-") && self.plan.extension().is_none() && !self.plan.exists() {
            bail!(
                "there is no file called {}; to give the plan itself, write: echo 'PLAN' | rivercross check -",
                self.plan.display()
            );
        }
        if self.batch {
            self.check_batch(checker, &targets[0])
        } else {
            self.check_one(checker, &targets)
        }
    }

    fn check_one(&self, mut checker: Checker, targets: &[Target]) -> Result<Answer> {
        let text = input::read(&self.plan, MAX_PLAN_BYTES)?;
        let report =
            progress::during("Checking", |progress| checker.check_reporting(&text, progress));
        let report = report.with_context(|| input::name(&self.plan))?;
        output::write_all(&self.report.jobs(targets, |format, out| report.write(format, out)))?;
        if self.columns.is_some() && !report.has_tuples() {
            warn_idle("--columns", words::NO_TUPLES, self.report.lang);
        }
        Ok(report.verdict().is_success().into())
    }

    fn check_batch(&self, checker: Checker, target: &Target) -> Result<Answer> {
        let work = RefCell::new((checker, BufReader::new(input::stream(&self.plan)?)));
        let tally = Cell::new(Tally::default());
        output::write_all(&[Job::new(target, |out, _| {
            let (checker, lines) = &mut *work.borrow_mut();
            checker.check_batch(lines, out).map(|judged| tally.set(judged))
        })])?;
        tell("note", work.borrow().0.summary(tally.get()));
        Ok(Answer::Yes)
    }
}
