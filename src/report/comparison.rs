//! Every strategy on one puzzle, side by side.

use std::io::{self, Write};
use std::sync::Arc;

use super::json::{Object, Record};
use super::writer::{Cell, Column, Writer, cell};
use super::{ReportFormat, buffered};
use crate::error::Result;
use crate::graph::attributes::or_minus_one;
use crate::graph::{Model, Progress, StateGraph};
use crate::language::{Language, Voice, words};
use crate::search::{Search, Strategy};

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
    model: Arc<dyn Model>,
    rows: Vec<Row>,
    voice: Voice,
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
    pub fn new(space: &StateGraph, search: Search) -> Result<Self> {
        Self::new_reporting(space, search, &|_, _| {})
    }

    pub(crate) fn new_reporting(
        space: &StateGraph,
        search: Search,
        progress: Progress,
    ) -> Result<Self> {
        let row = |(done, strategy)| {
            let report = |_, _| progress(done, STRATEGIES.len() as u64);
            let trace =
                Search { strategy, ..search.trace_limit(0) }.run_reporting(space, &report)?;
            let cost = trace.solution().map(|route| space.route_cost(route));
            Ok(Row {
                strategy,
                effort: [trace.expanded(), trace.generated(), trace.largest_open()],
                crossings: trace.solution().map(|route| route.moves().len() as u64),
                cost,
                is_shortest: cost.is_some() && cost == space.least_cost(),
                was_stopped: trace.was_stopped(),
            })
        };
        let has_estimate = space.river().is_some();
        let strategies =
            STRATEGIES.into_iter().filter(|strategy| has_estimate || !strategy.is_informed());
        let rows = (0..).zip(strategies).map(row).collect::<Result<_>>()?;
        Ok(Self { model: space.model.clone(), rows, voice: space.voice(Language::default()) })
    }

    /// Sets the language of every word.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { voice: self.model.voice(language), ..self }
    }

    /// Whether any strategy found a solution.
    pub fn found_solution(&self) -> bool {
        self.rows.iter().any(|row| row.cost.is_some())
    }

    /// A sentence on the strategies that are left out, if any are.
    pub(crate) fn note(&self) -> Option<String> {
        let has_all = self.rows.iter().any(|row| row.strategy.is_informed());
        (!has_all).then(|| self.voice.word(words::NO_ESTIMATE).into())
    }

    /// Writes the table. `out` needs no buffer of its own.
    pub fn write(&self, format: ReportFormat, out: impl Write) -> io::Result<()> {
        let records = || self.rows.iter().map(|row| self.record(row));
        buffered(out, |out| match format {
            ReportFormat::Json => {
                let mut object = Object::new(out);
                object.member("title", self.model.title_in(self.voice))?;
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
        if self.model.measure().is_some() {
            record.with("cost", or_minus_one(row.cost))
        } else {
            record
        }
    }

    fn write_table(&self, writer: &mut Writer) -> io::Result<()> {
        let (model, voice) = (&self.model, self.voice);
        writer.heading(
            &voice.say(words::HEADED, &[&voice.word(words::COMPARISON), &model.title_in(voice)]),
        )?;
        let numbers =
            [words::EXPANDED, words::GENERATED, words::LARGEST_OPEN, words::CROSSINGS].into_iter();
        let numbers = numbers.chain(model.measure().map(|measure| measure.title()));
        let mut columns = vec![Column::text(voice.word(words::STRATEGY))];
        columns.extend(numbers.map(|title| Column::number(voice.word(title))));
        columns.push(Column::text(voice.word(words::RESULT)));
        writer.table(&columns, || self.rows.iter().map(|row| self.cells(row)))?;
        self.note().map_or(Ok(()), |note| writer.paragraph([note]))
    }

    fn cells(&self, row: &Row) -> Vec<Cell> {
        let result = match row {
            Row { is_shortest: true, .. } => words::IS_SHORTEST,
            Row { cost: Some(_), .. } => words::NOT_SHORTEST,
            Row { was_stopped: true, .. } => words::WAS_STOPPED,
            _ => words::NONE_FOUND,
        };
        let lengths = std::iter::once(row.crossings)
            .chain(self.model.measure().is_some().then_some(row.cost));
        let mut cells = vec![cell(row.strategy.name(self.voice))];
        cells.extend(
            row.effort
                .map(cell)
                .into_iter()
                .chain(lengths.map(|length| length.map_or(vec![], cell))),
        );
        cells.push(cell(self.voice.word(result)));
        cells
    }
}
