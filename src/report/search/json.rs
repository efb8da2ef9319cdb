//! The trace for a program.

use std::io::{self, Write};

use serde::Serialize;

use crate::amount::Amount;
use crate::graph::State;
use crate::language::Voice;
use crate::report::json::{Object, Solution};
use crate::search::{Child, Fate, Removal, Trace};

#[derive(Serialize)]
struct Step {
    state: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<u32>,
    g: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    f: Option<Amount>,
    children: Vec<Generated>,
    open: Vec<String>,
    closed: Vec<String>,
}

#[derive(Serialize)]
struct Generated {
    r#move: String,
    state: String,
    fate: &'static str,
}

pub fn write(out: &mut dyn Write, trace: &Trace, voice: Voice) -> io::Result<()> {
    let (space, mut object) = (trace.space, Object::new(out));
    let labels = |states: &[State]| states.iter().map(|&state| space.state_label(state)).collect();
    let generated = |child: &Child| Generated {
        r#move: space.move_label(child.crossing()),
        state: space.state_label(child.state()),
        fate: match child.fate() {
            Fate::New => "new",
            Fate::Repeated => "repeated",
            Fate::Illegal => "illegal",
            Fate::RedirectedInOpen => "redirected_in_open",
            Fate::RedirectedInClosed => "redirected_in_closed",
            Fate::Reopened => "reopened",
        },
    };
    let step = |removal: &Removal| Step {
        state: space.state_label(removal.state()),
        limit: trace.search.round_of(removal),
        g: removal.cost(),
        h: removal.h,
        f: trace.search.f_of(removal),
        children: removal.children().iter().map(generated).collect(),
        open: labels(removal.open()),
        closed: labels(removal.closed()),
    };
    object.member("title", trace.title(voice))?;
    object.member("solution", trace.solution().map(|route| Solution(space, route)))?;
    object.member("removals", trace.removal_count())?;
    object.member("expanded", trace.expanded())?;
    object.member("generated", trace.generated())?;
    object.member("largest_open", trace.largest_open())?;
    object.member("stopped", trace.was_stopped())?;
    object.member("complete", trace.removals().len() as u64 == trace.removal_count())?;
    for (key, value) in trace.estimate().iter().flat_map(|estimate| estimate.members(space)) {
        object.member(key, value)?;
    }
    object.list("steps", trace.removals().iter().map(step))?;
    object.end()
}
