//! `rivercross draw`

use std::path::PathBuf;

use anyhow::Result;

use super::choices::{LANGUAGES, SCOPES, VIEWS, named};
use super::figure_args::FigureArgs;
use super::numbers::ordinal;
use super::puzzle_args::PuzzleArgs;
use super::targets::{self, FOR_PICTURES, FileFormat, one_of};
use super::{Answer, clashes, output, tell, warn_idle};
use crate::hint::Setting;
use crate::language::words;
use crate::{Dimension, Drawing, Language, Scope, StateSpace, View};

/// The full graph of more takes seconds to build, and no figure could show it.
const MAX_COUPLES_TRIED: u32 = 10;

/// Draw a figure for a report
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross draw -o classic.svg -o classic.pdf
  rivercross draw --size slide --theme dark -o slide.png
  rivercross draw --size column --bare -o figure.tex
  rivercross draw --worksheet --max-depth 4 -o exercise.pdf
  rivercross draw -n 4 --view lattice -o why-not.svg
  rivercross draw --view story --solution 2 --lang zh -o story.png
  rivercross draw -n 5 -k 3 --states shortest --bare -o paths.pdf")]
pub struct Args {
    /// The view, drawn whole even if larger than --size [default: layers, thinned to fit]
    #[arg(long, value_parser = named(VIEWS))]
    view: Option<View>,

    /// A file to write, in the format its extension names; repeat for several [default: standard output]
    #[arg(short, long, value_name = "FILE", display_order = 0)]
    output: Vec<PathBuf>,

    /// The format for standard output and for other extensions [default: svg]
    #[arg(short, long, ignore_case = true, value_parser = one_of(FOR_PICTURES))]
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
    style: FigureArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let targets = targets::resolve(&self.output, self.format, FOR_PICTURES)?;
        clashes::check(&targets, self.puzzle.file())?;
        self.style.check(&targets, self.lang)?;
        self.warn_of_idle_flags();
        let mut drawing = self.style.drawing(self.lang).scope(self.states);
        drawing = self.view.into_iter().fold(drawing, Drawing::view);
        drawing = self.solution.into_iter().fold(drawing, Drawing::solution);

        let painted = self.style.paint_space(&drawing, &self.space()?, &targets)?;
        clashes::check(painted.targets(), self.puzzle.file())?;
        output::write_all(&painted.jobs())?;
        painted.tell();
        Ok(Answer::Yes)
    }

    /// Couples are folded if their full graph is too large.
    fn space(&self) -> Result<StateSpace> {
        let recipe = self.puzzle.recipe(self.lang)?;
        let is_default =
            self.view.is_none() && self.solution.is_none() && self.style.max_depth.is_none();
        let is_hopeless = is_default
            && recipe.is_plain_couples()
            && !recipe.is_folded()
            && recipe.get(Dimension::Size) > Some(MAX_COUPLES_TRIED);
        match (!is_hopeless).then(|| self.puzzle.build(recipe.puzzle()?)) {
            Some(Err(error))
                if error.remedy == Some(Setting::Fold) && recipe.is_plain_couples() => {}
            Some(built) => return Ok(built?),
            None => {}
        }
        let folded = self.puzzle.build(recipe.fold().puzzle()?)?;
        tell("note", self.lang.word(words::DRAWN_FOLDED));
        Ok(folded)
    }

    fn warn_of_idle_flags(&self) {
        let is_story = self.view == Some(View::Story);
        if is_story && self.states != Scope::All {
            warn_idle("--states", words::STORY_HAS_ONE_SOLUTION, self.lang);
        }
        let marks_no_path = self.view == Some(View::Profile) || self.style.worksheet && !is_story;
        if marks_no_path && self.solution.is_some() {
            warn_idle("--solution", words::MARKS_NO_PATH, self.lang);
        }
    }
}
