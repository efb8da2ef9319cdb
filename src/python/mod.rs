//! The native half of the Python package. It translates arguments and delivers results, and the
//! classes in `rivercross/` give it Python's manners.

mod checker;
mod columns;
mod files;
mod options;
mod pictures;
mod puzzle;
mod report;
mod space;
mod trace;
mod work;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::hint::{Hints, Setting};

pyo3::create_exception!(
    rivercross,
    Error,
    PyValueError,
    "Bad input, or a request past the limits."
);

const ARGUMENTS: Hints = Hints(Some(argument));

fn argument(setting: Setting) -> &'static str {
    match setting {
        Setting::LimitOfN => "limit=N",
        Setting::LimitOfOne => "limit=1",
        Setting::NoLimit => "all=True",
        Setting::FirstSolution => "solution=1",
        Setting::Json => "to_dict()",
        Setting::MaxStates => "max_states=",
        Setting::MaxMoves => "max_moves=",
        Setting::States => "states=",
        Setting::MaxDepth => "max_depth=",
        Setting::View => "view=",
        Setting::Fold => "fold=True",
        Setting::Columns => "columns=",
    }
}

fn raise(error: impl Into<anyhow::Error>) -> PyErr {
    Error::new_err(crate::front::explain(&error.into(), argument))
}

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        Error,
        checker::Checker,
        pictures::{Explorer, Figure, LabReport},
        puzzle::sweep,
        report::Report,
        space::{Routes, Space},
        trace::Trace,
    };

    #[pyfunction]
    fn run_command_line(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| crate::cli::run(arguments))
    }
}
