//! The ways to share the room between the graph and the illegal states.

use super::{Layers, has_side_column};
use crate::figure::compose::{Body, room_for};
use crate::figure::geometry::{Flow, Point, point};
use crate::figure::subject::Subject;
use crate::graph::Step;
use crate::style::metrics::widest;

pub const CELL_GAP: f64 = 2.5;
/// Between the graph and the illegal states.
pub const AISLE: f64 = 4.0;
const AIR: f64 = 2.0;

/// Which moves have their labels.
#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    All,
    OfShortest,
    None,
}

impl Labels {
    pub fn include(self, subject: &Subject, step: Step) -> bool {
        self == Self::All || self == Self::OfShortest && subject.space.is_shortest(step)
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub flow: Flow,
    /// Across, before the graph: the depth's number and, if there is room, the boat's bank.
    pub gutter: f64,
    /// The most room across that the graph may take.
    pub span: f64,
    /// Whether that is for all parts together, and not for each.
    pub shares_span: bool,
    /// The most room between two states in a row.
    pub spacing: f64,
    pub least_spacing: f64,
    /// The least room between two rows.
    pub gap: f64,
    /// Room round the labels, beyond the least that is legible.
    pub air: f64,
    /// How many illegal states stand side by side at a depth; 0 sends them to a tray.
    pub lanes: usize,
    /// The room that each of them has.
    pub cell: Point,
    pub labels: Labels,
    pub within_page: bool,
}

impl Layout {
    /// The most pleasing first. Unless they must be `within_page`, they are as wide as it takes.
    pub fn all(layers: &Layers, words: &Body, labels: Labels, within_page: bool) -> Vec<Self> {
        let (subject, page, met) = (&layers.subject, layers.subject.page, &layers.blocks.met);
        let chips = || met.iter().flatten().map(|&state| subject.state(state).rect);
        let cell = point(widest(chips().map(|r| r.width)), widest(chips().map(|r| r.height)));
        let usual = Self {
            flow: page.flow,
            gutter: page.flow.pick(if has_side_column(subject) { 56.0 } else { 30.0 }, 12.0),
            span: f64::INFINITY,
            shares_span: false,
            spacing: page.flow.pick(if page.is_snug() { 18.0 } else { 36.0 }, 20.0),
            least_spacing: if page.is_cramped { 3.0 } else { 6.0 },
            gap: 21.0,
            air: AIR,
            lanes: 0,
            cell: cell + point(CELL_GAP, CELL_GAP),
            labels,
            within_page,
        };
        let most_met = met.iter().map(Vec::len).max().unwrap_or(0);
        let mut lanes = page.flow.pick([3, 2, 0], [6, 4, 0]).map(|n| most_met.min(n)).to_vec();
        lanes.dedup();
        let with_lanes = |lanes| Self { lanes, ..usual };
        if !within_page {
            let spread = |spacing| Self { spacing, air: 0.0, ..with_lanes(lanes[0]) };
            return [1.0, 2.5, 6.0].map(|factor| spread(factor * usual.spacing)).into();
        }
        if page.is_tight {
            return usual.filling(layers, words);
        }
        // Illegal states say more beside their depth than in a tray.
        let (beside, in_tray): (Vec<_>, Vec<_>) =
            lanes.iter().map(|&lanes| with_lanes(lanes)).partition(|layout| layout.lanes > 0);
        [beside, in_tray].iter().flat_map(|layouts| Self::variants(layouts, layers)).collect()
    }

    fn variants(layouts: &[Self], layers: &Layers) -> Vec<Self> {
        let page = layers.subject.page;
        let mut variants = Vec::new();
        if page.flow == Flow::Down {
            for (air, gap) in [(AIR, 21.0), (0.0, 17.0), (0.0, 14.0)] {
                for width in [page.best_room().x, page.most_room().x] {
                    let span = |layout: &Self| width - layout.gutter - layout.illegal_breadth();
                    variants.extend(layouts.iter().map(|layout| Self {
                        span: span(layout),
                        air,
                        gap,
                        ..*layout
                    }));
                }
            }
            return variants;
        }
        // Depths that run to the right are short of room both ways, so the graph gives way in steps.
        let height = page.most_room().y;
        for share in [0.6, 0.45, 0.36, 0.28, 0.2] {
            for (air, gap) in [(AIR, 36.0), (AIR, 24.0), (0.0, 18.0), (0.0, 13.0)] {
                variants.extend(layouts.iter().map(|layout| Self {
                    span: share * height,
                    air,
                    gap,
                    ..*layout
                }));
            }
        }
        variants
    }

    /// The layouts that spread the graph over all the room across that its `words` leave.
    fn filling(self, layers: &Layers, words: &Body) -> Vec<Self> {
        let shares_span = self.flow == Flow::Right;
        let gutters = self.flow.pick(self.gutter, (self.gutter + 2.0) * layers.weaves.len() as f64);
        let room = self.flow.across(room_for(words, &layers.subject, false)) - gutters;
        // Headings and trays take their room from depths that run to the right.
        let has_more = layers.blocks.parts.len() > 1 || !layers.blocks.isolated.is_empty();
        let reserves: &[f64] = if shares_span && has_more { &[25.0, 50.0, 75.0] } else { &[0.0] };
        let spacings: &[f64] =
            if self.labels == Labels::All { &[30.0, 60.0, 110.0] } else { &[30.0] };
        let steps = [(AIR, 24.0), (1.0, 16.0), (0.0, 10.0)];
        let layout = |((air, gap), reserve, &spacing): (_, &f64, _)| Self {
            span: room - reserve,
            shares_span,
            air,
            gap,
            spacing,
            ..self
        };
        itertools::iproduct!(steps, reserves, spacings).map(layout).collect()
    }

    /// The room across that the illegal states take.
    pub fn illegal_breadth(self) -> f64 {
        let heading = self.flow.pick(0.0, 12.0);
        match self.lanes {
            0 => 0.0,
            lanes => AISLE + heading + lanes as f64 * self.flow.across(self.cell),
        }
    }
}
