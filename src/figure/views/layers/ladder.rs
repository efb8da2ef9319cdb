//! One part of the graph: its rows one after another, each with its number and its illegal states.

use super::Layers;
use super::blocks::Part;
use super::gap::Gap;
use super::layout::{CELL_GAP, Layout};
use super::rows::{Placed, Row, tag};
use crate::figure::geometry::{Flow, point};
use crate::figure::scene::{Align, Arrow, Scene, Shape, Text};
use crate::figure::views::chart::depth_zero;
use crate::puzzle::{Bank, State};
use crate::style::Colour;

/// More arrows than this between two rows are a thicket on a page.
const MAX_LEGIBLE_ARROWS: usize = 36;
/// No gap makes room for more labels than this.
const MAX_LABELS: usize = 60;
pub const BOAT_COLUMN: f64 = 30.0;

/// Measured across from the graph's axis.
pub struct Ladder<'a> {
    pub layers: &'a Layers<'a>,
    pub layout: Layout,
    pub part: Part,
    pub placed: &'a Placed,
    /// The illegal states of each row.
    pub beside: &'a [Vec<State>],
    /// Where the gutter begins, and where the last lane of illegal states ends.
    pub edges: [f64; 2],
}

impl Ladder<'_> {
    /// The scene and its length; `None` if the labels do not fit, or it is too long for the page.
    pub fn draw(&self) -> Option<(Scene, f64)> {
        let (subject, Layout { flow, lanes, cell, .. }) = (self.layers.subject, self.layout);
        let (rows, no_states) = (&self.placed.rows, Row::new());
        let (mut scene, mut band_end, mut row_end) = (Scene::default(), 0.0, 0.0);
        for index in 0..rows.len().max(self.beside.len()) {
            let row = rows.get(index).unwrap_or(&no_states);
            let illegal = self.beside.get(index).map_or(&[][..], Vec::as_slice);
            let length = row.first().map_or(0.0, |(_, shape)| flow.along(shape.rect.size()));
            let lines = illegal.len().div_ceil(lanes.max(1)) as f64;
            let band = (length + flow.pick(4.0, 2.0)).max(lines * flow.along(cell) + CELL_GAP);
            let mut top = band_end + flow.pick(1.0, 0.0) + (band - length) / 2.0;
            let frame = if self.part == Part::Start { index } else { usize::MAX };
            if index > 0 && !row.is_empty() {
                let (opening, arrows) =
                    self.gap([&rows[index - 1], row], row_end, top - row_end)?;
                scene.arrows.extend(arrows.into_iter().map(|arrow| Arrow { frame, ..arrow }));
                top = row_end + opening;
            }
            let middle = top + length / 2.0;
            let first = row.first().map_or_else(|| illegal[0], |(n, _)| subject.space.graph()[*n]);
            if first.boat() == Bank::Right {
                let along = [middle - band / 2.0, middle + band / 2.0];
                scene.area(flow.rect(self.edges, along), Colour::Band);
            }
            self.put_gutter(&mut scene, index, first.boat(), middle);
            self.put_states(&mut scene, row, middle, frame);
            self.put_illegal(&mut scene, illegal, middle - lines * flow.along(cell) / 2.0, frame);
            (row_end, band_end) = (top + length, middle + band / 2.0);
            if self.layout.within_page && band_end > flow.along(subject.page.most_room()) {
                return None;
            }
        }
        Some((scene, band_end))
    }

    fn gap(&self, [upper, lower]: [&Row; 2], top: f64, least: f64) -> Option<(f64, Vec<Arrow>)> {
        let most_arrows = match (self.layout.within_page, self.layout.labelled) {
            (true, _) => MAX_LEGIBLE_ARROWS,
            (false, true) => MAX_LABELS,
            (false, false) => usize::MAX,
        };
        let gap = Gap::new(self.layers.subject, self.layers.scope, upper, lower);
        (gap.len() <= most_arrows).then(|| gap.open(top, least, self.layout, self.placed.sides))?
    }

    fn put_gutter(&self, scene: &mut Scene, index: usize, boat: Bank, along: f64) {
        let (subject, flow, edge) = (self.layers.subject, self.layout.flow, self.edges[0]);
        let (align, inset) = flow.pick((Align::Right, 20.0), (Align::Centre, 6.0));
        let number = self.part.number(index, self.placed.rows.len());
        let text = |number| Text::new(number, align, flow.point(edge + inset, along)).soft();
        // There is no room for a heading over depths that run to the right.
        let is_named = flow == Flow::Right && self.part == Part::Start && index == 0;
        let named = || depth_zero(subject, flow.point(edge + inset, 0.0));
        scene.texts.extend(if is_named { Some(named()) } else { number.map(text) });
        if flow == Flow::Down && !subject.page.is_snug() {
            let place = point(edge + BOAT_COLUMN, along);
            scene.texts.push(Text::new(boat.word(subject.voice), Align::Left, place).soft());
        }
    }

    fn put_states(&self, scene: &mut Scene, row: &Row, along: f64, frame: usize) {
        let (subject, flow) = (self.layers.subject, self.layout.flow);
        for (node, shape) in row {
            let mut shape = Shape { frame, ..shape.clone() };
            shape.rect.centre = shape.rect.centre + flow.point(0.0, along);
            let tag = tag(subject, subject.space.graph()[*node], shape.rect, flow);
            scene.texts.extend(tag.map(|tag| Text { frame, ..tag }));
            scene.shapes.push(shape);
        }
    }

    fn put_illegal(&self, scene: &mut Scene, states: &[State], top: f64, frame: usize) {
        let Layout { flow, lanes, cell, .. } = self.layout;
        for (index, &state) in states.iter().enumerate() {
            let (lanes_after, line) =
                ((lanes - index % lanes) as f64 - 0.5, (index / lanes) as f64 + 0.5);
            let mut shape = Shape { frame, ..self.layers.subject.state(state) };
            shape.rect.width = cell.x - CELL_GAP;
            shape.rect.centre = flow.point(
                self.edges[1] - lanes_after * flow.across(cell),
                top + line * flow.along(cell),
            );
            scene.shapes.push(shape);
        }
    }
}
