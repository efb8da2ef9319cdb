//! `rivercross generate`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{CommandFactory, ValueEnum};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Answer, Cli, Terminal};
use crate::frontend::files::Files;
use crate::frontend::targets::Target;

/// `.ci/notices` writes it.
const NOTICES: &str = include_str!("../python/NOTICES.txt");

/// Print shell completions, the man page, or the notices of third-party licences
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross generate bash -o ~/.local/share/bash-completion/completions/rivercross
  rivercross generate man -o ~/.local/share/man/man1/rivercross.1")]
pub struct Args {
    /// A shell, `man` or `notices`
    #[arg(value_name = "SHELL|man|notices", value_parser = choices())]
    what: String,

    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn choices() -> PossibleValuesParser {
    let shells = Shell::value_variants().iter().filter_map(Shell::to_possible_value);
    PossibleValuesParser::new(shells.chain(["man", "notices"].map(PossibleValue::new)))
}

impl Args {
    pub fn run(self, terminal: &Terminal) -> Result<Answer> {
        // Into a buffer first, because clap_complete panics on a closed pipe.
        let mut text = Vec::new();
        match self.what.parse::<Shell>() {
            Ok(shell) => {
                clap_complete::generate(shell, &mut Cli::command(), "rivercross", &mut text)
            }
            Err(_) if self.what == "notices" => text.extend(NOTICES.bytes()),
            Err(_) => write_man_page(&mut text)?,
        }
        let mut files = Files::default();
        files.add_bytes(Target::for_text(self.output.as_deref())?, text);
        files.write(&[], terminal)?;
        Ok(Answer::Yes)
    }
}

/// One page with a section per command, so that there is one file to install.
fn write_man_page(out: &mut Vec<u8>) -> io::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    write_examples(out, &program)?;
    for command in program.get_subcommands() {
        writeln!(out, ".SH \"RIVERCROSS {}\"", command.get_name().to_uppercase())?;
        let (page, mut sections) = (Man::new(command.clone()), Vec::new());
        page.render_description_section(&mut sections)?;
        page.render_synopsis_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        write!(out, "{}", String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS "))?;
        write_examples(out, command)?;
    }
    Ok(())
}

fn write_examples(out: &mut Vec<u8>, command: &clap::Command) -> io::Result<()> {
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(out, ".PP\n.nf\n{}\n.fi", examples.replace('-', "\\-"))
}
