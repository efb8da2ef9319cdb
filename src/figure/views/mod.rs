//! The views. Each is an algorithm that turns a state space into a scene.

pub mod lattice;
pub mod layers;
pub mod map;
pub mod story;
pub mod tree;

use crate::error::{Error, Result};

/// Refuses a view that would hold more than `most` of `things`.
fn check_limit(view: &str, things: &str, count: u64, most: u64) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::too_large(format!(
        "the {view} view draws at most {most} {things}, and this would take {count}; \
         choose a smaller puzzle, or use `export` for the graph as data"
    )))
}
