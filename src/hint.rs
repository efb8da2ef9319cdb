//! Points a reader to the setting that would help, without knowing what its caller calls it.

use std::fmt::Display;

use crate::language::{Phrase, Voice};

/// Something that a user could ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    LimitOfN,
    LimitOfOne,
    NoLimit,
    FirstSolution,
    Json,
    MaxStates,
    MaxMoves,
    States,
    View,
    MaxDepth,
    Fold,
    Columns,
}

/// How a front end writes each setting. Without one, a report gives no hints.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hints(pub Option<fn(Setting) -> &'static str>);

impl Hints {
    pub fn say(self, language: Voice, phrase: Phrase, settings: &[Setting]) -> Option<String> {
        let names: Vec<_> = settings.iter().copied().map(self.0?).collect();
        let names: Vec<_> = names.iter().map(|name| name as &dyn Display).collect();
        Some(language.say(phrase, &names))
    }
}

/// A setting's `name` with its value: `--states legal`, or `states="legal"`.
pub(crate) fn with_value(name: &str, value: &str) -> String {
    match value {
        "" => name.into(),
        _ if name.ends_with('=') => format!("{name}\"{value}\""),
        _ => format!("{name} {value}"),
    }
}
