//! `rivercross puzzles`

use anyhow::Result;

use super::{Answer, output};
use crate::{BuiltIn, Language};

/// List the built-in puzzles, or print one as a file to edit
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross puzzles
  rivercross puzzles wolf-goat-cabbage > mine.toml
  rivercross solve -p mine.toml")]
pub struct Args {
    /// The puzzle to print as TOML
    name: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let chosen = self.name.as_deref().map(BuiltIn::find).transpose()?;
        output::print(|out, _| match chosen {
            Some(puzzle) => out.write_all(puzzle.to_toml().as_bytes()),
            None => BuiltIn::write_list(Language::English, out),
        })?;
        Ok(Answer::Yes)
    }
}
