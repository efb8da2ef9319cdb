//! A figure as the bytes of a file. Graphviz paints PDF and PNG.

use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

use super::targets::FileFormat;
use super::{progress, tell};
use crate::Figure;

pub const PRINT_DPI: u32 = 300;

const HOW_TO_INSTALL: &str = "PDF and PNG need Graphviz, and its `dot` program is not on the PATH. \
    Install it with `apt install graphviz`, `brew install graphviz` or `winget install graphviz`, \
    or write SVG, which needs nothing";

pub fn paint(figure: &Figure, format: FileFormat, dpi: u32) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    if format == FileFormat::Svg {
        figure.write_svg(&mut text)
    } else {
        figure.write_dot(&mut text)
    }?;
    match format {
        FileFormat::Pdf => run_dot(&text, &["-Tpdf"]),
        FileFormat::Png => run_dot(&text, &["-Tpng", &format!("-Gdpi={dpi}")]),
        _ => Ok(text),
    }
}

fn run_dot(source: &[u8], flags: &[&str]) -> Result<Vec<u8>> {
    let mut command = Command::new("dot");
    command.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut dot = match command.spawn() {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!(HOW_TO_INSTALL),
        spawned => spawned.context("cannot start Graphviz's `dot`")?,
    };
    let input = dot.stdin.take();
    let output = std::thread::scope(|scope| {
        // If `dot` stops reading, its own message below says why.
        scope.spawn(|| input.map(|mut input| input.write_all(source)));
        progress::during("Painting", |_| dot.wait_with_output())
    })?;
    let message = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() || output.stdout.is_empty() {
        bail!("Graphviz's `dot` failed ({}): {}", output.status, message.trim());
    } else if !message.trim().is_empty() {
        tell("warning", message.trim());
    }
    Ok(output.stdout)
}
