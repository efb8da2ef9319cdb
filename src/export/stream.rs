//! Streams an export's nodes and edges through a buffer, whatever the format.

use std::io::{self, Write};

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use super::attributes::{EdgeRow, NodeRow};
use super::tables::Tables;

const CHUNK: usize = 256 * 1024;
const MAX_ENDINGS: usize = 10_000;

pub(super) struct Stream<'a> {
    pub tables: &'a Tables<'a>,
    /// What is not yet written. Formats append to it.
    pub buffer: Vec<u8>,
    out: &'a mut dyn Write,
    report_rows: &'a dyn Fn(u64),
    rows_written: u64,
}

impl<'a> Stream<'a> {
    pub fn new(
        tables: &'a Tables<'a>,
        out: &'a mut dyn Write,
        report_rows: &'a dyn Fn(u64),
    ) -> Self {
        Self { tables, buffer: Vec::new(), out, report_rows, rows_written: 0 }
    }

    pub fn push(&mut self, text: &str) {
        self.buffer.extend(text.as_bytes());
    }

    /// Writes each node as `before_id`, its id and `rest`, with `between` separating two nodes.
    pub fn nodes(
        &mut self,
        [between, before_id]: [&str; 2],
        mut rest: impl FnMut(&mut Vec<u8>, &NodeRow),
    ) -> io::Result<()> {
        let (tables, puzzle) = (self.tables, self.tables.space.puzzle());
        let (mut separator, mut id) = ("", String::new());
        for row in tables.nodes() {
            id.clear();
            puzzle.push_state_id(&mut id, row.state);
            for text in [std::mem::replace(&mut separator, between), before_id, &id] {
                self.push(text);
            }
            rest(&mut self.buffer, &row);
            self.end_row()?;
        }
        Ok(())
    }

    /// Writes each edge as its two ids, each after its own text, and then `rest`.
    pub fn edges(
        &mut self,
        [between, before_source, before_target]: [&str; 3],
        rest: impl Fn(&mut Vec<u8>, &EdgeRow),
    ) -> io::Result<()> {
        let (tables, puzzle, graph) =
            (self.tables, self.tables.space.puzzle(), self.tables.space.graph());
        let (mut separator, mut ends, mut source) = ("", String::new(), (NodeIndex::end(), 0));
        // A million edges share a few dozen endings, so each is formatted once.
        let mut endings = FxHashMap::<EdgeRow, Vec<u8>>::default();
        for ([from, to], row) in tables.edges() {
            if source.0 != from {
                ends.clear();
                ends.push_str(before_source);
                puzzle.push_state_id(&mut ends, graph[from]);
                ends.push_str(before_target);
                source = (from, ends.len());
            }
            ends.truncate(source.1);
            puzzle.push_state_id(&mut ends, graph[to]);
            self.push(std::mem::replace(&mut separator, between));
            self.push(&ends);

            if endings.len() > MAX_ENDINGS {
                endings.clear();
            }
            self.buffer.extend_from_slice(endings.entry(row).or_insert_with(|| {
                let mut ending = Vec::new();
                rest(&mut ending, &row);
                ending
            }));
            self.end_row()?;
        }
        Ok(())
    }

    fn end_row(&mut self) -> io::Result<()> {
        self.rows_written += 1;
        if self.buffer.len() >= CHUNK {
            self.out.write_all(&self.buffer)?;
            self.buffer.clear();
            (self.report_rows)(self.rows_written);
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.out.write_all(&self.buffer)?;
        self.out.flush()
    }
}
