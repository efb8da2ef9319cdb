//! A search as a textbook gives it: numbered steps, and the values that order OPEN.

use crate::language::{Voice, words};
use crate::search::{Repeats, Strategy, Trace};

/// Several of them go back to the second.
pub fn steps(trace: &Trace, voice: Voice) -> Vec<String> {
    let (search, strategy) = (&trace.search, trace.search.strategy);
    let deepens = strategy == Strategy::IterativeDeepening;
    let has_limit = deepens || search.depth_limit.is_some();
    let steps = [
        Some(words::PUT_START_IN_OPEN),
        Some(if deepens { words::DEEPEN_OR_FAIL } else { words::FAIL_IF_EMPTY }),
        Some(words::TAKE_FIRST),
        Some(words::STOP_AT_GOAL),
        has_limit.then_some(words::SKIP_AT_LIMIT),
        Some(words::EXPAND),
        match search.repeats {
            Repeats::All if strategy.heeds_costs() || has_limit => Some(words::DROP_OR_REOPEN),
            Repeats::All => Some(words::DROP_OR_REDIRECT),
            Repeats::Path => Some(words::DROP_ANCESTORS),
            Repeats::None => None,
        },
    ];
    let joining = match strategy.order_in_words(voice) {
        Some(order) => voice.say(words::JOIN_IN_ORDER, &[&order]),
        None if strategy == Strategy::BreadthFirst => voice.word(words::JOIN_BACK).into(),
        None => voice.word(words::JOIN_FRONT).into(),
    };
    steps.into_iter().flatten().map(|step| voice.word(step).into()).chain([joining]).collect()
}

/// The search's own settings, and what they leave unsaid of g, h and f.
pub fn values(trace: &Trace, voice: Voice) -> Vec<String> {
    let estimate = match trace.search.strategy {
        Strategy::AStar => Some(words::F_IS_SUM),
        Strategy::Greedy => Some(words::H_IS_ESTIMATE),
        _ => None,
    };
    let g = (!trace.space.has_costs()).then_some(words::G_IS_CROSSINGS);
    let definitions = estimate.into_iter().chain(g).map(|sentence| voice.word(sentence).into());
    definitions.chain(trace.settings_in_words(voice)).collect()
}
