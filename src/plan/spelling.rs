//! Reads who is meant by a word such as `MMC`, `2M+1C`, `A_2` or `goat`.

use crate::language::Language;
use crate::puzzle::{Puzzle, without_subscripts};

/// So many of each group. The numbers are the writer's, and may be more than exist.
pub(super) type Counts = Vec<u64>;

pub(super) fn headcount(counts: &Counts) -> u64 {
    counts.iter().fold(0, |sum, &count| sum.saturating_add(count))
}

pub(super) struct Spelling {
    symbols: Vec<String>,
    /// The symbols in lower case, unless that would make two alike, as it does `A1` and `a1`.
    caseless_symbols: Option<Vec<String>>,
    names: Vec<(String, usize)>,
}

impl Spelling {
    pub fn new(puzzle: &Puzzle) -> Self {
        let symbols: Vec<_> =
            puzzle.groups().iter().map(|group| without_subscripts(&group.symbol)).collect();
        let lower: Vec<_> = symbols.iter().map(|symbol| symbol.to_lowercase()).collect();
        let distinct =
            lower.iter().enumerate().all(|(index, symbol)| !lower[..index].contains(symbol));
        let names = puzzle.groups().iter().enumerate().flat_map(|(index, group)| {
            let [one, chinese] =
                [Language::English, Language::Chinese].map(|l| puzzle.member_in(group, l));
            [group.name.clone(), one, chinese].map(|name| (squeeze(&name), index))
        });
        Self { symbols, caseless_symbols: distinct.then_some(lower), names: names.collect() }
    }

    pub fn nobody(&self) -> Counts {
        vec![0; self.symbols.len()]
    }

    /// Adds the travellers that `word` names, or says why it names none.
    pub fn add(&self, word: &str, counts: &mut Counts) -> Result<(), String> {
        let bare = word.replace('_', "");
        let parts = || bare.split(['+', ' ']).filter(|part| !part.is_empty());
        let members = match parts().map(|part| self.members(part)).collect::<Result<Vec<_>, _>>() {
            Ok(members) => members.concat(),
            Err(problem) => vec![(self.named(word).ok_or(problem)?, 1)],
        };
        for (group, count) in members {
            counts[group] = counts[group].saturating_add(count);
        }
        Ok(())
    }

    fn members(&self, part: &str) -> Result<Vec<(usize, u64)>, String> {
        spell(part, &self.symbols)?
            .or_else(|| self.named(part).map(|group| vec![(group, 1)]))
            .or_else(|| spell(&part.to_lowercase(), self.caseless_symbols.as_ref()?).ok()?)
            .ok_or_else(|| match part.chars().take(40).collect::<String>() {
                digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => format!(
                    "the number {digits} stands alone, and could be a count, a load or a state"
                ),
                word => format!("{word:?} names nobody in this puzzle"),
            })
    }

    fn named(&self, word: &str) -> Option<usize> {
        let word = squeeze(word);
        let mut groups =
            self.names.iter().filter(|(name, _)| *name == word).map(|&(_, group)| group);
        groups.next().filter(|&first| groups.all(|group| group == first))
    }
}

fn squeeze(name: &str) -> String {
    without_subscripts(name).to_lowercase().replace([' ', '_'], "")
}

/// Reads `part` as a run of symbols, each perhaps after a count. Fails if there are two readings.
fn spell(part: &str, symbols: &[String]) -> Result<Option<Vec<(usize, u64)>>, String> {
    let (mut members, mut rest) = (Vec::new(), part);
    let is_digit = |c: char| c.is_ascii_digit();
    while !rest.is_empty() {
        let letters = rest.trim_start_matches(is_digit);
        let count = if letters.len() == rest.len() {
            1
        } else {
            number(&rest[..rest.len() - letters.len()])
        };
        let matches =
            || symbols.iter().enumerate().filter(|(_, symbol)| letters.starts_with(*symbol));
        let Some((group, longest)) = matches().max_by_key(|(_, symbol)| symbol.len()) else {
            return Ok(None);
        };
        rest = &letters[longest.len()..];
        let splits = |shorter: &String| {
            symbols.iter().any(|next| letters[shorter.len()..].starts_with(next))
        };
        let stands_alone = members.is_empty() && rest.is_empty();
        if !stands_alone && matches().any(|(other, symbol)| other != group && splits(symbol)) {
            return Err(format!("{part:?} can be read in two ways; put + between its symbols"));
        }
        if longest.ends_with(is_digit) && rest.starts_with(is_digit) {
            return Ok(None);
        }
        members.push((group, count));
    }
    Ok(Some(members))
}

/// Digits as a number. One too large for 64 bits is more than any puzzle holds all the same.
pub(super) fn number(digits: &str) -> u64 {
    digits.parse().unwrap_or(u64::MAX)
}
