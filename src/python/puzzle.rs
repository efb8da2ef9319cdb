//! Puzzles that are given as a dict or as text, the built-in ones, and sweeps.

use anyhow::{Context, Result};
use pyo3::prelude::*;
use serde_json::Value;

use super::call::call;
use super::keywords::Keywords;
use super::raise;
use super::report::Report;
use crate::frontend::options::{RecipeOptions, SweepOptions};
use crate::{BuiltIn, Puzzle};

impl RecipeOptions {
    /// Takes the puzzle from `toml`, or else from its file. Returns the text that stands for it in a
    /// pickle, which may be opened where the file is not.
    pub(super) fn settle(&mut self, toml: Option<String>) -> Result<Option<String>> {
        self.known = toml.as_deref().map(Puzzle::from_toml).transpose()?;
        self.known = self.read()?;
        Ok(self.known.as_ref().map(Puzzle::to_toml))
    }
}

/// The file that a dict stands for, given the dict as JSON.
#[pyfunction]
pub fn as_toml(json: &str) -> PyResult<String> {
    let keys: Value = serde_json::from_str(json).map_err(raise)?;
    let text = toml::to_string(&keys)
        .context("puzzle= must hold only what a puzzle file can, and no None")
        .map_err(raise)?;
    Puzzle::from_toml(&text).map_err(|error| raise(error.without_place().after("puzzle=")))?;
    Ok(text)
}

/// Each built-in puzzle's name and summary.
#[pyfunction]
pub fn puzzles(keywords: Keywords) -> PyResult<Vec<[&'static str; 2]>> {
    let language = keywords.language()?;
    Ok(BuiltIn::all().iter().map(|puzzle| [puzzle.name(), puzzle.summary(language)]).collect())
}

#[pyfunction]
pub fn sweep(py: Python, keywords: Keywords, toml: Option<String>) -> PyResult<Report> {
    call(py, &keywords, |mut options: SweepOptions, call| {
        options.open.settle(toml)?;
        let report = options.run(call)?;
        Ok(Report::new(options.open.inputs().into(), move |format, out| report.write(format, out)))
    })
}
