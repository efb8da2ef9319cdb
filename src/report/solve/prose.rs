//! The solutions for a person.

use std::io;

use super::SolveReport;
use super::listing::Limit;
use crate::export::attributes::NodeRow;
use crate::hint::Setting;
use crate::language::{Language, Phrase, words};
use crate::puzzle::{Bank, Move, Puzzle, State};
use crate::report::writer::{Column, Writer, cell};
use crate::space::{ALL_DIGITS, Route};
use crate::style::Role;

const MAX_OPERATORS: u64 = 200;
const UNASKED_CROSSINGS: usize = 5000;
const MAX_UNASKED_STEPS: u32 = 200;

impl SolveReport<'_> {
    pub(super) fn write_prose(&self, writer: &mut Writer) -> io::Result<()> {
        let (space, puzzle, language) = (self.space, self.space.puzzle(), self.language);
        writer.heading(&puzzle.title_in(language))?;
        writer.paragraph([
            space.census().in_words(language),
            space.outcome_in_words(ALL_DIGITS, language),
        ])?;
        let notation = puzzle.notation_in_words(false, language).into_iter();
        writer
            .paragraph(notation.chain(puzzle.rules_in_words(language)).chain([self.operators()]))?;
        if self.state_table {
            writer.heading(language.word(words::ALL_STATES))?;
            self.write_states(writer)?;
        }
        if let Some(crossings) = space.crossings() {
            self.write_routes(writer)?;
            self.write_steps(writer, crossings)?;
        }
        Ok(())
    }

    fn operators(&self) -> String {
        let (puzzle, language) = (self.space.puzzle(), self.language);
        let Some(moves) = puzzle.operators(MAX_OPERATORS) else {
            return language.say(words::TOO_MANY_OPERATORS, &[&MAX_OPERATORS]);
        };
        let title = language.say(words::OPERATORS, &[&moves.len()]);
        language.say(words::HEADED, &[&title, &puzzle.move_labels(moves)])
    }

    fn write_routes(&self, writer: &mut Writer) -> io::Result<()> {
        let (puzzle, language) = (self.space.puzzle(), self.language);
        let title =
            if self.loop_free { words::LOOP_FREE_ROUTES } else { words::SHORTEST_SOLUTIONS };
        writer.heading(language.word(title))?;
        let mut listing = self.listing(UNASKED_CROSSINGS);
        let listed =
            writer.list(listing.by_ref().map(|route| puzzle.move_labels(route.moves())))?;
        let hint = |phrase, limit| self.hints.say(language, phrase, &[limit, Setting::NoLimit]);
        let (remark, hint) = match listing.complete {
            true if self.loop_free => (words::ROUTES_IN_ALL, None),
            true => return Ok(()),
            false if listed == 0 && self.limit == Limit::Unasked => {
                (words::TOO_LONG_TO_LIST, hint(words::HINT_LIST_FIRST, Setting::LimitOfOne))
            }
            false => (words::MORE_EXIST, hint(words::HINT_LIST_MORE, Setting::LimitOfN)),
        };
        let remark = std::iter::once(language.say(remark, &[&listed]));
        writer.paragraph([language.join(remark.chain(hint), words::SPACE)])
    }

    fn write_steps(&self, writer: &mut Writer, crossings: u32) -> io::Result<()> {
        let first;
        let (number, route) = match &self.chosen {
            Some((number, route)) => (*number, route),
            None if self.loop_free || self.limit == Limit::AtMost(0) => return Ok(()),
            None if crossings > MAX_UNASKED_STEPS => {
                let hint =
                    self.hints.say(self.language, words::HINT_STEPS, &[Setting::FirstSolution]);
                return hint.map_or(Ok(()), |hint| writer.paragraph([hint]));
            }
            None => {
                first = self.space.shortest_paths().next().expect("the puzzle has a solution");
                (1, &first)
            }
        };
        writer.heading(&self.language.say(words::STEP_BY_STEP, &[&number]))?;
        step_table(writer, self.space.puzzle(), route, self.language)
    }

    fn write_states(&self, writer: &mut Writer) -> io::Result<()> {
        let (puzzle, language) = (self.space.puzzle(), self.language);
        let word = |phrase: Phrase| language.word(phrase);
        let columns = [
            Column::text(word(words::STATE)),
            Column::text(word(words::STATUS)),
            Column::number(word(words::DEPTH)),
            Column::number(word(words::TO_GOAL)),
            Column::text(word(words::REMARK)),
        ];
        let row = |row: NodeRow| {
            let role = match row.mark.role {
                Role::Start => Some(words::START),
                Role::Goal => Some(words::GOAL),
                Role::Other => row.mark.on_path.then_some(words::ON_SHORTEST_PATH),
            };
            let violation = row.violation.map(|broken| puzzle.violation_in_words(broken, language));
            let remarks = role.map(|phrase| word(phrase).into()).into_iter().chain(violation);
            vec![
                cell(puzzle.state_label(row.state)),
                cell(row.mark.status.word(language)),
                row.depth.map_or(vec![], cell),
                row.to_goal.map_or(vec![], cell),
                cell(language.join(remarks, words::SEMICOLON)),
            ]
        };
        writer.table(&columns, || self.state_rows().map(row))
    }
}

fn step_table(
    writer: &mut Writer,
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
    writer.table(&columns, || route.states().iter().zip(moves()).enumerate().map(row))
}
