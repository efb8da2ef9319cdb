//! The answers to solving, searching, checking and sweeping, for people and for programs.

mod check;
mod comparison;
mod json;
#[cfg(feature = "paint")]
mod lab;
mod search;
pub(crate) mod solve;
mod sweep;
mod writer;

use std::io::{self, BufWriter, Write};

pub use self::comparison::Comparison;
#[cfg(feature = "paint")]
pub use self::lab::{Document, LabReport};
pub use self::search::SearchReport;
pub use self::solve::SolveReport;
pub use self::sweep::{Sweep, SweepReport, SweepRow};
use self::writer::{Column, Writer, cell};
use crate::language::{Language, words};
use crate::puzzle::BuiltIn;

/// A format for a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReportFormat {
    /// Plain text with aligned tables.
    #[default]
    Text,
    /// Markdown with pipe tables.
    Markdown,
    /// The report's one main table, and nothing else.
    Csv,
    /// For a program. The keys are the same in every language.
    Json,
    /// A fragment to `\input`, which needs the packages booktabs, longtable and array.
    Latex,
}

fn buffered(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    write(&mut out)?;
    out.flush()
}

impl BuiltIn {
    /// Writes every built-in puzzle's name and summary, as a table in plain text.
    pub fn write_list(language: Language, mut out: impl Write) -> io::Result<()> {
        let columns = [words::NAME, words::PUZZLE].map(|title| Column::text(language.word(title)));
        let row = |puzzle: &Self| vec![cell(puzzle.name()), cell(puzzle.summary(language))];
        Writer::new(&mut out, ReportFormat::Text).table(&columns, || Self::all().iter().map(row))
    }
}
