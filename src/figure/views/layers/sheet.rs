//! Sets the parts one under another, each under its heading, and then the trays of states that
//! belong to no row.

use super::blocks::Part;
use super::ladder::{Ladder, SIDE_COLUMN};
use super::layout::{CELL_GAP, Layout};
use super::rows::{Placed, tag};
use super::weave::Weave;
use super::{Layers, has_side_column};
use crate::figure::compose::Body;
use crate::figure::geometry::{Flow, Point, point};
use crate::figure::scene::{Align, LINE_GAP, NOTE_SIZE, Scene, Shape, Text};
use crate::figure::subject::Subject;
use crate::graph::{Role, State};
use crate::language::{Phrase, words};
use crate::style::Colour;
use crate::style::metrics::{self, widest};

const BETWEEN_HEADINGS: f64 = 10.0;
/// A heading that is a whole sentence gets at least this width to wrap in.
const SENTENCE_WIDTH: f64 = 150.0;
/// A tray widens the figure until this many states fit on a line, and more if it holds many.
const LEAST_TRAY_COLUMNS: usize = 4;

/// Fills `body`; `None` if the labels do not fit, or a page would be illegible.
pub fn draw(layers: &Layers, layout: Layout, body: &mut Body) -> Option<()> {
    let (subject, blocks) = (&layers.subject, &layers.blocks);
    let placed = Placed::all(subject, &layers.weaves, layout)?;
    let (beside, below) = blocks.met.split_at(if layout.lanes > 0 { blocks.met.len() } else { 0 });
    let is_end = |&state: &State| subject.mark(state).role != Role::Other;
    let (ends, illegal): (Vec<_>, Vec<_>) =
        below.iter().flatten().chain(&blocks.never_met).copied().partition(is_end);
    let illegal_title = if beside.is_empty() { words::TRAY_ILLEGAL } else { words::TRAY_NEVER_MET };
    let legal_title =
        if subject.drawing.worksheet { words::OTHER_LEGAL_STATES } else { words::TRAY_UNREACHABLE };
    let trays =
        [(words::TRAY_ENDS, &ends), (legal_title, &blocks.isolated), (illegal_title, &illegal)];
    let trays: Vec<_> =
        trays.into_iter().filter_map(|(title, states)| Tray::new(subject, title, states)).collect();

    let mut sheet = Sheet::new(widest(trays.iter().map(|tray| tray.wanted_width(subject))));
    if layout.flow == Flow::Down {
        sheet.width = sheet.width.max(column_width(layers, layout, &placed));
    }
    let mut previous = None;
    for (weave, placed) in layers.weaves.iter().zip(&placed) {
        let (beside, layout) = if weave.part == Part::Start {
            (beside, layout)
        } else {
            (&[][..], Layout { lanes: 0, ..layout })
        };
        // Rows run the whole width of the sheet, with the graph in the middle of its room.
        let taken = layout.gutter + placed.span() + layout.illegal_breadth();
        let breadth = layout.flow.pick(sheet.width, taken);
        let first_edge = placed.sides[0] - layout.gutter - (breadth - taken) / 2.0;
        let edges = [first_edge, first_edge + breadth];
        let ladder = Ladder { subject, layout, weave, placed, beside, edges };
        let heading = layers.heading(weave.part, layout.flow);
        let is_new = previous.replace(heading.clone()).as_ref() != Some(&heading);
        sheet.add_part(&ladder, is_new.then_some(&heading))?;
    }
    trays.iter().for_each(|tray| sheet.add_tray(subject, tray));
    let start = blocks.parts.first().filter(|part| part.0 == Part::Start);
    let depths = start.map(|(_, levels)| levels.iter().filter_map(|level| level.distance).count());
    body.frames = depths.map_or(1, |depths| depths.max(beside.len()));
    sheet.finish(body);
    Some(())
}

/// The width that the rows need when depth runs down, and the headings over them.
fn column_width(layers: &Layers, layout: Layout, placed: &[Placed]) -> f64 {
    let width_of = |text: &str| metrics::width(text, NOTE_SIZE);
    let illegal_heading =
        width_of(layers.subject.word(words::ILLEGAL_WHERE_MET)) + BETWEEN_HEADINGS;
    let needed = |(Weave { part, .. }, placed): (&Weave, &Placed)| {
        let heading = width_of(&layers.heading(*part, layout.flow));
        match part {
            Part::Start if layout.lanes > 0 => {
                (placed.span() + layout.illegal_breadth()).max(heading + illegal_heading)
            }
            _ => placed.span().max(heading.min(SENTENCE_WIDTH)),
        }
    };
    layout.gutter + widest(layers.weaves.iter().zip(placed).map(needed))
}

pub struct Sheet {
    pub scene: Scene,
    pub width: f64,
    /// Where the drawing so far ends.
    pub y: f64,
    /// They wait for the final width.
    rules: Vec<(f64, Colour)>,
}

impl Sheet {
    pub fn new(width: f64) -> Self {
        Self { scene: Scene::default(), width, y: 0.0, rules: Vec::new() }
    }

    pub fn finish(mut self, body: &mut Body) {
        for (y, colour) in self.rules {
            self.scene.rule(y, self.width, colour);
        }
        (body.scene, body.width, body.height) = (self.scene, self.width, self.y);
    }

    fn add_part(&mut self, ladder: &Ladder, heading: Option<&String>) -> Option<()> {
        let (scene, length) = ladder.draw()?;
        let (Layout { flow, lanes, cell, .. }, [first_edge, last_edge]) =
            (ladder.layout, ladder.edges);
        let (subject, extent) = (ladder.subject, flow.point(last_edge - first_edge, length));
        self.width = self.width.max(extent.x);
        if let Some(heading) = heading.filter(|_| flow == Flow::Down) {
            self.column_headings(ladder, heading);
        } else if let Some(heading) = heading.filter(|_| ladder.weave.part != Part::Start) {
            let whole = metrics::width(heading, NOTE_SIZE).min(subject.page.best_room().x);
            self.width = self.width.max(whole);
            self.heading(heading, 0.0);
        } else if ladder.weave.levels[0].index > 0 {
            self.rules.push((self.y - 1.0, Colour::FaintLine));
        }
        if flow == Flow::Right && lanes > 0 {
            let place = point(0.0, self.y + extent.y - lanes as f64 * cell.y - 6.0);
            let heading = Text::new(subject.word(words::ILLEGAL_WHERE_MET), Align::Left, place);
            self.width = self.width.max(heading.rect().width);
            self.scene.texts.push(heading);
        }
        self.scene.append(scene, point(0.0, self.y) - flow.point(first_edge, 0.0));
        self.y += extent.y + 2.0;
        Some(())
    }

    fn heading_line(&self) -> f64 {
        self.y + if self.y > 0.0 { 10.0 } else { 4.0 }
    }

    /// A heading that begins at `left`, over a rule.
    pub fn heading(&mut self, text: &str, left: f64) {
        let first_line = Text::new(text, Align::Left, point(left, self.heading_line()));
        let height = self.scene.paragraph(first_line, self.width - left);
        let y = self.heading_line() + height - LINE_GAP - 1.0;
        self.rules.push((y, Colour::Line));
        self.y = y + 3.0;
    }

    fn column_headings(&mut self, ladder: &Ladder, heading: &str) {
        let (subject, layout, y) = (ladder.subject, ladder.layout, self.heading_line());
        let text = |phrase, align, x| Text::new(subject.word(phrase), align, point(x, y));
        let numbers = match ladder.weave.part {
            Part::Start => Some(words::DEPTH),
            Part::Goal => Some(words::TO_GOAL),
            _ => None,
        };
        self.scene.texts.extend(numbers.map(|title| text(title, Align::Left, 0.0)));
        if has_side_column(subject) && (numbers.is_none() || ladder.weave.part == Part::Start) {
            self.scene.texts.push(text(words::BOAT, Align::Left, SIDE_COLUMN));
        }
        let illegal =
            (layout.lanes > 0).then(|| text(words::ILLEGAL_WHERE_MET, Align::Right, self.width));
        let right =
            illegal.as_ref().map_or(self.width, |text| text.rect().left() - BETWEEN_HEADINGS);
        self.scene.texts.extend(illegal);

        let (width, axis) = (metrics::width(heading, NOTE_SIZE), -ladder.edges[0]);
        self.heading(heading, (axis - width / 2.0).min(right - width).max(layout.gutter));
    }

    pub fn add_tray(&mut self, subject: &Subject, tray: &Tray) {
        self.rules.push((self.y + 3.0, Colour::FaintLine));
        self.y += 6.5;
        let place = point(0.0, self.y + tray.cell.y / 2.0);
        self.scene.texts.push(Text::new(tray.title, Align::Left, place));
        self.add_grid(subject, tray, usize::MAX);
    }

    /// The tray's states, in as many lines as they need. They show from `frame` on.
    pub fn add_grid(&mut self, subject: &Subject, tray: &Tray, frame: usize) {
        let Tray { indent, cell, state_width, .. } = *tray;
        self.width = self.width.max(indent + cell.x);
        let columns = ((self.width - indent) / cell.x + 0.001) as usize;
        for (index, &state) in tray.states.iter().enumerate() {
            let mut shape = Shape { frame, ..subject.state(state) };
            let (column, line) = ((index % columns) as f64, (index / columns) as f64);
            shape.rect.width = state_width;
            shape.rect.centre =
                point(indent + column * cell.x + state_width / 2.0, self.y + (line + 0.5) * cell.y);
            let tag = tag(subject, state, shape.rect, Flow::Down);
            self.scene.texts.extend(tag.map(|tag| Text { frame, ..tag }));
            self.scene.shapes.push(shape);
        }
        self.y += tray.states.len().div_ceil(columns) as f64 * cell.y;
    }
}

/// States in a grid, after a title.
pub struct Tray<'a> {
    title: &'static str,
    states: &'a [State],
    pub indent: f64,
    state_width: f64,
    cell: Point,
}

impl<'a> Tray<'a> {
    /// `None` if there are no states.
    pub fn new(subject: &Subject, title: Phrase, states: &'a [State]) -> Option<Self> {
        let rects = || states.iter().map(|&state| subject.state(state).rect);
        let tags = states.iter().filter_map(|&s| subject.tag(s, Align::Left, Point::default()));
        let tag_room = widest(tags.map(|tag| tag.rect().width + 8.0));
        let (title, state_width) = (subject.word(title), widest(rects().map(|rect| rect.width)));
        let cell = point(state_width + tag_room + 1.0, widest(rects().map(|rect| rect.height)));
        let least_indent = if subject.page.is_snug() { 0.0 } else { 84.0 };
        let indent = (metrics::width(title, NOTE_SIZE) + 6.0).max(least_indent);
        let cell = cell + point(CELL_GAP, CELL_GAP);
        (!states.is_empty()).then_some(Self { title, states, indent, state_width, cell })
    }

    fn wanted_width(&self, subject: &Subject) -> f64 {
        let count = self.states.len();
        let columns = subject.page.flow.pick(LEAST_TRAY_COLUMNS.max(count / 2).min(count), count);
        let room = subject.page.flow.pick(subject.page.best_room(), subject.page.most_room()).x;
        (self.indent + columns as f64 * self.cell.x).min(room)
    }
}
