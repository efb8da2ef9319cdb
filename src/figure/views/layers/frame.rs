//! How the width is shared between the graph and the columns of illegal states.

use petgraph::graph::NodeIndex;

use super::Layers;
use crate::figure::geometry::Point;
use crate::figure::metrics::widest;
use crate::figure::scene::{Align, Shape};
use crate::figure::subject::Subject;

/// The columns of depth and boat.
const GUTTER: f64 = 56.0;
/// The least and the most room between two states in a row.
pub const SPACING: [f64; 2] = [9.0, 36.0];
pub const TAG_ROOM: f64 = 24.0;
pub const CELL_GAP: f64 = 2.5;
const AIR: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub width: f64,
    pub columns: usize,
    pub column_width: f64,
    /// Room round the labels, beyond the least that is legible.
    pub air: f64,
}

impl Frame {
    /// The frames that hold every row, the most pleasing first. Unless they must be `page_wide`,
    /// the last are as wide as it takes.
    pub fn all(layers: &Layers, page_wide: bool) -> Vec<Self> {
        let met = layers.blocks.met.iter().flatten();
        let column_width =
            widest(met.map(|&state| layers.subject.state(state).rect.width + CELL_GAP));
        let rows = layers.blocks.parts.iter().flat_map(|(_, rows)| rows);
        let row_width = |row: &Vec<_>| {
            slots(layers.subject, row).iter().map(|(_, room)| room + SPACING[0]).sum()
        };
        let widest_row = widest(rows.map(row_width));
        let frame = |width, columns, air| Self {
            width,
            columns: if column_width > 0.0 { columns } else { 0 },
            column_width,
            air,
        };

        let mut frames = Vec::new();
        for air in [AIR, 0.0] {
            let mut fitting = [
                (layers.subject.page.text_width, 3),
                (layers.subject.page.text_width, 2),
                (layers.subject.page.max_width(), 3),
                (layers.subject.page.max_width(), 2),
                (layers.subject.page.text_width, 0),
                (layers.subject.page.max_width(), 0),
            ]
            .map(|(width, columns)| frame(width, columns, air))
            .to_vec();
            fitting.retain(|frame| widest_row <= frame.sides()[1] - frame.sides()[0]);
            fitting.dedup();
            frames.extend(fitting);
        }
        // Illegal states say more beside their depth than in a tray.
        frames.sort_by_key(|frame| frame.columns == 0);
        if !page_wide {
            let width = |roominess: f64| GUTTER + roominess * widest_row + 3.0 * column_width + 4.0;
            frames.extend([1.2, 2.0].map(|roominess| {
                frame(width(roominess).max(layers.subject.page.text_width), 3, 0.0)
            }));
        }
        frames
    }

    /// The left and right edges of the graph.
    pub fn sides(self) -> [f64; 2] {
        [GUTTER, self.width - self.columns as f64 * self.column_width - 4.0]
    }
}

/// Each state of a row, all equally wide, with the room that it and its tag take.
pub fn slots(subject: &Subject, row: &[NodeIndex]) -> Vec<(Shape, f64)> {
    let states = || row.iter().map(|&node| subject.space.graph()[node]);
    let width = widest(states().map(|state| subject.state(state).rect.width));
    let slot = |state| {
        let mut shape = subject.state(state);
        shape.rect.width = width;
        (shape, width + subject.tag(state, Align::Left, Point::default()).map_or(0.0, |_| TAG_ROOM))
    };
    states().map(slot).collect()
}
