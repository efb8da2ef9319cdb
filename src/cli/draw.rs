//! `rivercross draw`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::choices::{LANGUAGES, SCOPES, VIEWS, named};
use super::numbers::{ordinal, whole};
use super::puzzle_args::PuzzleArgs;
use super::targets::{self, FileFormat, one_of};
use super::{Answer, graphviz, output, tell};
use crate::figure::{SPACE_LIMITS, space_too_large};
use crate::space::Blueprint;
use crate::{Drawing, Figure, Language, Puzzle, Scope, View};

/// Draw a figure for a report
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross draw -o classic.svg -o classic.pdf
  rivercross draw -n 4 --view lattice -o why-not.svg
  rivercross draw --view story --solution 2 --lang zh -o story.png
  rivercross draw -n 5 -k 3 --states shortest --bare -o paths.pdf")]
pub struct Args {
    /// The view, drawn whole even if larger than a page [default: layers, thinned to fit a page]
    #[arg(long, value_parser = named(VIEWS))]
    view: Option<View>,

    /// A file to write, in the format its extension names; repeat for several [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,

    /// The format for standard output and for other extensions; pdf and png need Graphviz [default: svg]
    #[arg(short, long, ignore_case = true, value_parser = one_of(FileFormat::FOR_FIGURES))]
    format: Option<FileFormat>,

    /// Which states to keep
    #[arg(long, value_parser = named(SCOPES), default_value = "all", value_name = "WHICH")]
    states: Scope,

    /// Tell shortest solution I as the story, or single it out in the other views
    #[arg(long, value_name = "I", value_parser = ordinal, allow_negative_numbers = true)]
    solution: Option<u64>,

    /// The language of the figure
    #[arg(long, value_parser = named(LANGUAGES), default_value = "en")]
    lang: Language,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

/// The flags of every command that draws.
#[derive(clap::Args)]
#[command(next_help_heading = "Figure")]
pub struct StyleArgs {
    /// Leave out the title and notes, for a figure with its own caption
    #[arg(long)]
    bare: bool,

    /// The font family; one no wider than Arial fits best
    #[arg(long, value_name = "FAMILY")]
    font: Option<String>,

    /// The resolution of a PNG [default: 300]
    #[arg(long, value_parser = |text: &str| whole(text, 10, 2400), allow_negative_numbers = true)]
    dpi: Option<u64>,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let targets = targets::resolve(&self.output, self.format, FileFormat::FOR_FIGURES)?;
        let puzzle = self.puzzle.puzzle()?;
        check_size(&puzzle)?;
        let mut drawing = self.style.drawing(self.lang).scope(self.states);
        if let Some(view) = self.view {
            drawing = drawing.view(view);
        }
        if let Some(number) = self.solution {
            drawing = drawing.solution(number);
        }
        self.style.write(&drawing.draw(&self.puzzle.build(puzzle)?)?, &targets)?;
        Ok(Answer::Yes)
    }
}

impl StyleArgs {
    pub fn is_given(&self) -> bool {
        self.bare || self.font.is_some() || self.dpi.is_some()
    }

    pub fn drawing(&self, language: Language) -> Drawing {
        let drawing = Drawing::new().language(language).bare(self.bare);
        match &self.font {
            Some(font) => drawing.font(font),
            None => drawing,
        }
    }

    pub fn write(&self, figure: &Figure, targets: &[(&Path, FileFormat)]) -> Result<()> {
        if self.dpi.is_some() && !targets.iter().any(|&(_, format)| format == FileFormat::Png) {
            bail!("--dpi applies only to PNG; leave it out, or write a .png file");
        }
        let dpi = self.dpi.map_or(graphviz::PRINT_DPI, |dpi| dpi as u32);
        let painted =
            targets.iter().map(|&(path, format)| Ok((path, paint_for(path, figure, format, dpi)?)));
        output::write_files(&painted.collect::<Result<Vec<_>>>()?, |bytes, out, _| {
            out.write_all(bytes)
        })?;
        tell_omissions(figure);
        Ok(())
    }
}

pub fn paint_for(path: &Path, figure: &Figure, format: FileFormat, dpi: u32) -> Result<Vec<u8>> {
    if path == "-"
        && matches!(format, FileFormat::Pdf | FileFormat::Png)
        && io::stdout().is_terminal()
    {
        bail!("a terminal cannot show {}; name a file with -o", format.name());
    }
    graphviz::paint(figure, format, dpi)
}

/// Refuses, before its graph is built, a puzzle that no figure could show.
pub fn check_size(puzzle: &Puzzle) -> Result<()> {
    Blueprint::new(puzzle, SPACE_LIMITS).map_err(|_| space_too_large())?;
    Ok(())
}

pub fn tell_omissions(figure: &Figure) {
    figure.omissions().into_iter().for_each(|omissions| tell("note", omissions));
}
