//! The flags that choose a puzzle, the same in every command.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::{input, progress};
use crate::puzzle::{BuiltIn, DEFAULT_CAPACITY, DEFAULT_SIZE, Definition, MAX_NUMBER};
use crate::{Limits, Puzzle, StateSpace};

const MAX_FILE_BYTES: u64 = 1_000_000;

/// One puzzle.
#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// The size: missionaries and cannibals of each, or couples, or soldiers [default: 3]
    #[arg(short = 'n', value_name = "N", value_parser = count, allow_negative_numbers = true)]
    size: Option<u32>,

    /// Seats in the boat [default: 2, or the puzzle's own]
    #[arg(short = 'k', long, value_name = "K", value_parser = seats, allow_negative_numbers = true)]
    capacity: Option<u32>,

    #[command(flatten)]
    family: FamilyArgs,
}

/// A puzzle whose size and boat are still open.
#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct FamilyArgs {
    /// The number of missionaries [default: N]
    #[arg(short, long, value_name = "M", value_parser = count, allow_negative_numbers = true)]
    missionaries: Option<u32>,

    /// The number of cannibals [default: N]
    #[arg(short, long, value_name = "C", value_parser = count, allow_negative_numbers = true)]
    cannibals: Option<u32>,

    /// Where both are present, missionaries must lead by D [default: 0]
    #[arg(long, value_name = "D", value_parser = count, allow_negative_numbers = true)]
    margin: Option<u32>,

    /// Apply the rules on the banks only, not in the boat
    #[arg(long)]
    banks_only: bool,

    /// A built-in puzzle (see `rivercross puzzles`) or a TOML file
    #[arg(short, long, value_name = "NAME|FILE", default_value = "missionaries")]
    puzzle: PathBuf,

    /// The most states to build or write
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.states, help_heading = "Limits")]
    #[arg(value_parser = limit, allow_negative_numbers = true)]
    max_states: u64,

    /// The most moves to build or try
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.moves, help_heading = "Limits")]
    #[arg(value_parser = limit, allow_negative_numbers = true)]
    max_moves: u64,
}

#[derive(clap::Args)]
pub struct OrderArgs {
    /// The order in which loads are tried, such as 10,01,11,20,02
    #[arg(long, value_name = "LOADS")]
    order: Option<String>,
}

impl OrderArgs {
    pub fn apply(&self, puzzle: Puzzle) -> Result<Puzzle> {
        match &self.order {
            Some(order) => puzzle.with_order(order).context("--order"),
            None => Ok(puzzle),
        }
    }
}

impl PuzzleArgs {
    pub fn puzzle(&self) -> Result<Puzzle> {
        self.family.puzzle(self.size, self.capacity)
    }

    pub fn limits(&self) -> Limits {
        self.family.limits()
    }

    pub fn build(&self, puzzle: Puzzle) -> crate::error::Result<StateSpace> {
        progress::during("Building", |progress| StateSpace::build(puzzle, self.limits(), progress))
    }
}

impl FamilyArgs {
    pub fn limits(&self) -> Limits {
        Limits::default().max_states(self.max_states).max_moves(self.max_moves)
    }

    /// Whether `-n` has anything to set.
    pub fn takes_size(&self) -> bool {
        let built_in = BuiltIn::find(&self.puzzle.to_string_lossy());
        built_in.is_ok_and(|puzzle| matches!(puzzle.definition, Definition::Sized(_)))
            && self.missionaries.and(self.cannibals).is_none()
    }

    /// With one side's size fixed, more of the other can leave fewer legal states.
    pub fn grows_with_size(&self) -> bool {
        self.missionaries.or(self.cannibals).is_none()
    }

    pub fn puzzle(&self, size: Option<u32>, capacity: Option<u32>) -> Result<Puzzle> {
        let name = self.puzzle.to_string_lossy();
        let mut puzzle = if name == "missionaries" {
            self.missionaries(size)?
        } else {
            self.other(&name, size)?
        };
        if let Some(capacity) = capacity {
            puzzle = puzzle.with_capacity(capacity)?;
        }
        if self.banks_only {
            if puzzle.rules.is_empty() {
                bail!("--banks-only does not apply to {name}, which has no rules; leave it out");
            }
            puzzle = puzzle.with_banks_only(true)?;
        }
        Ok(puzzle)
    }

    fn missionaries(&self, size: Option<u32>) -> Result<Puzzle> {
        if size.and(self.missionaries).and(self.cannibals).is_some() {
            bail!("-n has no effect beside both -m and -c; leave one of the three out");
        }
        let [m, c] =
            [self.missionaries, self.cannibals].map(|own| own.or(size).unwrap_or(DEFAULT_SIZE));
        Ok(Puzzle::missionaries(m, c, DEFAULT_CAPACITY)?.with_margin(self.margin.unwrap_or(0))?)
    }

    fn other(&self, name: &str, size: Option<u32>) -> Result<Puzzle> {
        let built_in = BuiltIn::find(name);
        if let Err(unknown) = &built_in
            && self.puzzle.extension().is_none()
            && !self.puzzle.exists()
        {
            bail!("{unknown}; nor is there a file of that name");
        }
        for (flag, value) in
            [("-m", self.missionaries), ("-c", self.cannibals), ("--margin", self.margin)]
        {
            if value.is_some() {
                bail!("{flag} applies to the missionaries puzzle, not to {name}; leave it out");
            }
        }
        Ok(match (built_in.map(|puzzle| &puzzle.definition), size) {
            (Ok(Definition::Sized(make)), Some(size)) => make(size)?,
            (_, Some(_)) => {
                bail!(
                    "-n does not apply to {name}, whose size is fixed; only missionaries, couples and soldiers take it"
                )
            }
            (Ok(_), None) => Puzzle::built_in(name)?,
            (Err(_), None) => read_file(&self.puzzle)?,
        })
    }
}

fn read_file(path: &Path) -> Result<Puzzle> {
    let text = input::read(path, MAX_FILE_BYTES)?;
    Puzzle::from_toml(&text).with_context(|| input::name(path))
}

/// Parses a flag's value, with one message for negative, fractional and enormous numbers.
pub fn whole(text: &str, least: u64, most: u64) -> Result<u64, String> {
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("give a whole number from {least} to {most}"))
}

pub fn count(text: &str) -> Result<u32, String> {
    whole(text, 0, MAX_NUMBER.into()).map(|number| number as u32)
}

pub fn seats(text: &str) -> Result<u32, String> {
    whole(text, 1, MAX_NUMBER.into()).map(|number| number as u32)
}

pub fn ordinal(text: &str) -> Result<u64, String> {
    whole(text, 1, u64::MAX)
}

pub fn how_many(text: &str) -> Result<usize, String> {
    whole(text, 0, usize::MAX as u64).map(|number| number as usize)
}

fn limit(text: &str) -> Result<u64, String> {
    whole(text, 1, Limits::INDEXABLE)
        .map_err(|fix| format!("{fix}, the most that a graph can index"))
}
