//! `rivercross report`

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::choices::{LANGUAGES, named};
use super::figure_args::Painted;
use super::puzzle_args::PuzzleArgs;
use super::search_args::SearchArgs;
use super::targets::{FileFormat, Target};
use super::{Answer, clashes, output, progress};
use crate::{LabReport, Language};

/// Write a whole lab report, as Markdown with its figures
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross report -o lab.md && pandoc lab.md -o lab.docx
  rivercross report -n 4 -k 3 --strategy astar --lang zh -o lab.md")]
pub struct Args {
    /// The Markdown file to write; its figures go beside it, as NAME-graph.png and so on
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The language of the report
    #[arg(long, value_parser = named(LANGUAGES), default_value = "en")]
    lang: Language,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let text = Target::new(&self.output, FileFormat::Markdown)?;
        let is_markdown =
            matches!(FileFormat::of(&self.output, &[FileFormat::Markdown]), Ok(Some(_)));
        if !is_markdown || !text.is_file() {
            bail!(
                "a report is a Markdown file; write -o lab.md, and then for Word: pandoc lab.md -o lab.docx"
            );
        }
        clashes::check([&text], self.puzzle.file())?;
        let search = self.search.search()?;
        let space = self.puzzle.build(self.search.order.apply(self.puzzle.puzzle(self.lang)?)?)?;

        let report = LabReport::new(&space).language(self.lang).search(search);
        let compose = |name: &str| Ok(progress::during("Composing", |_| report.compose(name))?);
        let painted = Painted::of_document(&self.output, compose)?;
        clashes::check(painted.targets(), self.puzzle.file())?;
        output::write_all(&painted.jobs())?;
        painted.tell();
        Ok(Answer::Yes)
    }
}
