//! `rivercross export`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::choices::{LANGUAGES, SCOPES, named};
use super::output::{self, Job};
use super::puzzle_args::PuzzleArgs;
use super::relay::relay;
use super::report_args::{BomArgs, warn_if_only_data};
use super::targets::{self, FOR_EXPORTS, FileFormat, Target, one_of};
use super::{Answer, clashes, draw, graphviz, progress, tell};
use crate::export::suits_graphviz;
use crate::language::words;
use crate::space::{Blueprint, HEADING_DIGITS, count_legal_states};
use crate::{Drawing, Export, Format, Language, Puzzle, Scope, StateSpace};

const QUICKLY_MEASURED_STATES: usize = 5_000_000;
const NO_PICTURE: &str = "the picture (SVG, PDF or PNG) cannot be made";

/// Write the graph as DOT, JSON, GraphML or CSV
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross export -o classic.dot && dot -Tsvg classic.dot -o classic.svg
  rivercross export -o classic.dot -o classic.json -o classic.graphml
  rivercross export -n 5 -k 3 -o g.nodes.csv -o g.edges.csv
  rivercross export -n 100000 -k 4 --states legal -o long.graphml")]
pub struct Args {
    /// A file to write, in the format its extension names; repeat for several [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,

    /// The format for standard output and for other extensions; svg, pdf and png give the default
    /// figure [default: dot]
    #[arg(short, long, ignore_case = true, value_parser = one_of(FOR_EXPORTS))]
    format: Option<FileFormat>,

    /// Which states to keep
    #[arg(long, value_parser = named(SCOPES), default_value = "all", value_name = "WHICH")]
    states: Scope,

    /// The language of the title and legend in DOT, and of a picture; the data stay in English
    #[arg(long, value_parser = named(LANGUAGES), default_value = "en")]
    lang: Language,

    #[command(flatten)]
    bom: BomArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

const WITHOUT_WORDS: &[FileFormat] =
    &[FileFormat::Json, FileFormat::Graphml, FileFormat::NodesCsv, FileFormat::EdgesCsv];

fn data_format(format: FileFormat) -> Option<Format> {
    match format {
        FileFormat::Dot => Some(Format::Dot),
        FileFormat::Json => Some(Format::Json),
        FileFormat::Graphml => Some(Format::GraphMl),
        FileFormat::NodesCsv => Some(Format::NodesCsv),
        FileFormat::EdgesCsv => Some(Format::EdgesCsv),
        _ => None,
    }
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let targets = targets::resolve(&self.output, self.format, FOR_EXPORTS)?;
        clashes::check(&targets, self.puzzle.file())?;
        self.bom.warn_if_idle(&targets, self.lang);
        warn_if_only_data(&targets, WITHOUT_WORDS, self.lang);
        let wants_figure = targets.iter().any(|target| data_format(target.format).is_none());
        let puzzle = self.puzzle.puzzle(self.lang)?;
        if wants_figure {
            draw::check_size(&puzzle).context(NO_PICTURE)?;
        }
        self.check_listing(&puzzle)?;
        let space = self.puzzle.build(puzzle)?;
        let export = Export::new(&space, self.states)?.language(self.lang);
        let has_audience = io::stderr().is_terminal();
        if has_audience || targets.iter().any(|target| !target.format.is_csv()) {
            progress::during("Counting", |progress| space.count_paths(progress));
        }

        let draw = || Drawing::new().language(self.lang).scope(self.states).draw(&space);
        let figure = wants_figure.then(draw).transpose().context(NO_PICTURE)?;
        let mut jobs = Vec::new();
        for target in &targets {
            if let Some(format) = data_format(target.format) {
                let job = Job::new(target, move |out, progress| {
                    relay(out, |out| export.write_reporting(format, out, progress))
                });
                jobs.push(job.with_bom(self.bom.bom));
            } else if let Some(figure) = &figure {
                jobs.push(draw::job(figure, target, graphviz::PRINT_DPI)?);
            }
        }
        output::write_all(&jobs)?;

        if has_audience {
            let _ = writeln!(io::stderr(), "{}", self.summary(&space, &targets));
        }
        figure.iter().for_each(draw::tell_omissions);
        if targets.iter().any(|target| target.format == FileFormat::Dot) {
            tell_if_too_large_for_dot(space.size_of(self.states));
        }
        Ok(Answer::Yes)
    }

    fn check_listing(&self, puzzle: &Puzzle) -> Result<()> {
        let limits = self.puzzle.limits();
        let Err(too_many) = limits.check_listing(puzzle, self.states) else { return Ok(()) };
        // Suggest leaving out the illegal states only if that would help, as far as a quick look tells.
        if count_legal_states(puzzle, limits)? < QUICKLY_MEASURED_STATES {
            Blueprint::new(puzzle, limits)?;
        }
        bail!("{too_many}; leave out the illegal ones with --states legal, or raise --max-states")
    }

    /// What was written, and what was found.
    fn summary(&self, space: &StateSpace, targets: &[Target]) -> String {
        let (language, (states, moves)) = (self.lang, space.size_of(self.states));
        let name = |target: &Target| match target.is_stdout() {
            true => language.word(words::STANDARD_OUTPUT).into(),
            false => target.name(),
        };
        let names = language.join(targets.iter().map(name), words::LIST);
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
