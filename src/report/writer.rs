//! Headings, sentences and tables, as aligned text, Markdown or CSV.

use std::io::{self, Write};

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::ReportFormat;
use super::json::Record;
use crate::export::push_cell;
use crate::language::in_written_order;

/// The items in one cell of a table. Aligned text puts them on as many lines as they need.
pub type Cell = Vec<String>;

pub fn cell(item: impl ToString) -> Cell {
    vec![item.to_string()]
}

pub struct Column {
    title: String,
    numeric: bool,
    /// Items that would make a line of aligned text wider than this go on the next line.
    wrap: usize,
}

impl Column {
    pub fn text(title: &str) -> Self {
        Self { title: title.into(), numeric: false, wrap: 0 }
    }

    pub fn number(title: &str) -> Self {
        Self { numeric: true, ..Self::text(title) }
    }

    pub fn wrapped(title: &str, wrap: usize) -> Self {
        Self { wrap, ..Self::text(title) }
    }

    /// Items that stand one to a line need more than a space between them when they share one.
    fn joined(&self, cell: &Cell) -> String {
        cell.join(if self.wrap == 0 { "; " } else { " " })
    }

    fn lines(&self, cell: Cell) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for item in cell {
            match lines.last_mut() {
                Some(line) if line.width() + 1 + item.width() <= self.wrap => {
                    *line += &format!(" {item}")
                }
                _ => lines.push(item),
            }
        }
        lines
    }
}

/// Writes blocks with a blank line between them. CSV holds the tables and nothing else.
pub struct Writer<'a> {
    out: &'a mut dyn Write,
    pub format: ReportFormat,
    started: bool,
}

impl<'a> Writer<'a> {
    pub fn new(out: &'a mut dyn Write, format: ReportFormat) -> Self {
        Self { out, format, started: false }
    }

    fn begin_block(&mut self) -> io::Result<()> {
        if std::mem::replace(&mut self.started, true) { writeln!(self.out) } else { Ok(()) }
    }

    pub fn heading(&mut self, text: &str) -> io::Result<()> {
        let marks = if self.started { "##" } else { "#" };
        match self.format {
            ReportFormat::Markdown => {
                self.begin_block()?;
                writeln!(self.out, "{marks} {}", markdown(text))
            }
            ReportFormat::Csv => Ok(()),
            _ => self.begin_block().and_then(|()| writeln!(self.out, "{text}")),
        }
    }

    /// One sentence to a line.
    pub fn paragraph(
        &mut self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> io::Result<()> {
        if self.format == ReportFormat::Csv {
            return Ok(());
        }
        self.begin_block()?;
        sentences.into_iter().try_for_each(|sentence| match self.format {
            ReportFormat::Markdown => {
                writeln!(self.out, "{}", markdown(&in_written_order(sentence.as_ref())))
            }
            _ => writeln!(self.out, "{}", in_written_order(sentence.as_ref())),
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
            let item = in_written_order(&item).into_owned();
            let item = if self.format == ReportFormat::Markdown { markdown(&item) } else { item };
            writeln!(self.out, "{number}. {item}")?;
        }
        Ok(number)
    }

    /// Aligned text calls `rows` twice, to measure and to write, so that no table is held in memory.
    pub fn table<I: Iterator<Item = Vec<Cell>>>(
        &mut self,
        columns: &[Column],
        rows: impl Fn() -> I,
    ) -> io::Result<()> {
        self.begin_block()?;
        let titles = || {
            std::iter::once(columns.iter().map(|column| cell(&column.title)).collect::<Vec<_>>())
        };
        match self.format {
            ReportFormat::Csv => {
                titles().chain(rows()).try_for_each(|row| self.csv_row(columns, &row))
            }
            ReportFormat::Markdown => {
                titles().try_for_each(|row| self.markdown_row(columns, &row))?;
                let rule: String =
                    columns.iter().map(|c| if c.numeric { "--:|" } else { "---|" }).collect();
                writeln!(self.out, "|{rule}")?;
                rows().try_for_each(|row| self.markdown_row(columns, &row))
            }
            _ => {
                let mut widths = vec![0; columns.len()];
                for row in titles().chain(rows()) {
                    for ((width, column), cell) in widths.iter_mut().zip(columns).zip(row) {
                        *width = column
                            .lines(cell)
                            .iter()
                            .map(|line| line.width())
                            .fold(*width, usize::max);
                    }
                }
                let rule = widths.iter().map(|&width| cell("-".repeat(width))).collect();
                titles()
                    .chain([rule])
                    .chain(rows())
                    .try_for_each(|row| self.text_row(columns, &widths, row))
            }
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

    fn markdown_row(&mut self, columns: &[Column], row: &[Cell]) -> io::Result<()> {
        let cells: Vec<_> = columns
            .iter()
            .zip(row)
            .map(|(column, cell)| markdown(&in_written_order(&column.joined(cell))))
            .collect();
        writeln!(self.out, "| {} |", cells.join(" | "))
    }

    fn text_row(&mut self, columns: &[Column], widths: &[usize], row: Vec<Cell>) -> io::Result<()> {
        let cells: Vec<_> =
            columns.iter().zip(row).map(|(column, cell)| column.lines(cell)).collect();
        for index in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = String::new();
            for ((column, width), lines) in columns.iter().zip(widths).zip(&cells) {
                let text = &*in_written_order(lines.get(index).map_or("", String::as_str));
                let padding = " ".repeat(width.saturating_sub(text.width()));
                line.extend(if column.numeric {
                    [&padding, text, "  "]
                } else {
                    [text, &padding, "  "]
                });
            }
            writeln!(self.out, "{}", line.trim_end())?;
        }
        Ok(())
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

/// Escapes all that Markdown, or the mathematics that many viewers add, would take for markup.
fn markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '<' => escaped += "&lt;",
            '&' => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '>' | '|' | '#' | '~' | '$' => {
                escaped.extend(['\\', c])
            }
            _ => escaped.push(c),
        }
    }
    escaped
}
