//! Tables as aligned text.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::table::{Cell, Column, cell, titles};
use crate::language::in_written_order;

pub fn table<I: Iterator<Item = Vec<Cell>>>(
    out: &mut dyn Write,
    columns: &[Column],
    rows: impl Fn() -> I,
) -> io::Result<()> {
    let mut widths = vec![0; columns.len()];
    for row in std::iter::once(titles(columns)).chain(rows()) {
        for ((width, column), cell) in widths.iter_mut().zip(columns).zip(row) {
            *width = lines(column, cell).iter().map(|line| line.width()).fold(*width, usize::max);
        }
    }
    let rule = widths.iter().map(|&width| cell("-".repeat(width))).collect();
    let mut all_rows = [titles(columns), rule].into_iter().chain(rows());
    all_rows.try_for_each(|row| write_row(out, columns, &widths, row))
}

fn lines(column: &Column, cell: Cell) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in cell {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + item.width() <= column.wrap => {
                *line += &format!(" {item}")
            }
            _ => lines.push(item),
        }
    }
    lines
}

fn write_row(
    out: &mut dyn Write,
    columns: &[Column],
    widths: &[usize],
    row: Vec<Cell>,
) -> io::Result<()> {
    let cells: Vec<_> = columns.iter().zip(row).map(|(column, cell)| lines(column, cell)).collect();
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
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
