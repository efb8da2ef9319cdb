//! `rivercross solve`

use anyhow::{Result, bail};

use super::choices::{LANGUAGES, REPORT_FORMATS, named};
use super::numbers::{how_many, ordinal};
use super::puzzle_args::{OrderArgs, PuzzleArgs};
use super::{Answer, hints, output, progress};
use crate::{Language, ReportFormat, Scope, SolveReport, StateSpace};

/// Count the states and list the solutions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross solve
  rivercross solve -n 5 -k 3 --all -f json
  rivercross solve --table --lang zh -f markdown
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

    /// Show shortest solution I step by step [default: 1]
    #[arg(long, value_name = "I", value_parser = ordinal, allow_negative_numbers = true)]
    #[arg(conflicts_with = "loop_free")]
    solution: Option<u64>,

    #[command(flatten)]
    order: OrderArgs,

    /// Also list every state, with its status and the reason if it is illegal
    #[arg(long)]
    table: bool,

    /// The language of the report
    #[arg(long, value_parser = named(LANGUAGES), default_value = "en")]
    lang: Language,

    /// The format of the report
    #[arg(short, long, default_value = "text", ignore_case = true, value_parser = named(REPORT_FORMATS))]
    format: ReportFormat,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let puzzle = self.order.apply(self.puzzle.puzzle()?)?;

        if self.table
            && let Err(too_many) = self.puzzle.limits().check_listing(&puzzle, Scope::All)
        {
            bail!("{too_many}; leave out --table, or raise --max-states");
        }
        let space = self.puzzle.build(puzzle)?;
        let report = self.report(&space)?;
        progress::during("Counting", |progress| space.count_paths(progress));
        output::print(|out, _| report.write(self.format, out))?;
        Ok(space.crossings().is_some().into())
    }

    fn report<'a>(&self, space: &'a StateSpace) -> Result<SolveReport<'a>> {
        let mut report = SolveReport::new(space).language(self.lang).loop_free(self.loop_free);
        report.hints = hints::FLAGS;
        report = self.limit.into_iter().fold(report, SolveReport::limit);
        if self.all {
            report = report.all();
        }
        if let Some(number) = self.solution.filter(|_| space.crossings().is_some()) {
            report = report.solution(number)?;
        }
        Ok(if self.table { report.state_table()? } else { report })
    }
}
