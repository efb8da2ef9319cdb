//! A search in words, for its report and its tree.

use super::{Heuristic, Strategy, Trace};
use crate::language::{Language, words};

const MAX_LOADS_NAMED: usize = 30;

impl Strategy {
    pub(crate) fn name(self, language: Language) -> &'static str {
        language.word(match self {
            Self::BreadthFirst => words::BREADTH_FIRST,
            Self::DepthFirst => words::DEPTH_FIRST,
            Self::Greedy => words::GREEDY,
            Self::AStar => words::A_STAR,
        })
    }
}

impl Trace<'_> {
    pub(crate) fn title(&self, language: Language) -> String {
        let strategy = self.search.strategy.name(language);
        language.say(words::HEADED, &[&strategy, &self.space.puzzle().title_in(language)])
    }

    /// Sentences on the operator order, the heuristic and the depth limit.
    pub(crate) fn settings_in_words(&self, language: Language) -> Vec<String> {
        let named = self
            .loads
            .iter()
            .take(MAX_LOADS_NAMED)
            .map(|&load| self.space.puzzle().load_label(load));
        let rest = (self.loads.len() > MAX_LOADS_NAMED).then(|| "…".into());
        let order =
            language.say(words::LOAD_ORDER, &[&language.join(named.chain(rest), words::LIST)]);
        let heuristic = self.search.strategy.is_informed().then(|| match self.search.heuristic {
            Heuristic::Trips => language.word(words::H_TRIPS).into(),
            Heuristic::Textbook => language.word(words::H_TEXTBOOK).into(),
        });
        let limit =
            self.search.depth_limit.map(|limit| language.say(words::DEPTH_LIMIT, &[&limit]));
        [Some(order), heuristic, limit].into_iter().flatten().collect()
    }

    /// Why the search found nothing.
    pub(crate) fn failure_in_words(&self, language: Language) -> String {
        match self.search.depth_limit {
            _ if self.order.is_empty() => self.space.failure_in_words(language),
            Some(limit) if self.expanded() < self.removal_count() => {
                language.say(words::NONE_WITHIN, &[&limit])
            }
            _ => language.say(words::OPEN_EMPTY, &[&self.removal_count()]),
        }
    }

    pub(crate) fn effort_in_words(&self, language: Language) -> String {
        let (expanded, generated) = (self.expanded(), self.generated());
        language
            .say(words::EFFORT, &[&expanded, &generated, &self.new, &self.repeated, &self.illegal])
    }
}
