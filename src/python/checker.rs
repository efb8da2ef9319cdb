//! Judging plans.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use pyo3::prelude::*;

use super::options::Options;
use super::report::Report;
use super::work::work;
use super::{ARGUMENTS, raise};
use crate::Recipe;

#[pyclass(frozen, module = "rivercross._native")]
#[derive(Clone)]
pub struct Checker {
    input: Option<PathBuf>,
    checker: Arc<Mutex<crate::Checker>>,
}

impl Options {
    pub fn checker(&self, recipe: Recipe) -> Result<crate::Checker> {
        let mut checker =
            crate::Checker::new(recipe).limits(self.limits()?).language(self.language()?);
        checker.hints = ARGUMENTS;
        checker.prepare()?;
        Ok(self
            .text("columns")?
            .into_iter()
            .fold(checker, crate::Checker::columns)
            .extract(self.flag("extract")?))
    }
}

impl Checker {
    pub fn holding(input: Option<PathBuf>, checker: crate::Checker) -> Self {
        Self { input, checker: Arc::new(Mutex::new(checker)) }
    }
}

#[pymethods]
impl Checker {
    #[new]
    fn new(options: Options) -> PyResult<Self> {
        let checker = options.sized_recipe().and_then(|recipe| options.checker(recipe));
        Ok(Self::holding(options.file().map_err(raise)?, checker.map_err(raise)?))
    }

    fn check(&self, py: Python, plan: String) -> PyResult<Report> {
        let Self { input, checker } = self.clone();
        work(py, move |progress| {
            let report = checker
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .check_reporting(&plan, progress)?;
            Ok(Report::new(input, move |format, out| Ok(report.write(format, out)?)))
        })
    }

    /// The JSON that answers one line of a batch.
    fn check_line(&self, py: Python, line: Vec<u8>) -> PyResult<String> {
        let checker = self.checker.clone();
        work(py, move |progress| {
            Ok(checker.lock().unwrap_or_else(PoisonError::into_inner).check_line(&line, progress).1)
        })
    }
}
