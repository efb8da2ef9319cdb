//! The arguments that choose a puzzle, for `solve` and for `sweep`.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use pyo3::prelude::*;
use serde_json::Value;

use super::ARGUMENTS;
use super::options::Options;
use super::report::Report;
use super::work::work;
use crate::front::source;
use crate::puzzle::MAX_NUMBER;
use crate::{Dimension, Puzzle, Recipe, Sweep};

impl Options {
    /// The file that the puzzle comes from, if it does. A `Path` always means a file.
    pub fn file(&self) -> Result<Option<PathBuf>> {
        let name =
            self.text("puzzle")?.map(PathBuf::from).filter(|name| source::file(name).is_some());
        Ok(self.text("path")?.map(PathBuf::from).or(name))
    }

    /// The puzzle before its sizes are set.
    fn recipe(&self) -> Result<Recipe> {
        let mut recipe = match (self.value("keys"), self.file()?) {
            (Some(keys), _) => from_keys(keys)?.into(),
            (None, Some(path)) => source::read(&path)?.into(),
            (None, None) => Recipe::built_in(self.text("puzzle")?.unwrap_or("missionaries"))?,
        };
        recipe = self.count("margin")?.into_iter().fold(recipe, Recipe::margin);
        recipe = self.counts("times")?.as_deref().into_iter().fold(recipe, Recipe::times);
        recipe = self.state("start").as_deref().into_iter().fold(recipe, Recipe::start);
        recipe = self.state("goal").as_deref().into_iter().fold(recipe, Recipe::goal);
        recipe = if self.flag("fold")? { recipe.fold() } else { recipe };
        Ok(if self.flag("banks_only")? { recipe.banks_only() } else { recipe })
    }

    pub fn sized_recipe(&self) -> Result<Recipe> {
        let mut recipe = self.recipe()?;
        for dimension in Dimension::ALL {
            recipe = self
                .count(dimension.letter())?
                .into_iter()
                .fold(recipe, |recipe, n| recipe.with(dimension, n));
        }
        Ok(recipe)
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        let recipe = self.sized_recipe()?;
        match self.text("order")? {
            Some(order) => recipe.puzzle()?.with_order(order).context("order="),
            None => Ok(recipe.puzzle()?),
        }
    }
}

/// A dict is read as the file that it stands for. The user never saw that file's lines.
fn from_keys(keys: &Value) -> Result<Puzzle> {
    let text = toml::to_string(keys)
        .context("puzzle= must hold only what a puzzle file can, and no None")?;
    Puzzle::from_toml(&text).map_err(|error| {
        let message = error.to_string();
        anyhow!("puzzle=: {}", message.split_once(": ").map_or(&*message, |(_place, cause)| cause))
    })
}

#[pyfunction]
pub fn sweep(py: Python, options: Options) -> PyResult<Report> {
    work(py, move |progress| {
        let mut sweep = Sweep::new(options.recipe()?).limits(options.limits()?);
        for dimension in Dimension::ALL {
            if let Some(range) = options.range(dimension.letter(), MAX_NUMBER.into())? {
                sweep = sweep.range(dimension, *range.start() as u32..=*range.end() as u32);
            }
        }
        let mut report = sweep.run_reporting(progress)?;
        report.hints = ARGUMENTS;
        Ok(Report::new(options.file()?, move |format, out| Ok(report.write(format, out)?)))
    })
}
