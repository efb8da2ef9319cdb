//! A picture as shapes, arrows and text. Views build one; painters only paint it.

use itertools::Itertools;

use super::geometry::{Curve, Point, Rect, point};
use crate::graph::Mark;
use crate::language::in_written_order;
use crate::style::metrics;
use crate::style::{Colour, Look};

pub const TITLE_SIZE: f64 = 11.0;
pub const STATE_SIZE: f64 = 9.0;
pub const NOTE_SIZE: f64 = 8.0;
pub const SMALL_SIZE: f64 = 7.5;
pub const LINE_GAP: f64 = 2.5;
/// Where a worksheet has a move to be written.
pub const BLANK: &str = "____";
const HEAD_PER_WIDTH: f64 = 0.9;

/// Painted in this order: patches, shapes, arrows, texts.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub patches: Vec<Patch>,
    pub shapes: Vec<Shape>,
    pub arrows: Vec<Arrow>,
    pub texts: Vec<Text>,
}

/// Boxes of one colour, of which there may be thousands.
#[derive(Clone, Debug)]
pub struct Patch {
    pub fill: Colour,
    pub rects: Vec<Rect>,
}

impl Scene {
    pub fn area(&mut self, rect: Rect, fill: Colour) {
        self.patches.push(Patch { fill, rects: vec![rect] });
    }

    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let width = if colour == Colour::Hairline { 0.35 } else { 0.5 };
        let stroke = Stroke { colour, width, head: 0.0, text: colour };
        self.arrows.push(Arrow::new(Curve::line(from, to), stroke));
    }

    /// A horizontal rule from the left margin.
    pub fn rule(&mut self, y: f64, width: f64, colour: Colour) {
        self.line(point(0.0, y), point(width, y), colour);
    }

    /// Sets `text` in lines no wider than `room`, downward from its anchor. Returns their height.
    pub fn paragraph(&mut self, text: Text, room: f64) -> f64 {
        let widening = if text.bold { metrics::BOLD_WIDENING } else { 1.0 };
        let (mut height, leading) = (0.0, text.size + LINE_GAP);
        for line in metrics::wrap(&text.text, text.size * widening, room) {
            let anchor = text.anchor + point(0.0, height);
            self.texts.push(Text { text: line, anchor, ..text.clone() });
            height += leading;
        }
        height
    }

    pub fn append(&mut self, mut other: Self, shift: Point) {
        let rects = other.patches.iter_mut().flat_map(|patch| &mut patch.rects);
        let rects = rects.chain(other.shapes.iter_mut().map(|shape| &mut shape.rect));
        let mut points: Vec<_> = rects.map(|rect| &mut rect.centre).collect();
        points.extend(other.texts.iter_mut().map(|text| &mut text.anchor));
        for arrow in &mut other.arrows {
            points.extend(arrow.points_mut());
        }
        points.into_iter().for_each(|p| *p = *p + shift);
        self.patches.append(&mut other.patches);
        self.shapes.append(&mut other.shapes);
        self.arrows.append(&mut other.arrows);
        self.texts.append(&mut other.texts);
    }

    /// Every text, wherever it stands.
    pub fn all_texts(&self) -> impl Iterator<Item = Text> {
        let labels = self.arrows.iter().flat_map(Arrow::labels);
        self.texts.iter().chain(labels).cloned().chain(self.shapes.iter().flat_map(Shape::texts))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    /// The edge or centre that `align` names, halfway up the letters.
    pub anchor: Point,
    pub align: Align,
    pub size: f64,
    pub bold: bool,
    pub colour: Colour,
    /// Whether it is an operator such as `P11`, whose load may be set as a subscript.
    pub is_operator: bool,
    /// The first frame that shows it.
    pub frame: usize,
}

impl Text {
    pub fn new(text: impl ToString, align: Align, anchor: Point) -> Self {
        Self {
            text: in_written_order(&text.to_string()).into(),
            anchor,
            align,
            size: NOTE_SIZE,
            bold: false,
            colour: Colour::Ink,
            is_operator: false,
            frame: 0,
        }
    }

    pub fn size(self, size: f64) -> Self {
        Self { size, ..self }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn soft(self) -> Self {
        self.colour(Colour::SoftInk)
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The height of the baseline, which painters need since Word cannot centre text itself.
    pub fn baseline(&self) -> f64 {
        self.anchor.y + 0.35 * self.size
    }

    pub fn rect(&self) -> Rect {
        let width = metrics::width(&self.text, self.size)
            * if self.bold { metrics::BOLD_WIDENING } else { 1.0 };
        self.rect_of_width(width)
    }

    pub fn rect_of_width(&self, width: f64) -> Rect {
        let shift = match self.align {
            Align::Left => width / 2.0,
            Align::Centre => 0.0,
            Align::Right => -width / 2.0,
        };
        Rect::new(self.anchor + point(shift, 0.0), width, self.size)
    }
}

#[derive(Clone, Debug)]
pub struct Shape {
    /// A state's export id.
    pub id: Option<String>,
    /// What a state's look stands for.
    pub mark: Option<Mark>,
    pub rect: Rect,
    pub look: Look,
    pub lines: Vec<String>,
    /// So many of the last lines are an overlay's, in smaller print.
    pub remarks: usize,
    pub text_size: f64,
    /// The first frame that shows it.
    pub frame: usize,
}

impl Shape {
    pub fn new(rect: Rect, look: Look) -> Self {
        Self {
            id: None,
            mark: None,
            rect,
            look,
            lines: Vec::new(),
            remarks: 0,
            text_size: NOTE_SIZE,
            frame: 0,
        }
    }

    pub fn labelled(self, text: impl ToString, text_size: f64) -> Self {
        Self { lines: vec![text.to_string()], text_size, ..self }
    }

    /// The corners of a boat's hull in `rect`.
    pub fn hull(rect: Rect) -> [Point; 4] {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.3, 0.5), (-0.3, 0.5)];
        corners.map(|(x, y)| rect.centre + point(x * rect.width, y * rect.height))
    }

    pub fn corner_radius(rect: Rect) -> f64 {
        rect.width.min(rect.height) / 3.0
    }

    /// The outlines to paint, outermost first. A double border stays within the shape's box.
    pub fn outlines(&self) -> Vec<(Rect, Look)> {
        match self.look.doubled {
            true => vec![
                (self.rect, Look { fill: Colour::Ground, ..self.look }),
                (self.rect.grown(-2.2), self.look),
            ],
            false => vec![(self.rect, self.look)],
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = Text> + '_ {
        let middle = (self.lines.len() as f64 - 1.0) / 2.0;
        self.lines.iter().enumerate().map(move |(index, line)| {
            let anchor =
                self.rect.centre + point(0.0, (index as f64 - middle) * 1.15 * self.text_size);
            let size =
                if index + self.remarks < self.lines.len() { self.text_size } else { SMALL_SIZE };
            Text::new(line, Align::Centre, anchor).size(size).colour(self.look.text)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// The length of the arrowhead; 0 for a plain line.
    pub head: f64,
    /// The colour of the label.
    pub text: Colour,
}

impl Stroke {
    pub const PLAIN: Self =
        Self { colour: Colour::Line, width: 0.6, head: 5.5, text: Colour::SoftInk };
    pub const BRANCH: Self = Self { colour: Colour::SoftInk, ..Self::PLAIN };
    pub const ON_PATH: Self =
        Self { colour: Colour::Path, width: 1.5, head: 7.0, text: Colour::Path };
    pub const CHOSEN: Self =
        Self { colour: Colour::Chosen, width: 2.8, head: 9.0, text: Colour::ChosenText };

    /// With a head that stands out from the line.
    pub fn with_width(self, width: f64) -> Self {
        Self { width, head: Self::PLAIN.head + HEAD_PER_WIDTH * width, ..self }
    }

    /// How far the head stands out to each side of the line.
    pub fn head_reach(self) -> f64 {
        0.35 * self.head
    }
}

/// The room before a label for the triangle that says which way its move goes.
const POINTER_ROOM: f64 = 5.8;
const POINTER_LENGTH: f64 = 4.8;
/// Less of a line than this, between two labels, would look like dirt.
const LEAST_DASH: f64 = 4.0;

/// A triangle in a colour, tip first.
pub type Head = ([Point; 3], Colour);

#[derive(Clone, Debug)]
pub struct Back {
    pub stroke: Stroke,
    /// Whether the two directions differ in their labels. If not, only the arrow has one.
    pub differs: bool,
    pub label: Option<Text>,
    pub label_on_line: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Arrow {
    /// The ids of the states that it joins.
    pub ends: Option<[String; 2]>,
    /// Whether it is marked as a move of a solution.
    pub on_path: bool,
    /// Whether a user's route takes it, in either direction.
    pub is_walked: bool,
    /// The widths towards the tail and towards the tip, if the two directions have different values.
    pub halves: Option<[f64; 2]>,
    /// Bears the labels, and runs up to the tip of the head unless the arrow goes `further`.
    pub curve: Curve,
    pub further: Vec<Curve>,
    /// The move in the other direction, which has its head at this one's tail.
    pub back: Option<Back>,
    /// A straight continuation that makes an elbow, in a line without a head.
    pub onward_to: Option<Point>,
    pub stroke: Stroke,
    pub label: Option<Text>,
    /// Where on the curve the label sits, if it interrupts the line.
    pub label_on_line: Option<f64>,
    /// The first frame that shows it.
    pub frame: usize,
}

impl Arrow {
    pub fn new(curve: Curve, stroke: Stroke) -> Self {
        Self {
            ends: None,
            on_path: false,
            is_walked: false,
            halves: None,
            curve,
            further: Vec::new(),
            back: None,
            onward_to: None,
            stroke,
            label: None,
            label_on_line: None,
            frame: 0,
        }
    }

    /// Such as `move-s3_3_1-s2_2_0`. No two arrows join the same states.
    pub fn id(&self) -> Option<String> {
        self.ends.as_ref().map(|[from, to]| format!("move-{from}-{to}"))
    }

    fn points_mut(&mut self) -> impl Iterator<Item = &mut Point> {
        let curves = std::iter::once(&mut self.curve).chain(&mut self.further);
        let labels = self.label.iter_mut().chain(self.back.iter_mut().flat_map(|b| &mut b.label));
        let anchors = labels.map(|label| &mut label.anchor);
        curves.flat_map(|curve| &mut curve.0).chain(&mut self.onward_to).chain(anchors)
    }

    pub fn tip(&self) -> Point {
        self.further.last().unwrap_or(&self.curve).0[3]
    }

    /// The move's own label, and that of its reverse.
    pub fn both_labels(&self) -> [Option<&Text>; 2] {
        [self.label.as_ref(), self.back.as_ref().and_then(|back| back.label.as_ref())]
    }

    pub fn labels(&self) -> impl Iterator<Item = &Text> {
        self.both_labels().into_iter().flatten()
    }

    pub fn has_pointers(&self) -> bool {
        self.back.as_ref().is_some_and(|back| back.differs)
    }

    /// The room that one of its labels takes, with its pointer.
    pub fn label_box(&self, label: &Text) -> Rect {
        let (rect, more) = (label.rect(), if self.has_pointers() { POINTER_ROOM } else { 0.0 });
        Rect::new(rect.centre - point(more / 2.0, 0.0), rect.width + more, rect.height)
    }

    /// Moves one of [`both_labels`](Self::both_labels), so that its box has this `centre`.
    pub fn put_label(&mut self, which: usize, centre: Point, on_line: Option<f64>) {
        let shift = point(if self.has_pointers() { POINTER_ROOM / 2.0 } else { 0.0 }, 0.0);
        let (label, label_on_line) = match &mut self.back {
            Some(back) if which == 1 => (&mut back.label, &mut back.label_on_line),
            _ => (&mut self.label, &mut self.label_on_line),
        };
        *label_on_line = on_line;
        label.iter_mut().for_each(|label| label.anchor = centre + shift);
    }

    /// The head at the tip, if there is one, and then that at the tail.
    pub fn heads(&self) -> impl Iterator<Item = Head> {
        let last = *self.further.last().unwrap_or(&self.curve);
        let back = self.back.as_ref().map(|back| (self.curve.reversed(), back.stroke));
        let ends = std::iter::once((last, self.stroke)).chain(back);
        ends.filter(|(_, stroke)| stroke.head > 0.0).map(|(curve, stroke)| {
            let (tip, neck) = (curve.0[3], curve.at(neck(curve, stroke)));
            let side = (tip - neck).normal() * stroke.head_reach();
            ([tip, neck + side, neck - side], stroke.colour)
        })
    }

    /// The triangles before the labels of two directions, each pointing the way of its move.
    pub fn pointers(&self) -> impl Iterator<Item = Head> {
        let way = (self.curve.0[3] - self.curve.0[0]).unit() * (POINTER_LENGTH / 2.0);
        let labels = self.both_labels().into_iter().zip([way, way * -1.0]);
        labels.filter(|_| self.has_pointers()).filter_map(|(label, way)| {
            let centre =
                point(self.label_box(label?).left() + POINTER_LENGTH / 2.0, label?.anchor.y);
            let side = way.normal() * (0.28 * POINTER_LENGTH);
            Some(([centre + way, centre - way + side, centre - way - side], label?.colour))
        })
    }

    /// The curves to paint: between the heads, with a gap for each label on the line.
    pub fn pieces(&self) -> Vec<Curve> {
        let (curve, back) = (self.curve, self.back.as_ref());
        let mut from = back.map_or(0.0, |back| 1.0 - neck(curve.reversed(), back.stroke));
        let end = if self.further.is_empty() { neck(curve, self.stroke) } else { 1.0 };
        let places = [self.label_on_line, back.and_then(|back| back.label_on_line)];
        let on_line = self.both_labels().into_iter().zip(places).filter_map(|(l, t)| l.zip(t));
        // A gap with nothing written in it would part the arrow for good.
        let on_line = on_line.filter(|(label, _)| label.text != BLANK);
        let mut pieces = Vec::new();
        for (label, t) in on_line.sorted_by(|a, b| a.1.total_cmp(&b.1)) {
            let covered = |p| self.label_box(label).grown(1.0).contains(p);
            let piece = curve.between(from, curve.exit(t, from, covered));
            let is_speck = !pieces.is_empty() && (piece.0[3] - piece.0[0]).length() < LEAST_DASH;
            pieces.extend((!is_speck).then_some(piece));
            from = curve.exit(t, end, covered);
        }
        pieces.push(curve.between(from, end));
        if let Some((&last, middle)) = self.further.split_last() {
            pieces
                .extend(middle.iter().copied().chain([last.between(0.0, neck(last, self.stroke))]));
        }
        pieces.extend(self.onward_to.map(|end| Curve::line(self.tip(), end)));
        pieces
    }
}

/// Where the head at the end of `curve` begins.
fn neck(curve: Curve, stroke: Stroke) -> f64 {
    if stroke.head > 0.0 {
        curve.exit(1.0, 0.0, |p| (p - curve.0[3]).length() < stroke.head)
    } else {
        1.0
    }
}
