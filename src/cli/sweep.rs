//! `rivercross sweep`

use std::ops::RangeInclusive;

use anyhow::{Result, bail};

use super::choices::{REPORT_FORMATS, named};
use super::numbers::{count, range, seats};
use super::puzzle_args::RecipeArgs;
use super::{Answer, hints, output, progress};
use crate::{Dimension, ReportFormat, Sweep};

/// Tabulate the fewest crossings and the number of solutions across sizes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross sweep -n 1..10 -k 2..5
  rivercross sweep -p couples -n 2..8 -k 2..4 -f markdown
  rivercross sweep -n 1..100 -k 4 -f csv > sizes.csv")]
pub struct Args {
    /// The format of the table
    #[arg(short, long, default_value = "text", ignore_case = true, value_parser = named(REPORT_FORMATS))]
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

    /// The number of missionaries [default: N]
    #[arg(short, long, value_name = "M", value_parser = count, allow_negative_numbers = true)]
    missionaries: Option<u32>,

    /// The number of cannibals [default: N]
    #[arg(short, long, value_name = "C", value_parser = count, allow_negative_numbers = true)]
    cannibals: Option<u32>,

    #[command(flatten)]
    recipe: RecipeArgs,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let recipe = self.recipe.with([None, self.missionaries, self.cannibals, None])?;
        if !recipe.has(Dimension::Size) {
            bail!(
                "a sweep varies -n, so it needs couples, soldiers, or missionaries with at most one of -m and -c; for this puzzle, use `solve`"
            );
        }
        let sweep = Sweep::new(recipe)
            .range(Dimension::Size, self.sizes)
            .range(Dimension::Capacity, self.capacity)
            .limits(self.recipe.limits());
        let mut report = progress::during("Sweeping", |progress| sweep.run_reporting(progress))?;
        report.hints = hints::FLAGS;
        output::print(|out, _| report.write(self.format, out))?;
        Ok(Answer::Yes)
    }
}
