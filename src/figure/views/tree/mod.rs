//! A search as a tree. Each state hangs under the parent that it had at the end.

mod layout;
mod twig;

use self::twig::{Grower, REDIRECTED, REPEATED, Twig};
use super::Limit;
use crate::error::Result;
use crate::figure::compose::{Body, Swatch, room_for};
use crate::figure::subject::{ILLEGAL_SIGN, Subject};
use crate::graph::Mark;
use crate::graph::Role;
use crate::hint::Setting;
use crate::language::{Phrase, words};
use crate::search::{Kinship, Repeats, Strategy, Trace, Tree};

const MAX_NODES: Limit =
    Limit { view: "tree", things: "states", most: 2000, remedy: Setting::MaxDepth };
const SHEDDABLE: [(Kinship, Phrase); 2] = [
    (Kinship::Repeated, words::NO_REPEATED_CHILDREN),
    (Kinship::Illegal, words::NO_ILLEGAL_CHILDREN),
];

/// Drops repeated and then illegal children if a row would not fit across the page.
pub fn draw(subject: &Subject, trace: &Trace) -> Result<Body> {
    if subject.drawing.max_depth.is_none() {
        MAX_NODES.check(trace.steps_in_tree() as u64)?;
    }
    let tree = &Tree::top(trace, MAX_NODES.most as usize)?;
    let (grower, flow) = (Grower { subject, trace, tree }, subject.page.flow);
    let without = |shed: usize| {
        let rows = grower.grow(
            &|kind| SHEDDABLE[..shed].iter().all(|entry| entry.0 != kind),
            MAX_NODES.most as usize,
        )?;
        let occurs =
            |kind| if kind == Kinship::Illegal { trace.illegal > 0 } else { trace.repeated > 0 };
        let lost = SHEDDABLE[..shed].iter().filter(|entry| occurs(entry.0));
        let left_out = lost.map(|entry| subject.word(entry.1).into()).collect();
        Some((Body { left_out, ..words_of(subject, trace, &rows) }, rows))
    };
    let fits = |(body, rows): &(Body, Vec<Vec<Twig>>)| {
        layout::least_breadth(rows, flow) <= flow.across(room_for(body, subject, false))
    };
    let fullest =
        (0..SHEDDABLE.len()).filter_map(without).find(fits).or_else(|| without(SHEDDABLE.len()));
    let (mut body, mut rows) = fullest.ok_or_else(|| MAX_NODES.refusal("more"))?;
    let rooms = [true, false].map(|best| room_for(&body, subject, best));
    layout::draw(subject, &mut rows, rooms, &mut body);
    let frames = body.scene.shapes.iter().map(|shape| shape.frame);
    let last = frames.chain(body.scene.texts.iter().map(|text| text.frame)).max().unwrap_or(0);
    let is_whole = subject.drawing.max_depth.is_none();
    body.frames = if is_whole { trace.steps_in_tree() } else { last + 1 };
    Ok(body)
}

fn words_of(subject: &Subject, trace: &Trace, rows: &[Vec<Twig>]) -> Body {
    let (voice, twigs) = (subject.voice, || rows.iter().flatten());
    let mut body = Body { title: trace.title(voice), ..Body::default() };
    let drawn = |role| {
        twigs().find(|twig| subject.space.role(twig.state) == role && twig.shape.id.is_some())
    };
    let ends = [(Role::Start, words::START), (Role::Goal, words::GOAL)];
    body.legend.extend(ends.iter().filter_map(|&(role, name)| {
        Some((Swatch::of(drawn(role)?.shape.look, ""), subject.word(name).into()))
    }));
    let new = if subject.drawing.worksheet { words::NEW_STATE } else { words::OTHER_NEW };
    let kinds = [
        (Kinship::Found, Mark::ON_PATH.look(), "", words::PATH_FOUND),
        (Kinship::New, Mark::REACHABLE.look(), "", new),
        (Kinship::Redirected, REDIRECTED, "=", words::REDIRECTED_CHILD),
        (Kinship::Repeated, REPEATED, "=", words::REPEATED_CHILD),
        (Kinship::Illegal, Mark::ILLEGAL.look(), ILLEGAL_SIGN, words::ILLEGAL),
    ];
    for (kind, look, sign, name) in kinds {
        let entry = (Swatch::of(look, sign), subject.word(name).into());
        body.legend.extend(twigs().any(|twig| twig.kind == kind).then_some(entry));
    }

    if subject.drawing.worksheet {
        body.summary = subject.word(words::FILL_IN_GRAPH).into();
    } else {
        let failure = trace.solution().is_none().then(|| trace.failure_in_words(voice));
        let effort = trace.effort_in_words(voice);
        body.summary = voice.join(failure.into_iter().chain([effort]), words::SPACE);
        body.notes.push(subject.word(words::TREE_NUMBERS).into());
        body.notes.extend(
            (trace.search.repeats == Repeats::All)
                .then(|| subject.word(words::TREE_REPEATS).into()),
        );
        let value = trace.search.strategy.sorts_by().map(|letter| letter.replace('f', "g+h"));
        let place = subject.page.flow.pick(words::TREE_COSTS, words::TREE_COSTS_UNDER);
        body.notes.extend(value.map(|value| voice.say(place, &[&value])));
        let last_round =
            trace.limit.filter(|_| trace.search.strategy == Strategy::IterativeDeepening);
        body.notes.extend(last_round.map(|limit| voice.say(words::LAST_ROUND, &[&limit])));
    }
    body.notes.extend(trace.settings_in_words(voice).into_iter().chain(subject.notes(true)));
    body
}
