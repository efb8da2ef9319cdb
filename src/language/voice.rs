//! A language as one puzzle speaks it. A bridge has a torch and two sides, not a boat and two banks.

use std::fmt::Display;

use super::{Language, Phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Scenery {
    #[default]
    River,
    Bridge,
    /// A user's own states and moves.
    Graph,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Voice {
    pub language: Language,
    pub scenery: Scenery,
}

impl From<Language> for Voice {
    fn from(language: Language) -> Self {
        Self { language, scenery: Scenery::River }
    }
}

impl Voice {
    pub(crate) fn word(self, phrase: Phrase) -> &'static str {
        let own = phrase.elsewhere.iter().find(|(scenery, _)| *scenery == self.scenery);
        let [english, chinese] = own.map_or(phrase.usual, |&(_, wording)| wording);
        match self.language {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }

    /// Arguments are never scanned for placeholders, so a user's braces stay text.
    pub(crate) fn say(self, phrase: Phrase, arguments: &[&dyn Display]) -> String {
        let mut pieces = self.word(phrase).split(['{', '}']);
        let mut text = String::from(pieces.next().unwrap_or_default());
        while let (Some(slot), Some(following)) = (pieces.next(), pieces.next()) {
            let argument = arguments[usize::from(slot.as_bytes()[0] - b'0')].to_string();
            text += match slot[1..].trim_start_matches(':').split_once('/') {
                Some((singular, _)) if argument == "1" => singular,
                Some((_, plural)) => plural,
                None => &argument,
            };
            text += following;
        }
        text
    }

    pub(crate) fn join(
        self,
        items: impl IntoIterator<Item = impl Display>,
        separator: Phrase,
    ) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        items.join(self.word(separator))
    }
}
