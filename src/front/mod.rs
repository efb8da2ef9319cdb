//! What the command line and Python share: the names of options, and the handling of files.

pub mod choices;
pub mod clashes;
pub mod destination;
pub mod input;
pub mod painted;
pub mod source;
pub mod targets;

use crate::hint::{Setting, with_value};
use crate::{Error, ErrorKind};

/// An error with its causes, and the setting that helps, by the name that `name` gives it.
pub fn explain(error: &anyhow::Error, name: fn(Setting) -> &'static str) -> String {
    let Some(cause) = error.downcast_ref::<Error>() else { return format!("{error:#}") };
    let limit = name(if cause.kind() == ErrorKind::TooManyStates {
        Setting::MaxStates
    } else {
        Setting::MaxMoves
    });
    let remedy = match cause.remedy {
        Some(Setting::Fold) if cause.is_past_limits() => {
            format!("; fold the couples with {}, or raise {limit}", name(Setting::Fold))
        }
        Some(setting) => format!(" with {}", with_value(name(setting), &cause.advice)),
        None if cause.is_past_limits() => format!("; choose a smaller puzzle or raise {limit}"),
        None => String::new(),
    };
    format!("{error:#}{remedy}")
}
