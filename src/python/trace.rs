//! A search's trace, which keeps its space alive.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use pyo3::prelude::*;
use self_cell::self_cell;

use super::options::Options;
use super::pictures::{Explorer, Figure};
use super::report::Report;
use super::work::work;
use super::{ARGUMENTS, raise};
use crate::search::Trace as Record;
use crate::space::Progress;
use crate::{Search, SearchReport, StateSpace};

self_cell! {
    struct OwnedRecord {
        owner: Arc<StateSpace>,
        #[covariant]
        dependent: Record,
    }
}

#[pyclass(frozen, module = "rivercross._native")]
pub struct Trace {
    input: Option<PathBuf>,
    record: Arc<OwnedRecord>,
}

impl Trace {
    pub fn new(
        input: Option<PathBuf>,
        space: Arc<StateSpace>,
        search: Search,
        progress: Progress,
    ) -> Result<Self> {
        let record = OwnedRecord::try_new(space, |space| search.run_reporting(space, progress))?;
        Ok(Self { input, record: Arc::new(record) })
    }
}

#[pymethods]
impl Trace {
    /// The report, and any warning about the heuristic.
    fn report(&self, options: Options) -> PyResult<(Report, Option<String>)> {
        let (language, compact) =
            (options.language().map_err(raise)?, options.flag("compact").map_err(raise)?);
        let warning =
            SearchReport::new(self.record.borrow_dependent()).language(language).warning();
        let record = self.record.clone();
        let write = move |format, out: &mut dyn Write| {
            let mut report =
                SearchReport::new(record.borrow_dependent()).language(language).compact(compact);
            report.hints = ARGUMENTS;
            Ok(report.write(format, out)?)
        };
        Ok((Report::new(self.input.clone(), write), warning))
    }

    fn explore(&self, py: Python, options: Options) -> PyResult<Explorer> {
        let (input, record) = (self.input.clone(), self.record.clone());
        work(py, move |_| {
            Ok(Explorer {
                input,
                page: crate::Explorer::of_search(record.borrow_dependent(), &options.drawing()?)?,
            })
        })
    }

    fn draw(&self, py: Python, options: Options) -> PyResult<Figure> {
        let (input, record) = (self.input.clone(), self.record.clone());
        work(py, move |_| {
            let (drawing, are_frames, trace) =
                (options.drawing()?, options.flag("frames")?, record.borrow_dependent());
            let figures = if are_frames {
                drawing.draw_tree_frames(trace)?
            } else {
                vec![drawing.draw_tree(trace)?]
            };
            Ok(Figure { input, figures: Arc::new(figures), are_frames })
        })
    }
}
