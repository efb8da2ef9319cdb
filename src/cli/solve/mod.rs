//! `rivercross solve`

mod json;
mod prose;

use anyhow::{Result, bail};

use super::choices::{LANGUAGES, named};
use super::puzzle_args::{OrderArgs, PuzzleArgs, how_many, ordinal};
use super::report::ReportFormat::{self, Json, Markdown, Text};
use super::targets::one_of;
use super::{Answer, output, progress};

use crate::{Language, Route, Scope, StateSpace};

const DEFAULT_LIMIT: usize = 10;
/// How many crossings in all are listed without `--limit` or `--all`, to people and to programs.
const UNASKED_CROSSINGS: usize = 5000;
const UNASKED_JSON_CROSSINGS: usize = 100_000;

/// Count the states and list the solutions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rivercross solve
  rivercross solve -n 5 -k 3 --all -f json
  rivercross solve --table --lang zh -f markdown
  rivercross solve -k 3 --loop-free --all

Exit status 1 means that there is no solution.")]
pub struct Args {
    /// List at most N solutions [default: 10, or fewer if they are very long]
    #[arg(long, value_name = "N", value_parser = how_many, allow_negative_numbers = true)]
    limit: Option<usize>,

    /// List every solution
    #[arg(long, conflicts_with = "limit")]
    all: bool,

    /// List the routes of any length that repeat no state, not only the shortest
    #[arg(long)]
    loop_free: bool,

    /// Show shortest solution I step by step [default: 1]
    #[arg(long, value_name = "I", value_parser = ordinal, allow_negative_numbers = true)]
    #[arg(conflicts_with = "loop_free")]
    solution: Option<u64>,

    #[command(flatten)]
    order: OrderArgs,

    /// Also list every state, with its status and the reason if it is illegal
    #[arg(long)]
    table: bool,

    /// The language of the report
    #[arg(long, value_parser = named(LANGUAGES), default_value = "en")]
    lang: Language,

    /// The format of the report
    #[arg(short, long, default_value = "text", ignore_case = true, value_parser = one_of(&[Text, Markdown, Json]))]
    format: ReportFormat,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let puzzle = self.order.apply(self.puzzle.puzzle()?)?;

        if self.table
            && let Err(too_many) = self.puzzle.limits().check_listing(&puzzle, Scope::All)
        {
            bail!("{too_many}; leave out --table, or raise --max-states");
        }
        let space = self.puzzle.build(puzzle)?;
        let solvable = space.crossings().is_some();
        let chosen =
            self.solution.filter(|_| solvable).map(|number| space.solution(number)).transpose()?;
        progress::during("Counting", |progress| space.count_paths(progress));
        output::print(|out, _| match self.format {
            Json => json::write(out, &self, &space, chosen),
            _ => prose::write(out, &self, &space, chosen),
        })?;
        Ok(solvable.into())
    }

    fn listing<'a>(&self, space: &'a StateSpace) -> Listing<'a> {
        let unasked = if self.format == Json { UNASKED_JSON_CROSSINGS } else { UNASKED_CROSSINGS };
        let (routes_left, crossings_left) = match self.limit {
            _ if self.all => (usize::MAX, usize::MAX),
            Some(limit) => (limit, usize::MAX),
            None => (DEFAULT_LIMIT, unasked),
        };
        // Do not trace a route of a million steps only to find that it is too long.
        let none_fits = space.crossings().is_some_and(|fewest| fewest as usize > crossings_left);
        let routes: Option<Box<dyn Iterator<Item = Route>>> = match self.loop_free {
            _ if none_fits => None,
            true => Some(Box::new(space.loop_free_routes())),
            false => Some(Box::new(space.shortest_paths())),
        };
        Listing { routes, routes_left, crossings_left, complete: false }
    }
}

/// The routes to list, as far as the limits allow.
struct Listing<'a> {
    routes: Option<Box<dyn Iterator<Item = Route> + 'a>>,
    routes_left: usize,
    crossings_left: usize,
    /// Whether the routes ran out before the limits did.
    complete: bool,
}

impl Iterator for Listing<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        let route = self.routes.as_mut()?.next();
        self.complete = route.is_none();
        let route = route?;
        self.routes_left = self.routes_left.checked_sub(1)?;
        self.crossings_left = self.crossings_left.checked_sub(route.moves().len())?;
        Some(route)
    }
}
