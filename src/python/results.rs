//! Reports, figures and traces. Each owns what it is made from, so it may outlive its space.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use pyo3::prelude::*;
use self_cell::self_cell;

use super::files::{Heeding, save, save_painted};
use super::options::Options;
use super::work::work;
use super::{ARGUMENTS, raise};
use crate::front::painted::Painted;
use crate::front::targets::{FOR_FIGURES, FOR_REPORTS, FileFormat};
use crate::search::Trace as Record;
use crate::space::Progress;
use crate::{Document, Painter, ReportFormat, Search, SearchReport, StateSpace};

/// A longer report is for a file.
const MAX_TEXT_BYTES: usize = 500_000_000;

type Writing = dyn Fn(ReportFormat, &mut dyn Write) -> Result<()> + Send + Sync;

/// `input` is the puzzle's file, which no result may replace.
#[pyclass(frozen, module = "rivercross._native")]
#[derive(Clone)]
pub struct Report {
    input: Option<PathBuf>,
    write: Arc<Writing>,
}

impl Report {
    pub fn new(
        input: Option<PathBuf>,
        write: impl Fn(ReportFormat, &mut dyn Write) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { input, write: Arc::new(write) }
    }
}

#[pymethods]
impl Report {
    /// The text, and whether it is whole. With `most_bytes`, it is cut there.
    fn text(
        &self,
        py: Python,
        options: Options,
        most_bytes: Option<usize>,
    ) -> PyResult<(String, bool)> {
        let write = self.write.clone();
        work(py, move |progress| {
            let format = options.format(FOR_REPORTS)?.unwrap_or(FileFormat::Text).for_report();
            let mut out = Bounded { bytes: Vec::new(), room: most_bytes.unwrap_or(MAX_TEXT_BYTES) };
            let written = write(format, &mut Heeding(&mut out, progress));
            let is_whole = written.is_ok();
            match (out.room, most_bytes) {
                (0, None) => {
                    bail!("the report is over {MAX_TEXT_BYTES} bytes; save() it to a file")
                }
                (0, Some(_)) => {}
                _ => written?,
            }
            Ok((String::from_utf8_lossy(&out.bytes).into(), is_whole))
        })
    }

    fn save(&self, py: Python, options: Options) -> PyResult<()> {
        let Self { input, write } = self.clone();
        work(py, move |progress| {
            let target = options.target(FOR_REPORTS)?;
            save(&[&target], input.as_deref(), progress, |_, out| {
                out.write_all(target.format.mark(options.flag("bom")?))?;
                write(target.format.for_report(), out)
            })
        })
    }
}

/// Takes bytes until it has no more room.
struct Bounded {
    bytes: Vec<u8>,
    room: usize,
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(self.room);
        self.bytes.try_reserve(taken)?;
        self.bytes.extend(&bytes[..taken]);
        self.room -= taken;
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[pyclass(frozen, module = "rivercross._native")]
#[derive(Clone)]
pub struct Figure {
    pub input: Option<PathBuf>,
    /// One figure, or its frames.
    pub figures: Arc<Vec<crate::Figure>>,
    pub are_frames: bool,
}

/// A whole figure's SVG, its width and height in points, what it leaves out, and any warning.
type Description<'a> = (String, [f64; 2], Option<&'a str>, Option<String>);

#[pymethods]
impl Figure {
    fn describe(&self) -> PyResult<Description<'_>> {
        let (whole, mut svg) = (&self.figures[self.figures.len() - 1], Vec::new());
        whole.write_svg(&mut svg)?;
        let size = [whole.size().width(), whole.size().height()];
        Ok((String::from_utf8(svg).map_err(raise)?, size, whole.omissions(), whole.overflow()))
    }

    /// Returns the warnings.
    fn save(&self, py: Python, options: Options) -> PyResult<Vec<String>> {
        let Self { input, figures, are_frames } = self.clone();
        work(py, move |progress| {
            let dpi = options.whole("dpi", 10..=2400)?.map_or(Painter::PRINT_DPI, |dpi| dpi as u32);
            let painted = Painted::new(&figures, are_frames, &[options.target(FOR_FIGURES)?], dpi)?;
            save_painted(painted, input.as_deref(), progress)
        })
    }
}

#[pyclass(frozen, module = "rivercross._native")]
#[derive(Clone)]
pub struct Explorer {
    pub input: Option<PathBuf>,
    pub page: crate::Explorer,
}

#[pymethods]
impl Explorer {
    fn html(&self) -> &str {
        self.page.html()
    }

    fn save(&self, py: Python, options: Options) -> PyResult<()> {
        let Self { input, page } = self.clone();
        work(py, move |progress| {
            let target = options.target(&[FileFormat::Html])?;
            save(&[&target], input.as_deref(), progress, |_, out| {
                Ok(out.write_all(page.html().as_bytes())?)
            })
        })
    }
}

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

#[pyclass(frozen, module = "rivercross._native")]
#[derive(Clone)]
pub struct LabReport {
    pub input: Option<PathBuf>,
    pub space: Arc<StateSpace>,
    pub search: Search,
    pub language: crate::Language,
}

impl LabReport {
    fn document(&self, name: &str) -> Result<Document> {
        Ok(crate::LabReport::new(&self.space)
            .language(self.language)
            .search(self.search)
            .compose(name)?)
    }
}

/// A figure's file name and its bytes.
type Picture = (String, Vec<u8>);

#[pymethods]
impl LabReport {
    fn compose(&self, py: Python) -> PyResult<(String, Vec<Picture>)> {
        let report = self.clone();
        work(py, move |_| {
            let document = report.document("report")?;
            let pictures = document.figures().map(|(name, png)| (name.into(), png.into()));
            Ok((document.markdown().into(), pictures.collect()))
        })
    }

    /// Returns the warnings.
    fn save(&self, py: Python, options: Options) -> PyResult<Vec<String>> {
        let report = self.clone();
        work(py, move |progress| {
            let text = options.target(&[FileFormat::Markdown])?;
            let painted = Painted::of_document(&text.path, |name| report.document(name))?;
            save_painted(painted, report.input.as_deref(), progress)
        })
    }
}
