//! The flag for each setting that the library may point to.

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
    }
}
