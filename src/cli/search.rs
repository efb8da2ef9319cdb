//! `rivercross search`

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::figure_args::FigureArgs;
use super::numbers::how_many;
use super::puzzle_args::PuzzleArgs;
use super::report_args::ReportArgs;
use super::search_args::SearchArgs;
use super::targets::{self, FOR_PICTURES, FileFormat, Target};
use super::{Answer, clashes, hints, output, progress, tell, warn_idle};
use crate::language::words;

use crate::search::{DEFAULT_TRACE_LIMIT, loads_to_try};
use crate::space::count_legal_states;
use crate::{Comparison, SearchReport};

/// Trace the textbook OPEN/CLOSED search
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross search
  rivercross search --strategy astar --tree tree.svg
  rivercross search --size slide --frames --tree steps.pdf
  rivercross search --strategy dfs --depth-limit 11 --order 10,01,11,20,02
  rivercross search -p bridge --compare
  rivercross search --compact --lang zh -o trace.md

Exit status 1 means that the search found no solution.")]
pub struct Args {
    #[command(flatten)]
    search: SearchArgs,
    /// Run every strategy, and tabulate what each does
    #[arg(long, conflicts_with_all = ["strategy", "compact", "limit", "tree"])]
    compare: bool,
    /// Make the table for paper: without CLOSED, and without the children that are dropped
    #[arg(long)]
    compact: bool,
    /// List at most N removals; the search itself goes on
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TRACE_LIMIT)]
    #[arg(value_parser = how_many, allow_negative_numbers = true)]
    limit: usize,

    /// Also draw the search tree, as .svg, .pdf, .png, .tex, .dot or .html; repeat for several
    #[arg(long, value_name = "FILE")]
    tree: Vec<PathBuf>,

    #[command(flatten)]
    report: ReportArgs,

    #[command(flatten)]
    style: FigureArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let (search, trees) = (
            if self.compare { self.search.settings() } else { self.search.search()? }
                .trace_limit(self.limit),
            self.trees()?,
        );
        let (targets, language) = (self.report.targets()?, self.report.lang);
        clashes::check(trees.iter().chain(&targets), self.puzzle.file())?;
        self.style.check(&trees, language)?;
        let (puzzle, limits) =
            (self.search.order.apply(self.puzzle.puzzle(language)?)?, self.puzzle.limits());

        // Refuse before the graph is built.
        loads_to_try(&puzzle, count_legal_states(&puzzle, limits)?, limits)?;
        let space = self.puzzle.build(puzzle)?;
        if self.compare {
            let comparison = progress::during("Searching", |progress| {
                Comparison::new_reporting(&space, search, progress)
            })?
            .language(language);
            output::write_all(
                &self.report.jobs(&targets, |format, out| comparison.write(format, out)),
            )?;
            return Ok(comparison.found_solution().into());
        }
        let trace =
            progress::during("Searching", |progress| search.run_reporting(&space, progress))?;
        let painted = self.style.paint_search(&self.style.drawing(language), &trace, &trees)?;
        clashes::check(painted.targets().chain(&targets), self.puzzle.file())?;
        let mut report = SearchReport::new(&trace).language(language).compact(self.compact);
        report.hints = hints::FLAGS;

        let mut jobs = painted.jobs();
        jobs.extend(self.report.jobs(&targets, |format, out| report.write(format, out)));
        output::write_all(&jobs)?;
        painted.tell();
        if targets.iter().all(|target| target.format == FileFormat::Csv) {
            report.conclusion().iter().for_each(|sentence| tell("note", sentence));
        }
        if self.compact && targets.iter().all(|target| target.format == FileFormat::Json) {
            warn_idle("--compact", words::JSON_HAS_NO_TABLE, language);
        }
        report.warning().iter().for_each(|sentence| tell("warning", sentence));
        Ok(trace.solution().is_some().into())
    }

    fn trees(&self) -> Result<Vec<Target>> {
        if self.tree.is_empty() && self.style != FigureArgs::default() {
            bail!(
                "the flags for a figure, such as --size and --bare, apply only to the tree; add --tree FILE"
            );
        }

        let trees = self.tree.iter().map(|path| match FileFormat::of(path, FOR_PICTURES)? {
            Some(format) => Target::new(path, format),
            None => bail!(
                "cannot tell the format of {}; end its name in {}",
                path.display(),
                targets::endings(FOR_PICTURES)
            ),
        });
        targets::without_repeats(trees)
    }
}
