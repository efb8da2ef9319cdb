//! Groups tokens into a plan's entries: operators, loads and states.

use super::cast::Cast;
use super::columns::{Columns, Position};
use super::text::PlanText;
use super::tokens::{Kind, Token, Tokens};
use crate::error::{Error, Result};
use crate::puzzle::{Bank, Counts, is_number, number};

/// More than both banks of a thousand couples take.
const MAX_PLACES: usize = 5000;

pub(super) enum Entry {
    Operator(Counts, Bank),
    Load(Counts),
    State(Position),
    /// Two states in brackets of their own.
    Edge(Box<[Position; 2]>),
    Arrow(Bank),
    Numeral,
}

/// Yields each entry, with a token that covers all of it.
#[derive(Clone)]
pub(super) struct Entries<'a> {
    pub cast: &'a Cast,
    pub source: &'a PlanText<'a>,
    pub tokens: Tokens<'a>,
    /// The order that was asked for.
    pub columns: Option<&'a Columns>,
}

impl Iterator for Entries<'_> {
    type Item = Result<(Token, Entry)>;

    fn next(&mut self) -> Option<Self::Item> {
        let first = self.tokens.next()?;
        Some(self.entry(first).map(|entry| (self.tokens.since(first), entry)))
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

    /// The usual columns for the first thing in brackets, if that is a tuple.
    pub fn columns_of_first(&self) -> Option<Columns> {
        let mut rest = self.tokens.clone();
        let (before, _) = rest.split_off_until(|kind| matches!(kind, Kind::Close(_)))?;
        let inner = before.rev().take_while(|token| !matches!(token.kind, Kind::Open(_)));
        self.layouts(&self.tuple(inner)?).into_iter().next()
    }

    fn entry(&mut self, first: Token) -> Result<Entry> {
        match first.kind {
            Kind::Arrow(departure) => Ok(Entry::Arrow(departure)),
            Kind::Numeral => Ok(Entry::Numeral),
            Kind::Word => self.word(first),
            Kind::Open(_) if self.opens_next() => self.edge(first),
            Kind::Open(_) => match self.bracketed(first)? {
                inner if self.is_state(&inner) => self.state(first, inner).map(Entry::State),
                inner => self.travellers(inner).map(Entry::Load),
            },
            Kind::Close(_) => Err(self.source.fault(first, "closes nothing")),
            Kind::River | Kind::Boat => Err(self
                .source
                .fault(first, "seems to be part of a state, which needs brackets round it")),
        }
    }

    fn opens_next(&self) -> bool {
        matches!(self.tokens.first(), Some(Token { kind: Kind::Open(_), .. }))
    }

    fn word(&mut self, word: Token) -> Result<Entry> {
        let text = self.source.text(word);
        let departure = match text.as_bytes()[0].to_ascii_uppercase() {
            b'P' => Some(Bank::Left),
            b'Q' => Some(Bank::Right),
            _ => None,
        };
        if let Some(departure) = departure.filter(|_| self.cast.groups() == 2) {
            if let Some(counts) = digit_pair(&text[1..].replace('_', "")) {
                return Ok(Entry::Operator(counts, departure));
            } else if text.len() == 1 && self.opens_next() {
                return self
                    .operator_in_brackets(word)
                    .map(|counts| Entry::Operator(counts, departure));
            }
        }
        let load = self.cast.spelling.read(text).map(Entry::Load);
        load.or_else(|problem| self.export_id(text).ok_or_else(|| self.source.fault(word, problem)))
    }

    fn operator_in_brackets(&mut self, letter: Token) -> Result<Counts> {
        let open = self.tokens.next().expect("it was just seen");
        let inner = self.bracketed(open)?;
        match self.tuple(inner).as_deref() {
            Some(&[first, second]) if is_number(first) && is_number(second) => {
                Ok([first, second].map(number).into_iter().collect())
            }
            _ => Err(self.source.fault(
                self.tokens.since(letter),
                "seems to be an operator, which takes two numbers",
            )),
        }
    }

    /// A state such as `s3_3_1`.
    fn export_id(&self, text: &str) -> Option<Entry> {
        let values: Vec<_> = text.strip_prefix('s')?.split('_').take(MAX_PLACES).collect();
        let is_id = values.len() == self.cast.groups() + 1
            && values.iter().all(|value| !value.is_empty() && is_number(value));
        let columns = Columns::usual(self.cast, values.len());
        columns.first().filter(|_| is_id)?.read(&values, self.cast).map(Entry::State)
    }

    fn edge(&mut self, open: Token) -> Result<Entry> {
        let mut end = || {
            let first = self.tokens.find(|token| !matches!(token.kind, Kind::Arrow(Bank::Left)))?;
            let inner = self.bracketed(first).ok().filter(|inner| self.is_state(inner))?;
            self.state(first, inner).ok()
        };
        match (end(), end(), self.bracketed(open).map(Iterator::count)) {
            (Some(from), Some(to), Ok(0)) => Ok(Entry::Edge(Box::new([from, to]))),
            _ => Err(self.unclosed(open)),
        }
    }

    /// The tokens up to the bracket that closes `open`.
    fn bracketed(&mut self, open: Token) -> Result<Tokens<'a>> {
        let is_bracket = |kind| matches!(kind, Kind::Open(_) | Kind::Close(_));
        match (open.kind, self.tokens.split_off_until(is_bracket)) {
            (Kind::Open(wanted), Some((inner, found))) if found.kind == Kind::Close(wanted) => {
                Ok(inner)
            }
            _ => Err(self.unclosed(open)),
        }
    }

    fn unclosed(&self, open: Token) -> Error {
        self.source
            .fault(self.tokens.since(open), "has a bracket that is not closed where its step ends")
    }

    fn travellers(&self, words: Tokens) -> Result<Counts> {
        let mut counts = Counts::default();
        for word in words {
            let members = match word.kind {
                Kind::Word => self.cast.spelling.read(self.source.text(word)),
                _ => Err("stands where only travellers can"),
            };
            counts.add_all(&members.map_err(|problem| self.source.fault(word, problem))?);
        }
        Ok(counts)
    }

    /// The values, if each is a number or a bank, and they do not all name travellers.
    fn tuple(&self, tokens: impl Iterator<Item = Token>) -> Option<Vec<&'a str>> {
        let values =
            tokens.filter(|token| token.kind != Kind::River).map(|token| self.source.text(token));
        let checked =
            |value| (is_number(value) || Bank::from_word(value).is_some()).then_some(value);
        let values: Vec<_> = values.take(MAX_PLACES).map(checked).collect::<Option<_>>()?;
        let is_no_traveller =
            |value: &&str| is_number(value) || !self.cast.spelling.names_someone(value);
        values.iter().any(is_no_traveller).then_some(values)
    }

    fn is_state(&self, inner: &Tokens) -> bool {
        let first = inner.first().map(|first| self.source.text(first));
        // Before a traveller, or alone, 0 means nobody.
        first.is_some_and(|first| is_number(first) && first != "0")
            || inner.clone().any(|token| token.kind == Kind::River)
            || self.tuple(inner.clone()).is_some_and(|values| values.len() >= self.cast.groups())
    }

    fn state(&self, open: Token, inner: Tokens) -> Result<Position> {
        let (whole, mut right) = (self.tokens.since(open), inner.clone());
        let tuple = self.tuple(inner);
        match right.split_off_until(|kind| kind == Kind::River) {
            Some((left, _)) if tuple.is_none() => self.state_in_symbols(whole, left, right),
            _ => tuple.and_then(|values| self.state_in_places(&values)).ok_or_else(|| {
                let groups = self.cast.groups();
                let problem = format!(
                    "seems to be a state, which holds {groups} counts, \
                     perhaps those of the right bank that add up with them, \
                     and perhaps the boat: 1 or L, 0 or R"
                );
                self.source.fault(whole, &problem)
            }),
        }
    }

    fn state_in_symbols(
        &self,
        whole: Token,
        mut left: Tokens,
        mut right: Tokens,
    ) -> Result<Position> {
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
        if everyone != self.cast.everyone {
            return Err(self
                .source
                .fault(whole, "seems to be a state, which must name everyone exactly once"));
        }
        Ok((left, boat))
    }

    fn state_in_places(&self, values: &[&str]) -> Option<Position> {
        match self.columns {
            Some(columns) => columns.read(values, self.cast),
            None => self.layouts(values).iter().find_map(|columns| columns.read(values, self.cast)),
        }
    }

    fn layouts(&self, values: &[&str]) -> Vec<Columns> {
        match values.iter().any(|value| is_number(value)) {
            true => Columns::usual(self.cast, values.len()),
            false => Vec::from_iter(Columns::per_traveller(self.cast, values.len())),
        }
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
