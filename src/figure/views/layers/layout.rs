//! The ways to share the room between the graph and the illegal states.

use super::Layers;
use crate::figure::geometry::{Flow, Point, point};
use crate::style::metrics::widest;

pub const CELL_GAP: f64 = 2.5;
/// Between the graph and the illegal states.
pub const AISLE: f64 = 4.0;
const AIR: f64 = 2.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub flow: Flow,
    /// Across, before the graph: the depth's number and, if there is room, the boat's bank.
    pub gutter: f64,
    /// The most room across that the graph may take.
    pub span: f64,
    /// The most room between two states in a row.
    pub spacing: f64,
    /// The least room between two rows.
    pub gap: f64,
    /// Room round the labels, beyond the least that is legible.
    pub air: f64,
    /// How many illegal states stand side by side at a depth; 0 sends them to a tray.
    pub lanes: usize,
    /// The room that each of them has.
    pub cell: Point,
    pub labelled: bool,
    pub within_page: bool,
}

impl Layout {
    /// The most pleasing first. Unless they must be `within_page`, they are as wide as it takes.
    pub fn all(layers: &Layers, within_page: bool) -> Vec<Self> {
        let (subject, page, met) = (layers.subject, layers.subject.page, &layers.blocks.met);
        let chips = || met.iter().flatten().map(|&state| subject.state(state).rect);
        let cell = point(widest(chips().map(|r| r.width)), widest(chips().map(|r| r.height)));
        let usual = Self {
            flow: page.flow,
            gutter: page.flow.pick(if page.is_snug() { 30.0 } else { 56.0 }, 12.0),
            span: f64::INFINITY,
            spacing: page.flow.pick(if page.is_snug() { 18.0 } else { 36.0 }, 20.0),
            gap: 21.0,
            air: AIR,
            lanes: 0,
            cell: cell + point(CELL_GAP, CELL_GAP),
            labelled: true,
            within_page,
        };
        let most_met = met.iter().map(Vec::len).max().unwrap_or(0);
        let mut lanes = page.flow.pick([3, 2, 0], [6, 4, 0]).map(|n| most_met.min(n)).to_vec();
        lanes.dedup();
        let with_lanes = |lanes| Self { lanes, ..usual };
        if !within_page {
            let spread = |spacing| Self { spacing, air: 0.0, ..with_lanes(lanes[0]) };
            return vec![spread(usual.spacing), spread(2.5 * usual.spacing)];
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

    /// The room across that the illegal states take.
    pub fn illegal_breadth(self) -> f64 {
        let heading = self.flow.pick(0.0, 12.0);
        match self.lanes {
            0 => 0.0,
            lanes => AISLE + heading + lanes as f64 * self.flow.across(self.cell),
        }
    }
}
