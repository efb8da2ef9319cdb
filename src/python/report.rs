//! A report. Like every result, it owns what it is made from, so it may outlive its space.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use pyo3::prelude::*;

use super::files::{Heeding, save};
use super::options::Options;
use super::work::work;
use crate::ReportFormat;
use crate::front::targets::{FOR_REPORTS, FileFormat};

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
