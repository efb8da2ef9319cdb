//! Finds a puzzle by its name or its file.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::input;
use crate::{BuiltIn, Puzzle};

const MAX_FILE_BYTES: u64 = 1_000_000;

/// The puzzle's file, unless it is built in.
pub fn file(name: &Path) -> Option<&Path> {
    BuiltIn::find(&name.to_string_lossy()).is_err().then_some(name)
}

pub fn read(path: &Path) -> Result<Puzzle> {
    if let Err(unknown) = BuiltIn::find(&path.to_string_lossy())
        && path.extension().is_none()
        && !path.exists()
    {
        bail!("{unknown}; nor is there a file of that name");
    }
    Puzzle::from_toml(&input::read(path, MAX_FILE_BYTES)?).context(input::name(path))
}
