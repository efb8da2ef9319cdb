//! What the command line and Python share: the names of options, and the handling of files.

pub mod choices;
pub mod clashes;
pub mod destination;
pub mod input;
pub mod painted;
pub mod source;
pub mod targets;

use crate::hint::Setting;
use crate::{Error, ErrorKind};

/// An error with its causes, and the setting that helps, by the name that `name` gives it.
pub fn explain(error: &anyhow::Error, name: fn(Setting) -> &'static str) -> String {
    let raise = |limit| format!("; choose a smaller puzzle or raise {}", name(limit));
    let remedy = match error.downcast_ref::<Error>().map(|error| (error.remedy, error.kind())) {
        Some((Some(setting), _)) => format!(" with {}", name(setting)),
        Some((None, ErrorKind::TooManyStates)) => raise(Setting::MaxStates),
        Some((None, ErrorKind::TooManyMoves)) => raise(Setting::MaxMoves),
        _ => String::new(),
    };
    format!("{error:#}{remedy}")
}
