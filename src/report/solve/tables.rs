//! The tables of operators, of states and of a solution's steps.

use std::io;

use petgraph::graph::NodeIndex;

use crate::export::attributes::NodeRow;
use crate::language::{Phrase, Voice, words};
use crate::puzzle::{Bank, Move, Puzzle, State, Violation};
use crate::report::writer::{Column, Writer, cell};
use crate::space::{Route, StateSpace};
use crate::style::{Mark, Role};

pub fn operators(
    writer: &mut Writer,
    puzzle: &Puzzle,
    moves: &[Move],
    language: Voice,
) -> io::Result<()> {
    let titles = [words::OPERATOR, words::CONDITION, words::EFFECT];
    let row = |&crossing: &Move| {
        let [condition, effect] = puzzle.operator_in_words(crossing, language);
        let cost = puzzle.has_costs().then(|| cell(puzzle.cost(crossing)));
        [cell(puzzle.move_label(crossing)), cell(condition), cell(effect)]
            .into_iter()
            .chain(cost)
            .collect()
    };
    let mut columns = Vec::from(titles.map(|title| Column::text(language.word(title))));
    columns
        .extend(puzzle.has_costs().then(|| Column::number(language.word(puzzle.measure_title()))));
    writer.table(&columns, || moves.iter().map(row))
}

/// What sets a state apart, if anything does.
pub fn role_in_words(mark: Mark) -> Option<Phrase> {
    match mark.role {
        Role::Start => Some(words::START),
        Role::Goal => Some(words::GOAL),
        Role::Other => mark.on_path.then_some(words::ON_SHORTEST_PATH),
    }
}

/// The headings for a state's costs from the start and to the goal; none without costs.
pub fn cost_titles(puzzle: &Puzzle, language: Voice) -> Vec<String> {
    let title = |phrase| language.say(phrase, &[&language.word(puzzle.measure_title())]);
    let phrases = [words::MEASURE_FROM_START, words::MEASURE_TO_GOAL];
    if puzzle.has_costs() { phrases.map(title).into() } else { Vec::new() }
}

/// Why a state is unreachable, if it is: a name for programs, and the words for people.
pub fn why_unreachable(
    space: &StateSpace,
    node: Option<NodeIndex>,
) -> Option<(&'static str, Phrase)> {
    let node = node.filter(|&node| space.node_depth(node).is_none())?;
    Some(match space.successors(node).next() {
        None => ("isolated", words::HAS_NO_MOVES),
        Some(_) => ("cut_off", words::IS_CUT_OFF),
    })
}

/// `in_words` says why a state is illegal.
pub fn states<I: Iterator<Item = (State, Option<NodeIndex>)>>(
    writer: &mut Writer,
    space: &StateSpace,
    states: impl Fn() -> I,
    in_words: impl Fn(Violation) -> String,
    language: Voice,
) -> io::Result<()> {
    let (puzzle, word) = (space.puzzle(), |phrase: Phrase| language.word(phrase));
    let of_costs = cost_titles(puzzle, language);
    let mut columns =
        Vec::from([words::STATE, words::STATUS].map(|title| Column::text(word(title))));
    columns.extend([words::DEPTH, words::TO_GOAL].map(|title| Column::number(word(title))));
    columns.extend(of_costs.iter().map(|title| Column::number(title)));
    columns.push(Column::text(word(words::REMARK)));
    let row = |(state, node)| {
        let row = NodeRow::new(space, (state, node));
        let role = role_in_words(row.mark);
        let phrases = role.into_iter().chain(why_unreachable(space, node).map(|why| why.1));
        let violation = row.violation.map(&in_words);
        let remarks = phrases.map(|phrase| word(phrase).into()).chain(violation);
        let costs =
            node.map_or([None; 2], |node| space.node_costs(node)).into_iter().take(of_costs.len());
        let mut cells = vec![cell(puzzle.state_label(state)), cell(row.mark.status.word(language))];
        cells.extend(
            [row.depth, row.to_goal]
                .into_iter()
                .chain(costs)
                .map(|distance| distance.map_or(vec![], cell)),
        );
        cells.push(cell(language.join(remarks, words::SEMICOLON)));
        cells
    };
    writer.table(&columns, || states().map(row))
}

pub fn steps(
    writer: &mut Writer,
    puzzle: &Puzzle,
    route: &Route,
    language: Voice,
) -> io::Result<()> {
    let titles =
        [words::MOVE, words::WHO_CROSSES, words::LEFT_BANK, words::RIGHT_BANK, words::STATE];
    let mut columns = vec![Column::number(language.word(words::STEP))];
    columns.extend(titles.map(|title| Column::text(language.word(title))));
    if puzzle.has_costs() {
        columns.extend(
            [puzzle.measure_title(), words::TOTAL]
                .map(|title| Column::number(language.word(title))),
        );
    }
    let row = |total: &mut u64, (step, (&state, crossing)): (usize, (&State, Option<Move>))| {
        let on = |bank| cell(puzzle.party_in_words(puzzle.party_on(state, bank), language));
        let who = crossing.map(|crossing| {
            let arrow = if crossing.departure() == Bank::Left { '→' } else { '←' };
            format!("{arrow} {}", puzzle.party_in_words(crossing.load(), language))
        });
        let name = crossing.map_or(language.word(words::START).into(), |m| puzzle.move_label(m));
        let mut cells = vec![
            cell(step),
            cell(name),
            Vec::from_iter(who),
            on(Bank::Left),
            on(Bank::Right),
            cell(puzzle.state_label(state)),
        ];
        if puzzle.has_costs() {
            let cost = crossing.map(|crossing| puzzle.cost(crossing));
            *total += cost.unwrap_or(0);
            cells.extend([cost.map_or(vec![], cell), cell(*total)]);
        }
        Some(cells)
    };
    let moves = || std::iter::once(None).chain(route.moves().map(Some));
    writer.table(&columns, || route.states().iter().zip(moves()).enumerate().scan(0, row))
}
