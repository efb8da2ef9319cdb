//! Every strategy on one puzzle, side by side.

use std::io::{self, Write};

use super::json::{Object, Record};
use super::writer::{Cell, Column, Writer, cell};
use super::{ReportFormat, buffered};
use crate::error::Result;
use crate::export::attributes::or_minus_one;
use crate::language::{Language, Voice, words};
use crate::puzzle::Puzzle;
use crate::search::{Search, Strategy};
use crate::space::{Progress, StateSpace};

const STRATEGIES: [Strategy; 6] = [
    Strategy::BreadthFirst,
    Strategy::DepthFirst,
    Strategy::IterativeDeepening,
    Strategy::UniformCost,
    Strategy::Greedy,
    Strategy::AStar,
];

/// A table of what each strategy does, and whether its solution is a shortest one.
///
/// ```
/// use rivercross::{Comparison, Puzzle, ReportFormat, Search, StateSpace, Strategy};
///
/// let space = StateSpace::new(Puzzle::built_in("bridge")?)?;
/// let mut csv = Vec::new();
/// Comparison::new(&space, Search::new(Strategy::default()))?.write(ReportFormat::Csv, &mut csv)?;
/// assert!(String::from_utf8(csv)?.ends_with(",17\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Comparison {
    puzzle: Puzzle,
    rows: Vec<Row>,
    language: Voice,
}

#[derive(Clone, Debug)]
struct Row {
    strategy: Strategy,
    /// Expanded, generated, and the largest OPEN.
    effort: [u64; 3],
    crossings: Option<u64>,
    cost: Option<u64>,
    is_shortest: bool,
    was_stopped: bool,
}

impl Comparison {
    /// Runs `search` with each strategy in place of its own.
    pub fn new(space: &StateSpace, search: Search) -> Result<Self> {
        Self::new_reporting(space, search, &|_, _| {})
    }

    pub(crate) fn new_reporting(
        space: &StateSpace,
        search: Search,
        progress: Progress,
    ) -> Result<Self> {
        let puzzle = space.puzzle();
        let row = |(done, strategy)| {
            let report = |_, _| progress(done, STRATEGIES.len() as u64);
            let trace =
                Search { strategy, ..search.trace_limit(0) }.run_reporting(space, &report)?;
            let cost = trace.solution().map(|route| route.cost(puzzle));
            Ok(Row {
                strategy,
                effort: [trace.expanded(), trace.generated(), trace.largest_open()],
                crossings: trace.solution().map(|route| route.moves().len() as u64),
                cost,
                is_shortest: cost.is_some() && cost == space.least_cost(),
                was_stopped: trace.was_stopped(),
            })
        };
        let rows = (0..).zip(STRATEGIES).map(row).collect::<Result<_>>()?;
        Ok(Self { puzzle: puzzle.clone(), rows, language: puzzle.voice(Language::default()) })
    }

    /// Sets the language of every word.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language: self.puzzle.voice(language), ..self }
    }

    /// Whether any strategy found a solution.
    pub fn found_solution(&self) -> bool {
        self.rows.iter().any(|row| row.cost.is_some())
    }

    /// Writes the table. `out` needs no buffer of its own.
    pub fn write(&self, format: ReportFormat, out: impl Write) -> io::Result<()> {
        let records = || self.rows.iter().map(|row| self.record(row));
        buffered(out, |out| match format {
            ReportFormat::Json => {
                let mut object = Object::new(out);
                object.member("title", self.puzzle.title_in(self.language))?;
                object.list("strategies", records())?;
                object.end()
            }
            ReportFormat::Csv => Writer::new(out, format).records(records),
            _ => self.write_table(&mut Writer::new(out, format)),
        })
    }

    fn record(&self, row: &Row) -> Record {
        let [expanded, generated, largest_open] = row.effort;
        let record = Record::default()
            .with("strategy", row.strategy.key())
            .with("expanded", expanded)
            .with("generated", generated)
            .with("largest_open", largest_open)
            .with("crossings", or_minus_one(row.crossings))
            .with("shortest", row.is_shortest)
            .with("stopped", row.was_stopped);
        if self.puzzle.has_costs() { record.with("cost", or_minus_one(row.cost)) } else { record }
    }

    fn write_table(&self, writer: &mut Writer) -> io::Result<()> {
        let (puzzle, language) = (&self.puzzle, self.language);
        writer.heading(&language.say(
            words::HEADED,
            &[&language.word(words::COMPARISON), &puzzle.title_in(language)],
        ))?;
        let numbers =
            [words::EXPANDED, words::GENERATED, words::LARGEST_OPEN, words::CROSSINGS].into_iter();
        let numbers = numbers.chain(puzzle.has_costs().then(|| puzzle.measure_title()));
        let mut columns = vec![Column::text(language.word(words::STRATEGY))];
        columns.extend(numbers.map(|title| Column::number(language.word(title))));
        columns.push(Column::text(language.word(words::RESULT)));
        writer.table(&columns, || self.rows.iter().map(|row| self.cells(row)))
    }

    fn cells(&self, row: &Row) -> Vec<Cell> {
        let result = match row {
            Row { is_shortest: true, .. } => words::IS_SHORTEST,
            Row { cost: Some(_), .. } => words::NOT_SHORTEST,
            Row { was_stopped: true, .. } => words::WAS_STOPPED,
            _ => words::NONE_FOUND,
        };
        let lengths =
            std::iter::once(row.crossings).chain(self.puzzle.has_costs().then_some(row.cost));
        let mut cells = vec![cell(row.strategy.name(self.language))];
        cells.extend(
            row.effort
                .map(cell)
                .into_iter()
                .chain(lengths.map(|length| length.map_or(vec![], cell))),
        );
        cells.push(cell(self.language.word(result)));
        cells
    }
}
