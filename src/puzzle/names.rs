//! What a user's titles, names and symbols may hold, and the symbols that groups get by default.

use unicode_width::UnicodeWidthChar;

pub(super) const MAX_TITLE: usize = 200;
pub(super) const MAX_NAME: usize = 60;
const MAX_SYMBOL: usize = 8;

/// Says what is wrong with a title, name or symbol that no output could carry as plain text.
pub(crate) fn check_text(what: &str, text: &str, most: usize) -> Result<(), String> {
    // XML has no way to write the two non-characters, and the separators end a line.
    let unwritable = |c: &char| c.is_control() || "\u{2028}\u{2029}\u{FFFE}\u{FFFF}".contains(*c);
    if let Some(c) = text.chars().find(unwritable) {
        Err(format!("the {what} holds the control character U+{:04X}; remove it", u32::from(c)))
    } else if text.trim().is_empty() {
        Err(format!("the {what} is empty; write one"))
    } else if text.chars().count() > most {
        Err(format!("the {what} is longer than {most} characters; shorten it"))
    } else {
        Ok(())
    }
}

pub(super) fn check_name(name: &str) -> Result<(), String> {
    check_text("name", name, MAX_NAME)?;
    check_not_formula("name", name)
}

/// A symbol must survive in a plan, where punctuation separates steps and digits count people.
pub(super) fn check_symbol(symbol: &str) -> Result<(), String> {
    check_text("symbol", symbol, MAX_SYMBOL)?;
    check_not_formula("symbol", symbol)?;
    if symbol.starts_with(char::is_numeric) || !symbol.chars().all(is_symbol_character) {
        return Err(format!(
            "the symbol {symbol:?} could not be read back from a plan; \
             use letters or emoji, and digits only after the first character"
        ));
    }
    Ok(())
}

fn check_not_formula(what: &str, text: &str) -> Result<(), String> {
    match text.trim_start().chars().next() {
        Some(sign @ ('=' | '+' | '-' | '@')) => Err(format!(
            "a spreadsheet would take the {what} {text:?} for a formula; remove the leading {sign}"
        )),
        _ => Ok(()),
    }
}

/// Letters and digits of any script, their accents, and emoji. Full-width Latin is left out
/// because plans read it as plain Latin.
pub(crate) fn is_symbol_character(c: char) -> bool {
    let accent = matches!(c, '\u{300}'..='\u{36F}' | '\u{900}'..='\u{EFF}');
    let emoji = matches!(c, '\u{2600}'..='\u{26FF}' | '\u{1F300}'..='\u{1FAFF}' | '\u{FE0F}');
    (c.is_alphanumeric() || accent || emoji) && !matches!(c, '\u{FF01}'..='\u{FF5E}')
}

/// Plans read `A₁` as `A1`, so the two are one symbol.
pub(crate) fn without_subscripts(text: &str) -> String {
    let plain = |c| match c {
        '₀'..='₉' => char::from(b'0' + (c as u32 - '₀' as u32) as u8),
        _ => c,
    };
    text.chars().map(plain).collect()
}

pub(super) fn is_same_symbol(one: &str, other: &str) -> bool {
    without_subscripts(one) == without_subscripts(other)
}

/// Fills in the missing symbols: a name's initial or, where initials clash, the initial and a
/// later character, so that sheep and snake become `Sh` and `Sn`.
pub(super) fn complete_symbols(names: &[&str], mut symbols: Vec<Option<String>>) -> Vec<String> {
    let spelling = |name: &str| -> (String, Vec<char>) {
        let mut usable = name.chars().filter(|&c| is_symbol_character(c));
        let initial = usable.find(|c| !c.is_numeric()).unwrap_or('G');
        (initial.to_uppercase().filter(|&c| is_symbol_character(c)).collect(), usable.collect())
    };
    let unnamed: Vec<_> = (0..names.len())
        .filter(|&group| symbols[group].is_none())
        .map(|group| (group, spelling(names[group])))
        .collect();
    for (group, (initial, rest)) in &unnamed {
        let rivals: Vec<_> = unnamed
            .iter()
            .filter(|(g, (i, _))| g != group && i == initial)
            .map(|(_, s)| &s.1)
            .collect();
        let shared = (0..rest.len())
            .take_while(|&i| !rivals.is_empty() && rivals.iter().all(|r| r.get(i) == rest.get(i)))
            .count();
        // One character of a short Chinese name is seldom a word: 大白鹅 is no 大.
        let whole = Some(names[*group].to_string()).filter(|name| {
            name.chars().all(|c| c.width() == Some(2))
                && name.chars().count() <= 3
                && check_symbol(name).is_ok()
        });
        let alone = rivals.is_empty().then(|| initial.clone());
        let with_letter = rest[shared..].iter().map(|c| format!("{initial}{c}"));
        let with_number = (1..).map(|n| format!("{initial}{n}"));
        let mut candidates = whole.into_iter().chain(alone).chain(with_letter).chain(with_number);
        symbols[*group] =
            candidates.find(|symbol| !symbols.iter().flatten().any(|s| is_same_symbol(s, symbol)));
    }
    symbols.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn default_symbols_are_distinct_and_valid() {
        let names = [
            "sheep",
            "snake",
            "wife 1",
            "wife 2",
            "小猴",
            "大白鹅",
            "cat",
            "cats",
            "42",
            "fox",
            "x",
        ];
        let mut given = vec![None; names.len()];
        given[10] = Some("F".to_string());
        let symbols = complete_symbols(&names, given);
        assert_eq!(symbols, ["Sh", "Sn", "W1", "W2", "小猴", "大白鹅", "C1", "Cs", "G", "Fo", "F"]);
        assert!(symbols.iter().all(|symbol| check_symbol(symbol).is_ok()));
    }
}
