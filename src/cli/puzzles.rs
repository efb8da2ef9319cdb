//! `rivercross puzzles`

use std::path::PathBuf;

use anyhow::Result;

use super::{Answer, Terminal};
use crate::frontend::files::Files;
use crate::frontend::targets::Target;
use crate::frontend::{Frontend, input};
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
    /// The puzzle to print as TOML: a built-in one, or a file to print back
    name: Option<String>,

    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, terminal: &Terminal) -> Result<Answer> {
        let (target, language) = (Target::for_text(self.output.as_deref())?, terminal.language());
        let mut files = Files::default();
        let file = self.name.iter().filter(|name| BuiltIn::find(name).is_err()).map(PathBuf::from);
        let inputs: Vec<_> = file.filter(|path| path.is_file()).collect();
        match &self.name {
            Some(_) if let [path] = &inputs[..] => {
                files.add_bytes(target, input::puzzle(path)?.to_toml())
            }
            Some(name) => files.add_bytes(target, BuiltIn::find(name)?.to_toml()),
            None => files.add(target, |out, _| BuiltIn::write_list(language, out)),
        }
        if self.name.is_some() && language != Language::default() {
            terminal.idle("lang", words::ONLY_DATA);
        }
        files.write(&inputs, terminal)?;
        Ok(Answer::Yes)
    }
}
