//! `rivercross sweep`

use std::ops::RangeInclusive;

use anyhow::Result;

use super::numbers::{count, range, seats};
use super::puzzle_args::RecipeArgs;
use super::report_args::{ReportArgs, warn_if_only_data};
use super::targets::FileFormat;
use super::{Answer, clashes, hints, output, progress};
use crate::{Dimension, Sweep};

/// Tabulate the fewest crossings and the number of solutions across sizes
#[derive(clap::Args)]
#[command(after_help = "\
A range includes both of its ends. One number will do as well.

Examples:
  rivercross sweep -n 1..10 -k 2..5
  rivercross sweep -m 1..8 -c 1..8 -k 3 -o sizes.md
  rivercross sweep -p family -k 2..6
  rivercross sweep -n 1..100 -k 4 -o sizes.csv")]
pub struct Args {
    #[command(flatten)]
    report: ReportArgs,

    #[command(flatten)]
    ranges: RangeArgs,

    #[command(flatten)]
    recipe: RecipeArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
struct RangeArgs {
    /// The sizes: missionaries and cannibals of each, or couples, or soldiers [default: 1..10]
    #[arg(short = 'n', value_name = "FROM..TO", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| range(text, count))]
    sizes: Option<RangeInclusive<u32>>,

    /// Seats in the boat [default: 2, or the puzzle's own]
    #[arg(short = 'k', long, value_name = "FROM..TO", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| range(text, seats))]
    capacity: Option<RangeInclusive<u32>>,

    /// The numbers of missionaries [default: N]
    #[arg(short, long, value_name = "FROM..TO", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| range(text, count))]
    missionaries: Option<RangeInclusive<u32>>,

    /// The numbers of cannibals [default: N]
    #[arg(short, long, value_name = "FROM..TO", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| range(text, count))]
    cannibals: Option<RangeInclusive<u32>>,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let (targets, language) = (self.report.targets()?, self.report.lang);
        clashes::check(&targets, self.recipe.file())?;
        warn_if_only_data(&targets, &[FileFormat::Csv, FileFormat::Json], language);

        let RangeArgs { sizes, missionaries, cannibals, capacity } = self.ranges;
        let ranges = [sizes, missionaries, cannibals, capacity];
        let largest = ranges.clone().map(|range| range.map(|range| *range.end()));
        let mut sweep =
            Sweep::new(self.recipe.with(largest, language)?).limits(self.recipe.limits());
        for (dimension, range) in Dimension::ALL.into_iter().zip(ranges) {
            sweep = range.into_iter().fold(sweep, |sweep, range| sweep.range(dimension, range));
        }
        let report = progress::during("Sweeping", |progress| sweep.run_reporting(progress))?;
        let mut report = report.language(language);
        report.hints = hints::FLAGS;
        output::write_all(&self.report.jobs(&targets, |format, out| report.write(format, out)))?;
        Ok(Answer::Yes)
    }
}
