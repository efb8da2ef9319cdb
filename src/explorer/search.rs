//! A search's steps, and the trees that grow with them.

use serde_json::{Value, json};

use super::looks::Looks;
use super::states::States;
use crate::amount::Amount;
use crate::error::Result;
use crate::figure::{Drawing, Picture};
use crate::hint::Setting;
use crate::language::{Voice, in_written_order, words};
use crate::search::{Child, Fate, Removal, Search, Trace};

/// Adds the trees to `pictures`: one for each round, and the last again with the path found.
pub fn steps(
    trace: &Trace,
    drawing: &Drawing,
    looks: &Looks,
    states: &States,
    pictures: &mut Vec<Picture>,
) -> Result<Value> {
    let (drawing, palette) = (drawing.clone().bare(true), &|colour| looks.colour(colour));
    let (voice, mut steps) = (trace.space.voice(drawing.language), Vec::new());
    for round in trace.removals().chunk_by(|a, b| a.limit() == b.limit()) {
        // A trace keeps only its final tree, so the search is run again, up to this round's last step.
        let most_removals = (steps.len() + round.len()) as u64;
        let grown = &Search { most_removals, ..trace.search.trace_limit(0) }.run(trace.space)?;
        let tree = drawing.draw_tree(grown).map_err(|error| match error.remedy {
            Some(Setting::MaxDepth) => error.helped_by(Setting::LimitOfN),
            _ => error,
        })?;
        pictures.push(tree.unmarked().picture(palette));
        for (frame, (removal, node)) in round.iter().zip(grown.removed()).enumerate() {
            if trace.space.is_goal(removal.state()) {
                pictures.push(tree.picture(palette));
            }
            let (picture, mut step) = (pictures.len() - 1, step(trace, removal, states, voice));
            let area = pictures[picture].areas.get(&grown.id_of(node));
            step["tree"] = json!({"picture": picture, "frame": frame, "area": area});
            steps.push(step);
        }
    }
    Ok(steps.into())
}

fn step(trace: &Trace, removal: &Removal, states: &States, voice: Voice) -> Value {
    let (space, search) = (trace.space, trace.search);
    let values = [
        (voice.word(words::LIMIT), search.round_of(removal).map(|limit| Amount(limit.into()))),
        ("g", Some(Amount(removal.cost() as f64))),
        ("h", removal.h),
        ("f", search.f_of(removal)),
    ];
    let values =
        values.into_iter().filter_map(|(name, value)| Some(format!("{name} = {}", value?)));
    let child = |child: &Child| {
        let fate = match child.fate() {
            Fate::New => words::NEW_STATE,
            Fate::Repeated => words::REPEATED_CHILD,
            Fate::Illegal => words::ILLEGAL,
            Fate::RedirectedInOpen | Fate::RedirectedInClosed => words::NEW_PARENT,
            Fate::Reopened => words::REOPENED,
        };
        let name =
            format!("{} {}", space.move_label(child.crossing()), space.state_label(child.state()));
        let is_kept = !matches!(child.fate(), Fate::Repeated | Fate::Illegal);
        json!({"name": in_written_order(&name), "fate": voice.word(fate), "isKept": is_kept})
    };
    json!({
        "state": states.number(removal.state()),
        "values": voice.join(values, words::COMMA),
        "children": Vec::from_iter(removal.children().iter().map(child)),
        "open": states.numbers(removal.open()),
        "openValues": search.strategy.sorts_by().map(|_| Vec::from_iter(removal.open_values.iter().map(Amount::to_string))),
        "closed": states.numbers(removal.closed()),
    })
}
