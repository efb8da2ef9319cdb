//! A language as one puzzle speaks it. A bridge has a torch and two sides, not a boat and two banks.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use super::{Language, Phrase, words};

/// Each phrase is reworded once. There are a few hundred, so they are kept for good.
static REWORDED: Mutex<BTreeMap<&str, &str>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Voice {
    pub language: Language,
    pub on_bridge: bool,
}

impl From<Language> for Voice {
    fn from(language: Language) -> Self {
        Self { language, on_bridge: false }
    }
}

impl Voice {
    pub(crate) fn word(self, phrase: Phrase) -> &'static str {
        let usual = self.language.word(phrase);
        if !self.on_bridge {
            return usual;
        }
        let reword = || {
            &*words::ON_BRIDGE
                .iter()
                .fold(usual.to_string(), |text, (old, new)| text.replace(old, new))
                .leak()
        };
        REWORDED.lock().unwrap_or_else(PoisonError::into_inner).entry(usual).or_insert_with(reword)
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
