//! `rivercross check`

use std::cell::{Cell, RefCell};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::output::OutputArgs;
use super::{Answer, Terminal};
use crate::frontend::files::Files;
use crate::frontend::options::{CheckOptions, PuzzleOptions};
use crate::frontend::targets::Target;
use crate::frontend::{Frontend, Notice, clashes, input};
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
    #[command(flatten)]
    check: CheckOptions,

    /// Read JSON Lines with a plan, and perhaps an id and settings such as n and k; write a line for each
    #[arg(long)]
    batch: bool,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl Args {
    pub fn run(self, terminal: &Terminal) -> Result<Answer> {
        let targets = match self.batch {
            true => self.output.target_for_lines(terminal)?,
            false => self.output.targets(terminal)?,
        };
        clashes::check(&targets, &self.inputs())?;
        let checker = self.check.checker(self.puzzle.checker(terminal)?, terminal)?;
        if self.plan != Path::new("-") && self.plan.extension().is_none() && !self.plan.exists() {
            bail!(
                "there is no file called {}; to give the plan itself, write: echo 'PLAN' | rivercross check -",
                self.plan.display()
            );
        }
        if self.batch {
            self.check_batch(checker, &targets[0], terminal)
        } else {
            self.check_one(checker, &targets, terminal)
        }
    }

    fn inputs(&self) -> Vec<PathBuf> {
        [self.puzzle.open.inputs(), vec![self.plan.clone()]].concat()
    }

    fn check_one(
        &self,
        mut checker: Checker,
        targets: &[Target],
        terminal: &Terminal,
    ) -> Result<Answer> {
        let text = input::read(&self.plan, MAX_PLAN_BYTES)?;
        let report =
            terminal.during("Checking", |progress| checker.check_reporting(&text, progress));
        let report = report.with_context(|| input::name(&self.plan))?;
        let files = Files::default().with_report(targets, |format, out| report.write(format, out));
        files.write(&self.inputs(), terminal)?;
        self.check.warn_if_idle(&report, terminal);
        Ok(report.verdict().is_success().into())
    }

    fn check_batch(
        &self,
        checker: Checker,
        target: &Target,
        terminal: &Terminal,
    ) -> Result<Answer> {
        let work = RefCell::new((checker, BufReader::new(input::stream(&self.plan)?)));
        let (tally, mut files) = (Cell::new(Tally::default()), Files::default());
        files.add(target.clone(), |out, _| {
            let (checker, lines) = &mut *work.borrow_mut();
            checker.check_batch(lines, out).map(|judged| tally.set(judged))
        });
        files.write(&self.inputs(), terminal)?;
        terminal.tell(Notice::Note(work.borrow().0.summary(tally.get())));
        Ok(Answer::Yes)
    }
}
