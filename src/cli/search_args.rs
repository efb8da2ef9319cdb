//! The flags that set up a search.

use anyhow::{Result, bail};

use super::choices::{HEURISTICS, STRATEGIES, named};
use super::numbers::count;
use super::puzzle_args::OrderArgs;
use crate::{Heuristic, Search, Strategy};

#[derive(clap::Args)]
pub struct SearchArgs {
    /// How OPEN is ordered [default: bfs]
    #[arg(long, value_parser = named(STRATEGIES))]
    strategy: Option<Strategy>,
    /// The estimate h, for greedy and astar [default: trips]
    #[arg(long, value_parser = named(HEURISTICS))]
    heuristic: Option<Heuristic>,
    #[command(flatten)]
    pub order: OrderArgs,
    /// Do not expand states at this depth
    #[arg(long, value_name = "DEPTH", value_parser = count, allow_negative_numbers = true)]
    depth_limit: Option<u32>,
}

impl SearchArgs {
    pub fn search(&self) -> Result<Search> {
        let strategy = self.strategy.unwrap_or_default();
        if self.heuristic.is_some() && !strategy.is_informed() {
            bail!("--heuristic applies only to --strategy greedy and --strategy astar");
        }
        let search = Search::new(strategy).heuristic(self.heuristic.unwrap_or_default());
        Ok(self.depth_limit.into_iter().fold(search, Search::depth_limit))
    }
}
