//! `rivercross solve`

use std::ops::RangeInclusive;

use anyhow::Result;

use super::numbers::{how_many, ordinal, range};
use super::puzzle_args::{OrderArgs, PuzzleArgs};
use super::report_args::ReportArgs;
use super::targets::{FileFormat, Target};
use super::{Answer, clashes, hints, output, progress, warn_idle};
use crate::language::words;
use crate::{Scope, SolveReport, StateSpace};

/// Count the states and list the solutions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross solve
  rivercross solve -n 5 -k 3 --all -o all.json
  rivercross solve --table --lang zh -o states.md
  rivercross solve -k 3 --loop-free --all

Exit status 1 means that there is no solution.")]
pub struct Args {
    /// List at most N solutions [default: 10, or fewer if they are very long]
    #[arg(long, value_name = "N", value_parser = how_many, allow_negative_numbers = true)]
    limit: Option<usize>,

    /// List every solution
    #[arg(long, conflicts_with = "limit")]
    all: bool,

    /// List the routes of any length that repeat no state, not only the shortest
    #[arg(long)]
    loop_free: bool,

    /// Show shortest solution I step by step, or each of a range such as 1..4 [default: 1]
    #[arg(long, value_name = "I", value_parser = |text: &str| range(text, ordinal))]
    #[arg(conflicts_with = "loop_free", allow_negative_numbers = true)]
    solution: Option<RangeInclusive<u64>>,
    #[command(flatten)]
    order: OrderArgs,

    /// Also define the operators, and list every state with its status and the reason
    #[arg(long)]
    table: bool,

    #[command(flatten)]
    report: ReportArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let targets = self.report.targets()?;
        clashes::check(&targets, self.puzzle.file())?;
        let puzzle = self.order.apply(self.puzzle.puzzle(self.report.lang)?)?;

        if self.table
            && let Err(too_many) = self.puzzle.limits().check_listing(&puzzle, Scope::All)
        {
            return Err(hints::too_many_to_list(&too_many, "leave out --table"));
        }
        let space = self.puzzle.build(puzzle)?;
        let report = self.report(&space)?;
        progress::during("Counting", |progress| space.count_paths(progress));
        output::write_all(&self.report.jobs(&targets, |format, out| report.write(format, out)))?;
        self.warn_of_idle_flags(&space, &targets);
        Ok(space.crossings().is_some().into())
    }

    fn warn_of_idle_flags(&self, space: &StateSpace, targets: &[Target]) {
        let is_csv = targets.iter().all(|target| target.format == FileFormat::Csv);
        let (chooses, language) = (self.solution.is_some(), self.report.lang);
        if chooses && space.crossings().is_none() {
            warn_idle("--solution", words::HAS_NO_SOLUTION, language);
        } else if chooses && is_csv && self.table {
            warn_idle("--solution", words::CSV_HAS_ONE_TABLE, language);
        }
        let listing = [
            ("--limit", self.limit.is_some()),
            ("--all", self.all),
            ("--loop-free", self.loop_free),
        ];
        for (flag, is_given) in listing {
            if is_given && is_csv && (self.table || chooses) {
                warn_idle(flag, words::CSV_HAS_ONE_TABLE, language);
            }
        }
    }

    fn report<'a>(&self, space: &'a StateSpace) -> Result<SolveReport<'a>> {
        let mut report =
            SolveReport::new(space).language(self.report.lang).loop_free(self.loop_free);
        report.hints = hints::FLAGS;
        report = self.limit.into_iter().fold(report, SolveReport::limit);
        if self.all {
            report = report.all();
        }
        if let Some(numbers) = self.solution.clone().filter(|_| space.crossings().is_some()) {
            report = report.solutions(numbers)?;
        }
        Ok(if self.table { report.state_table()? } else { report })
    }
}
