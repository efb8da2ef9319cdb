//! What a plan's numbers, arrows and spacing say, and where they could say two things.

use super::entries::{Entries, Entry};
use super::tokens::{Kind, Token};
use crate::error::Result;
use crate::puzzle::{Bank, number};

/// Step numbers must count up, and each must head one load. A lone `3.` numbers a whole solution.
pub(super) fn check_numbering(entries: &Entries) -> Result<()> {
    let source = entries.source;
    if !entries.tokens.map.has_numerals {
        return Ok(());
    }
    let numerals = || entries.tokens.clone().filter(|token| token.kind == Kind::Numeral);
    let Some(first) = numerals().next() else { return Ok(()) };
    let value = |token| number(source.text(token).trim_matches(|c: char| !c.is_ascii_digit()));
    let is_bare = |token| source.text(token).bytes().all(|byte| byte.is_ascii_digit());
    let count_or_step = |token| {
        let n = value(token);
        source.fault(
            token,
            format!("is {n} a count or a step's number? Join a count to its symbol, and put a dot after a step's number"),
        )
    };
    if is_bare(first) && (value(first) > 1 || has_only_lone_travellers(entries)) {
        return Err(count_or_step(first));
    }
    // Markdown lets every item of a list be written `1.`
    let all_ones = numerals().all(|token| value(token) == 1 && !is_bare(token));
    let follows = |&(before, token): &_| value(before).checked_add(1) == Some(value(token));
    match numerals().zip(numerals().skip(1)).find(|pair| !all_ones && !follows(pair)) {
        Some((_, token)) if is_bare(token) => return Err(count_or_step(token)),
        Some((before, token)) => {
            let (before, after) = (value(before), value(token));
            let message = format!("step {after} follows step {before}; number the steps in order");
            return Err(source.fault(token, message));
        }
        None if numerals().nth(1).is_none() => return Ok(()),
        None => {}
    }
    let mut has_load = false;
    for entry in entries.clone() {
        match entry? {
            (token, Entry::Load(_)) if has_load => {
                let message = "is this a new step, or the same boat? Number every step, and write a load as one word";
                return Err(source.fault(token, message));
            }
            (_, Entry::Load(_)) => has_load = true,
            (_, Entry::Numeral) => has_load = false,
            _ => {}
        }
    }
    Ok(())
}

fn has_only_lone_travellers(entries: &Entries) -> bool {
    entries.clone().all(|entry| match entry {
        Ok((_, Entry::Load(load))) => load.headcount() == 1,
        Ok((_, Entry::Arrow(_) | Entry::Numeral)) => true,
        _ => false,
    })
}

/// The direction of each load, or none if the arrows only separate steps.
///
/// Arrows give directions when each load has one beside it. Otherwise they must all point onward.
pub(super) fn directions(entries: &Entries) -> Result<Vec<Bank>> {
    let source = entries.source;
    if !entries.tokens.map.has_arrows {
        return Ok(Vec::new());
    }
    let (mut arrows, mut loads) = (Vec::new(), 0_usize);
    let (mut first_leftward, mut first_stray, mut last_unpaired): (Option<Token>, _, _) =
        (None, None, None);
    for entry in entries.clone() {
        let (token, entry) = entry?;
        match entry {
            Entry::Arrow(departure) => {
                arrows.push(departure);
                first_leftward = first_leftward.or((departure == Bank::Right).then_some(token));
            }
            Entry::Load(_) => loads += 1,
            _ => {}
        }
        match loads.abs_diff(arrows.len()) {
            0 => last_unpaired = None,
            1 => last_unpaired = last_unpaired.or(Some(token)),
            _ => first_stray = first_stray.or(last_unpaired),
        }
    }
    let stands_midway = |&((before, arrow), after): &((Token, Token), Token)| {
        matches!(arrow.kind, Kind::Arrow(_))
            && before.kind != Kind::Numeral
            && source.between(before, arrow) == source.between(arrow, after)
    };
    let tokens = || entries.tokens.clone();
    let mut threes = tokens().zip(tokens().skip(1)).zip(tokens().skip(2));
    match (first_leftward, first_stray.or(last_unpaired)) {
        (Some(_), None) => Ok(arrows),
        (None, None) => match threes.find(stands_midway) { Some(((_, arrow), _)) => Err(source.fault(
                arrow,
                "does this arrow give a direction, or lead to the next step? Remove the arrow at the plan's end or beginning",
            )),
            None => Ok(arrows),
        },
        (None, Some(_)) => Ok(Vec::new()),
        (Some(arrow), _) if loads == 0 => {
            Err(source.fault(arrow, "only a load can take a left arrow"))
        }
        (Some(_), Some(stray)) => Err(source
            .fault(stray, "arrows give directions in this plan, so every load needs exactly one")),
    }
}

/// Fails if the most closely set words may be meant to share a boat, as in `M C, M` or `[M, C]`.
pub(super) fn check_not_split(entries: &Entries, bracketed: bool) -> Result<()> {
    let source = entries.source;
    if entries.tokens.clone().any(|token| matches!(token.kind, Kind::Open(_))) {
        return Ok(());
    }
    let mut loads = entries.clone().filter_map(|entry| match entry {
        Ok((token, Entry::Load(load))) => Some((token, load.headcount())),
        _ => None,
    });
    let Some((mut before, mut aboard)) = loads.next() else { return Ok(()) };
    let mut closest: Option<(Distance, Token)> = None;
    let (mut has_wider_gap, mut most_aboard, mut last_load) = (false, 0, aboard);
    for (token, load) in loads {
        let distance = Distance::of(source.between(before, token));
        match closest {
            Some((least, _)) if distance > least => (has_wider_gap, aboard) = (true, load),
            Some((least, _)) if distance == least => {
                aboard = aboard.saturating_add(load);
                most_aboard = most_aboard.max(aboard);
            }
            _ => {
                has_wider_gap = closest.replace((distance, token)).is_some();
                aboard = last_load.saturating_add(load);
                most_aboard = aboard;
            }
        }
        (before, last_load) = (token, load);
    }
    let Some((_, doubtful)) = closest else { return Ok(()) };
    let fits = most_aboard <= entries.puzzle.capacity().into();
    if fits && (bracketed || has_wider_gap) || has_wider_gap && has_only_lone_travellers(entries) {
        let message = "is this a new step, or the same boat? Join those in one boat with +, and set all steps apart in the same way";
        return Err(source.fault(doubtful, message));
    }
    Ok(())
}

/// How far apart two words are set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    Space,
    Comma,
    Semicolon,
    LineOrArrow,
}

impl Distance {
    fn of(gap: &str) -> Self {
        let of_mark = |mark| match mark {
            ',' | '、' => Self::Comma,
            ';' => Self::Semicolon,
            '\n' | '<' | '>' => Self::LineOrArrow,
            _ => Self::Space,
        };
        gap.chars().map(of_mark).max().unwrap_or(Self::Space)
    }
}
