//! Groups tokens into a plan's entries: operators, loads and states.

use super::spelling::{Counts, Spelling, number};
use super::tokens::{Kind, PlanText, Token};
use crate::error::Result;
use crate::puzzle::{Bank, Puzzle};

pub(super) enum Entry {
    Operator(Counts, Bank),
    Load(Counts),
    /// Those on the left bank, and the boat's bank if it is given.
    State(Counts, Option<Bank>),
    Arrow(Bank),
    Numeral,
}

/// Yields each entry with its first token.
#[derive(Clone)]
pub(super) struct Entries<'a> {
    pub puzzle: &'a Puzzle,
    pub source: &'a PlanText,
    pub spelling: &'a Spelling,
    pub tokens: &'a [Token],
}

impl Iterator for Entries<'_> {
    type Item = Result<(Token, Entry)>;

    fn next(&mut self) -> Option<Self::Item> {
        let &first = self.tokens.split_off_first()?;
        Some(self.entry(first).map(|entry| (first, entry)))
    }
}

impl<'a> Entries<'a> {
    /// Drops brackets round the whole, unless they hold a single state.
    pub fn unwrapped(mut self) -> Self {
        if let [Token { kind: Kind::Open(bracket), .. }, inner @ .., last] = self.tokens
            && last.kind == Kind::Close(*bracket)
        {
            let mut depths = inner.iter().scan(0, |depth, token| {
                *depth += i32::from(matches!(token.kind, Kind::Open(_)))
                    - i32::from(matches!(token.kind, Kind::Close(_)));
                Some(*depth)
            });
            let nested = inner.iter().any(|token| matches!(token.kind, Kind::Open(_)));
            if depths.all(|depth| depth >= 0) && (nested || !self.is_state(inner)) {
                self.tokens = inner;
            }
        }
        self
    }

    fn entry(&mut self, first: Token) -> Result<Entry> {
        match first.kind {
            Kind::Arrow(departure) => Ok(Entry::Arrow(departure)),
            Kind::Numeral => Ok(Entry::Numeral),
            Kind::Word => self.word(first),
            Kind::Open(_) => match self.bracketed(first)? {
                inner if self.is_state(inner) => self.state(first, inner),
                inner => Ok(Entry::Load(self.travellers(inner)?)),
            },
            Kind::Close(_) => Err(self.source.fault(first, "this bracket closes nothing")),
            Kind::River | Kind::Boat => {
                Err(self.source.fault(first, "a state needs brackets round it"))
            }
        }
    }

    fn word(&mut self, word: Token) -> Result<Entry> {
        let text = self.source.text(word);
        let departure = match text.as_bytes()[0].to_ascii_uppercase() {
            b'P' => Some(Bank::Left),
            b'Q' => Some(Bank::Right),
            _ => None,
        };
        if let Some(departure) = departure.filter(|_| self.puzzle.groups().len() == 2) {
            if let Some(counts) = digit_pair(&text[1..].replace('_', "")) {
                return Ok(Entry::Operator(counts, departure));
            }
            if let [open @ Token { kind: Kind::Open(_), .. }, rest @ ..] = self.tokens
                && text.len() == 1
            {
                self.tokens = rest;
                let inner = self.bracketed(*open)?;
                let counts = self.numbers(inner).filter(|counts| counts.len() == 2);
                let counts = counts
                    .ok_or_else(|| self.source.fault(word, "an operator takes two numbers"))?;
                return Ok(Entry::Operator(counts, departure));
            }
        }
        Ok(Entry::Load(self.travellers(&[word])?))
    }

    /// The tokens up to the bracket that closes `open`.
    fn bracketed(&mut self, open: Token) -> Result<&'a [Token]> {
        let tokens = self.tokens;
        let end =
            tokens.iter().position(|token| matches!(token.kind, Kind::Open(_) | Kind::Close(_)));
        match (open.kind, end.map(|end| (end, tokens[end].kind))) {
            (Kind::Open(wanted), Some((end, Kind::Close(found)))) if wanted == found => {
                self.tokens = &tokens[end + 1..];
                Ok(&tokens[..end])
            }
            _ => Err(self.source.fault(open, "this bracket is not closed where its step ends")),
        }
    }

    fn travellers(&self, words: &[Token]) -> Result<Counts> {
        let mut counts = self.spelling.nobody();
        for &word in words {
            let added = match word.kind {
                Kind::Word => self.spelling.add(self.source.text(word), &mut counts),
                _ => Err("only travellers can stand here".into()),
            };
            added.map_err(|problem| self.source.fault(word, problem))?;
        }
        Ok(counts)
    }

    fn numbers(&self, tokens: &[Token]) -> Option<Counts> {
        let digits = tokens.iter().map(|&token| self.source.text(token));
        digits.map(|text| text.bytes().all(|b| b.is_ascii_digit()).then(|| number(text))).collect()
    }

    fn is_state(&self, inner: &[Token]) -> bool {
        inner.iter().any(|token| token.kind == Kind::River)
            || inner.get(..1).and_then(|first| self.numbers(first)).is_some()
    }

    fn state(&self, open: Token, inner: &[Token]) -> Result<Entry> {
        let groups = self.puzzle.groups();
        if let Some(river) = inner.iter().position(|token| token.kind == Kind::River) {
            let (left, right, boat) = match (&inner[..river], &inner[river + 1..]) {
                ([left @ .., Token { kind: Kind::Boat, .. }], right) => {
                    (left, right, Some(Bank::Left))
                }
                (left, [Token { kind: Kind::Boat, .. }, right @ ..]) => {
                    (left, right, Some(Bank::Right))
                }
                (left, right) => (left, right, None),
            };
            let (left, right) = (self.travellers(left)?, self.travellers(right)?);
            let mut sums = left.iter().zip(right).map(|(left, right)| left.saturating_add(right));
            if !groups.iter().all(|group| sums.next() == Some(group.count.into())) {
                return Err(self.source.fault(open, "a state must name everyone exactly once"));
            }
            return Ok(Entry::State(left, boat));
        }
        let malformed = || {
            let message = format!(
                "a state holds {} counts and perhaps the boat: 1 or L, 0 or R",
                groups.len()
            );
            self.source.fault(open, message)
        };
        let (counts, boat) = inner.split_at_checked(groups.len()).ok_or_else(malformed)?;
        let boat = match boat {
            [] => None,
            [side] => match self.source.text(*side).to_lowercase().as_str() {
                "1" | "l" | "left" | "左" | "左岸" => Some(Bank::Left),
                "0" | "r" | "right" | "右" | "右岸" => Some(Bank::Right),
                _ => return Err(malformed()),
            },
            _ => return Err(malformed()),
        };
        Ok(Entry::State(self.numbers(counts).ok_or_else(malformed)?, boat))
    }
}

/// The load that two digits such as `11` stand for.
pub(super) fn digit_pair(text: &str) -> Option<Counts> {
    match text.as_bytes() {
        digits @ [b'0'..=b'9', b'0'..=b'9'] => {
            Some(digits.iter().map(|digit| u64::from(digit - b'0')).collect())
        }
        _ => None,
    }
}
