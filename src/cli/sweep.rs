//! `rivercross sweep`

use std::io::{self, Write};
use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use serde::ser::{Serialize, Serializer};
use serde_json::Value;

use super::puzzle_args::{FamilyArgs, count, seats};
use super::report::{Column, Report, ReportFormat, cell};
use super::{Answer, json, output, progress};
use crate::export::or_minus_one;
use crate::{Census, ErrorKind, Language, PathCount, StateSpace};

const MAX_SIZES: u64 = 10_000;
const GRID_DIGITS: usize = 12;

/// Tabulate the fewest crossings and the number of solutions across sizes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross sweep -n 1..10 -k 2..5
  rivercross sweep -p couples -n 2..8 -k 2..4 -f markdown
  rivercross sweep -n 1..100 -k 4 -f csv > sizes.csv")]
pub struct Args {
    /// The format of the table
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,

    /// The sizes, both ends included: missionaries and cannibals of each, or couples, or soldiers
    #[arg(short = 'n', value_name = "FROM..TO", default_value = "1..10", help_heading = "Puzzle")]
    #[arg(value_parser = |text: &str| range(text, count), allow_hyphen_values = true)]
    sizes: RangeInclusive<u32>,

    /// Seats in the boat, both ends included
    #[arg(
        short = 'k',
        long,
        value_name = "FROM..TO",
        default_value = "2",
        help_heading = "Puzzle"
    )]
    #[arg(value_parser = |text: &str| range(text, seats), allow_hyphen_values = true)]
    capacity: RangeInclusive<u32>,

    #[command(flatten)]
    family: FamilyArgs,
}

fn range(
    text: &str,
    number: fn(&str) -> Result<u32, String>,
) -> Result<RangeInclusive<u32>, String> {
    let (from, to) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let end = |text| number(text).map_err(|fix| format!("{fix}, or a range of them such as 2..5"));
    let range = end(from)?..=end(to)?;
    if range.is_empty() {
        Err(format!("the range runs backwards; write {to}..{from}"))
    } else {
        Ok(range)
    }
}

/// The fewest crossings, the number of shortest solutions, and the census.
type Outcome = (Option<u32>, PathCount, Census);

struct Size {
    n: u32,
    capacity: u32,
    /// `None` past the limits.
    result: Option<Outcome>,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let [rows, columns] =
            [&self.sizes, &self.capacity].map(|range| u64::from(range.end() - range.start()) + 1);
        if rows * columns > MAX_SIZES {
            bail!(
                "that is {} sizes, and a sweep takes at most {MAX_SIZES}; narrow -n or -k",
                rows * columns
            );
        }
        if !self.family.takes_size() {
            self.family.puzzle(None, None)?;
            bail!(
                "a sweep varies -n, so it needs couples, soldiers, or missionaries with at most one of -m and -c; for this puzzle, use `solve`"
            );
        }
        let sizes = progress::during("Sweeping", |progress| {
            let (mut sizes, mut too_many_seats) = (Vec::new(), u32::MAX);
            for n in self.sizes.clone() {
                if !self.family.grows_with_size() {
                    too_many_seats = u32::MAX;
                }
                for capacity in self.capacity.clone() {
                    progress(sizes.len() as u64, rows * columns);
                    // Each refusal takes a moment, and a larger puzzle or boat would be refused too.
                    let result =
                        if capacity < too_many_seats { self.measure(n, capacity)? } else { None };
                    if result.is_none() {
                        too_many_seats = too_many_seats.min(capacity);
                    }
                    sizes.push(Size { n, capacity, result });
                }
            }
            anyhow::Ok(sizes)
        })?;
        output::print(|out, _| match self.format {
            ReportFormat::Json => {
                json::write_list(out, "", sizes.iter()).and_then(|()| writeln!(out))
            }
            ReportFormat::Csv => write_csv(out, &sizes),
            _ => self.write_grid(out, &sizes),
        })?;
        Ok(Answer::Yes)
    }

    fn measure(&self, n: u32, capacity: u32) -> Result<Option<Outcome>> {
        let puzzle = self.family.puzzle(Some(n), Some(capacity));
        let is_past_limit = |error: &crate::Error| error.kind() != ErrorKind::Invalid;
        match puzzle.and_then(|puzzle| Ok(StateSpace::with_limits(puzzle, self.family.limits())?)) {
            Ok(space) => {
                Ok(Some((space.crossings(), space.shortest_path_count().clone(), space.census())))
            }
            Err(error) if error.downcast_ref().is_some_and(is_past_limit) => Ok(None),
            Err(error) => Err(error.context(format!("at -n {n}"))),
        }
    }

    fn write_grid(&self, out: &mut dyn Write, sizes: &[Size]) -> io::Result<()> {
        let titles =
            std::iter::once("n".into()).chain(self.capacity.clone().map(|k| format!("k = {k}")));
        let columns: Vec<_> = titles.map(|title: String| Column::number(&title)).collect();
        let entry = |size: &Size| match &size.result {
            None => cell("too large"),
            Some((None, ..)) => cell("none"),
            Some((Some(crossings), count, _)) => cell(format!(
                "{crossings} ({})",
                count.in_words(GRID_DIGITS, Language::English).to_lowercase()
            )),
        };
        let row = |sizes: &[Size]| {
            std::iter::once(cell(sizes[0].n)).chain(sizes.iter().map(entry)).collect()
        };
        let mut report = Report::new(out, self.format);
        report.paragraph([
            "Fewest crossings (number of shortest solutions), by size n and seats k.",
        ])?;
        report.table(&columns, || sizes.chunks(columns.len() - 1).map(row))?;
        if sizes.iter().any(|size| size.result.is_none()) {
            report.paragraph(["Too large: past --max-states, --max-moves or the puzzle's own limit. Such a size may well have a solution."])?;
        }
        Ok(())
    }
}

impl Size {
    /// What is not known of a size past the limits is null, so that it never reads as unsolvable.
    fn fields(&self) -> Vec<(&'static str, Value)> {
        let known = self.result.as_ref();
        let status = match known {
            None => "too_large",
            Some((None, ..)) => "unsolvable",
            Some(_) => "solvable",
        };
        let mut fields = vec![
            ("n", self.n.into()),
            ("capacity", self.capacity.into()),
            ("status", status.into()),
            ("solvable", known.map(|result| result.0.is_some()).into()),
            ("crossings", known.map(|result| or_minus_one(result.0)).into()),
            ("shortest_paths", known.map(|result| result.1.to_string()).into()),
        ];
        let counts = known.map(|result| result.2.counts());
        let census = Census::NAMES.iter().enumerate();
        fields
            .extend(census.map(|(index, &name)| (name, counts.map(|counts| counts[index]).into())));
        fields
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.fields())
    }
}

fn write_csv(out: &mut dyn Write, sizes: &[Size]) -> io::Result<()> {
    let columns: Vec<_> = sizes[0].fields().iter().map(|(name, _)| Column::text(name)).collect();
    let plain = |(_, value)| match value {
        Value::Null => Vec::new(),
        Value::String(text) => cell(text),
        other => cell(other),
    };
    let rows = || sizes.iter().map(|size| size.fields().into_iter().map(plain).collect());
    Report::new(out, ReportFormat::Csv).table(&columns, rows)
}
