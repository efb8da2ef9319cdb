//! `rivercross report`

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{Answer, Terminal};
use crate::LabReport;
use crate::frontend::files::Files;
use crate::frontend::options::{SearchOptions, SpaceOptions};
use crate::frontend::targets::{FileFormat, Target};
use crate::frontend::{Frontend, clashes};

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
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    space: SpaceOptions,
}

impl Args {
    pub fn run(self, terminal: &Terminal) -> Result<Answer> {
        let text = Target::new(&self.output, FileFormat::Markdown)?;
        let is_markdown =
            matches!(FileFormat::of(&self.output, &[FileFormat::Markdown]), Ok(Some(_)));
        if !is_markdown || !text.is_file() {
            bail!(
                "a report is a Markdown file; write -o lab.md, and then for Word: pandoc lab.md -o lab.docx"
            );
        }
        let (inputs, language) = (self.space.inputs(), terminal.language());
        clashes::check([&text], &inputs)?;
        self.search.search(terminal)?;
        let space = self.space.space(|_| Ok(()), terminal)?;
        let (space, search) = self.search.guided(&space, terminal)?;
        let report = LabReport::new(&space).language(language).search(search);
        let compose = |name: &str| Ok(terminal.during("Composing", |_| report.compose(name))?);
        let mut files = Files::default();
        files.add_document(&self.output, language, compose)?;
        files.write(&inputs, terminal)?;
        Ok(Answer::Yes)
    }
}
