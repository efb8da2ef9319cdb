//! The solutions for a program.

use std::io::{self, Write};

use serde::Serialize;

use super::Args;
use crate::cli::json::{Object, Solution};
use crate::export::or_minus_one;

use crate::{Language, Route, StateSpace};

const MAX_LOADS_LISTED: u64 = 10_000;

#[derive(Serialize)]
struct StateRow {
    state: String,
    status: &'static str,
    depth: i64,
    to_goal: i64,
    on_shortest_path: bool,
    violation: String,
}

pub fn write(
    out: &mut dyn Write,
    args: &Args,
    space: &StateSpace,
    chosen: Option<Route>,
) -> io::Result<()> {
    let (puzzle, mut object) = (space.puzzle(), Object::new(out));
    object.member("title", puzzle.title_in(args.lang))?;
    object.member("solvable", space.crossings().is_some())?;
    if space.crossings().is_none() {
        object.member("reason", space.outcome_in_words(0, args.lang))?;
    }
    object.member("crossings", or_minus_one(space.crossings()))?;
    object.member("shortest_paths", space.shortest_path_count().to_string())?;
    for (name, count) in space.census().named() {
        object.member(name, count)?;
    }
    let labels =
        |moves: Vec<_>| moves.into_iter().map(|m| puzzle.move_label(m)).collect::<Vec<_>>();
    object.member("operators", puzzle.operators(2 * MAX_LOADS_LISTED).map(labels))?;

    let mut listing = args.listing(space);
    object.list("solutions", listing.by_ref().map(|route| Solution::new(puzzle, &route)))?;
    object.member("complete", listing.complete)?;
    if let Some(route) = chosen {
        object.member("solution", Solution::new(puzzle, &route))?;
    }
    if args.table {
        let row = |state| StateRow {
            state: puzzle.state_label(state),
            status: space.status(state).word(Language::English),
            depth: or_minus_one(space.depth(state)),
            to_goal: or_minus_one(space.to_goal(state)),
            on_shortest_path: space.state_on_shortest_path(state),
            violation: puzzle.violation_in(state, args.lang).unwrap_or_else(|| "none".into()),
        };
        object.list("table", puzzle.states().map(row))?;
    }
    object.end()
}
