//! `rivercross puzzles`

use std::path::PathBuf;

use anyhow::Result;

use super::{Answer, Terminal};
use crate::frontend::Frontend;
use crate::frontend::files::Files;
use crate::frontend::targets::Target;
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
}

impl Args {
    pub fn run(self, terminal: &Terminal) -> Result<Answer> {
        let (target, language) = (Target::for_text(self.output.as_deref())?, terminal.language());
        let mut files = Files::default();
        match &self.name {
            Some(name) => files.add_bytes(target, BuiltIn::find(name)?.to_toml()),
            None => files.add(target, |out, _| BuiltIn::write_list(language, out)),
        }
        if self.name.is_some() && language != Language::default() {
            terminal.idle("lang", words::ONLY_DATA);
        }
        files.write(&[], terminal)?;
        Ok(Answer::Yes)
    }
}
