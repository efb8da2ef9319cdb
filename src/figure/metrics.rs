//! How wide a text will be, without a font at hand.

use unicode_width::UnicodeWidthChar;

/// Arial's advance widths for `' '..='~'`, in thousandths of an em. Liberation Sans shares them.
const ASCII: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

/// Graphviz rounds each glyph to whole pixels, which can widen small text.
const ALLOWANCE: f64 = 1.04;
pub const BOLD_WIDENING: f64 = 1.08;

pub fn width(text: &str, size: f64) -> f64 {
    let advance = |c: char| match (c, c.width()) {
        (' '..='~', _) => ASCII[c as usize - 32],
        ('•', _) => 350,
        ('×' | '–', _) => 584,
        ('←' | '→' | '…' | '“' | '”', _) | (_, Some(2)) => 1000,
        (_, Some(1)) => 700,
        _ => 0,
    };
    text.chars().map(|c| f64::from(advance(c))).sum::<f64>() * size * ALLOWANCE / 1000.0
}

/// Breaks `text` into lines no wider than `room`: at spaces, or between Chinese characters.
pub fn wrap(text: &str, size: f64, room: f64) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let (mut used, mut last_break, mut end) = (0.0, None, rest.len());
        for (at, c) in rest.char_indices() {
            if at > 0 && (c == ' ' || c.width() == Some(2) && c.is_alphanumeric()) {
                last_break = Some(at);
            }
            used += width(c.encode_utf8(&mut [0; 4]), size);
            if used > room && at > 0 {
                end = last_break.unwrap_or(at);
                break;
            }
        }
        lines.push(rest[..end].trim_end().into());
        rest = rest[end..].trim_start();
    }
    lines
}

pub fn widest(widths: impl IntoIterator<Item = f64>) -> f64 {
    widths.into_iter().fold(0.0, f64::max)
}
