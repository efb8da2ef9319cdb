//! Groups tokens into a plan's entries: operators, loads and states.

use super::text::PlanText;
use super::tokens::{Kind, Token, Tokens};
use crate::error::Result;
use crate::puzzle::{Bank, Counts, Puzzle, Spelling, number};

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
    pub tokens: Tokens<'a>,
}

impl Iterator for Entries<'_> {
    type Item = Result<(Token, Entry)>;

    fn next(&mut self) -> Option<Self::Item> {
        let first = self.tokens.next()?;
        Some(self.entry(first).map(|entry| (first, entry)))
    }
}

impl<'a> Entries<'a> {
    /// What stands within brackets round the whole, unless there are none or they hold one state.
    pub fn unwrapped(&self) -> Option<Self> {
        let mut inner = self.tokens.clone();
        let Kind::Open(bracket) = inner.next()?.kind else { return None };
        inner.next_back().filter(|last| last.kind == Kind::Close(bracket))?;
        let (mut depth, mut is_nested) = (0_usize, false);
        for token in inner.clone() {
            match token.kind {
                Kind::Open(_) => (depth, is_nested) = (depth + 1, true),
                Kind::Close(_) => depth = depth.checked_sub(1)?,
                _ => {}
            }
        }
        (is_nested || !self.is_state(&inner)).then_some(Self { tokens: inner, ..*self })
    }

    fn entry(&mut self, first: Token) -> Result<Entry> {
        match first.kind {
            Kind::Arrow(departure) => Ok(Entry::Arrow(departure)),
            Kind::Numeral => Ok(Entry::Numeral),
            Kind::Word => self.word(first),
            Kind::Open(_) => match self.bracketed(first)? {
                inner if self.is_state(&inner) => self.state(first, inner),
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
            if text.len() == 1
                && matches!(self.tokens.first(), Some(Token { kind: Kind::Open(_), .. }))
            {
                let open = self.tokens.next().expect("it was just seen");
                let mut inner = self.bracketed(open)?;
                let counts = self.numbers(&mut inner, 2).filter(|_| inner.next().is_none());
                let counts = counts
                    .ok_or_else(|| self.source.fault(word, "an operator takes two numbers"))?;
                return Ok(Entry::Operator(counts, departure));
            }
        }
        Ok(Entry::Load(self.travellers([word])?))
    }

    /// The tokens up to the bracket that closes `open`.
    fn bracketed(&mut self, open: Token) -> Result<Tokens<'a>> {
        let is_bracket = |kind| matches!(kind, Kind::Open(_) | Kind::Close(_));
        match (open.kind, self.tokens.split_off_until(is_bracket)) {
            (Kind::Open(wanted), Some((inner, found))) if found.kind == Kind::Close(wanted) => {
                Ok(inner)
            }
            _ => Err(self.source.fault(open, "this bracket is not closed where its step ends")),
        }
    }

    fn travellers(&self, words: impl IntoIterator<Item = Token>) -> Result<Counts> {
        let mut counts = Counts::default();
        for word in words {
            let added = match word.kind {
                Kind::Word => self.spelling.add(self.source.text(word), &mut counts),
                _ => Err("only travellers can stand here".into()),
            };
            added.map_err(|problem| self.source.fault(word, problem))?;
        }
        Ok(counts)
    }

    /// Takes `how_many` tokens; `None` unless there are so many and all are numbers.
    fn numbers(&self, tokens: &mut Tokens, how_many: usize) -> Option<Counts> {
        let next_number = |_| {
            let text = self.source.text(tokens.next()?);
            text.bytes().all(|byte| byte.is_ascii_digit()).then(|| number(text))
        };
        (0..how_many).map(next_number).collect()
    }

    fn is_state(&self, inner: &Tokens) -> bool {
        self.numbers(&mut inner.clone(), 1).is_some()
            || inner.clone().any(|token| token.kind == Kind::River)
    }

    fn state(&self, open: Token, inner: Tokens) -> Result<Entry> {
        let mut right = inner.clone();
        match right.split_off_until(|kind| kind == Kind::River) {
            Some((left, _)) => self.state_in_symbols(open, left, right),
            None => self.state_in_numbers(open, inner),
        }
    }

    fn state_in_symbols(&self, open: Token, mut left: Tokens, mut right: Tokens) -> Result<Entry> {
        let is_boat = |token: Option<Token>| token.is_some_and(|token| token.kind == Kind::Boat);
        let boat = if is_boat(left.clone().next_back()) {
            left.next_back().and(Some(Bank::Left))
        } else if is_boat(right.first()) {
            right.next().and(Some(Bank::Right))
        } else {
            None
        };
        let (left, mut everyone) = (self.travellers(left)?, self.travellers(right)?);
        everyone.add_all(&left);
        if everyone.party(self.puzzle) != Some(self.puzzle.everyone()) {
            return Err(self.source.fault(open, "a state must name everyone exactly once"));
        }
        Ok(Entry::State(left, boat))
    }

    fn state_in_numbers(&self, open: Token, mut inner: Tokens) -> Result<Entry> {
        let groups = self.puzzle.groups();
        let malformed = || {
            let message = format!(
                "a state holds {} counts and perhaps the boat: 1 or L, 0 or R",
                groups.len()
            );
            self.source.fault(open, message)
        };
        let left = self.numbers(&mut inner, groups.len()).ok_or_else(malformed)?;
        let boat = match (inner.next(), inner.next()) {
            (None, _) => None,
            (Some(side), None) => {
                Some(Bank::from_word(self.source.text(side)).ok_or_else(malformed)?)
            }
            _ => return Err(malformed()),
        };
        Ok(Entry::State(left, boat))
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
