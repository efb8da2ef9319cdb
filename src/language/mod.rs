//! Languages, and how a phrase from the table in [`words`] is filled in.

mod direction;
mod voice;
pub(crate) mod words;

use std::fmt::Display;

pub(crate) use self::direction::{LEFT_TO_RIGHT, in_written_order};

pub(crate) use self::voice::{Scenery, Voice};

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
type Wording = [&'static str; 2];

#[derive(Clone, Copy, Debug)]
pub struct Phrase {
    usual: Wording,
    elsewhere: &'static [(Scenery, Wording)],
}

impl Phrase {
    const fn new(english: &'static str, chinese: &'static str) -> Self {
        Self { usual: [english, chinese], elsewhere: &[] }
    }
}

impl Language {
    pub(crate) fn word(self, phrase: Phrase) -> &'static str {
        Voice::from(self).word(phrase)
    }

    pub(crate) fn say(self, phrase: Phrase, arguments: &[&dyn Display]) -> String {
        Voice::from(self).say(phrase, arguments)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_agree_in_number_and_leave_arguments_alone() {
        let phrase = Phrase::new("{1} takes {0} {0:step/steps}.", "{0} 步");
        assert_eq!(Language::English.say(phrase, &[&1, &"{0}"]), "{0} takes 1 step.");
        assert_eq!(Language::English.say(phrase, &[&11, &"It"]), "It takes 11 steps.");
        assert_eq!(Language::Chinese.say(phrase, &[&1, &"It"]), "1 步");
    }
}
