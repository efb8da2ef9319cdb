//! `rivercross puzzles`

use anyhow::Result;

use super::report::{Column, Report, ReportFormat, cell};
use super::{Answer, output};
use crate::Puzzle;
use crate::puzzle::{BUILT_IN, BuiltIn, Definition};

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
        if let Some(name) = &self.name {
            let text = match BuiltIn::find(name)?.definition {
                Definition::File(text) => text.into(),
                Definition::Sized(_) => Puzzle::built_in(name)?.to_toml(),
            };
            output::print(|out, _| out.write_all(text.as_bytes()))?;
        } else {
            let rows =
                || BUILT_IN.iter().map(|puzzle| vec![cell(puzzle.name), cell(puzzle.summary)]);
            let columns = ["Name", "Puzzle"].map(Column::text);
            output::print(|out, _| Report::new(out, ReportFormat::Text).table(&columns, rows))?;
        }
        Ok(Answer::Yes)
    }
}
