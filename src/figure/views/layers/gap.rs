//! The arrows within a row, and between it and the next. The gap opens until their labels fit.

use super::ladder::Ladder;
use super::layout::{Labels, Layout};
use super::strand::{Course, Strand, strands};
use super::weave::Piece;
use crate::figure::geometry::{Flow, Rect};
use crate::figure::labels::{self, Field, Manner};
use crate::figure::overlay;
use crate::figure::scene::Arrow;
use crate::style::metrics::widest;

/// Flatter arrows than this are hard to tell apart, so a gap opens for them up to `WIDE_OPEN`.
const MIN_SLOPE: f64 = 0.15;
const WIDE_OPEN: f64 = 45.0;
const MAX_OPENING: f64 = 110.0;
/// Between columns, several arrows need this much for each label to be plainly its own.
const FAN_OPENING: f64 = 18.0;
/// An arrow with two heads is at least this long.
const TWO_HEADS: f64 = 17.0;
/// More arrows than this between two rows are a thicket on a page.
const MAX_LEGIBLE_ARROWS: usize = 40;
/// No page has more than this, and no gap makes room for more labels.
const MAX_ARROWS: usize = 60;

/// An arrow for each piece. Only the first piece of a move has its labels.
pub type Drawn = Vec<(Piece, Arrow)>;

pub struct Gap<'a> {
    ladder: &'a Ladder<'a>,
    row: usize,
    strands: Vec<Strand>,
    /// Where the row ends.
    top: f64,
    /// The gap before the row: where it begins, and its arrows.
    before: (f64, &'a Drawn),
}

impl<'a> Gap<'a> {
    pub fn new(ladder: &'a Ladder, row: usize, top: f64, before: (f64, &'a Drawn)) -> Self {
        let strands = strands(ladder.weave, ladder.placed, row, ladder.layout.flow);
        Self { ladder, row, strands, top, before }
    }

    /// The narrowest opening between `least` and `most`, and its arrows. `None` if their labels fit
    /// in none, or there are too many to follow.
    pub fn open(&self, least: f64, most: f64) -> Option<(f64, Drawn)> {
        let Layout { flow, air, labels, within_page, .. } = self.ladder.layout;
        let count = self.strands.iter().filter(|strand| strand.is_first()).count();
        let is_last_resort = self.ladder.subject.page.is_tight && labels == Labels::None;
        let most_arrows = match within_page {
            true if !is_last_resort => MAX_LEGIBLE_ARROWS,
            false if labels == Labels::None => usize::MAX,
            _ => MAX_ARROWS,
        };
        if count > most_arrows {
            return None;
        }
        let mut least = least.max(self.least_opening());
        let arrows = self.arrows(least);
        let boxes =
            arrows.iter().flat_map(|arrow| arrow.labels().map(|label| arrow.label_box(label)));
        let label_length = widest(boxes.map(|rect| flow.along(rect.size())));
        if labels != Labels::All || label_length == 0.0 {
            // The more arrows there are, the more room it takes to follow one.
            least = least.max((1.6 * air * count as f64).min(MAX_OPENING));
        }
        // Where many layouts are tried, each is tried in larger steps.
        let growth = if self.ladder.subject.page.is_tight { 0.12 } else { 0.0 };
        let wider = |opening: &f64| Some(opening + (growth * opening).max(flow.pick(4.0, 1.0)));
        let openings = |widest: f64| {
            let all = std::iter::successors(Some(least), wider);
            all.take_while(move |&opening| opening <= widest.max(least).min(most))
        };
        // A blank within a line does not look like a place to write.
        let beside = label_length
            + 2.0 * air
            + if self.ladder.subject.drawing.worksheet { 45.0 } else { 22.5 };
        let on_line = openings(MAX_OPENING.max(beside)).map(|opening| (opening, Manner::OnLine));
        let mut attempts = openings(beside).map(|opening| (opening, Manner::Beside)).chain(on_line);
        attempts.find_map(|(opening, manner)| {
            let arrows = if label_length > 0.0 {
                self.labelled(opening, manner)?
            } else {
                self.arrows(opening)
            };
            Some((opening, self.strands.iter().map(|strand| strand.piece).zip(arrows).collect()))
        })
    }

    fn is_last(&self) -> bool {
        self.row + 1 == self.ladder.weave.rows.len()
    }

    /// What the lines need, whatever their labels.
    fn least_opening(&self) -> f64 {
        let (Layout { flow, air, labels, gap, .. }, weave) =
            (self.ladder.layout, self.ladder.weave);
        let arcs = widest(self.strands.iter().map(Strand::bow));
        if self.is_last() {
            return 0.8 * arcs;
        }
        let between = || self.strands.iter().filter(|strand| !strand.is_within_row());
        let is_cramped = self.ladder.subject.page.is_tight && air == 0.0;
        let wide_open = if is_cramped { 2.0 / 3.0 * WIDE_OPEN } else { WIDE_OPEN };
        let slope = ((MIN_SLOPE + 0.03 * air) * widest(between().map(Strand::run))).min(wide_open);
        let is_labelled_fan = labels == Labels::All && flow == Flow::Right && between().count() > 1;
        let has_two_heads = between().any(|strand| weave.links[strand.piece.link].back.is_some());
        let needs = [(is_labelled_fan, FAN_OPENING), (has_two_heads, TWO_HEADS + 3.0 * air)];
        let needs = needs.into_iter().filter_map(|(applies, need)| applies.then_some(need));
        let for_overlay = overlay::least_arrow(self.ladder.subject);
        widest(needs.chain([gap, slope, for_overlay, arcs + 3.0 * air]))
    }

    /// The labels are still to be placed.
    fn arrows(&self, opening: f64) -> Vec<Arrow> {
        let Ladder { subject, weave, placed, layout, .. } = *self.ladder;
        let along = [self.top - placed.lengths[self.row] / 2.0, self.top, self.top + opening];
        let arrow = |strand: &Strand| {
            let is_labelled = |step| strand.is_first() && layout.labels.include(subject, step);
            weave.links[strand.piece.link].arrow(
                subject,
                strand.curve(layout.flow, along),
                is_labelled,
            )
        };
        self.strands.iter().map(arrow).collect()
    }

    /// `None` if the labels do not fit.
    fn labelled(&self, opening: f64, manner: Manner) -> Option<Vec<Arrow>> {
        let Layout { flow, air, .. } = self.ladder.layout;
        let (mut along, mut obstacles) = self.label_room(opening);
        let mut arrows = self.arrows(opening);
        // The label of an arrow within the row may reach back into the gap before it.
        if self.strands.iter().any(|strand| strand.course == Course::Across) {
            along[0] = self.before.0;
            obstacles.extend(
                self.in_row(self.row, self.top - self.ladder.placed.lengths[self.row] / 2.0),
            );
            for (_, arrow) in self.before.1 {
                obstacles.extend(arrow.labels().map(|label| arrow.label_box(label).grown(1.5)));
                arrows.push(Arrow::new(arrow.curve, arrow.stroke));
            }
        }
        let area = flow.rect(self.ladder.placed.sides, along);
        let fit = labels::place(
            &mut arrows,
            Field { area, obstacles: &obstacles, flow, axis: 0.0 },
            manner,
            air,
        );
        arrows.truncate(self.strands.len());
        fit.then_some(arrows)
    }

    /// How far along the labels may reach, and what stands in their way there. Between columns they
    /// are long for the gap, so they may reach in among the states, as far as the middle.
    fn label_room(&self, opening: f64) -> ([f64; 2], Vec<Rect>) {
        let (Ladder { weave, placed, layout, .. }, bottom) = (*self.ladder, self.top + opening);
        if layout.flow == Flow::Down {
            return ([self.top + 1.2, bottom - 1.2], Vec::new());
        }
        let upper = self.top - placed.lengths[self.row] / 2.0;
        let mut obstacles = self.in_row(self.row, upper);
        if self.is_last() {
            return ([upper + 2.0, bottom], obstacles);
        }
        let lower = bottom + placed.lengths[self.row + 1] / 2.0;
        obstacles.extend(self.in_row(self.row + 1, lower));
        // Arrows within the next row need the room between its states for their own labels.
        let has_arrows =
            weave.pieces[self.row + 1].iter().any(|&piece| weave.joins_neighbours(piece));
        ([upper + 2.0, if has_arrows { bottom } else { lower - 2.0 }], obstacles)
    }

    /// The states of a row, their tags, and the arrows that pass it.
    fn in_row(&self, row: usize, middle: f64) -> Vec<Rect> {
        let Ladder { weave, placed, layout: Layout { flow, .. }, .. } = *self.ladder;
        let along = [-0.5, 0.5].map(|end| middle + end * placed.lengths[row]);
        let at_stop = |&stop: &usize| {
            let (shape, tag) = placed.put(stop, middle, flow);
            let passing = || flow.rect([-2.0, 2.0].map(|side| placed.across[stop] + side), along);
            tag.map(|tag| tag.rect().grown(3.0))
                .into_iter()
                .chain([shape.map_or_else(passing, |shape| shape.rect)])
        };
        weave.rows[row].iter().flat_map(at_stop).collect()
    }
}
