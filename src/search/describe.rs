//! A search in words, for its report and its tree.

use super::{Heuristic, Repeats, Strategy, Trace};
use crate::language::{Voice, words};

impl Strategy {
    pub(crate) fn name(self, voice: Voice) -> &'static str {
        voice.word(match self {
            Self::BreadthFirst => words::BREADTH_FIRST,
            Self::DepthFirst => words::DEPTH_FIRST,
            Self::Greedy => words::GREEDY,
            Self::AStar => words::A_STAR,
            Self::UniformCost => words::UNIFORM_COST,
            Self::IterativeDeepening => words::ITERATIVE_DEEPENING,
        })
    }
}

impl Trace<'_> {
    pub(crate) fn title(&self, voice: Voice) -> String {
        let strategy = self.search.strategy.name(voice);
        voice.say(words::HEADED, &[&strategy, &self.space.model.title_in(voice)])
    }

    /// Sentences on the operator order, the heuristic and the depth limit.
    pub(crate) fn settings_in_words(&self, voice: Voice) -> Vec<String> {
        let (space, measure) = (self.space, self.space.model.measure_in(voice));
        let order = space.model.order_in_words(&self.repertoire, voice);
        let heuristic = self.search.strategy.is_informed().then(|| match self.search.heuristic {
            Heuristic::Trips if space.has_costs() => voice.say(words::H_LEAST_COST, &[&measure]),
            Heuristic::Trips => voice.word(words::H_TRIPS).into(),
            Heuristic::Textbook => voice.word(words::H_TEXTBOOK).into(),
        });
        let limit = self.search.depth_limit.map(|limit| voice.say(words::DEPTH_LIMIT, &[&limit]));
        let g = space.has_costs().then(|| voice.say(words::G_IS_COST, &[&measure]));
        let repeats = match self.search.repeats {
            Repeats::All => None,
            Repeats::Path => Some(voice.word(words::CHECKS_PATH).into()),
            Repeats::None => Some(voice.word(words::CHECKS_NOTHING).into()),
        };
        [order, g, heuristic, repeats, limit].into_iter().flatten().collect()
    }

    /// Why the search found nothing.
    pub(crate) fn failure_in_words(&self, voice: Voice) -> String {
        match self.search.depth_limit {
            _ if self.order.is_empty() => self.space.failure_in_words(voice),
            _ if self.was_stopped => voice.say(words::STOPPED, &[&self.removal_count()]),
            Some(limit) if self.met_limit() => voice.say(words::NONE_WITHIN, &[&limit]),
            _ => voice.say(words::OPEN_EMPTY, &[&self.removal_count()]),
        }
    }

    pub(crate) fn effort_in_words(&self, voice: Voice) -> String {
        let (expanded, generated) = (self.expanded(), self.generated());
        voice.say(words::EFFORT, &[&expanded, &generated, &self.new, &self.repeated, &self.illegal])
    }
}
