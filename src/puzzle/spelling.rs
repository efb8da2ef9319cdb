//! Reads who is meant by a word such as `MMC`, `2M+1C`, `A_2` or `goat`.

use std::cell::RefCell;
use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::counts::Counts;
use super::{Puzzle, plain_characters};
use crate::error::quoted;
use crate::language::Language;

const MAX_CHARACTERS_QUOTED: usize = 40;
/// A long plan repeats a few short words, so those are remembered.
const MAX_WORDS_KEPT: usize = 20_000;
const MAX_BYTES_OF_WORD_KEPT: usize = 64;

pub(crate) struct Spelling {
    symbols: Symbols,
    /// The symbols in lower case, unless that would make two alike, as it does `A1` and `a1`.
    caseless_symbols: Option<Symbols>,
    /// Each name's group; `None` if two groups answer to it.
    names: FxHashMap<String, Option<usize>>,
    known_words: RefCell<FxHashMap<String, Counts>>,
}

impl Spelling {
    pub fn new(puzzle: &Puzzle) -> Self {
        let groups = puzzle.groups();
        let symbols = || groups.iter().map(|g| plain_characters(&g.symbol).collect::<String>());
        let caseless = Symbols::new(symbols().map(|symbol| symbol.to_lowercase()));
        let mut names = FxHashMap::default();
        for (index, group) in groups.iter().enumerate() {
            let [one, chinese] =
                [Language::English, Language::Chinese].map(|l| puzzle.member_in(group, l.into()));
            for name in [&group.name, &one, &chinese] {
                let name: String = plain_characters(name).collect();
                let owner = names.entry(squeeze(&name)).or_insert(Some(index));
                *owner = owner.filter(|&owner| owner == index);
            }
        }
        Self {
            symbols: Symbols::new(symbols()),
            caseless_symbols: (caseless.groups.len() == groups.len()).then_some(caseless),
            names,
            known_words: RefCell::default(),
        }
    }

    /// Adds the travellers that `word` names, or says why it names none.
    pub fn add(&self, word: &str, counts: &mut Counts) -> Result<(), String> {
        let joined = word.split(['+', ' ']).try_fold(Counts::default(), |mut members, part| {
            self.add_part(part, &mut members).map(|()| members)
        });
        counts.add_all(&joined.or_else(|problem: String| self.named(word).ok_or(problem))?);
        Ok(())
    }

    fn add_part(&self, part: &str, counts: &mut Counts) -> Result<(), String> {
        let mut known = self.known_words.borrow_mut();
        if let Some(members) = known.get(part) {
            counts.add_all(members);
            return Ok(());
        }
        let members = self.members(&part.replace('_', ""))?;
        counts.add_all(&members);
        if known.len() == MAX_WORDS_KEPT {
            known.clear();
        }
        known.extend((part.len() <= MAX_BYTES_OF_WORD_KEPT).then(|| (part.into(), members)));
        Ok(())
    }

    fn members(&self, part: &str) -> Result<Counts, String> {
        let members = self.symbols.spell(part)?.or_else(|| self.named(part));
        members
            .or_else(|| self.caseless_symbols.as_ref()?.spell(&part.to_lowercase()).ok()?)
            .ok_or_else(|| match beginning(part) {
                digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => format!(
                    "the number {digits} stands alone, and could be a count, a load or a state"
                ),
                word => format!("{} names nobody in this puzzle", quoted(&word)),
            })
    }

    fn named(&self, word: &str) -> Option<Counts> {
        self.names.get(&squeeze(word))?.map(Counts::one_of)
    }
}

fn squeeze(name: &str) -> String {
    let mut lower = name.to_lowercase();
    lower.retain(|c| c != ' ' && c != '_');
    lower
}

fn beginning(word: &str) -> String {
    word.chars().take(MAX_CHARACTERS_QUOTED).collect()
}

struct Symbols {
    groups: FxHashMap<String, usize>,
    /// The lengths that symbols have, in bytes, longest first.
    lengths: Vec<usize>,
}

impl Symbols {
    fn new(symbols: impl Iterator<Item = String>) -> Self {
        let groups: FxHashMap<_, _> = symbols.zip(0..).collect();
        let mut lengths: Vec<_> = groups.keys().map(String::len).collect();
        lengths.sort_by_key(|&length| Reverse(length));
        lengths.dedup();
        Self { groups, lengths }
    }

    /// The symbols that `text` begins with, longest first: each one's group and length.
    fn at_start_of(&self, text: &str) -> impl Iterator<Item = (usize, usize)> {
        let symbol = |&length: &usize| Some((*self.groups.get(text.get(..length)?)?, length));
        self.lengths.iter().filter_map(symbol)
    }

    /// Reads `part` as a run of symbols, each perhaps after a count. Fails if there are two readings.
    fn spell(&self, part: &str) -> Result<Option<Counts>, String> {
        let (mut members, mut rest) = (Counts::default(), part);
        let is_digit = |c: char| c.is_ascii_digit();
        while !rest.is_empty() {
            let letters = rest.trim_start_matches(is_digit);
            let digits = &rest[..rest.len() - letters.len()];
            let mut matches = self.at_start_of(letters);
            let Some((group, length)) = matches.next() else { return Ok(None) };
            let (symbol, following) = letters.split_at(length);

            let stands_alone = rest.len() == part.len() && following.is_empty();
            let splits = |(_, shorter)| self.at_start_of(&letters[shorter..]).next().is_some();
            if !stands_alone && matches.any(splits) {
                let part = quoted(&beginning(part));
                return Err(format!("{part} can be read in two ways; put + between its symbols"));
            }
            if symbol.ends_with(is_digit) && following.starts_with(is_digit) {
                return Ok(None);
            }
            members.add(group, if digits.is_empty() { 1 } else { number(digits) });
            rest = following;
        }
        Ok(Some(members))
    }
}

/// Digits as a number. One too large for 64 bits is more than any puzzle holds all the same.
pub(crate) fn number(digits: &str) -> u64 {
    digits.parse().unwrap_or(u64::MAX)
}
