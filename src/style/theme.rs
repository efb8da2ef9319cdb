//! Colours by the part that they play, and the themes that give each its value.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Ground,
    Ink,
    SoftInk,
    Line,
    FaintLine,
    Hairline,
    /// Shortest paths, and the fill of the start and the goal.
    Path,
    PathFill,
    /// The one solution that is singled out.
    Chosen,
    ChosenText,
    Illegal,
    IllegalFill,
    UnreachableFill,
    /// Behind every other depth.
    Band,
    Cell,
    IllegalCell,
    Water,
    Sand,
}

/// The colours of a figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Light,
}

impl Theme {
    /// The colour as `#RRGGBB`.
    pub(crate) fn resolve(self, colour: Colour) -> &'static str {
        match colour {
            Colour::Ground => "#FFFFFF",
            Colour::Ink => "#1A1A1A",
            Colour::SoftInk => "#595959",
            Colour::Line => "#808080",
            Colour::FaintLine => "#BFBFBF",
            Colour::Hairline => "#D9D9D9",
            Colour::Path => "#0B4F8A",
            Colour::PathFill => "#D6E6F5",
            Colour::Chosen => "#C75B00",
            Colour::ChosenText => "#8F4100",
            Colour::Illegal => "#9A3412",
            Colour::IllegalFill => "#FBE3D6",
            Colour::UnreachableFill => "#EEEEEE",
            Colour::Band => "#F5F5F5",
            Colour::Cell => "#F9F9F9",
            Colour::IllegalCell => "#FDF2EC",
            Colour::Water => "#EEF4FA",
            Colour::Sand => "#FBEFC4",
        }
    }
}
