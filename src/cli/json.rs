//! JSON results, streamed with their keys in a fixed order.

use std::io::{self, Write};

use serde::Serialize;

use crate::{Puzzle, Route};

/// An object that is being written: a member to a line, and an item of a long list to a line.
pub struct Object<'a> {
    out: &'a mut dyn Write,
    before_key: &'static str,
}

impl<'a> Object<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, before_key: "{\n" }
    }

    fn key(&mut self, key: &str) -> io::Result<()> {
        write!(self.out, "{}  \"{key}\": ", std::mem::replace(&mut self.before_key, ",\n"))
    }

    pub fn member(&mut self, key: &str, value: impl Serialize) -> io::Result<()> {
        self.key(key)?;
        Ok(serde_json::to_writer(&mut self.out, &value)?)
    }

    pub fn list(
        &mut self,
        key: &str,
        items: impl Iterator<Item = impl Serialize>,
    ) -> io::Result<()> {
        self.key(key)?;
        write_list(self.out, "  ", items)
    }

    pub fn end(self) -> io::Result<()> {
        writeln!(self.out, "\n}}")
    }
}

pub fn write_list(
    out: &mut dyn Write,
    indent: &str,
    items: impl Iterator<Item = impl Serialize>,
) -> io::Result<()> {
    let mut empty = true;
    for item in items {
        write!(out, "{}\n{indent}  ", if std::mem::take(&mut empty) { "[" } else { "," })?;
        serde_json::to_writer(&mut *out, &item)?;
    }
    if empty { write!(out, "[]") } else { write!(out, "\n{indent}]") }
}

#[derive(Serialize)]
pub struct Solution {
    moves: Vec<String>,
    states: Vec<String>,
}

impl Solution {
    pub fn new(puzzle: &Puzzle, route: &Route) -> Self {
        Self {
            moves: route.moves().map(|crossing| puzzle.move_label(crossing)).collect(),
            states: route.states().iter().map(|&state| puzzle.state_label(state)).collect(),
        }
    }
}
