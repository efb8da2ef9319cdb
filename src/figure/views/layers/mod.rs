//! States in rows by depth, with the illegal ones beside the depth where a move first meets them.
//!
//! A *row* holds one depth, whichever way the depths run.

mod blocks;
mod gap;
mod ladder;
mod layout;
mod order;
mod roster;
mod rows;
mod sheet;

use self::blocks::{Blocks, Part};
use self::layout::Layout;
use super::Limit;
use crate::error::Result;
use crate::figure::compose::{Body, Swatch};
use crate::figure::geometry::Flow;
use crate::figure::subject::{ILLEGAL_SIGN, Subject};
use crate::graph::Mark;
use crate::graph::Scope;
use crate::hint::Setting;
use crate::language::words;

const MAX_STATES: Limit =
    Limit { view: "layers", things: "states", most: 2000, remedy: Setting::States };
const MAX_ARROWS: Limit = Limit { things: "arrows", ..MAX_STATES };
/// The least area that a state takes, with the space round it.
const STATE_AREA: f64 = 400.0;

/// The states in their rows, ready to be drawn with more or less detail.
pub struct Layers<'a> {
    subject: &'a Subject<'a>,
    scope: Scope,
    blocks: Blocks,
}

impl<'a> Layers<'a> {
    pub fn new(subject: &'a Subject, scope: Scope) -> Result<Self> {
        MAX_STATES.check(subject.count(scope))?;
        MAX_ARROWS.check(subject.links(scope).count() as u64)?;
        let mut blocks = Blocks::new(subject, scope);
        MAX_STATES.check(blocks.met.iter().flatten().count() as u64)?;
        for (_, rows) in &mut blocks.parts {
            order::untangle(subject.space, scope, rows);
        }
        Ok(Self { subject, scope, blocks })
    }

    /// `None` if there are no states, or clearly too many for the page.
    pub fn within_page(subject: &'a Subject, scope: Scope) -> Option<Self> {
        let (room, states) = (subject.page.most_room(), subject.count(scope));
        let may_fit = states > 0 && states as f64 * STATE_AREA <= room.x * room.y;
        may_fit.then(|| Self::new(subject, scope).ok())?
    }

    /// Drawings of the same content, the most pleasing first; later ones are tighter, or give the
    /// arrows more room. `within_page` keeps those that may fit and are not too tangled to read.
    pub fn arrangements(&self, labelled: bool, within_page: bool) -> impl Iterator<Item = Body> {
        let subject = self.subject;
        Layout::all(self, within_page).into_iter().filter_map(move |layout| {
            let lost = (!labelled).then(|| subject.word(words::NO_LABELS).into());
            let mut body = subject.graph_body(words::STATE_SPACE, self.scope, Vec::from_iter(lost));
            sheet::draw(self, Layout { labelled, ..layout }, &mut body)?;
            body.notes = subject.notes(labelled);
            if body.scene.arrows.iter().any(|arrow| arrow.ends.is_some()) {
                body.notes.push(subject.word(words::ARROWS).into());
            }
            let met = self.blocks.met.iter().flatten().count() as u64;
            if subject.drawing.max_depth.is_some() && met > 0 {
                let name = subject.counted(subject.word(words::ILLEGAL), met);
                body.legend.push((Swatch::of(Mark::ILLEGAL.look(), ILLEGAL_SIGN), name));
            }
            Some(body)
        })
    }

    /// What stands over a part. Where the numbers have no heading of their own, it explains them.
    fn heading(&self, part: Part, flow: Flow) -> String {
        let (title, numbers) = match part {
            Part::Start if self.scope == Scope::Shortest => {
                (words::SHORTEST_STATES, Some(words::BY_DEPTH))
            }
            Part::Start => (words::REACHABLE_STATES, Some(words::BY_DEPTH)),
            Part::CutOff if self.subject.space.goals().len() > 1 => {
                (words::CUT_OFF_FROM_START, None)
            }
            Part::CutOff => (words::CUT_OFF, None),
            Part::Goal => (words::GOAL_SIDE, Some(words::BY_DISTANCE_TO_GOAL)),
        };
        let (title, voice) = (self.subject.word(title), self.subject.voice);
        match numbers.filter(|_| flow == Flow::Right) {
            Some(numbers) => voice.say(words::ASIDE, &[&title, &voice.word(numbers)]),
            None => title.into(),
        }
    }
}
