//! Splits a pasted plan into tokens, whatever its spacing and punctuation.

use std::borrow::Cow;

use super::cast::Cast;
use super::margins;
use super::tokens::{Kind, Token, TokenMap};
use crate::error::{self, Error, Result, quoted_character};
use crate::language::LEFT_TO_RIGHT;
use crate::puzzle::{BOAT_SIGN, Bank, is_symbol_character, plain_characters};

/// It takes one byte, where the sign that it stands for takes three.
const BOAT: char = '*';
const MAX_CHARACTERS_QUOTED: usize = 40;

/// A plan's text with look-alike characters made alike. Lines and columns are unchanged.
pub(super) struct PlanText<'a> {
    plain: String,
    written: &'a str,
    cast: &'a Cast,
}

impl<'a> PlanText<'a> {
    pub fn new(written: &'a str, cast: &'a Cast) -> Self {
        let [right_is_symbol, left_is_symbol] =
            ['➡', '⬅'].map(|emoji| cast.symbols.iter().any(|symbol| symbol.contains(emoji)));
        let alike = |c: char| match c {
            '➡' if right_is_symbol => c,
            '⬅' if left_is_symbol => c,

            '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\u{FEFF}' | '\u{200B}' | LEFT_TO_RIGHT => ' ',
            '\'' | '`' | '‘' | '’' | '“' | '”' => '"',
            '–' | '—' | '−' | '─' => '-',
            '→' | '⟶' | '⇒' | '⟹' | '⇨' | '➔' | '➜' | '➝' | '➞' | '➡' => '>',
            '←' | '⟵' | '⇐' | '⟸' | '⇦' | '⬅' => '<',
            '【' => '[',
            '】' => ']',
            '。' | '｡' | '۔' | '።' | '։' => '.',
            '،' => ',',
            BOAT_SIGN => BOAT,
            _ => c,
        };
        let text = unescaped(written).replace("\r\n", "\n");
        let mut plain = String::with_capacity(text.len());
        plain.extend(plain_characters(&text).map(alike));
        Self { plain, written, cast }
    }

    pub fn between(&self, before: Token, after: Token) -> &str {
        &self.plain[before.end as usize..after.start as usize]
    }

    pub fn text(&self, token: Token) -> &str {
        &self.plain[token.start as usize..token.end as usize]
    }

    /// An error that quotes `token` as it was written, and goes on with the `problem`.
    pub fn fault(&self, token: Token, problem: &str) -> Error {
        let (before, length) =
            (self.plain[..token.start as usize].chars().count(), self.text(token).chars().count());
        let written =
            self.written.split("\r\n").enumerate().flat_map(|(line, text)| {
                (line > 0).then_some('\n').into_iter().chain(text.chars())
            });
        let shown = written.skip(before).take(length.min(MAX_CHARACTERS_QUOTED));
        let mut shown: String = shown.map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        shown.extend((length > MAX_CHARACTERS_QUOTED).then_some('…'));
        Error::invalid(format!("{} {problem}", error::quoted(shown.trim_end())))
            .at(&self.plain, token.start as usize)
    }

    /// `numbered` says whether steps may carry numbers.
    pub fn tokens(&self, numbered: bool) -> Result<TokenMap> {
        let text = self.plain.trim_end().trim_end_matches(['!', '।']);
        // One pair of quotes may enclose the whole plan. With more, each pair holds one name or load.
        let quotes_bind = text.matches('"').nth(2).is_some();
        let (mut tokens, mut rest) =
            (TokenMap::for_text(text), margins::without_preamble(text, self.cast));
        let (mut depth, mut quoted, mut line_begins) = (0_usize, false, true);
        while let Some(c) = rest.chars().next() {
            let start = text.len() - rest.len();
            let after = &rest[c.len_utf8()..];
            let numeral = if numbered {
                margins::after_numeral(rest, depth == 0, line_begins, self.cast)
            } else {
                None
            };
            let (kind, following) = match (c, numeral) {
                (_, Some(following)) => (Some(Kind::Numeral), following),
                ('-' | BOAT, _) if line_begins && depth == 0 && after.starts_with([' ', '\t']) => {
                    (None, after)
                }
                // A dash, an empty string or a sign stands for nobody, but only where a word could.
                ('-', _) if ends_item(after, quoted) => (Some(Kind::Word), after),
                ('"', _)
                    if !quoted
                        && depth > 0
                        && after.starts_with('"')
                        && after[1..].starts_with([',', ']']) =>
                {
                    (Some(Kind::Word), &after[1..])
                }
                ('∅' | '_', _) if !after.starts_with(is_symbol_character) => {
                    (Some(Kind::Word), after)
                }
                ('(', _) => (Some(Kind::Open(b')')), after),
                ('[', _) => (Some(Kind::Open(b']')), after),
                ('{', _) => (Some(Kind::Open(b'}')), after),
                ('①'..='⑳', _) => (None, after),
                (')' | ']' | '}', _) => (Some(Kind::Close(c as u8)), after),
                ('|', _) => (Some(Kind::River), after),
                (BOAT, _) => (Some(Kind::Boat), after),
                (',' | ';' | '、' | '"' | '\u{FE0F}', _) => (None, after),
                ('.', _) if !after.starts_with(is_symbol_character) => (None, after),
                _ if c.is_whitespace() => (None, after),
                _ if is_symbol_character(c) => {
                    (Some(Kind::Word), after_word(rest, quoted && quotes_bind))
                }
                _ => arrow(rest).ok_or_else(|| {
                    Error::invalid(format!("{} has no meaning here", quoted_character(c)))
                        .at(text, start)
                })?,
            };
            match kind {
                Some(Kind::Open(_)) => depth += 1,
                Some(Kind::Close(_)) => depth = depth.saturating_sub(1),
                None => quoted = (quoted ^ (c == '"')) && c != '\n',
                _ => {}
            }
            line_begins = c == '\n' || line_begins && kind.is_none();
            rest = following;
            if let Some(kind) = kind {
                tokens.add(Token {
                    kind,
                    start: start as u32,
                    end: (text.len() - rest.len()) as u32,
                });
            }
        }
        Ok(tokens)
    }
}

/// JSON writers often spell 羊 as `\u7f8a`. Spaces make up the length, which keeps the columns.
fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains("\\u") {
        return text.into();
    }
    let decode = |piece: &str| {
        let plain: String = serde_json::from_str(&format!("\"{piece}\"")).ok()?;
        let padding = " ".repeat(piece.chars().count() - plain.chars().count());
        Some(format!("{plain}{padding}\""))
    };
    let decoded = |piece: &str| {
        piece.strip_suffix('"').filter(|inner| inner.contains("\\u")).and_then(decode)
    };
    text.split_inclusive('"')
        .map(|piece| decoded(piece).map_or(Cow::Borrowed(piece), Cow::Owned))
        .collect::<String>()
        .into()
}

/// Whether `text` goes on with the end of an item or a bank.
fn ends_item(text: &str, quoted: bool) -> bool {
    let text = text.trim_start_matches(' ');
    text.starts_with([',', ';', '、', '|', ')', ']', BOAT]) || quoted && text.starts_with('"')
}

/// A word runs on over a `+` and the spaces round it, and inside quotes over any space.
fn after_word(mut text: &str, quoted: bool) -> &str {
    loop {
        text = text.trim_start_matches(|c| is_symbol_character(c) || c == '_');
        let spaced = text.trim_start_matches(' ');
        let next = spaced
            .strip_prefix('+')
            .map(|rest| rest.trim_start_matches(' '))
            .or(quoted.then_some(spaced));
        match next.filter(|next| next.starts_with(is_symbol_character)) {
            Some(next) => text = next,
            None => return text,
        }
    }
}

/// An arrow of any length, and what follows it. One with heads at both ends is none.
fn arrow(text: &str) -> Option<(Option<Kind>, &str)> {
    let after_shaft = text.trim_start_matches('<').trim_start_matches(['-', '=']);
    match (text.starts_with('<'), after_shaft.starts_with('>')) {
        (true, false) => Some((Some(Kind::Arrow(Bank::Right)), after_shaft)),
        (false, true) => Some((Some(Kind::Arrow(Bank::Left)), after_shaft.trim_start_matches('>'))),
        _ => None,
    }
}
