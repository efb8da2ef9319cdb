//! The flag for each setting that the library may point to.

use crate::Error;
use crate::hint::{Hints, Setting};

pub const FLAGS: Hints = Hints(Some(flag));

pub fn flag(setting: Setting) -> &'static str {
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
        Setting::Fold => "--fold",
        Setting::Columns => "--columns",
    }
}

/// A refusal to list so many states, with a command's own `fix` for it.
pub fn too_many_to_list(refusal: &Error, fix: &str) -> anyhow::Error {
    let fold =
        if refusal.remedy == Some(Setting::Fold) { "fold the couples with --fold, " } else { "" };
    anyhow::anyhow!("{refusal}; {fold}{fix}, or raise --max-states")
}
