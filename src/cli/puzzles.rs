//! `rivercross puzzles`

use std::path::PathBuf;

use anyhow::Result;

use super::choices::{LANGUAGES, named};
use super::output::{self, Job};
use super::targets::Target;
use super::{Answer, warn_idle};
use crate::language::words;
use crate::{BuiltIn, Language};

/// List the built-in puzzles, or print one as a file to edit
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross puzzles
  rivercross puzzles wolf-goat-cabbage -o mine.toml
  rivercross solve -p mine.toml")]
pub struct Args {
    /// The puzzle to print as TOML
    name: Option<String>,

    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The language of the list
    #[arg(long, value_parser = named(LANGUAGES), default_value = "en")]
    lang: Language,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let chosen = self.name.as_deref().map(BuiltIn::find).transpose()?;
        if chosen.is_some() && self.lang != Language::default() {
            warn_idle("--lang", words::ONLY_DATA, self.lang);
        }
        let target = Target::for_text(self.output.as_deref())?;
        let job = match chosen {
            Some(puzzle) => Job::of_bytes(&target, puzzle.to_toml()),
            None => Job::new(&target, |out, _| BuiltIn::write_list(self.lang, out)),
        };
        output::write_all(&[job])?;
        Ok(Answer::Yes)
    }
}
