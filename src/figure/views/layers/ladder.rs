//! One part of the graph: its rows one after another, each with its number and its illegal states.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::blocks::Part;
use super::gap::{Drawn, Gap};
use super::layout::{CELL_GAP, Layout};
use super::rows::Placed;
use super::weave::Weave;
use crate::figure::geometry::{Curve, Flow, point};
use crate::figure::scene::{Align, Arrow, Scene, Shape, Text};
use crate::figure::subject::Subject;
use crate::figure::views::chart::depth_zero;
use crate::graph::{Side, State};
use crate::style::Colour;

pub const SIDE_COLUMN: f64 = 30.0;

/// Measured across from the graph's axis.
#[derive(Clone, Copy)]
pub struct Ladder<'a> {
    pub subject: &'a Subject<'a>,
    pub layout: Layout,
    pub weave: &'a Weave,
    pub placed: &'a Placed,
    /// The illegal states of each row.
    pub beside: &'a [Vec<State>],
    /// Where the gutter begins, and where the last lane of illegal states ends.
    pub edges: [f64; 2],
}

impl Ladder<'_> {
    /// The scene and its length; `None` if the labels do not fit, or it is too long for the page.
    pub fn draw(&self) -> Option<(Scene, f64)> {
        let Layout { flow, lanes, cell, .. } = self.layout;
        let (mut scene, mut gaps) = (Scene::default(), vec![(0.0, Drawn::new())]);
        let (mut band_end, mut row_end) = (0.0, 0.0);
        let count = self.weave.rows.len();
        for row in 0..count.max(self.beside.len()) {
            let illegal = self.beside.get(row).map_or(&[][..], Vec::as_slice);
            let length = self.placed.lengths.get(row).copied().unwrap_or(0.0);
            let lines = illegal.len().div_ceil(lanes.max(1)) as f64;
            let band = (length + flow.pick(4.0, 2.0)).max(lines * flow.along(cell) + CELL_GAP);
            let mut top = band_end + flow.pick(1.0, 0.0) + (band - length) / 2.0;
            if (1..=count).contains(&row) {
                let most = self.room_before(row) - row_end;
                top = row_end + self.add_gap(&mut gaps, row - 1, row_end, [top - row_end, most])?;
            }
            let middle = top + length / 2.0;
            let goes_on = row > 0 && self.level(row) == self.level(row - 1);
            let band = [if goes_on { band_end } else { middle - band / 2.0 }, middle + band / 2.0];
            let side = self.side(row, illegal);
            if side.map_or(self.level(row) % 2 == 1, |side| side.is_second) {
                scene.area(flow.rect(self.edges, band), Colour::Band);
            }
            if length > 0.0 || !illegal.is_empty() {
                self.put_gutter(&mut scene, row, side, middle);
            }
            self.put_states(&mut scene, row, middle, row == 0 && self.level(row) > 0);
            self.put_illegal(
                &mut scene,
                illegal,
                middle - lines * flow.along(cell) / 2.0,
                self.frame(row),
            );
            (row_end, band_end) = (top + length, band[1]);
        }
        if self.beside.len() <= count {
            let most = self.room_before(count) - row_end;
            band_end =
                band_end.max(row_end + self.add_gap(&mut gaps, count - 1, row_end, [0.0, most])?);
        }
        scene.arrows = self.joined(gaps.into_iter().flat_map(|gap| gap.1).collect());
        Some((scene, band_end))
    }

    /// How far along the drawing may have come, if the rows from `row` on are still to fit on the page.
    fn room_before(&self, row: usize) -> f64 {
        let Layout { flow, gap, within_page, .. } = self.layout;
        let lengths = self.placed.lengths[row..].iter().copied();
        let needed: f64 = Itertools::intersperse(lengths, gap).sum();
        if within_page { flow.along(self.subject.page.most_room()) - needed } else { f64::INFINITY }
    }

    /// Adds the gap that begins at `top`, after `row`, and returns its opening.
    fn add_gap(
        &self,
        gaps: &mut Vec<(f64, Drawn)>,
        row: usize,
        top: f64,
        [least, most]: [f64; 2],
    ) -> Option<f64> {
        let (begin, before) = gaps.last()?;
        let (opening, drawn) = Gap::new(self, row, top, (*begin, before)).open(least, most)?;
        gaps.push((top, drawn));
        Some(opening)
    }

    /// One arrow for each move, made of its pieces.
    fn joined(&self, drawn: Drawn) -> Vec<Arrow> {
        let curves: FxHashMap<_, _> =
            drawn.iter().map(|(piece, arrow)| ([piece.from, piece.to], arrow.curve)).collect();
        let mut arrows = Vec::new();
        for (piece, mut arrow) in
            drawn.into_iter().filter(|(piece, _)| self.weave.is_state(piece.from))
        {
            let stops = &self.weave.links[piece.link].stops;
            for next in stops[1..].array_windows().map(|ends| curves[ends]) {
                arrow.further.extend([Curve::line(arrow.tip(), next.0[0]), next]);
            }
            arrow.frame = stops
                .iter()
                .map(|&stop| self.frame(self.weave.stops[stop].row))
                .fold(0, usize::max);
            arrows.push(arrow);
        }
        arrows
    }

    /// The last illegal states may have a row to themselves, past the levels.
    fn level(&self, row: usize) -> usize {
        self.weave.levels.get(row).map_or(row, |level| level.index)
    }

    fn distance(&self, row: usize) -> Option<usize> {
        self.weave.levels.get(row).map_or(Some(row), |level| level.distance)
    }

    fn frame(&self, row: usize) -> usize {
        self.distance(row).filter(|_| self.weave.part == Part::Start).unwrap_or(usize::MAX)
    }

    /// The side that all the states of the row are on, if there is one.
    fn side(&self, row: usize, illegal: &[State]) -> Option<Side> {
        let nodes = self.weave.levels.get(row).into_iter().flat_map(|level| &level.nodes);
        let states =
            nodes.map(|&node| self.subject.space.graph()[node]).chain(illegal.iter().copied());
        let sides = states.filter_map(|state| self.subject.model.side(state));
        sides.dedup_by(|a, b| a.is_second == b.is_second).exactly_one().ok()
    }

    fn put_gutter(&self, scene: &mut Scene, row: usize, side: Option<Side>, along: f64) {
        let (subject, flow, edge) = (self.subject, self.layout.flow, self.edges[0]);
        let (align, inset) = flow.pick((Align::Right, 20.0), (Align::Centre, 6.0));
        let is_start = self.weave.part == Part::Start;
        let number = self.distance(row).filter(|_| is_start || !subject.drawing.worksheet);
        let text = |number| Text::new(number, align, flow.point(edge + inset, along)).soft();
        // There is no room for a heading over depths that run to the right.
        let is_named = flow == Flow::Right && is_start && self.level(row) == 0;
        let named = || depth_zero(subject, flow.point(edge + inset, 0.0));
        scene.texts.extend(if is_named { Some(named()) } else { number.map(text) });
        if let Some(side) = side.filter(|_| flow == Flow::Down && !subject.page.is_snug()) {
            let place = point(edge + SIDE_COLUMN, along);
            scene.texts.push(Text::new(subject.word(side.name), Align::Left, place).soft());
        }
    }

    /// A state that `is_repeated` from the strip before has its id there.
    fn put_states(&self, scene: &mut Scene, row: usize, along: f64, is_repeated: bool) {
        let frame = self.frame(row);
        for &stop in self.weave.rows.get(row).into_iter().flatten() {
            let (shape, tag) = self.placed.put(stop, along, self.layout.flow);
            scene.texts.extend(tag.map(|tag| Text { frame, ..tag }));
            scene.shapes.extend(shape.map(|shape| Shape {
                frame,
                id: shape.id.filter(|_| !is_repeated),
                ..shape
            }));
        }
    }

    fn put_illegal(&self, scene: &mut Scene, states: &[State], top: f64, frame: usize) {
        let Layout { flow, lanes, cell, .. } = self.layout;
        for (index, &state) in states.iter().enumerate() {
            let (lanes_after, line) =
                ((lanes - index % lanes) as f64 - 0.5, (index / lanes) as f64 + 0.5);
            let mut shape = Shape { frame, ..self.subject.state(state) };
            shape.rect.width = cell.x - CELL_GAP;
            shape.rect.centre = flow.point(
                self.edges[1] - lanes_after * flow.across(cell),
                top + line * flow.along(cell),
            );
            scene.shapes.push(shape);
        }
    }
}
