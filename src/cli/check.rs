//! `rivercross check`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::choices::{REPORT_FORMATS, named};
use super::puzzle_args::PuzzleArgs;
use super::{Answer, input, output, progress};
use crate::plan::MAX_PLAN_BYTES;
use crate::{CheckReport, Plan, ReportFormat};

/// Replay a written plan and judge it
#[derive(clap::Args)]
#[command(after_help = "\
A plan lists operators (P11 Q10), loads (MC M, or [[\"M\",\"C\"],[\"M\"]]) or states ((3,3,1) (2,2,0)).

Examples:
  rivercross check plan.txt
  echo 'CC C MM M CC' | rivercross check -
  rivercross check -p couples -n 5 -k 3 -f json answer.txt

Exit status 1 means that the plan is illegal or unfinished.")]
pub struct Args {
    /// The file that holds the plan, or - for standard input
    plan: PathBuf,

    /// The format of the verdict
    #[arg(short, long, default_value = "text", ignore_case = true, value_parser = named(REPORT_FORMATS))]
    format: ReportFormat,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let puzzle = self.puzzle.puzzle()?;
        if self.plan != Path::new("-") && self.plan.extension().is_none() && !self.plan.exists() {
            bail!(
                "there is no file called {}; to give the plan itself, write: echo 'PLAN' | rivercross check -",
                self.plan.display()
            );
        }
        let text = input::read(&self.plan, MAX_PLAN_BYTES)?;
        let plan = progress::during("Replaying", |_| Plan::read(&puzzle, &text))
            .with_context(|| input::name(&self.plan))?;
        drop(text);
        let solves = plan.fault().is_none() && plan.reached() == puzzle.goal();
        let ending = if solves { "solves the puzzle" } else { "is unfinished" };
        let report = progress::during("Building", |progress| {
            CheckReport::new_reporting(&puzzle, plan, self.puzzle.limits(), progress)
        });
        let report = report.with_context(|| {
            format!("the plan is legal and {ending}, but cannot be compared with the best")
        })?;
        output::print(|out, _| report.write(self.format, out))?;
        Ok(solves.into())
    }
}
