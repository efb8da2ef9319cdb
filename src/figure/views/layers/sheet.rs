//! Draws the rows from the top down, then the trays of states that belong to no row.

use petgraph::graph::NodeIndex;

use super::Layers;
use super::blocks::{Part, Rows};
use super::frame::{CELL_GAP, Frame, SPACING, TAG_ROOM, slots};
use super::gap::{Gap, Row};
use crate::figure::geometry::{Point, Rect, point};
use crate::figure::metrics::{self, widest};
use crate::figure::page::Body;
use crate::figure::scene::{Align, NOTE_SIZE, Scene, Shape, Text};
use crate::language::{Phrase, words};
use crate::puzzle::{Bank, State};
use crate::style::Colour;

const TRAY_LABEL: f64 = 84.0;
/// More arrows than this between two rows are a thicket on a page.
const MAX_LEGIBLE_ARROWS: usize = 36;
/// No height makes room for more labels than this between two rows.
const MAX_LABELS: usize = 60;

/// Fills `body`; `None` if the labels do not fit, or a page would be illegible.
pub fn draw(
    layers: &Layers,
    frame: Frame,
    labelled: bool,
    page_wide: bool,
    body: &mut Body,
) -> Option<()> {
    let most_arrows = match (page_wide, labelled) {
        (true, _) => MAX_LEGIBLE_ARROWS,
        (false, true) => MAX_LABELS,
        (false, false) => usize::MAX,
    };
    let (subject, blocks) = (layers.subject, &layers.blocks);
    let mut sheet = Sheet { layers, frame, labelled, most_arrows, scene: &mut body.scene, y: 0.0 };
    let (beside, below) = blocks.met.split_at(if frame.columns > 0 { blocks.met.len() } else { 0 });
    let mut previous = None;
    for (part, rows) in &blocks.parts {
        if previous.replace(part) != Some(part) {
            sheet.heading(*part);
        }
        sheet.rows(*part, rows, if *part == Part::Start { beside } else { &[] })?;
    }
    let is_end = |state: &State| [subject.puzzle.start(), subject.puzzle.goal()].contains(state);
    let (ends, illegal): (Vec<_>, Vec<_>) =
        below.iter().flatten().chain(&blocks.never_met).copied().partition(is_end);
    sheet.tray(words::TRAY_ENDS, &ends);
    sheet.tray(words::TRAY_UNREACHABLE, &blocks.isolated);
    sheet.tray(
        if beside.is_empty() { words::TRAY_ILLEGAL } else { words::TRAY_NEVER_MET },
        &illegal,
    );
    (body.width, body.height) = (frame.width, sheet.y);
    Some(())
}

struct Sheet<'a> {
    layers: &'a Layers<'a>,
    frame: Frame,
    labelled: bool,
    most_arrows: usize,
    scene: &'a mut Scene,
    /// Where the drawing so far ends.
    y: f64,
}

impl Sheet<'_> {
    fn heading(&mut self, part: Part) {
        let (subject, [left, right], width) =
            (self.layers.subject, self.frame.sides(), self.frame.width);
        let y = self.y + if self.y > 0.0 { 12.0 } else { 5.0 };
        let mut put = |phrase, align, x| {
            self.scene.texts.push(Text::new(subject.word(phrase), align, point(x, y)))
        };
        match part {
            Part::Start => {
                put(words::DEPTH, Align::Left, 0.0);
                put(words::BOAT, Align::Left, 30.0);
                put(words::REACHABLE_STATES, Align::Centre, (left + right) / 2.0);
                if self.frame.columns > 0 {
                    put(words::ILLEGAL_WHERE_MET, Align::Right, width);
                }
            }
            Part::CutOff => {
                put(words::BOAT, Align::Left, 30.0);
                put(words::CUT_OFF, Align::Left, left);
            }
            Part::Goal => {
                put(words::TO_GOAL, Align::Left, 0.0);
                put(words::GOAL_SIDE, Align::Left, left);
            }
        }
        self.scene.rule(y + 8.0, width, Colour::Line);
        self.y = y + 11.0;
    }

    fn rows(&mut self, part: Part, rows: &Rows, beside: &[Vec<State>]) -> Option<()> {
        let (subject, frame) = (self.layers.subject, self.frame);
        let (height, cell_height) =
            (subject.state_height(), subject.state_height() - 5.0 + CELL_GAP);
        let (mut upper, mut upper_bottom) = (Row::new(), self.y);
        for index in 0..rows.len().max(beside.len()) {
            let illegal = beside.get(index).map_or(&[][..], Vec::as_slice);
            let band = (height + 4.0)
                .max(illegal.len().div_ceil(frame.columns.max(1)) as f64 * cell_height + CELL_GAP);
            let mut row = self.arrange(rows.get(index).map_or(&[], Vec::as_slice), &upper);
            let mut top = self.y + 1.0 + (band - height) / 2.0;
            if !upper.is_empty() && !row.is_empty() {
                let gap = Some(Gap::new(subject, self.layers.scope, &upper, &row))
                    .filter(|gap| gap.len() <= self.most_arrows)?;
                let (opening, arrows) =
                    gap.open(upper_bottom, top - upper_bottom, frame, self.labelled)?;
                self.scene.arrows.extend(arrows);
                top = upper_bottom + opening;
            }
            let y = top + height / 2.0;
            let first =
                row.first().map_or_else(|| illegal[0], |&(node, _)| subject.space.graph()[node]);
            if first.boat() == Bank::Right {
                self.scene
                    .area(Rect::new(point(frame.width / 2.0, y), frame.width, band), Colour::Band);
            }
            let number = match part {
                Part::Start => Some(index),
                Part::CutOff => None,
                Part::Goal => Some(rows.len() - 1 - index),
            };
            self.scene.texts.extend(
                number.map(|number| Text::new(number, Align::Right, point(20.0, y)).soft()),
            );
            let boat = first.boat().word(subject.language);
            self.scene.texts.push(Text::new(boat, Align::Left, point(30.0, y)).soft());
            for (node, shape) in &mut row {
                shape.rect.centre.y = y;
                self.put(subject.space.graph()[*node], shape.clone());
            }
            let lines = illegal.len().div_ceil(frame.columns.max(1)) as f64;
            let corner = point(frame.sides()[1] + 4.0, y - lines * cell_height / 2.0);
            self.grid(
                illegal,
                corner,
                frame.columns,
                point(frame.column_width, cell_height),
                CELL_GAP,
            );
            (upper, upper_bottom, self.y) = (row, top + height, y + band / 2.0);
        }
        self.y += 2.0;
        Some(())
    }

    /// Spaces a row evenly. Its shortest-path states are centred; without any, it hangs under the
    /// states that lead to it.
    fn arrange(&self, nodes: &[NodeIndex], upper: &Row) -> Row {
        let (space, [left, right]) = (self.layers.subject.space, self.frame.sides());
        let slots = slots(self.layers.subject, nodes);
        let taken: f64 = slots.iter().map(|(_, room)| room).sum();
        let spacing = ((right - left - taken) / nodes.len() as f64).min(SPACING[1]);
        let mut end = 0.0;
        let mut place = |(mut shape, room): (Shape, f64)| {
            shape.rect.centre.x = end + spacing / 2.0 + shape.rect.width / 2.0;
            end += room + spacing;
            shape
        };
        let mut row: Row = nodes.iter().copied().zip(slots.into_iter().map(&mut place)).collect();
        let mean_x = |row: &Row, counts: &dyn Fn(NodeIndex) -> bool| {
            let xs: Vec<_> = row
                .iter()
                .filter(|entry| counts(entry.0))
                .map(|entry| entry.1.rect.centre.x)
                .collect();
            (!xs.is_empty()).then(|| xs.iter().sum::<f64>() / xs.len() as f64)
        };
        let middle = (left + right) / 2.0;
        let shift =
            mean_x(&row, &|node| space.is_on_path(node)).map(|x| middle - x).unwrap_or_else(|| {
                let leads_here = |node| space.successors(node).any(|next| nodes.contains(&next));
                mean_x(upper, &leads_here).unwrap_or(middle)
                    - mean_x(&row, &|_| true).unwrap_or_default()
            });
        let overhang = (spacing - SPACING[0]) / 2.0;
        let shift = shift.min(right - end + overhang).max(left - overhang);
        row.iter_mut().for_each(|(_, shape)| shape.rect.centre.x += shift);
        row
    }

    fn tray(&mut self, title: Phrase, states: &[State]) {
        let (subject, width) = (self.layers.subject, self.frame.width);
        let Some(height) = states.first().map(|&state| subject.state(state).rect.height + CELL_GAP)
        else {
            return;
        };
        let tagged = subject.tag(states[0], Align::Left, Point::default()).is_some();
        let gap = if tagged { TAG_ROOM + SPACING[0] } else { CELL_GAP + 1.0 };
        let cell = point(
            widest(states.iter().map(|&state| subject.state(state).rect.width)) + gap,
            height,
        );
        let left = TRAY_LABEL.max(metrics::width(subject.word(title), NOTE_SIZE) + 6.0);
        let columns = (((width - left) / cell.x) as usize).max(1);
        self.scene.rule(self.y + 3.0, width, Colour::FaintLine);
        self.scene.texts.push(Text::new(
            subject.word(title),
            Align::Left,
            point(0.0, self.y + 7.0 + height / 2.0),
        ));
        self.grid(states, point(left, self.y + 7.0), columns, cell, gap);
        self.y += 7.0 + states.len().div_ceil(columns) as f64 * height;
    }

    fn grid(&mut self, states: &[State], corner: Point, columns: usize, cell: Point, gap: f64) {
        for (index, &state) in states.iter().enumerate() {
            let mut shape = self.layers.subject.state(state);
            let (column, line) = ((index % columns) as f64, (index / columns) as f64);
            shape.rect.width = cell.x - gap;
            shape.rect.centre =
                corner + point(column * cell.x + shape.rect.width / 2.0, (line + 0.5) * cell.y);
            self.put(state, shape);
        }
    }

    fn put(&mut self, state: State, shape: Shape) {
        let beside = point(shape.rect.right() + 4.0, shape.rect.centre.y);
        self.scene.texts.extend(self.layers.subject.tag(state, Align::Left, beside));
        self.scene.shapes.push(shape);
    }
}
