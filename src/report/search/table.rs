//! The trace as a table, a row per removal.

use std::io;

use super::SearchReport;
use crate::language::{Phrase, words};
use crate::report::ReportFormat;
use crate::report::writer::{Cell, Column, Writer, cell};
use crate::search::{Child, Fate, Removal, Strategy, Trace};

const OPEN_WIDTH: usize = 24;
const CLOSED_WIDTH: usize = 32;

type Entry<'a> = Box<dyn Fn(usize, &Removal) -> Cell + 'a>;

impl SearchReport<'_> {
    /// How to read the table.
    pub(in crate::report) fn key(&self) -> Vec<String> {
        let (voice, mut sentences) = (self.voice, Vec::new());
        let sorted_by = self.trace.search.strategy.sorts_by();
        sentences.extend(sorted_by.map(|value| voice.say(words::OPEN_VALUES, &[&value])));
        sentences.extend(self.compact.then(|| voice.word(words::COMPACT_KEY).into()));
        let has_stars = self.compact && any_redirected(self.trace);
        sentences.extend(has_stars.then(|| voice.word(words::STAR_KEY).into()));
        sentences
    }

    pub(in crate::report) fn write_table(&self, writer: &mut Writer) -> io::Result<()> {
        // A program that reads the CSV should find the same columns whatever happened in the run.
        let keep_empty = writer.format == ReportFormat::Csv;
        let (columns, entries): (Vec<_>, Vec<_>) = columns(self, keep_empty).into_iter().unzip();
        let row = |(index, removal)| {
            entries.iter().map(|entry| self.shortened(entry(index, removal))).collect()
        };
        writer.table(&columns, || self.trace.removals().iter().enumerate().map(row))
    }

    fn shortened(&self, mut items: Cell) -> Cell {
        if items.len() > self.cell_limit {
            let rest = items.split_off(self.cell_limit - 1);
            items.push(self.voice.say(words::SO_MANY_MORE, &[&rest.len()]));
        }
        items
    }
}

fn columns<'a>(report: &SearchReport<'a>, keep_empty: bool) -> Vec<(Column, Entry<'a>)> {
    let SearchReport { trace, voice, compact, .. } = *report;
    let (space, search) = (trace.space, trace.search);
    let titled = |title| Column::text(voice.word(title));
    let named = move |child: &Child| space.model.child_label(child.crossing(), child.state());
    let children = move |removal: &Removal, fate| {
        removal.children().iter().filter(|c| c.fate() == fate).map(named).collect()
    };
    let joining = move |child: &Child| match child.fate() {
        Fate::New => Some(named(child)),
        fate => redirection(fate).filter(|_| compact).map(|_| named(child) + "*"),
    };
    let redirected = move |removal: &Removal| -> Cell {
        let noted = |child: &Child| {
            Some(format!("{} {}", named(child), voice.word(redirection(child.fate())?)))
        };
        removal.children().iter().filter_map(noted).collect()
    };
    let new = move |_, removal: &Removal| match removal.state() {
        state if space.is_goal(state) => cell(voice.word(words::GOAL)),
        _ if removal.limit().is_some_and(|limit| removal.g() >= limit) => {
            cell(voice.word(words::AT_DEPTH_LIMIT))
        }
        _ => removal.children().iter().filter_map(joining).collect(),
    };
    let open = move |_, removal: &Removal| {
        let valued = |(&state, value)| match search.strategy.sorts_by().is_some() {
            true => format!("{}:{value}", space.state_label(state)),
            false => space.state_label(state),
        };
        removal.open().iter().zip(&removal.open_values).map(valued).collect()
    };
    let closed = move |_, removal: &Removal| {
        removal.closed().iter().map(|&state| space.state_label(state)).collect()
    };

    let shows_redirected = !compact && (keep_empty || any_redirected(trace));
    let all: [(bool, Column, Entry); 12] = [
        (true, Column::number(voice.word(words::STEP)), Box::new(|index, _| cell(index + 1))),
        (
            search.strategy == Strategy::IterativeDeepening,
            Column::number(voice.word(words::LIMIT)),
            Box::new(|_, r| r.limit().map_or(vec![], cell)),
        ),
        (true, titled(words::STATE), Box::new(|_, r| cell(space.state_label(r.state())))),
        (true, Column::number("g"), Box::new(|_, r| cell(r.cost()))),
        (
            search.strategy.is_informed(),
            Column::number("h"),
            Box::new(|_, r| r.h.map_or(vec![], cell)),
        ),
        (
            search.strategy == Strategy::AStar,
            Column::number("f"),
            Box::new(|_, r| r.f().map_or(vec![], cell)),
        ),
        (true, titled(words::NEW), Box::new(new)),
        (shows_redirected, titled(words::REDIRECTED), Box::new(move |_, r| redirected(r))),
        (!compact, titled(words::REPEATED), Box::new(move |_, r| children(r, Fate::Repeated))),
        (
            !compact,
            titled(words::ILLEGAL_CHILDREN),
            Box::new(move |_, r| children(r, Fate::Illegal)),
        ),
        (true, Column::wrapped("OPEN", OPEN_WIDTH), Box::new(open)),
        (!compact, Column::wrapped("CLOSED", CLOSED_WIDTH), Box::new(closed)),
    ];
    all.into_iter().filter_map(|(shown, column, entry)| shown.then_some((column, entry))).collect()
}

fn any_redirected(trace: &Trace) -> bool {
    trace
        .removals()
        .iter()
        .flat_map(Removal::children)
        .any(|child| redirection(child.fate()).is_some())
}

fn redirection(fate: Fate) -> Option<Phrase> {
    match fate {
        Fate::RedirectedInOpen => Some(words::SHORTER_IN_OPEN),
        Fate::RedirectedInClosed => Some(words::SHORTER_IN_CLOSED),
        Fate::Reopened => Some(words::REOPENED),
        Fate::New | Fate::Repeated | Fate::Illegal => None,
    }
}
