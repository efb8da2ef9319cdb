//! `rivercross export`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::choices::{LANGUAGES, SCOPES, named};
use super::figure_args::{FigureArgs, PageArgs};
use super::output::{self, Job};
use super::puzzle_args::PuzzleArgs;
use super::relay::relay;
use super::report_args::{BomArgs, warn_if_only_data};
use super::targets::{self, FOR_EXPORTS, FileFormat, Target, one_of};
use super::{Answer, clashes, hints, progress, tell, warn_idle};
use crate::export::suits_graphviz;
use crate::language::{Voice, words};
use crate::space::{Blueprint, HEADING_DIGITS, count_legal_states};
use crate::{Export, Language, Puzzle, Scope, StateSpace};

const QUICKLY_MEASURED_STATES: usize = 5_000_000;

/// Write the graph as DOT, JSON, GraphML or CSV, or as a web page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross export -o classic.dot && dot -Tsvg classic.dot -o classic.svg
  rivercross export -o classic.dot -o classic.json -o classic.graphml
  rivercross export -o explorer.html
  rivercross export -n 5 -k 3 -o g.nodes.csv -o g.edges.csv
  rivercross export -n 100000 -k 4 --states legal -o long.graphml")]
pub struct Args {
    /// A file to write, in the format its extension names; repeat for several [default: standard output]
    #[arg(short, long, value_name = "FILE", display_order = 0)]
    output: Vec<PathBuf>,

    /// The format for standard output and for other extensions; svg, pdf, png and tikz give the default
    /// figure [default: dot]
    #[arg(short, long, ignore_case = true, value_parser = one_of(FOR_EXPORTS))]
    format: Option<FileFormat>,

    /// Which states to keep
    #[arg(long, value_parser = named(SCOPES), default_value = "all", value_name = "WHICH")]
    states: Scope,

    /// Add paths_through, path_share, unavoidable, component, x and y
    #[arg(long)]
    extras: bool,
    /// The language of the title and legend in DOT, and of a picture; the data stay in English
    #[arg(long, value_parser = named(LANGUAGES), default_value = "en")]
    lang: Language,

    #[command(flatten)]
    bom: BomArgs,

    #[command(flatten)]
    page: PageArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

const WITHOUT_WORDS: &[FileFormat] =
    &[FileFormat::Json, FileFormat::Graphml, FileFormat::NodesCsv, FileFormat::EdgesCsv];

impl Args {
    pub fn run(self) -> Result<Answer> {
        let targets = targets::resolve(&self.output, self.format, FOR_EXPORTS)?;
        clashes::check(&targets, self.puzzle.file())?;

        self.warn_of_idle_flags(&targets);
        let (names, style) = (self.names(&targets), FigureArgs::from(self.page));
        let (data, pictures): (Vec<_>, Vec<_>) =
            targets.into_iter().partition(|target| target.format.for_data().is_some());
        style.check(&pictures, self.lang)?;
        let puzzle = self.puzzle.puzzle(self.lang)?;
        if !data.is_empty() {
            self.check_listing(&puzzle)?;
        }
        let space = self.puzzle.build(puzzle)?;
        let has_audience = io::stderr().is_terminal();
        if has_audience || data.iter().any(|target| !target.format.is_csv()) {
            progress::during("Counting", |progress| space.count_paths(progress));
        }

        let painted =
            style.paint_space(&style.drawing(self.lang).scope(self.states), &space, &pictures)?;
        let mut jobs = data.iter().map(|t| self.job(&space, t)).collect::<Result<Vec<_>>>()?;
        jobs.extend(painted.jobs());
        output::write_all(&jobs)?;

        if has_audience {
            let _ = writeln!(io::stderr(), "{}", self.summary(&space, &names));
        }
        painted.tell();
        if data.iter().any(|target| target.format == FileFormat::Dot) {
            tell_if_too_large_for_dot(space.size_of(self.states));
        }
        Ok(Answer::Yes)
    }

    fn job<'a>(&self, space: &'a StateSpace, target: &'a Target) -> Result<Job<'a>> {
        let export = Export::new(space, self.states)?.language(self.lang);
        let export = export
            .theme(self.page.theme.unwrap_or_default())
            .size(self.page.size.unwrap_or_default());
        let export = if self.extras { export.extras()? } else { export };
        let format = target.format.for_data().expect("pictures are written apart");
        let job = Job::new(target, move |out, progress| {
            relay(out, |out| export.write_reporting(format, out, progress))
        });
        Ok(job.with_bom(self.bom.bom))
    }

    fn warn_of_idle_flags(&self, targets: &[Target]) {
        self.bom.warn_if_idle(targets, self.lang);
        warn_if_only_data(targets, WITHOUT_WORDS, self.lang);
        if self.extras && targets.iter().all(|target| target.format.for_data().is_none()) {
            warn_idle("--extras", words::NO_DATA, self.lang);
        }
        let PageArgs { size, text_size, theme } = self.page;
        let flags = [
            ("--size", size.is_some()),
            ("--theme", theme.is_some()),
            ("--text-size", text_size.is_some()),
        ];
        if targets.iter().all(|target| WITHOUT_WORDS.contains(&target.format)) {
            for (flag, _) in flags.into_iter().filter(|&(_, is_given)| is_given) {
                warn_idle(flag, words::NOTHING_DRAWN, self.lang);
            }
        } else if text_size.is_some() && targets.iter().all(|t| t.format.for_data().is_some()) {
            warn_idle("--text-size", words::NO_FIGURE, self.lang);
        }
    }

    fn check_listing(&self, puzzle: &Puzzle) -> Result<()> {
        let limits = self.puzzle.limits();
        let Err(too_many) = limits.check_listing(puzzle, self.states) else { return Ok(()) };
        // Suggest leaving out the illegal states only if that would help, as far as a quick look tells.
        if count_legal_states(puzzle, limits)? < QUICKLY_MEASURED_STATES {
            Blueprint::new(puzzle, limits)?;
        }
        Err(hints::too_many_to_list(&too_many, "leave out the illegal ones with --states legal"))
    }

    fn names(&self, targets: &[Target]) -> String {
        let name = |target: &Target| match target.is_stdout() {
            true => self.lang.word(words::STANDARD_OUTPUT).into(),
            false => target.name(),
        };
        Voice::from(self.lang).join(targets.iter().map(name), words::LIST)
    }

    /// What was written, and what was found.
    fn summary(&self, space: &StateSpace, names: &str) -> String {
        let (language, (states, moves)) =
            (space.puzzle().voice(self.lang), space.size_of(self.states));
        let lines = [
            language.say(words::WROTE, &[&states, &moves, &names]),
            space.census().in_words(language),
            space.outcome_in_words(HEADING_DIGITS, language),
        ];
        lines.join("\n")
    }
}

fn tell_if_too_large_for_dot(size @ (states, moves): (u64, u64)) {
    if !suits_graphviz(size) {
        let message = format!(
            "{states} states and {moves} moves are too many for dot, so the DOT file has tooltips \
             in place of edge labels; for a picture, keep fewer states with --states reachable or \
             --states shortest, lay it out with sfdp, or try `rivercross draw`"
        );
        tell("note", message);
    }
}
