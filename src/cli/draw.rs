//! `rivercross draw`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::choices::{LANGUAGES, SCOPES, VIEWS, named};
use super::numbers::{ordinal, whole};
use super::output::{self, Job};
use super::puzzle_args::PuzzleArgs;
use super::targets::{self, FOR_FIGURES, FileFormat, Target, one_of};
use super::{Answer, clashes, graphviz, tell, warn_idle};
use crate::figure::{SPACE_LIMITS, space_too_large};
use crate::language::words;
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
    #[arg(short, long, ignore_case = true, value_parser = one_of(FOR_FIGURES))]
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
        let targets = targets::resolve(&self.output, self.format, FOR_FIGURES)?;
        clashes::check(&targets, self.puzzle.file())?;
        if self.view == Some(View::Story) && self.states != Scope::All {
            warn_idle("--states", words::STORY_HAS_ONE_SOLUTION, self.lang);
        }
        let puzzle = self.puzzle.puzzle(self.lang)?;
        check_size(&puzzle)?;
        let mut drawing = self.style.drawing(self.lang).scope(self.states);
        if let Some(view) = self.view {
            drawing = drawing.view(view);
        }
        if let Some(number) = self.solution {
            drawing = drawing.solution(number);
        }
        let figure = drawing.draw(&self.puzzle.build(puzzle)?)?;
        output::write_all(&self.style.jobs(&figure, &targets)?)?;
        tell_omissions(&figure);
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

    pub fn jobs<'a>(&self, figure: &Figure, targets: &'a [Target]) -> Result<Vec<Job<'a>>> {
        if self.dpi.is_some() && !targets.iter().any(|target| target.format == FileFormat::Png) {
            bail!("--dpi applies only to PNG; leave it out, or write a .png file");
        }
        let dpi = self.dpi.map_or(graphviz::PRINT_DPI, |dpi| dpi as u32);
        targets.iter().map(|target| job(figure, target, dpi)).collect()
    }
}

pub fn job<'a>(figure: &Figure, target: &'a Target, dpi: u32) -> Result<Job<'a>> {
    let is_binary = matches!(target.format, FileFormat::Pdf | FileFormat::Png);
    if is_binary && target.is_stdout() && io::stdout().is_terminal() {
        bail!("a terminal cannot show {}; name a file with -o", target.format.name());
    }
    Ok(Job::of_bytes(target, graphviz::paint(figure, target.format, dpi)?))
}

/// Refuses, before its graph is built, a puzzle that no figure could show.
pub fn check_size(puzzle: &Puzzle) -> Result<()> {
    Blueprint::new(puzzle, SPACE_LIMITS).map_err(|_| space_too_large())?;
    Ok(())
}

pub fn tell_omissions(figure: &Figure) {
    figure.omissions().into_iter().for_each(|omissions| tell("note", omissions));
}
