//! Languages, and how a phrase from the table in [`words`] is filled in.

mod direction;
pub(crate) mod words;

use std::fmt::Display;

pub(crate) use self::direction::{LEFT_TO_RIGHT, in_written_order};

/// The language of a figure or a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English
    #[default]
    English,
    /// Simplified Chinese
    Chinese,
}

/// English, then Chinese. `{0}` stands for the first argument, and `{0:step/steps}` for the word
/// that agrees with it in number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Phrase(&'static str, &'static str);

impl Language {
    pub(crate) fn word(self, phrase: Phrase) -> &'static str {
        match self {
            Self::English => phrase.0,
            Self::Chinese => phrase.1,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_agree_in_number_and_leave_arguments_alone() {
        let phrase = Phrase("{1} takes {0} {0:step/steps}.", "{0} 步");
        assert_eq!(Language::English.say(phrase, &[&1, &"{0}"]), "{0} takes 1 step.");
        assert_eq!(Language::English.say(phrase, &[&11, &"It"]), "It takes 11 steps.");
        assert_eq!(Language::Chinese.say(phrase, &[&1, &"It"]), "1 步");
    }
}
