//! River-crossing puzzles as graphs.

mod error;
mod export;
mod language;
mod puzzle;
mod space;

pub use petgraph;

pub use crate::error::{Error, ErrorKind};
pub use crate::export::{Export, Format};
pub use crate::language::Language;
pub use crate::puzzle::{Bank, Group, Move, Puzzle, State};
pub use crate::space::{Census, Limits, PathCount, Route, Scope, StateSpace, Status};
