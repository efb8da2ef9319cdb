//! The solutions for a person.

use std::io;

use super::listing::Limit;
use super::{SolveReport, tables};
use crate::hint::Setting;
use crate::language::words;
use crate::puzzle::Move;
use crate::report::writer::Writer;
use crate::space::{ALL_DIGITS, Route, Scope};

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
        let operators = puzzle.operators(MAX_OPERATORS);
        let notation = puzzle.notation_in_words(false, language).into_iter();
        let in_one_line = self.operators(operators.as_deref());
        writer.definitions(notation.chain(puzzle.rules_in_words(language)).chain([in_one_line]))?;
        if let Some(operators) = operators.filter(|_| self.state_table) {
            writer.heading(language.word(words::OPERATOR_TABLE))?;
            writer.paragraph([language.word(words::OPERATOR_NEEDS_LEGAL_STATE).into()])?;
            tables::operators(writer, puzzle, &operators, language)?;
        }
        if self.state_table {
            writer.heading(language.word(words::ALL_STATES))?;
            let why = |violation| puzzle.violation_in_words(violation, language);
            tables::states(writer, space, || space.states_in(Scope::All), why, language)?;
        }
        if let Some(crossings) = space.crossings() {
            self.write_routes(writer)?;
            self.write_steps(writer, crossings)?;
        }
        Ok(())
    }

    fn operators(&self, moves: Option<&[Move]>) -> String {
        let (puzzle, language) = (self.space.puzzle(), self.language);
        let Some(moves) = moves else {
            return language.say(words::TOO_MANY_OPERATORS, &[&MAX_OPERATORS]);
        };
        let title = language.say(words::OPERATORS, &[&moves.len()]);
        language.say(words::HEADED, &[&title, &puzzle.move_labels(moves.iter().copied())])
    }

    fn write_routes(&self, writer: &mut Writer) -> io::Result<()> {
        let (puzzle, language) = (self.space.puzzle(), self.language);
        let title =
            if self.loop_free { words::LOOP_FREE_ROUTES } else { words::SHORTEST_SOLUTIONS };
        writer.heading(language.word(title))?;
        let mut listing = self.listing(UNASKED_CROSSINGS);
        let line = |route: Route| match (
            puzzle.move_labels(route.moves()),
            self.loop_free && puzzle.has_costs(),
        ) {
            (moves, true) => language.say(
                words::ASIDE,
                &[&moves, &format!("{} {}", puzzle.measure(language), route.cost(puzzle))],
            ),
            (moves, false) => moves,
        };
        let listed = writer.list(listing.by_ref().map(line))?;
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
        let mut write = |(number, route): (u64, Route)| {
            writer.heading(&self.language.say(words::STEP_BY_STEP, &[&number]))?;
            tables::steps(writer, self.space.puzzle(), &route, self.language)
        };
        match &self.chosen {
            Some(chosen) => chosen.routes().try_for_each(write),
            None if self.loop_free || self.limit == Limit::AtMost(0) => Ok(()),
            None if crossings > MAX_UNASKED_STEPS => {
                let hint =
                    self.hints.say(self.language, words::HINT_STEPS, &[Setting::FirstSolution]);
                hint.map_or(Ok(()), |hint| writer.paragraph([hint]))
            }
            None => (1..=1).zip(self.space.shortest_paths()).try_for_each(&mut write),
        }
    }
}
