//! `rivercross export`

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;

use super::choices::{SCOPES, named};
use super::puzzle_args::PuzzleArgs;
use super::relay::relay;
use super::targets::{self, FileFormat};
use super::{Answer, draw, graphviz, output, progress, tell};
use crate::export::suits_graphviz;
use crate::space::{Blueprint, count_legal_states};
use crate::{Drawing, Export, Format, Scope};

const QUICKLY_MEASURED_STATES: usize = 5_000_000;
const NO_PICTURE: &str = "the picture (SVG, PDF or PNG) cannot be made";

/// Write the graph as DOT, JSON, GraphML or CSV
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross export | dot -Tsvg > classic.svg
  rivercross export -o classic.dot -o classic.json -o classic.graphml
  rivercross export -n 5 -k 3 -o g.nodes.csv -o g.edges.csv
  rivercross export -n 100000 -k 4 --states legal -o long.graphml")]
pub struct Args {
    /// A file to write, in the format its extension names; repeat for several [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,

    /// The format for standard output and for other extensions; svg, pdf and png give the default
    /// figure [default: dot]
    #[arg(short, long, ignore_case = true)]
    format: Option<FileFormat>,

    /// Which states to keep
    #[arg(long, value_parser = named(SCOPES), default_value = "all", value_name = "WHICH")]
    states: Scope,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

enum Content {
    Data(Format),
    Picture(Vec<u8>),
}

fn data_format(format: FileFormat) -> Option<Format> {
    match format {
        FileFormat::Dot => Some(Format::Dot),
        FileFormat::Json => Some(Format::Json),
        FileFormat::Graphml => Some(Format::GraphMl),
        FileFormat::NodesCsv => Some(Format::NodesCsv),
        FileFormat::EdgesCsv => Some(Format::EdgesCsv),
        FileFormat::Svg | FileFormat::Pdf | FileFormat::Png => None,
    }
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let targets = targets::resolve(&self.output, self.format, FileFormat::value_variants())?;
        let wants_figure = targets.iter().any(|&(_, format)| data_format(format).is_none());
        let (puzzle, limits) = (self.puzzle.puzzle()?, self.puzzle.limits());
        if wants_figure {
            draw::check_size(&puzzle).context(NO_PICTURE)?;
        }
        if let Err(too_many) = limits.check_listing(&puzzle, self.states) {
            // Suggest leaving out the illegal states only if that would help, as far as a quick look tells.
            if count_legal_states(&puzzle, limits)? < QUICKLY_MEASURED_STATES {
                Blueprint::new(&puzzle, limits)?;
            }
            bail!(
                "{too_many}; leave out the illegal ones with --states legal, or raise --max-states"
            );
        }
        let space = self.puzzle.build(puzzle)?;
        let export = Export::new(&space, self.states)?;
        if targets.iter().any(|(_, format)| !format.is_csv()) {
            progress::during("Counting", |progress| space.count_paths(progress));
        }

        let (mut figure, mut files) = (None, Vec::new());
        for &(path, format) in &targets {
            let content = if let Some(format) = data_format(format) {
                Content::Data(format)
            } else {
                let figure = match &figure {
                    Some(drawn) => drawn,
                    None => figure.insert(
                        Drawing::new().scope(self.states).draw(&space).context(NO_PICTURE)?,
                    ),
                };
                Content::Picture(draw::paint_for(path, figure, format, graphviz::PRINT_DPI)?)
            };
            files.push((path, content));
        }
        output::write_files(&files, |content, out, progress| match content {
            Content::Data(format) => {
                relay(out, |out| export.write_reporting(*format, out, progress))
            }
            Content::Picture(bytes) => out.write_all(bytes),
        })?;

        figure.iter().for_each(draw::tell_omissions);
        let size @ (states, moves) = space.size_of(self.states);
        if targets.iter().any(|&(_, format)| format == FileFormat::Dot) && !suits_graphviz(size) {
            let advice = "for a picture, keep fewer states with --states reachable or --states shortest, \
                          lay it out with sfdp, or try `rivercross draw`";
            tell(
                "note",
                format_args!(
                    "{states} states and {moves} moves are too many for dot, so the DOT file has tooltips in place of edge labels; {advice}"
                ),
            );
        }
        Ok(Answer::Yes)
    }
}
