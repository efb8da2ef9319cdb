//! A sweep's answers: a grid for people, and a row per size for programs.

use std::io::{self, Write};

use super::SweepRow;
use crate::export::attributes::or_minus_one;
use crate::hint::{Hints, Setting};
use crate::language::{Language, words};
use crate::puzzle::Dimension;
use crate::report::json::{Record, write_list};
use crate::report::writer::{Cell, Column, Writer, cell};
use crate::report::{ReportFormat, buffered};
use crate::space::Census;

const GRID_DIGITS: usize = 12;

/// The answers of a [`Sweep`](crate::Sweep).
#[derive(Clone, Debug)]
pub struct SweepReport {
    rows: Vec<SweepRow>,
    language: Language,
    pub(crate) hints: Hints,
}

impl SweepReport {
    pub(super) fn new(rows: Vec<SweepRow>) -> Self {
        Self { rows, language: Language::default(), hints: Hints::default() }
    }

    /// Sets the language of text and Markdown. CSV and JSON hold no sentences.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// A row per size, with the seats changing fastest.
    pub fn rows(&self) -> &[SweepRow] {
        &self.rows
    }

    /// Writes the report. `out` needs no buffer of its own.
    pub fn write(&self, format: ReportFormat, out: impl Write) -> io::Result<()> {
        let records = || self.rows.iter().map(record);
        buffered(out, |out| match format {
            ReportFormat::Json => write_list(out, "", records()).and_then(|()| writeln!(out)),
            ReportFormat::Csv => Writer::new(out, format).records(records),
            _ => self.write_grid(&mut Writer::new(out, format)),
        })
    }

    fn write_grid(&self, writer: &mut Writer) -> io::Result<()> {
        let (language, size) = (self.language, |row: &SweepRow, d| row.size(d).unwrap_or_default());
        let lines =
            || self.rows.chunk_by(|a, b| a.size(Dimension::Size) == b.size(Dimension::Size));
        let seats =
            lines().take(1).flatten().map(|row| format!("k = {}", size(row, Dimension::Capacity)));
        let columns: Vec<_> = std::iter::once("n".into())
            .chain(seats)
            .map(|title: String| Column::number(&title))
            .collect();
        let line = |rows: &[SweepRow]| {
            std::iter::once(cell(size(&rows[0], Dimension::Size)))
                .chain(rows.iter().map(|row| self.entry(row)))
                .collect()
        };
        writer.paragraph([language.word(words::SWEEP_BY_SIZE)])?;
        writer.table(&columns, || lines().map(line))?;
        if self.rows.iter().any(SweepRow::is_too_large) {
            let limits = self.hints.say(
                language,
                words::HINT_LIMITS,
                &[Setting::MaxStates, Setting::MaxMoves],
            );
            let limits = limits.unwrap_or_else(|| language.word(words::THE_LIMITS).into());
            writer.paragraph([language.say(words::SWEEP_TOO_LARGE, &[&limits])])?;
        }
        Ok(())
    }

    fn entry(&self, row: &SweepRow) -> Cell {
        let language = self.language;
        match (row.crossings(), row.shortest_path_count()) {
            (_, None) => cell(language.word(words::TOO_LARGE)),
            (None, _) => cell(language.word(words::UNSOLVABLE)),
            (Some(crossings), Some(count)) => {
                let count = count.in_words(GRID_DIGITS, language).to_lowercase();
                cell(language.say(words::ASIDE, &[&crossings, &count]))
            }
        }
    }
}

/// What is not known of a size past the limits is null, so that it never reads as unsolvable.
fn record(row: &SweepRow) -> Record {
    let solvable = (!row.is_too_large()).then(|| row.crossings().is_some());
    let status = match solvable {
        None => "too_large",
        Some(false) => "unsolvable",
        Some(true) => "solvable",
    };
    let mut record = Record::default()
        .with("n", row.size(Dimension::Size))
        .with("capacity", row.size(Dimension::Capacity))
        .with("status", status)
        .with("solvable", solvable)
        .with("crossings", solvable.map(|_| or_minus_one(row.crossings())))
        .with("shortest_paths", row.shortest_path_count().map(ToString::to_string));
    for (index, name) in Census::NAMES.into_iter().enumerate() {
        record = record.with(name, row.census().map(|census| census.counts()[index]));
    }
    record
}
