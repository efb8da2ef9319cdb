//! The results that are to be looked at: a figure, the explorer and the lab report.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use pyo3::prelude::*;

use super::files::{save, save_painted};
use super::options::Options;
use super::raise;
use super::work::work;
use crate::front::painted::Painted;
use crate::front::targets::{FOR_FIGURES, FileFormat};
use crate::{Document, Painter, Search, StateSpace};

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
