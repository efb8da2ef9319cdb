//! The lattice's cells, and where a state stands in its cell.

use super::route::CLEARANCE;
use crate::figure::geometry::{Point, Rect, point};
use crate::figure::metrics;
use crate::figure::scene::{Align, STATE_SIZE, Scene, Shape, Text};
use crate::figure::subject::Subject;
use crate::puzzle::{Bank, State};
use crate::style::Colour;

const HEADER: f64 = 14.0;

#[derive(Clone, Copy)]
pub struct Grid<'a> {
    subject: &'a Subject<'a>,
    counts: [u32; 2],
    gutter: f64,
    cell: Point,
    /// From a cell's centre to its lower state; the upper one stands opposite.
    stagger: Point,
}

impl<'a> Grid<'a> {
    /// Cells of the usual size times `growth`, with each of several staggers.
    pub fn variants(
        subject: &'a Subject,
        counts: [u32; 2],
        growth: f64,
    ) -> impl Iterator<Item = Self> {
        let gutter = metrics::width(&format!("m = {}", counts[0]), STATE_SIZE) + 6.0;
        let state_width = subject.state(subject.puzzle.start()).rect.width;
        let width = ((subject.page.text_width - gutter) / f64::from(counts[1] + 1))
            .min(120.0)
            .max(state_width + 40.0);
        let cell = point(width, (470.0 / f64::from(counts[0] + 1)).clamp(94.0, 100.0)) * growth;
        let (across, down) = ((cell.x - state_width) / 2.0 - 2.0, cell.y / 2.0 - 22.0);
        let staggers = [1.0, 0.8]
            .into_iter()
            .flat_map(move |y| [0.7, 0.85, 1.0, 0.55].map(|x| point(x * across, y * down)));
        staggers.map(move |stagger| Self { subject, counts, gutter, cell, stagger })
    }

    /// All the cells together.
    pub fn area(&self) -> Rect {
        let [rows, columns] = self.counts.map(|count| f64::from(count + 1));
        let corner = point(self.gutter, HEADER);
        Rect::around([corner, corner + point(columns * self.cell.x, rows * self.cell.y)])
    }

    fn centre(&self, first: u32, second: u32) -> Point {
        let (row, column) = (f64::from(self.counts[0] - first) + 0.5, f64::from(second) + 0.5);
        point(self.gutter + self.cell.x * column, HEADER + self.cell.y * row)
    }

    /// The centre of a state's cell, and which way from it the state stands.
    fn place(&self, state: State) -> (Point, f64) {
        let left = self.subject.puzzle.on_bank(state, Bank::Left);
        (self.centre(left[0], left[1]), if state.boat() == Bank::Left { -1.0 } else { 1.0 })
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (puzzle, [rows, columns]) = (self.subject.puzzle, self.counts);
        let [row_name, column_name] = puzzle.variables();
        let axis = |name: &str, n, align, at| {
            Text::new(format!("{name} = {n}"), align, at).size(STATE_SIZE)
        };
        scene.texts.extend(
            (0..=rows).map(|n| axis(&row_name, n, Align::Left, point(0.0, self.centre(n, 0).y))),
        );
        scene.texts.extend(
            (0..=columns)
                .map(|n| axis(&column_name, n, Align::Centre, point(self.centre(0, n).x, 5.0))),
        );
        for state in puzzle.states().step_by(2) {
            let fill = if puzzle.broken_rules(state).is_some() {
                Colour::IllegalCell
            } else {
                Colour::Cell
            };
            scene.area(Rect::new(self.place(state).0, self.cell.x, self.cell.y).grown(-1.0), fill);
        }
    }

    /// A state in its usual place, and its tag.
    pub fn state(&self, state: State) -> (Shape, Option<Text>) {
        let ((cell, side), mut shape) = (self.place(state), self.subject.state(state));
        shape.rect.centre = cell + self.stagger * side;
        let outside = shape.rect.centre + point(0.0, side * (shape.rect.height / 2.0 + 6.0));
        (shape, self.subject.tag(state, Align::Centre, outside))
    }

    /// An illegal state as near its corner as `lines` allow.
    pub fn illegal_state(&self, state: State, lines: &[Vec<Point>]) -> Shape {
        let ((cell, side), mut shape) = (self.place(state), self.subject.state(state));
        let bounds = Rect::new(cell, self.cell.x, self.cell.y).grown(CLEARANCE);
        let lines: Vec<_> = lines.iter().filter(|line| bounds.is_crossed_by(line)).collect();
        let corner = (self.cell - point(shape.rect.width + 6.0, shape.rect.height + 6.0)) * 0.5;
        let spot = |(x, y): (f64, f64)| Rect {
            centre: cell + point(x * corner.x, y * corner.y) * side,
            ..shape.rect
        };
        let spots =
            [1.0, 0.7, 0.4].into_iter().flat_map(|y| [1.0, -1.0, 0.5, -0.5, 0.0].map(|x| (x, y)));
        let free = spots
            .map(spot)
            .find(|rect| !lines.iter().any(|line| rect.grown(CLEARANCE + 0.5).is_crossed_by(line)));
        shape.rect = free.unwrap_or_else(|| spot((1.0, 1.0)));
        shape
    }
}
