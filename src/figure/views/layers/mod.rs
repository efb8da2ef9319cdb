//! States in rows by depth, with the illegal ones beside the depth where a move first meets them.

mod blocks;
mod frame;
mod gap;
mod order;
mod sheet;

use self::blocks::Blocks;
use self::frame::Frame;
use super::Limit;
use crate::error::Result;
use crate::figure::page::Body;
use crate::figure::subject::Subject;
use crate::hint::Setting;
use crate::language::words;
use crate::space::Scope;

const MAX_STATES: Limit =
    Limit { view: "layers", things: "states", most: 2000, remedy: Setting::States };
const MAX_ARROWS: Limit =
    Limit { view: "layers", things: "arrows", most: 2000, remedy: Setting::States };

/// The states in their rows, ready to be drawn with more or less detail.
pub struct Layers<'a> {
    subject: &'a Subject<'a>,
    scope: Scope,
    blocks: Blocks,
}

impl<'a> Layers<'a> {
    pub fn new(subject: &'a Subject, scope: Scope) -> Result<Self> {
        let (states, moves) = subject.space.size_of(scope);
        let arrows = if scope == Scope::Shortest { moves } else { moves / 2 };
        MAX_STATES.check(states)?;
        MAX_ARROWS.check(arrows)?;
        let mut blocks = Blocks::new(subject.space, scope);
        for (_, rows) in &mut blocks.parts {
            order::untangle(subject.space, scope, rows);
        }
        Ok(Self { subject, scope, blocks })
    }

    /// Drawings of the same content, the most pleasing first; later ones give the arrows more room.
    /// With `page_wide`, only those that are narrow enough for a page and not too tangled to read.
    pub fn arrangements(&self, labelled: bool, page_wide: bool) -> impl Iterator<Item = Body> {
        Frame::all(self, page_wide).into_iter().filter_map(move |frame| {
            let mut body = self.subject.graph_body(words::STATE_SPACE, self.scope);
            sheet::draw(self, frame, labelled, page_wide, &mut body)?;
            body.notes = self.subject.notes(labelled);
            if body.scene.arrows.iter().any(|arrow| arrow.ends.is_some()) {
                body.notes.push(self.subject.word(words::ARROWS).into());
            }
            if !labelled {
                body.left_out.insert(0, self.subject.word(words::NO_LABELS).into());
            }
            Some(body)
        })
    }
}
