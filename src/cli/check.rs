//! `rivercross check`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::json::Object;
use super::puzzle_args::PuzzleArgs;
use super::report::ReportFormat::{self, Json, Text};
use super::targets::one_of;
use super::{Answer, input, output, progress};
use crate::export::or_minus_one;
use crate::plan::MAX_PLAN_BYTES;
use crate::{Fault, Plan, Puzzle, StateSpace, Verdict};

const MAX_MOVES_PRINTED: usize = 30;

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
    #[arg(short, long, default_value = "text", ignore_case = true, value_parser = one_of(&[Text, Json]))]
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
        if let Some(fault) = plan.fault() {
            output::print(|out, _| self.write_fault(out, &puzzle, &plan, fault))?;
            return Ok(Answer::No);
        }
        let solves = plan.reached() == puzzle.goal();
        let ending = if solves { "solves the puzzle" } else { "is unfinished" };
        let space = self.puzzle.build(puzzle);
        let space = space.with_context(|| {
            format!("the plan is legal and {ending}, but cannot be compared with the best")
        })?;
        output::print(|out, _| self.write_verdict(out, &space, &plan))?;
        Ok(solves.into())
    }

    fn write_fault(
        &self,
        out: &mut dyn Write,
        puzzle: &Puzzle,
        plan: &Plan,
        fault: &Fault,
    ) -> io::Result<()> {
        let (state, possible) = (puzzle.state_label(plan.reached()), fault.possible_moves());
        if self.format == Json {
            let mut object = begin_json(out, "illegal", plan, &state)?;
            object.member("step", fault.step())?;
            object.member("reason", fault.reason())?;
            let labels = possible
                .map(|moves| moves.iter().map(|&m| puzzle.move_label(m)).collect::<Vec<_>>());
            object.member("possible_moves", labels)?;
            return object.end();
        }
        let possible =
            match possible.map(|moves| moves.split_at(moves.len().min(MAX_MOVES_PRINTED))) {
                None => "too many to list".into(),
                Some(([], _)) => "none".into(),
                Some((shown, [])) => puzzle.move_labels(shown.to_vec()),
                Some((shown, rest)) => {
                    format!("{} and {} more", puzzle.move_labels(shown.to_vec()), rest.len())
                }
            };
        writeln!(out, "Illegal at step {}: {}.", fault.step(), fault.reason())?;
        writeln!(out, "Possible moves from {state}: {possible}")
    }

    fn write_verdict(
        &self,
        out: &mut dyn Write,
        space: &StateSpace,
        plan: &Plan,
    ) -> io::Result<()> {
        let (made, fewest) = (plan.crossings(), or_minus_one(space.crossings()));
        let (state, remaining) =
            (space.puzzle().state_label(plan.reached()), space.to_goal(plan.reached()));
        let extra = made as i64 - fewest;
        let crossings = |n: u64| format!("{n} crossing{}", if n == 1 { "" } else { "s" });
        let (verdict, sentence) = match (plan.verdict(space), remaining) {
            (Verdict::Optimal, _) => {
                ("optimal", format!("Optimal: solved in {}, the fewest possible", crossings(made)))
            }
            (Verdict::Solved, _) => (
                "solved",
                format!("Solved in {}, {extra} more than the best ({fewest})", crossings(made)),
            ),
            (_, remaining) => {
                let outlook = remaining
                    .map_or("the goal cannot be reached: the puzzle has no solution".into(), |n| {
                        format!("the goal is {} away", crossings(n.into()))
                    });
                (
                    "unfinished",
                    format!("Unfinished: legal for {}, up to {state}; {outlook}", crossings(made)),
                )
            }
        };
        if self.format != Json {
            return writeln!(out, "{sentence}.");
        }
        let mut object = begin_json(out, verdict, plan, &state)?;
        object.member("fewest_crossings", fewest)?;
        match remaining {
            Some(0) => object.member("extra_crossings", extra)?,
            _ => object.member("remaining_crossings", or_minus_one(remaining))?,
        }
        object.end()
    }
}

fn begin_json<'a>(
    out: &'a mut dyn Write,
    verdict: &str,
    plan: &Plan,
    state: &str,
) -> io::Result<Object<'a>> {
    let mut object = Object::new(out);
    object.member("verdict", verdict)?;
    object.member("crossings", plan.crossings())?;
    object.member("state", state)?;
    Ok(object)
}
