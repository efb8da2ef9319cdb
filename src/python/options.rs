//! A call's keyword arguments, which arrive as JSON. Errors name the argument.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, anyhow, bail};
use pyo3::prelude::*;
use serde_json::Value;

use super::raise;
use crate::front::choices::{
    Choices, HEURISTICS, LANGUAGES, REPEATS, SCOPES, STRATEGIES, THEMES, VIEWS,
};
use crate::puzzle::MAX_NUMBER;
use crate::{Drawing, Export, Language, Limits, Search, Size, StateSpace};

#[derive(Clone)]
pub struct Options(Value);

impl FromPyObject<'_, '_> for Options {
    type Error = PyErr;

    fn extract(text: Borrowed<PyAny>) -> PyResult<Self> {
        serde_json::from_str(&text.extract::<String>()?).map(Self).map_err(raise)
    }
}

impl Options {
    /// `None` if the argument is absent, or is Python's `None`.
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.0.get(name).filter(|value| !value.is_null())
    }

    fn get<'a, T>(
        &'a self,
        name: &str,
        wanted: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let checked =
            |value| read(value).ok_or_else(|| anyhow!("{name}= must be {wanted}, not {value}"));
        self.value(name).map(checked).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.get(name, "True or False", Value::as_bool)?.unwrap_or(false))
    }

    pub fn text(&self, name: &str) -> Result<Option<&str>> {
        self.get(name, "a str", Value::as_str)
    }

    pub fn whole(&self, name: &str, allowed: RangeInclusive<u64>) -> Result<Option<u64>> {
        let wanted = format!("a whole number from {} to {}", allowed.start(), allowed.end());
        self.get(name, &wanted, |value| value.as_u64().filter(|number| allowed.contains(number)))
    }

    pub fn count(&self, name: &str) -> Result<Option<u32>> {
        Ok(self.whole(name, 0..=MAX_NUMBER.into())?.map(|number| number as u32))
    }

    pub fn counts(&self, name: &str) -> Result<Option<Vec<u32>>> {
        self.get(name, "a list of whole numbers", |value| {
            serde_json::from_value(value.clone()).ok()
        })
    }

    /// A text, or a tuple of numbers as a text.
    pub fn state(&self, name: &str) -> Option<String> {
        self.value(name).map(|value| value.as_str().map_or_else(|| value.to_string(), Into::into))
    }

    /// One number, or Python's `range`, which arrives with its `start`, `stop` and `step`.
    pub fn range(&self, name: &str, most: u64) -> Result<Option<RangeInclusive<u64>>> {
        let ends = |value: &Value| match value.as_u64() {
            Some(number) => Some(number..=number),
            None if value["step"] == 1 => {
                Some(value["start"].as_u64()?..=value["stop"].as_u64()?.checked_sub(1)?)
            }
            None => None,
        };
        let wanted = format!("a whole number up to {most}, or a range of them with a step of 1");
        self.get(name, &wanted, |value| {
            ends(value).filter(|range| !range.is_empty() && *range.end() <= most)
        })
    }

    pub fn choice<T: Copy>(&self, name: &str, choices: Choices<T>) -> Result<Option<T>> {
        let names: Vec<_> = choices.iter().map(|choice| format!("\"{}\"", choice.0)).collect();
        let find =
            |value: &Value| choices.iter().find(|choice| value == choice.0).map(|choice| choice.1);
        self.get(name, &format!("one of {}", names.join(", ")), find)
    }

    pub fn language(&self) -> Result<Language> {
        Ok(self.choice("lang", LANGUAGES)?.unwrap_or_default())
    }

    pub fn limits(&self) -> Result<Limits> {
        let limit = |name| self.whole(name, 1..=Limits::INDEXABLE);
        let limits = limit("max_states")?.into_iter().fold(Limits::default(), Limits::max_states);
        Ok(limit("max_moves")?.into_iter().fold(limits, Limits::max_moves))
    }

    fn size(&self) -> Result<Size> {
        Ok(self.text("size")?.map(str::parse).transpose().context("size=")?.unwrap_or_default())
    }

    pub fn export<'a>(&self, space: &'a StateSpace) -> Result<Export<'a>> {
        let export = Export::new(space, self.choice("states", SCOPES)?.unwrap_or_default())?;
        let export = export.language(self.language()?).size(self.size()?);
        let export = export.theme(self.choice("theme", THEMES)?.unwrap_or_default());
        Ok(if self.flag("extras")? { export.extras()? } else { export })
    }

    pub fn drawing(&self) -> Result<Drawing> {
        let mut drawing = Drawing::new().language(self.language()?).size(self.size()?);
        drawing = drawing.bare(self.flag("bare")?).worksheet(self.flag("worksheet")?);
        drawing = self.choice("view", VIEWS)?.into_iter().fold(drawing, Drawing::view);
        drawing = self.choice("states", SCOPES)?.into_iter().fold(drawing, Drawing::scope);
        drawing = self.choice("theme", THEMES)?.into_iter().fold(drawing, Drawing::theme);
        drawing =
            self.whole("solution", 1..=u64::MAX)?.into_iter().fold(drawing, Drawing::solution);
        drawing = self.count("max_depth")?.into_iter().fold(drawing, Drawing::max_depth);
        drawing = self.text("font")?.into_iter().fold(drawing, Drawing::font);
        Ok(self
            .get("text_size", "a number", Value::as_f64)?
            .into_iter()
            .fold(drawing, Drawing::text_size))
    }

    /// Without `strategy=`, it is for a comparison.
    pub fn search(&self) -> Result<Search> {
        let (strategy, heuristic) =
            (self.choice("strategy", STRATEGIES)?, self.choice("heuristic", HEURISTICS)?);
        if heuristic.is_some() && strategy.is_some_and(|strategy| !strategy.is_informed()) {
            bail!("heuristic= applies only to the strategies \"greedy\" and \"astar\"");
        }
        let mut search =
            Search::new(strategy.unwrap_or_default()).heuristic(heuristic.unwrap_or_default());
        search =
            self.choice("check_repeats", REPEATS)?.into_iter().fold(search, Search::check_repeats);
        search = self.count("depth_limit")?.into_iter().fold(search, Search::depth_limit);
        Ok(self
            .count("limit")?
            .into_iter()
            .fold(search, |search, most| search.trace_limit(most as usize)))
    }
}
