//! The trace as a table, a row per removal.

use std::io;

use super::SearchReport;
use crate::language::{Language, Phrase, words};
use crate::report::ReportFormat;
use crate::report::writer::{Cell, Column, Writer, cell};
use crate::search::{Child, Fate, Removal, Strategy, Trace};

const OPEN_WIDTH: usize = 24;
const CLOSED_WIDTH: usize = 32;

type Entry<'a> = Box<dyn Fn(usize, &Removal) -> Cell + 'a>;

pub fn write(report: &SearchReport, writer: &mut Writer) -> io::Result<()> {
    let SearchReport { trace, language, .. } = *report;
    writer.heading(&trace.title(language))?;
    let sorted_by = match trace.search.strategy {
        Strategy::Greedy => Some("h"),
        Strategy::AStar => Some("f"),
        _ => None,
    };
    let key = sorted_by.map(|value| language.say(words::OPEN_VALUES, &[&value]));
    writer.paragraph(trace.settings_in_words(language).into_iter().chain(key))?;
    // A program that reads the CSV should find the same columns whatever happened in the run.
    let (columns, entries): (Vec<_>, Vec<_>) =
        columns(trace, language, writer.format == ReportFormat::Csv).into_iter().unzip();
    let row = |(index, removal)| entries.iter().map(|entry| entry(index, removal)).collect();
    writer.table(&columns, || trace.removals().iter().enumerate().map(row))?;
    report.conclusion().into_iter().try_for_each(|sentence| writer.paragraph([sentence]))
}

fn columns<'a>(trace: &'a Trace, language: Language, keep_empty: bool) -> Vec<(Column, Entry<'a>)> {
    let (puzzle, search) = (trace.space.puzzle(), trace.search);
    let titled = |title| Column::text(language.word(title));
    let named = move |child: &Child| {
        format!("{} {}", puzzle.move_label(child.crossing()), puzzle.state_label(child.state()))
    };
    let children = move |removal: &Removal, fate| {
        removal.children().iter().filter(|c| c.fate() == fate).map(named).collect()
    };
    let redirected = move |removal: &Removal| -> Cell {
        let noted = |child: &Child| {
            Some(format!("{} {}", named(child), language.word(redirection(child.fate())?)))
        };
        removal.children().iter().filter_map(noted).collect()
    };
    let new = move |_, removal: &Removal| match removal.state() {
        state if state == puzzle.goal() => cell(language.word(words::GOAL)),
        _ if search.depth_limit == Some(removal.g()) => cell(language.word(words::AT_DEPTH_LIMIT)),
        _ => children(removal, Fate::New),
    };
    let open = move |_, removal: &Removal| {
        let valued = |(&state, value)| match search.strategy.is_informed() {
            true => format!("{}:{value}", puzzle.state_label(state)),
            false => puzzle.state_label(state),
        };
        removal.open().iter().zip(&removal.open_values).map(valued).collect()
    };
    let closed = move |_, removal: &Removal| {
        removal.closed().iter().map(|&state| puzzle.state_label(state)).collect()
    };

    let any_redirected =
        keep_empty || trace.removals().iter().any(|removal| !redirected(removal).is_empty());

    let all: [(bool, Column, Entry); 11] = [
        (true, Column::number(language.word(words::STEP)), Box::new(|index, _| cell(index + 1))),
        (true, titled(words::STATE), Box::new(|_, r| cell(puzzle.state_label(r.state())))),
        (true, Column::number("g"), Box::new(|_, r| cell(r.g()))),
        (
            search.strategy.is_informed(),
            Column::number("h"),
            Box::new(|_, r| r.h().map_or(vec![], cell)),
        ),
        (
            search.strategy == Strategy::AStar,
            Column::number("f"),
            Box::new(|_, r| r.f().map_or(vec![], cell)),
        ),
        (true, titled(words::NEW), Box::new(new)),
        (any_redirected, titled(words::REDIRECTED), Box::new(move |_, r| redirected(r))),
        (true, titled(words::REPEATED), Box::new(move |_, r| children(r, Fate::Repeated))),
        (true, titled(words::ILLEGAL_CHILDREN), Box::new(move |_, r| children(r, Fate::Illegal))),
        (true, Column::wrapped("OPEN", OPEN_WIDTH), Box::new(open)),
        (true, Column::wrapped("CLOSED", CLOSED_WIDTH), Box::new(closed)),
    ];
    all.into_iter().filter_map(|(shown, column, entry)| shown.then_some((column, entry))).collect()
}

fn redirection(fate: Fate) -> Option<Phrase> {
    match fate {
        Fate::RedirectedInOpen => Some(words::SHORTER_IN_OPEN),
        Fate::RedirectedInClosed => Some(words::SHORTER_IN_CLOSED),
        Fate::Reopened => Some(words::REOPENED),
        Fate::New | Fate::Repeated | Fate::Illegal => None,
    }
}
