//! The flags that set up a search.

use anyhow::{Result, bail};

use super::choices::{HEURISTICS, REPEATS, STRATEGIES, named};
use super::numbers::count;
use super::puzzle_args::OrderArgs;
use crate::{Heuristic, Repeats, Search, Strategy};

#[derive(clap::Args)]
pub struct SearchArgs {
    /// How OPEN is ordered [default: bfs]
    #[arg(long, value_parser = named(STRATEGIES))]
    strategy: Option<Strategy>,
    /// The estimate h, for greedy and astar [default: trips]
    #[arg(long, value_parser = named(HEURISTICS), hide_short_help = true)]
    heuristic: Option<Heuristic>,
    #[command(flatten)]
    pub order: OrderArgs,
    /// Which children are dropped as repeated [default: all]
    #[arg(long, value_name = "WHICH", value_parser = named(REPEATS))]
    check_repeats: Option<Repeats>,
    /// Do not expand states at this depth
    #[arg(long, value_name = "DEPTH", value_parser = count, allow_negative_numbers = true, hide_short_help = true)]
    depth_limit: Option<u32>,
}

impl SearchArgs {
    pub fn search(&self) -> Result<Search> {
        if self.heuristic.is_some() && !self.strategy.unwrap_or_default().is_informed() {
            bail!("--heuristic applies only to --strategy greedy and --strategy astar");
        }
        Ok(self.settings())
    }

    /// The same for a comparison, in which every setting applies to some strategy.
    pub fn settings(&self) -> Search {
        let search = Search::new(self.strategy.unwrap_or_default())
            .heuristic(self.heuristic.unwrap_or_default());
        let search = search.check_repeats(self.check_repeats.unwrap_or_default());
        self.depth_limit.into_iter().fold(search, Search::depth_limit)
    }
}
