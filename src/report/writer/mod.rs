//! Headings, sentences, lists and tables, as aligned text, Markdown, LaTeX or CSV.

mod latex;
mod markdown;
mod table;
mod text;

use std::io::{self, Write};

use serde_json::Value;

use self::latex::Latex;
pub use self::table::{Cell, Column, LINE, PADDING, cell, ems};
use super::ReportFormat::{self, Csv, Markdown};
use super::json::Record;
use crate::export::push_cell;
use crate::graph::StateGraph;
use crate::language::in_written_order;
use crate::style::latex_syntax::needs;

/// Writes blocks with a blank line between them. CSV holds the tables and nothing else.
pub struct Writer<'a> {
    out: &'a mut dyn Write,
    pub format: ReportFormat,
    started: bool,
    latex: Latex,
}

impl<'a> Writer<'a> {
    pub fn new(out: &'a mut dyn Write, format: ReportFormat) -> Self {
        Self { out, format, started: false, latex: Latex::default() }
    }

    /// A writer that knows this puzzle's operators, unless a group's name could be taken for one.
    pub fn about(space: &StateGraph, out: &'a mut dyn Write, format: ReportFormat) -> Self {
        let mut groups = space.river().into_iter().flat_map(|puzzle| puzzle.groups());
        let names_are_clear = !groups.any(|group| group.name().contains(['P', 'Q']));
        let operator_load = space.model.operator_subscript().filter(|_| names_are_clear);
        Self { latex: Latex { operator_load }, ..Self::new(out, format) }
    }

    fn begin_block(&mut self) -> io::Result<()> {
        match std::mem::replace(&mut self.started, true) {
            true => writeln!(self.out),
            false if self.format == ReportFormat::Latex => {
                writeln!(self.out, "{}", needs(latex::PACKAGES))
            }
            false => Ok(()),
        }
    }

    fn block(&mut self, text: &str) -> io::Result<()> {
        if self.format == Csv {
            return Ok(());
        }
        self.begin_block()?;
        writeln!(self.out, "{text}")
    }

    /// The first heading is the title.
    pub fn heading(&mut self, text: &str) -> io::Result<()> {
        let (marks, command) =
            if self.started { ("##", "subsubsection") } else { ("#", "subsection") };
        self.block(&match self.format {
            Markdown => format!("{marks} {}", markdown::escaped(text)),
            ReportFormat::Latex => {
                format!(r"\{command}*{{\raggedright {}}}", Latex::default().text(text, LINE / 3.0))
            }
            _ => text.into(),
        })
    }

    /// One sentence to a line, where lines are not filled.
    pub fn paragraph(&mut self, sentences: impl IntoIterator<Item = String>) -> io::Result<()> {
        self.lines(sentences, "")
    }

    /// Sentences that must stay on lines of their own.
    pub fn definitions(&mut self, sentences: impl IntoIterator<Item = String>) -> io::Result<()> {
        self.lines(sentences, "- ")
    }

    fn lines(&mut self, lines: impl IntoIterator<Item = String>, bullet: &str) -> io::Result<()> {
        let lines = Vec::from_iter(lines);
        let each =
            |set: &dyn Fn(&String) -> String| lines.iter().map(set).collect::<Vec<_>>().join("\n");
        self.block(&match self.format {
            Markdown => each(&|line| format!("{bullet}{}", markdown::inline(line))),
            ReportFormat::Latex => self.latex.paragraph(&lines),
            _ => each(&|line| in_written_order(line).into()),
        })
    }

    /// Streams a numbered list, and returns its length.
    pub fn list(&mut self, items: impl Iterator<Item = String>) -> io::Result<u64> {
        let mut number = 0;
        for item in items {
            if number == 0 {
                self.begin_block()?;
            }
            number += 1;
            match self.format {
                Markdown => writeln!(self.out, "{number}. {}", markdown::inline(&item)),
                ReportFormat::Latex => writeln!(self.out, "{}", self.latex.item(number, &item)),
                _ => writeln!(self.out, "{number}. {}", in_written_order(&item)),
            }?;
        }
        Ok(number)
    }

    /// `rows` is called to measure and again to write, so that no table is held in memory.
    pub fn table<I: Iterator<Item = Vec<Cell>>>(
        &mut self,
        columns: &[Column],
        rows: impl Fn() -> I,
    ) -> io::Result<()> {
        self.begin_block()?;
        match self.format {
            Csv => {
                let mut all_rows = std::iter::once(table::titles(columns)).chain(rows());
                all_rows.try_for_each(|row| self.csv_row(columns, &row))
            }
            Markdown => markdown::table(self.out, columns, rows),
            ReportFormat::Latex => self.latex.table(self.out, columns, rows),
            _ => text::table(self.out, columns, rows),
        }
    }

    /// A table for programs: a column for each key, of which every record has the same.
    pub fn records<I: Iterator<Item = Record>>(
        &mut self,
        records: impl Fn() -> I,
    ) -> io::Result<()> {
        let keys = records().next().into_iter().flat_map(|record| record.0);
        let columns: Vec<_> = keys.map(|(key, _)| Column::text(&key)).collect();
        let row = |record: Record| record.0.into_iter().map(|(_, value)| plain(value)).collect();
        self.table(&columns, || records().map(row))
    }

    fn csv_row(&mut self, columns: &[Column], row: &[Cell]) -> io::Result<()> {
        let mut line = Vec::new();
        for (column, cell) in columns.iter().zip(row) {
            push_cell(&mut line, &column.joined(cell));
            line.push(b',');
        }
        line.pop();
        line.push(b'\n');
        self.out.write_all(&line)
    }
}

/// What only a whole Markdown document has.
#[cfg(feature = "paint")]
impl Writer<'_> {
    /// A minor heading, because only that stays on the same page as the table after it.
    pub fn caption(&mut self, label: &str, text: &str) -> io::Result<()> {
        self.block(&format!("##### {label} {}", markdown::inline(text)))
    }

    /// The caption shares the picture's paragraph. So the two stay on one page, and pandoc adds no
    /// caption of its own.
    pub fn picture(&mut self, file: &str, label: &str, text: &str) -> io::Result<()> {
        let (file, text) = (markdown::destination(file), markdown::inline(text));
        self.block(&format!("![{label}]({file})\\\n**{label}** {text}"))
    }
}

fn plain(value: Value) -> Cell {
    match value {
        Value::Null => Vec::new(),
        Value::String(text) => vec![text],
        Value::Array(items) => items.into_iter().flat_map(plain).collect(),
        other => cell(other),
    }
}
