//! Streams an export's nodes and edges through a buffer, whatever the format.

use std::hash::Hash;
use std::io::{self, Write};

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use crate::graph::attributes::{EdgeRow, NodeRow};
use crate::graph::{StateGraph, Step, Tables};

const CHUNK: usize = 256 * 1024;
const RECENT_IDS: usize = 1 << 13;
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
        let (tables, model) = (self.tables, &*self.tables.space.model);
        let (mut separator, mut id) = ("", String::new());
        for row in tables.nodes() {
            id.clear();
            model.push_state_id(&mut id, row.state);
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
        joints: [&str; 3],
        mut rest: impl FnMut(&mut Vec<u8>, &EdgeRow),
    ) -> io::Result<()> {
        self.styled_edges(joints, |_, _| (), |out, row, ()| rest(out, row))
    }

    /// The same for a drawing, where the `rest` also depends on each edge's `style`. A move into an
    /// illegal state is no step.
    pub fn styled_edges<Style: Copy + Eq + Hash>(
        &mut self,
        [between, before_source, before_target]: [&str; 3],
        style: impl Fn(Option<Step>, &EdgeRow) -> Style,
        mut rest: impl FnMut(&mut Vec<u8>, &EdgeRow, Style),
    ) -> io::Result<()> {
        let tables = self.tables;
        // The first edge goes without what stands between two.
        let (mut skipped, mut ids) = (between.len(), RecentIds::new(tables.space));
        let (mut source, mut beginning) = (NodeIndex::end(), String::new());
        // A million edges share a few dozen endings, so each is formatted once.
        let mut endings = FxHashMap::<(EdgeRow, Style), Vec<u8>>::default();
        for (from, to, row) in tables.edges() {
            let style = style(to.ok().map(|to| Step { from, to, by: row.by }), &row);
            if source != from {
                source = from;
                beginning.clear();
                beginning.extend([between, before_source, ids.of(from), before_target]);
            }
            self.buffer.extend(&beginning.as_bytes()[std::mem::take(&mut skipped)..]);
            match to {
                Ok(node) => self.push(ids.of(node)),
                Err(illegal) => self.push(&tables.space.state_id(illegal)),
            }
            if let Some(ending) = endings.get(&(row, style)) {
                self.buffer.extend_from_slice(ending);
            } else {
                if endings.len() > MAX_ENDINGS {
                    endings.clear();
                }
                let start = self.buffer.len();
                rest(&mut self.buffer, &row, style);
                endings.insert((row, style), self.buffer[start..].into());
            }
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

/// Neighbouring states lead to the same few states, so an id is wanted again soon after it is made.
struct RecentIds<'a> {
    space: &'a StateGraph,
    slots: Vec<(NodeIndex, String)>,
}

impl<'a> RecentIds<'a> {
    fn new(space: &'a StateGraph) -> Self {
        Self { space, slots: vec![(NodeIndex::end(), String::new()); RECENT_IDS] }
    }

    #[inline]
    fn of(&mut self, node: NodeIndex) -> &str {
        let (owner, id) = &mut self.slots[node.index() % RECENT_IDS];
        if *owner != node {
            *owner = node;
            id.clear();
            self.space.model.push_state_id(id, self.space.graph()[node]);
        }
        id
    }
}
