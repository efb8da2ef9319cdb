//! A state space, and its solutions one at a time.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use pyo3::prelude::*;
use self_cell::self_cell;
use serde_json::{Map, Value};

use super::checker::Checker;
use super::columns::{Column, hand_over};
use super::files::save;
use super::options::Options;
use super::pictures::{Explorer, Figure, LabReport};
use super::report::Report;
use super::trace::Trace;
use super::work::work;
use super::{ARGUMENTS, raise};
use crate::export::attributes::{self, Attribute, NodeRow};
use crate::front::targets::FOR_DATA;
use crate::space::Progress;
use crate::{Comparison, Language, Route, SolveReport, StateSpace};

#[pyclass(frozen, module = "rivercross._native")]
#[derive(Clone)]
pub struct Space {
    /// The puzzle's file, which no result may replace.
    input: Option<PathBuf>,
    space: Arc<StateSpace>,
}

impl Space {
    fn work<T: Send + 'static>(
        &self,
        py: Python,
        job: impl FnOnce(Self, Progress) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let this = self.clone();
        work(py, move |progress| job(this, progress))
    }
}

fn as_json<Row>(table: Vec<Attribute<Row>>, row: &Row) -> String {
    let members = table.iter().map(|attribute| (attribute.name.clone(), attribute.value(row)));
    Value::from(members.collect::<Map<_, _>>()).to_string()
}

/// A solution's moves, states and cost.
type Labels = (Vec<String>, Vec<String>, u64);

fn labels(space: &StateSpace, route: &Route) -> Labels {
    let moves = route.moves().map(|crossing| space.puzzle().move_label(crossing));
    let states = route.states().iter().map(|&state| space.puzzle().state_label(state));
    (moves.collect(), states.collect(), route.cost(space.puzzle()))
}

#[pymethods]
impl Space {
    #[new]
    fn new(py: Python, options: Options) -> PyResult<Self> {
        work(py, move |progress| {
            let space = StateSpace::build(options.puzzle()?, options.limits()?, progress)?;
            Ok(Self { input: options.file()?, space: Arc::new(space) })
        })
    }

    fn warnings(&self) -> Vec<String> {
        self.space.puzzle().warnings(Language::English)
    }

    fn crossings(&self) -> Option<u32> {
        self.space.crossings()
    }

    fn least_cost(&self) -> Option<u64> {
        self.space.least_cost()
    }

    /// The graph's attributes, as JSON.
    fn attributes(&self, py: Python) -> PyResult<String> {
        self.work(py, |Self { space, .. }, progress| {
            space.count_paths(progress);
            Ok(as_json(attributes::of_graph(&space), &()))
        })
    }

    /// One state's attributes, as JSON.
    fn state(&self, text: &str) -> PyResult<String> {
        let (space, state) = (&self.space, self.space.puzzle().read_state(text).map_err(raise)?);
        Ok(as_json(
            attributes::of_nodes(space, space.puzzle().voice(Language::English)),
            &NodeRow::new(space, (state, space.node(state))),
        ))
    }

    fn routes(&self, loop_free: bool) -> Routes {
        let routes = OwnedRoutes::new(self.space.clone(), |space| match loop_free {
            true => Box::new(space.loop_free_routes()),
            false => Box::new(space.shortest_paths()),
        });
        Routes(Mutex::new(routes))
    }

    fn solution(&self, py: Python, options: Options) -> PyResult<Labels> {
        self.work(py, move |Self { space, .. }, _| {
            Ok(labels(
                &space,
                &space.solution(options.whole("number", 1..=u64::MAX)?.unwrap_or(1))?,
            ))
        })
    }

    fn columns<'py>(&self, py: Python<'py>, options: Options) -> PyResult<Vec<Vec<Column<'py>>>> {
        let tables = self.work(py, move |this, progress| {
            Ok(options.export(&this.space)?.columns(progress)?)
        })?;
        tables
            .into_iter()
            .map(|table| table.into_iter().map(|column| hand_over(py, column)).collect())
            .collect()
    }

    fn export(&self, py: Python, options: Options) -> PyResult<()> {
        self.work(py, move |Self { input, space }, progress| {
            let (target, export) = (options.target(FOR_DATA)?, options.export(&space)?);
            save(&[&target], input.as_deref(), progress, |_, out| {
                out.write_all(target.format.mark(options.flag("bom")?))?;
                Ok(export
                    .write(target.format.for_data().context("that is no format for data")?, out)?)
            })
        })
    }

    fn draw(&self, py: Python, options: Options) -> PyResult<Figure> {
        self.work(py, move |Self { input, space }, progress| {
            let (drawing, are_frames) = (options.drawing()?, options.flag("frames")?);
            space.count_paths(progress);
            let figures =
                if are_frames { drawing.draw_frames(&space)? } else { vec![drawing.draw(&space)?] };
            Ok(Figure { input, figures: Arc::new(figures), are_frames })
        })
    }

    fn explore(&self, py: Python, options: Options) -> PyResult<Explorer> {
        self.work(py, move |Self { input, space }, _| {
            Ok(Explorer { input, page: crate::Explorer::new(&space, &options.drawing()?)? })
        })
    }

    fn search(&self, py: Python, options: Options) -> PyResult<Trace> {
        self.work(py, move |Self { input, space }, progress| {
            Trace::new(input, space, options.search()?, progress)
        })
    }

    fn compare(&self, py: Python, options: Options) -> PyResult<Report> {
        self.work(py, move |Self { input, space }, progress| {
            let comparison = Comparison::new_reporting(&space, options.search()?, progress)?
                .language(options.language()?);
            Ok(Report::new(input, move |format, out| Ok(comparison.write(format, out)?)))
        })
    }

    fn summary(&self, py: Python, options: Options) -> PyResult<Report> {
        self.work(py, move |Self { input, space }, progress| {
            space.count_paths(progress);
            solve_report(&space, &options)?;
            Ok(Report::new(input, move |format, out| {
                Ok(solve_report(&space, &options)?.write(format, out)?)
            }))
        })
    }

    fn checker(&self, options: Options) -> PyResult<Checker> {
        let mut checker = options.checker(self.space.puzzle().clone().into()).map_err(raise)?;
        checker.ready = Some(self.space.clone());
        Ok(Checker::holding(self.input.clone(), checker))
    }

    fn lab_report(&self, options: Options) -> PyResult<LabReport> {
        let (Self { input, space }, search) = (self.clone(), options.search().map_err(raise)?);
        Ok(LabReport { input, space, search, language: options.language().map_err(raise)? })
    }
}

fn solve_report<'a>(space: &'a StateSpace, options: &Options) -> Result<SolveReport<'a>> {
    let mut report =
        SolveReport::new(space).language(options.language()?).loop_free(options.flag("loop_free")?);
    report.hints = ARGUMENTS;
    report = options
        .count("limit")?
        .into_iter()
        .fold(report, |report, most| report.limit(most as usize));
    if options.flag("all")? {
        report = report.all();
    }
    if let Some(numbers) = options.range("solution", u64::MAX)? {
        report = report.solutions(numbers)?;
    }
    Ok(if options.flag("table")? { report.state_table()? } else { report })
}

type Remaining<'a> = Box<dyn Iterator<Item = Route> + Send + 'a>;

self_cell! {
    struct OwnedRoutes {
        owner: Arc<StateSpace>,
        #[not_covariant]
        dependent: Remaining,
    }
}

#[pyclass(frozen, module = "rivercross._native")]
pub struct Routes(Mutex<OwnedRoutes>);

#[pymethods]
impl Routes {
    /// `None` after the last.
    fn next(&self, py: Python) -> Option<Labels> {
        py.detach(|| {
            self.0
                .lock()
                .ok()?
                .with_dependent_mut(|space, routes| Some(labels(space, &routes.next()?)))
        })
    }
}
