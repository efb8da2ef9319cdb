//! How states and moves look, in exports and figures alike.

pub(crate) mod dot_syntax;
mod mark;
mod theme;

pub(crate) use self::mark::{Look, Mark, Outline, Role, move_colour_in_data};
pub(crate) use self::theme::{Colour, Theme};

/// Font families in order of preference. Text is measured for the first.
pub(crate) const FONTS: &str =
    "Arial,Liberation Sans,Noto Sans CJK SC,PingFang SC,Microsoft YaHei,sans-serif";
