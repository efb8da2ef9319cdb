//! Splits a pasted plan into tokens, whatever its spacing and punctuation.

use std::borrow::Cow;

use super::tokens::{Kind, Token, TokenMap};
use crate::error::{Error, Result, quoted_character};
use crate::language::LEFT_TO_RIGHT;
use crate::puzzle::{BOAT_SIGN, Bank, Puzzle, is_symbol_character, plain_characters};

/// It takes one byte, where the sign that it stands for takes three.
const BOAT: char = '*';

/// A plan's text with look-alike characters made alike. Lines and columns are unchanged.
pub(super) struct PlanText(String);

impl PlanText {
    pub fn new(text: &str, puzzle: &Puzzle) -> Self {
        let [right_is_symbol, left_is_symbol] = ['➡', '⬅']
            .map(|emoji| puzzle.groups().iter().any(|group| group.symbol().contains(emoji)));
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
            '。' => '.',
            BOAT_SIGN => BOAT,
            _ => c,
        };
        let text = unescaped(text).replace("\r\n", "\n");
        let mut plain = String::with_capacity(text.len());
        plain.extend(plain_characters(&text).map(alike));
        Self(plain)
    }

    pub fn between(&self, before: Token, after: Token) -> &str {
        &self.0[before.end as usize..after.start as usize]
    }

    pub fn text(&self, token: Token) -> &str {
        &self.0[token.start as usize..token.end as usize]
    }

    pub fn fault(&self, token: Token, message: impl Into<String>) -> Error {
        Error::invalid(message).at(&self.0, token.start as usize)
    }

    /// `numbered` says whether steps may carry numbers.
    pub fn tokens(&self, numbered: bool) -> Result<TokenMap> {
        let text = self.0.as_str();
        // One pair of quotes may enclose the whole plan. With more, each pair holds one name or load.
        let quotes_bind = text.matches('"').nth(2).is_some();
        let (mut tokens, mut rest) = (TokenMap::for_text(text), without_preamble(text));
        let (mut depth, mut quoted, mut line_begins) = (0_usize, false, true);
        while let Some(c) = rest.chars().next() {
            let start = text.len() - rest.len();
            let after = &rest[c.len_utf8()..];
            let numeral =
                if numbered { after_numeral(rest, depth == 0, line_begins) } else { None };
            let (kind, following) = match (c, numeral) {
                (_, Some(following)) => (Some(Kind::Numeral), following),
                ('-' | BOAT, _) if line_begins && depth == 0 && after.starts_with([' ', '\t']) => {
                    (None, after)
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
                _ => quoted = (quoted ^ (c == '"')) && c != '\n',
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

/// Language models write `moves = [...]`, often in a Markdown fence, whose backticks are quotes by now.
fn without_preamble(text: &str) -> &str {
    let fenced = text.trim_start().strip_prefix("\"\"\"").and_then(|rest| rest.split_once('\n'));
    let text = match fenced {
        Some((tag, rest))
            if ["json", "python", "text", "txt", "plaintext"].contains(&tag.trim()) =>
        {
            rest
        }
        Some(("", rest)) => rest,
        _ => text,
    };
    let value = text.trim_start().strip_prefix("moves").map(str::trim_start);
    value.and_then(|value| value.strip_prefix(['=', ':'])).unwrap_or(text)
}

/// What follows `3.`, `3:`, `3)`, `3、`, `(3)`, `Step 3`, `第3步` or a bare number that begins a line.
fn after_numeral(text: &str, unbracketed: bool, line_begins: bool) -> Option<&str> {
    if !text.starts_with(|c| matches!(c, '0'..='9' | '(' | 's' | 'S' | '步' | '第')) {
        return None;
    }
    let titled = ["step", "步骤", "第"].into_iter().find_map(|title| {
        let (word, rest) = text.split_at_checked(title.len())?;
        word.eq_ignore_ascii_case(title).then(|| rest.trim_start())
    });
    let bracketed = text.strip_prefix('(').filter(|_| unbracketed);
    let digits = titled.or(bracketed).unwrap_or(text);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let next = rest.chars().next().filter(|_| rest.len() < digits.len())?;
    if let Some(rest) = titled.and(rest.trim_start().strip_prefix('步')) {
        return Some(rest.strip_prefix(':').unwrap_or(rest));
    }
    match next {
        ')' if unbracketed => Some(&rest[1..]),
        _ if bracketed.is_some() => None,
        '.' if !unbracketed && rest[1..].starts_with(|c: char| c.is_ascii_digit()) => None,
        '.' | ':' => Some(&rest[1..]),
        '、' if unbracketed => Some(rest),
        ' ' | '\t' if unbracketed && (line_begins || titled.is_some()) => Some(rest),
        _ => None,
    }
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
