//! The flag for each setting that the library may point to.

use crate::hint::{Hints, Setting};
use crate::{Error, ErrorKind};

pub const FLAGS: Hints = Hints(Some(flag));

fn flag(setting: Setting) -> &'static str {
    match setting {
        Setting::LimitOfN => "--limit N",
        Setting::LimitOfOne => "--limit 1",
        Setting::NoLimit => "--all",
        Setting::FirstSolution => "--solution 1",
        Setting::Json => "-f json",
        Setting::MaxStates => "--max-states",
        Setting::MaxMoves => "--max-moves",
        Setting::States => "--states",
        Setting::MaxDepth => "--max-depth",
        Setting::View => "--view",
    }
}

/// What follows a library error's message, to name the flag that helps.
pub fn remedy(error: &Error) -> String {
    let raise = |limit| format!("; choose a smaller puzzle or raise {}", flag(limit));
    match (error.remedy, error.kind()) {
        (Some(setting), _) => format!(" with {}", flag(setting)),
        (None, ErrorKind::TooManyStates) => raise(Setting::MaxStates),
        (None, ErrorKind::TooManyMoves) => raise(Setting::MaxMoves),
        (None, _) => String::new(),
    }
}
