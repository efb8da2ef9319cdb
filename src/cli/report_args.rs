//! The flags of every command that writes a report.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::choices::{LANGUAGES, named};
use super::output::Job;
use super::targets::{self, FOR_REPORTS, FileFormat, Target, one_of};
use super::warn_idle;
use crate::language::words;
use crate::{Language, ReportFormat};

#[derive(clap::Args)]
pub struct ReportArgs {
    /// A file to write, in the format its extension names; repeat for several [default: standard output]
    #[arg(short, long, value_name = "FILE", display_order = 0)]
    output: Vec<PathBuf>,

    /// The format for standard output and for other extensions [default: text]
    #[arg(short, long, ignore_case = true, value_parser = one_of(FOR_REPORTS))]
    format: Option<FileFormat>,

    /// The language of the words
    #[arg(long, value_parser = named(LANGUAGES), default_value = "en")]
    pub lang: Language,

    #[command(flatten)]
    bom: BomArgs,
}

#[derive(clap::Args)]
pub struct BomArgs {
    /// Begin a CSV file with a byte-order mark, which Excel needs for Chinese and arrows
    #[arg(long, hide_short_help = true)]
    pub bom: bool,
}

impl BomArgs {
    pub fn warn_if_idle(&self, targets: &[Target], language: Language) {
        if self.bom && !targets.iter().any(|target| target.format.is_csv()) {
            warn_idle("--bom", words::NO_CSV, language);
        }
    }
}

impl ReportArgs {
    pub fn targets(&self) -> Result<Vec<Target>> {
        let targets = targets::resolve(&self.output, self.format, FOR_REPORTS)?;
        self.bom.warn_if_idle(&targets, self.lang);
        Ok(targets)
    }

    /// The one place for JSON Lines, whose file may have any name that promises no other format.
    pub fn target_for_lines(&self) -> Result<Target> {
        let is_json =
            |format: Option<FileFormat>| format.is_none_or(|format| format == FileFormat::Json);
        let path = self.output.first().map_or(Path::new("-"), PathBuf::as_path);
        if self.output.len() > 1
            || !is_json(self.format)
            || !is_json(FileFormat::of(path, FOR_REPORTS)?)
        {
            bail!("a batch gives one file of JSON Lines; write -o verdicts.jsonl");
        }
        self.bom.warn_if_idle(&[], self.lang);
        Target::new(path, FileFormat::Json)
    }

    pub fn jobs<'a>(
        &self,
        targets: &'a [Target],
        write: impl Fn(ReportFormat, &mut dyn Write) -> io::Result<()> + Copy + 'a,
    ) -> Vec<Job<'a>> {
        let job = |target: &'a Target| {
            let format = target.format.for_report();
            Job::new(target, move |out, _| write(format, out)).with_bom(self.bom.bom)
        };
        targets.iter().map(job).collect()
    }
}

/// Warns of a language that is asked for when all of the `targets` are in formats without words.
pub fn warn_if_only_data(targets: &[Target], data: &[FileFormat], language: Language) {
    if language != Language::default() && targets.iter().all(|t| data.contains(&t.format)) {
        warn_idle("--lang", words::ONLY_DATA, language);
    }
}
