//! The flags that choose a puzzle, the same in every command.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::numbers::{count, limit, seats};
use super::{input, progress, tell, warn_idle};
use crate::front::source;
use crate::language::words;
use crate::{Dimension, Language, Limits, Puzzle, Recipe, StateSpace};

/// One puzzle.
#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// How many of each side, or couples, or soldiers [default: 3]
    #[arg(short = 'n', value_name = "N", value_parser = count, allow_negative_numbers = true)]
    n: Option<u32>,

    /// Seats in the boat [default: 2, or the puzzle's own]
    #[arg(short = 'k', long, value_name = "K", value_parser = seats, allow_negative_numbers = true)]
    capacity: Option<u32>,

    /// The number of missionaries [default: N]
    #[arg(short, long, value_name = "M", value_parser = count, allow_negative_numbers = true)]
    missionaries: Option<u32>,

    /// The number of cannibals [default: N]
    #[arg(short, long, value_name = "C", value_parser = count, allow_negative_numbers = true)]
    cannibals: Option<u32>,

    #[command(flatten)]
    recipe: RecipeArgs,
}

/// A puzzle whose sizes are still open.
#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct RecipeArgs {
    /// Where both are present, missionaries must lead by D [default: 0]
    #[arg(long, value_name = "D", value_parser = count, allow_negative_numbers = true, hide_short_help = true)]
    margin: Option<u32>,

    /// Apply the rules on the banks only, not in the boat
    #[arg(long, hide_short_help = true)]
    banks_only: bool,

    /// A name from `rivercross puzzles`, or a file
    #[arg(
        short,
        long,
        value_name = "NAME|FILE",
        default_value = "missionaries",
        display_order = 0
    )]
    puzzle: PathBuf,

    /// Merge states that differ only in which couple is which
    #[arg(long)]
    fold: bool,
    /// The walkers' times, for the bridge [default: 1,2,5,10]
    #[arg(long, value_name = "T,T,...", value_delimiter = ',', value_parser = seats, allow_hyphen_values = true)]
    times: Option<Vec<u32>>,
    /// Another start, such as "(3,1,1)" or s3_1_1
    #[arg(long, value_name = "STATE")]
    start: Option<String>,
    /// Another goal
    #[arg(long, value_name = "STATE")]
    goal: Option<String>,
    /// The most states to build or write
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.states, help_heading = "Limits")]
    #[arg(value_parser = limit, allow_negative_numbers = true, hide_short_help = true)]
    max_states: u64,

    /// The most moves to build or try
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.moves, help_heading = "Limits")]
    #[arg(value_parser = limit, allow_negative_numbers = true, hide_short_help = true)]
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
    /// Warnings are given in `language`.
    pub fn recipe(&self, language: Language) -> Result<Recipe> {
        let recipe = self
            .recipe
            .with([self.n, self.missionaries, self.cannibals, self.capacity], language)?;
        let is_empty = |side| recipe.get(side) == Some(0);
        if self.recipe.margin.is_some()
            && (is_empty(Dimension::Missionaries) || is_empty(Dimension::Cannibals))
        {
            warn_idle("--margin", words::ONE_SIDE_IS_EMPTY, language);
        }
        Ok(recipe)
    }

    pub fn puzzle(&self, language: Language) -> Result<Puzzle> {
        Ok(self.recipe(language)?.puzzle()?)
    }

    pub fn file(&self) -> Option<&Path> {
        self.recipe.file()
    }

    pub fn limits(&self) -> Limits {
        self.recipe.limits()
    }

    pub fn build(&self, puzzle: Puzzle) -> crate::error::Result<StateSpace> {
        progress::during("Building", |progress| StateSpace::build(puzzle, self.limits(), progress))
    }
}

impl RecipeArgs {
    pub fn limits(&self) -> Limits {
        Limits::default().max_states(self.max_states).max_moves(self.max_moves)
    }

    /// `sizes` are the values of `-n`, `-m`, `-c` and `-k`. Fails if a flag does not apply to the puzzle.
    pub fn with(&self, sizes: [Option<u32>; 4], language: Language) -> Result<Recipe> {
        let (name, mut recipe) = (self.puzzle.display(), self.base(sizes, language)?);
        let [size, missionaries, cannibals, _] = sizes;
        let is_missionaries = recipe.has(Dimension::Missionaries);
        for (flag, value) in [("-m", missionaries), ("-c", cannibals), ("--margin", self.margin)] {
            if value.is_some() && !is_missionaries {
                bail!("{flag} applies to the missionaries puzzle, not to {name}; leave it out");
            }
        }
        if self.banks_only {
            if recipe.puzzle()?.rules.is_empty() {
                bail!("--banks-only does not apply to {name}, which has no rules; leave it out");
            }
            recipe = recipe.banks_only();
        }
        if self.fold {
            recipe = recipe.fold();
        }
        recipe = self.margin.into_iter().fold(recipe, Recipe::margin);
        recipe = self.times.as_deref().into_iter().fold(recipe, Recipe::times);
        recipe = self.start.as_deref().into_iter().fold(recipe, Recipe::start);
        recipe = self.goal.as_deref().into_iter().fold(recipe, Recipe::goal);
        for (dimension, value) in Dimension::ALL.into_iter().zip(sizes) {
            recipe = value.into_iter().fold(recipe, |recipe, n| recipe.with(dimension, n));
        }
        if size.is_none() || recipe.has(Dimension::Size) {
            Ok(recipe)
        } else if is_missionaries {
            bail!("-n has no effect beside both -m and -c; leave one of the three out")
        } else {
            bail!(
                "-n does not apply to {name}, whose size is fixed; only missionaries, couples and soldiers take it"
            )
        }
    }

    /// The puzzle's file, unless it is built in.
    pub fn file(&self) -> Option<&Path> {
        source::file(&self.puzzle)
    }

    fn base(&self, [.., seats]: [Option<u32>; 4], language: Language) -> Result<Recipe> {
        match self.file() {
            Some(path) => Ok(read_file(path, seats, language)?.into()),
            None => Ok(Recipe::built_in(&self.puzzle.to_string_lossy())?),
        }
    }
}

/// Warns of the keys that have no effect with a boat of so many `seats`.
fn read_file(path: &Path, seats: Option<u32>, language: Language) -> Result<Puzzle> {
    let (puzzle, name) = (source::read(path)?, input::name(path));
    let seats = seats.unwrap_or(puzzle.capacity());
    for warning in puzzle.clone().with_capacity(seats)?.warnings(language) {
        tell("warning", format_args!("{name}: {warning}"));
    }
    Ok(puzzle)
}
