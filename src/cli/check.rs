//! `rivercross check`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::puzzle_args::PuzzleArgs;
use super::report_args::ReportArgs;
use super::{Answer, clashes, input, output, progress};
use crate::plan::MAX_PLAN_BYTES;
use crate::{CheckReport, Plan};

/// Replay a written plan and judge it
#[derive(clap::Args)]
#[command(after_help = "\
A plan lists operators (P11 Q10), loads (MC M, or [[\"M\",\"C\"],[\"M\"]]) or states ((3,3,1) (2,2,0)).

Examples:
  rivercross check plan.txt
  echo 'CC C MM M CC' | rivercross check -
  rivercross check -p couples -n 5 -k 3 answer.txt -o verdict.json

Exit status 1 means that the plan is illegal or unfinished.")]
pub struct Args {
    /// The file that holds the plan, or - for standard input
    plan: PathBuf,

    #[command(flatten)]
    report: ReportArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let targets = self.report.targets()?;
        clashes::check(&targets, self.puzzle.file().into_iter().chain([self.plan.as_path()]))?;
        let puzzle = self.puzzle.puzzle(self.report.lang)?;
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
        let report = report.language(self.report.lang);
        output::write_all(&self.report.jobs(&targets, |format, out| report.write(format, out)))?;
        Ok(solves.into())
    }
}
