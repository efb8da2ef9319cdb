//! A search in words, for its report and its tree.

use super::{Heuristic, Repeats, Strategy, Trace};
use crate::language::{Voice, words};

const MAX_LOADS_NAMED: usize = 30;

impl Strategy {
    pub(crate) fn name(self, language: Voice) -> &'static str {
        language.word(match self {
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
    pub(crate) fn title(&self, language: Voice) -> String {
        let strategy = self.search.strategy.name(language);
        language.say(words::HEADED, &[&strategy, &self.space.puzzle().title_in(language)])
    }

    /// Sentences on the operator order, the heuristic and the depth limit.
    pub(crate) fn settings_in_words(&self, language: Voice) -> Vec<String> {
        let puzzle = self.space.puzzle();
        let named = self.loads.iter().take(MAX_LOADS_NAMED).map(|&load| puzzle.load_label(load));
        let rest = (self.loads.len() > MAX_LOADS_NAMED).then(|| "…".into());
        let order =
            language.say(words::LOAD_ORDER, &[&language.join(named.chain(rest), words::LIST)]);
        let heuristic = self.search.strategy.is_informed().then(|| match self.search.heuristic {
            Heuristic::Trips if puzzle.has_costs() => {
                language.say(words::H_LEAST_COST, &[&puzzle.measure(language)])
            }
            Heuristic::Trips => language.word(words::H_TRIPS).into(),
            Heuristic::Textbook => language.word(words::H_TEXTBOOK).into(),
        });
        let limit =
            self.search.depth_limit.map(|limit| language.say(words::DEPTH_LIMIT, &[&limit]));
        let g = puzzle
            .has_costs()
            .then(|| language.say(words::G_IS_COST, &[&puzzle.measure(language)]));
        let repeats = match self.search.repeats {
            Repeats::All => None,
            Repeats::Path => Some(language.word(words::CHECKS_PATH).into()),
            Repeats::None => Some(language.word(words::CHECKS_NOTHING).into()),
        };
        [Some(order), g, heuristic, repeats, limit].into_iter().flatten().collect()
    }

    /// Why the search found nothing.
    pub(crate) fn failure_in_words(&self, language: Voice) -> String {
        match self.search.depth_limit {
            _ if self.order.is_empty() => self.space.failure_in_words(language),
            _ if self.was_stopped => language.say(words::STOPPED, &[&self.removal_count()]),
            Some(limit) if self.met_limit() => language.say(words::NONE_WITHIN, &[&limit]),
            _ => language.say(words::OPEN_EMPTY, &[&self.removal_count()]),
        }
    }

    pub(crate) fn effort_in_words(&self, language: Voice) -> String {
        let (expanded, generated) = (self.expanded(), self.generated());
        language
            .say(words::EFFORT, &[&expanded, &generated, &self.new, &self.repeated, &self.illegal])
    }
}
