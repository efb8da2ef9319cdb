//! The solutions for a person, as text or Markdown.

use std::io::{self, Write};

use super::Args;
use crate::cli::report::{Column, Report, cell};
use crate::language::words;

use crate::{Bank, Language, Move, Puzzle, Route, State, StateSpace};

const MAX_LOADS_LISTED: u64 = 100;
const MAX_UNASKED_STEPS: u32 = 200;

pub fn write(
    out: &mut dyn Write,
    args: &Args,
    space: &StateSpace,
    chosen: Option<Route>,
) -> io::Result<()> {
    let (puzzle, language, report) =
        (space.puzzle(), args.lang, &mut Report::new(out, args.format));
    report.heading(&puzzle.title_in(language))?;
    report.paragraph([
        space.census().in_words(language),
        space.outcome_in_words(usize::MAX, language),
    ])?;
    let operators = match puzzle.operators(2 * MAX_LOADS_LISTED) {
        Some(moves) => {
            let title = language.say(words::OPERATORS, &[&moves.len()]);
            language.say(words::HEADED, &[&title, &puzzle.move_labels(moves)])
        }
        None => language.say(words::TOO_MANY_OPERATORS, &[&(2 * MAX_LOADS_LISTED)]),
    };
    let key = puzzle
        .notation_in_words(false, language)
        .into_iter()
        .chain(puzzle.rules_in_words(language));
    report.paragraph(key.chain([operators]))?;
    if args.table {
        state_table(report, space, language)?;
    }
    let Some(crossings) = space.crossings() else { return Ok(()) };

    let title = if args.loop_free { words::LOOP_FREE_ROUTES } else { words::SHORTEST_SOLUTIONS };
    report.heading(language.word(title))?;
    let mut listing = args.listing(space);
    let listed = report.list(listing.by_ref().map(|route| puzzle.move_labels(route.moves())))?;
    match listing.complete {
        true if args.loop_free => {
            report.paragraph([language.say(words::ROUTES_IN_ALL, &[&listed])])?
        }
        true => {}
        false if listed == 0 && args.limit.is_none() => {
            report.paragraph([language.word(words::TOO_LONG_TO_LIST)])?
        }
        false => report.paragraph([language.say(words::MORE_EXIST, &[&listed])])?,
    }

    let route = match chosen {
        None if args.loop_free || args.limit == Some(0) => None,
        None if crossings > MAX_UNASKED_STEPS => {
            return report.paragraph([language.word(words::TOO_LONG_TO_TABULATE)]);
        }
        _ => chosen.or_else(|| space.shortest_paths().next()),
    };
    route.map_or(Ok(()), |route| {
        report.heading(&language.say(words::STEP_BY_STEP, &[&args.solution.unwrap_or(1)]))?;
        step_table(report, puzzle, &route, language)
    })
}

fn step_table(
    report: &mut Report,
    puzzle: &Puzzle,
    route: &Route,
    language: Language,
) -> io::Result<()> {
    let titles =
        [words::MOVE, words::WHO_CROSSES, words::LEFT_BANK, words::RIGHT_BANK, words::STATE];
    let mut columns = vec![Column::number(language.word(words::STEP))];
    columns.extend(titles.map(|title| Column::text(language.word(title))));
    let row = |(step, (&state, crossing)): (usize, (&State, Option<Move>))| {
        let on = |bank| cell(puzzle.party_in_words(puzzle.party_on(state, bank), language));
        let who = crossing.map(|crossing| {
            let arrow = if crossing.departure() == Bank::Left { '→' } else { '←' };
            format!("{arrow} {}", puzzle.party_in_words(crossing.load(), language))
        });
        let name = crossing.map_or(language.word(words::START).into(), |m| puzzle.move_label(m));
        vec![
            cell(step),
            cell(name),
            Vec::from_iter(who),
            on(Bank::Left),
            on(Bank::Right),
            cell(puzzle.state_label(state)),
        ]
    };
    let moves = || std::iter::once(None).chain(route.moves().map(Some));
    report.table(&columns, || route.states().iter().zip(moves()).enumerate().map(row))
}

fn state_table(report: &mut Report, space: &StateSpace, language: Language) -> io::Result<()> {
    let (puzzle, word) = (space.puzzle(), |phrase| language.word(phrase));
    let columns = [
        Column::text(word(words::STATE)),
        Column::text(word(words::STATUS)),
        Column::number(word(words::DEPTH)),
        Column::number(word(words::TO_GOAL)),
        Column::text(word(words::REMARK)),
    ];
    let row = |state| {
        let role = [(puzzle.start(), words::START), (puzzle.goal(), words::GOAL)]
            .into_iter()
            .find(|end| end.0 == state);
        let on_path = space.state_on_shortest_path(state).then_some(words::ON_SHORTEST_PATH);
        let remark = role.map(|end| end.1).or(on_path).map(|phrase| word(phrase).to_string());
        let remarks = remark.into_iter().chain(puzzle.violation_in(state, language));
        vec![
            cell(puzzle.state_label(state)),
            cell(space.status(state).word(language)),
            space.depth(state).map_or(vec![], cell),
            space.to_goal(state).map_or(vec![], cell),
            cell(language.join(remarks, words::SEMICOLON)),
        ]
    };
    report.heading(word(words::ALL_STATES))?;
    report.table(&columns, || puzzle.states().map(row))
}
