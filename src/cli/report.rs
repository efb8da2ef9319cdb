//! `rivercross report`

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::choices::{LANGUAGES, named};
use super::output::{self, Job};
use super::puzzle_args::PuzzleArgs;
use super::search_args::SearchArgs;
use super::targets::{FileFormat, Target};
use super::{Answer, clashes, progress, tell};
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

        let name = self.output.file_stem().unwrap_or_default().to_string_lossy();
        let report = LabReport::new(&space).language(self.lang).search(search);
        let document = progress::during("Composing", |_| report.compose(&name))?;
        let beside = |(file, _)| Target::new(&self.output.with_file_name(file), FileFormat::Png);
        let pictures = document.figures().map(beside).collect::<Result<Vec<_>>>()?;
        clashes::check(pictures.iter().chain([&text]), self.puzzle.file())?;

        let mut jobs = vec![Job::of_bytes(&text, document.markdown())];
        jobs.extend(
            pictures
                .iter()
                .zip(document.figures())
                .map(|(target, (_, png))| Job::of_bytes(target, png)),
        );
        output::write_all(&jobs)?;
        document.warnings().iter().for_each(|warning| tell("warning", warning));
        Ok(Answer::Yes)
    }
}
