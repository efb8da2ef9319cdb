//! An export as whole columns in memory, which a data frame takes without parsing.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Export;
use super::attributes::{Attribute, Reader};
use super::tables::Tables;
use crate::error::Result;
use crate::memory::check_memory;
use crate::space::Progress;

/// Here and in the reader's copy.
const BYTES_PER_CELL: usize = 40;
const ROWS_PER_BATCH: usize = 4096;

pub(crate) enum Values {
    Integers(Vec<i64>),
    Floats(Vec<f64>),
    Booleans(Vec<bool>),
    /// Text that differs in every row.
    Names(Vec<String>),
    /// For each row, the place of its text among the distinct ones.
    Categories(Vec<u32>, FxHashMap<Cow<'static, str>, u32>),
    /// For each edge, the row of one of its ends.
    NodeRows(Vec<u32>),
}

pub(crate) type Columns = Vec<(String, Values)>;

impl Export<'_> {
    /// The columns of the nodes, and those of the edges.
    pub(crate) fn columns(&self, progress: Progress) -> Result<[Columns; 2]> {
        let (space, tables) = (self.space, Tables::new(self));
        let (of_nodes, of_edges) = (tables.node_columns(), tables.edge_columns());
        let (states, moves) = space.size_of(self.scope);
        let cells = states as usize * (of_nodes.len() + 1) + moves as usize * (of_edges.len() + 2);
        check_memory(cells * BYTES_PER_CELL, "the table")?;

        let (mut ids, mut row_of_node) = (Vec::new(), vec![0; space.graph().node_count()]);
        let rows = tables.nodes().inspect(|row| {
            row.node.iter().for_each(|node| row_of_node[node.index()] = ids.len() as u32);
            ids.push(space.puzzle().state_id(row.state));
        });
        let mut nodes = gather(&of_nodes, rows, Some("label"), progress);
        nodes.insert(0, ("id".into(), Values::Names(ids)));

        // A million edges are of a few dozen kinds, so each kind is read once.
        let (mut sources, mut targets, mut kind_of_edge) = (Vec::new(), Vec::new(), Vec::new());
        let mut kinds = FxHashMap::default();
        let first_of_each_kind = tables.edges().filter_map(|([from, to], row)| {
            sources.push(row_of_node[from.index()]);
            targets.push(row_of_node[to.index()]);
            let next = kinds.len() as u32;
            kind_of_edge.push(*kinds.entry(row).or_insert(next));
            (kinds.len() as u32 > next).then_some(row)
        });
        let by_kind = gather(&of_edges, first_of_each_kind, None, progress);
        let mut edges = vec![
            ("source".into(), Values::NodeRows(sources)),
            ("target".into(), Values::NodeRows(targets)),
        ];
        edges
            .extend(by_kind.into_iter().map(|(name, values)| (name, values.picked(&kind_of_edge))));
        Ok([nodes, edges])
    }
}

/// `unique` names the column whose text differs in every row.
fn gather<Row>(
    table: &[Attribute<Row>],
    rows: impl Iterator<Item = Row>,
    unique: Option<&str>,
    progress: Progress,
) -> Columns {
    let empty = |Attribute { name, reader }: &Attribute<Row>| match reader {
        Reader::Int(_) | Reader::Long(_) => Values::Integers(Vec::new()),
        Reader::Float(_) => Values::Floats(Vec::new()),
        Reader::Boolean(_) => Values::Booleans(Vec::new()),
        Reader::Text(_) if unique == Some(name) => Values::Names(Vec::new()),
        Reader::Text(_) => Values::Categories(Vec::new(), FxHashMap::default()),
    };
    let mut columns: Columns =
        table.iter().map(|attribute| (attribute.name.clone(), empty(attribute))).collect();
    for (index, row) in rows.enumerate() {
        table
            .iter()
            .zip(&mut columns)
            .for_each(|(attribute, (_, values))| values.push(&attribute.reader, &row));
        if index.is_multiple_of(ROWS_PER_BATCH) {
            progress(0, 1);
        }
    }
    columns
}

impl Values {
    fn push<Row>(&mut self, reader: &Reader<Row>, row: &Row) {
        match (self, reader) {
            (Self::Integers(values), Reader::Int(read) | Reader::Long(read)) => {
                values.push(read(row))
            }
            (Self::Floats(values), Reader::Float(read)) => values.push(read(row)),
            (Self::Booleans(values), Reader::Boolean(read)) => values.push(read(row)),
            (Self::Names(values), Reader::Text(read)) => values.push(read(row).into()),
            (Self::Categories(codes, texts), Reader::Text(read)) => {
                let next = texts.len() as u32;
                codes.push(*texts.entry(read(row)).or_insert(next));
            }
            _ => unreachable!("a column has the type of its attribute"),
        }
    }

    fn picked(self, rows: &[u32]) -> Self {
        fn pick<T: Clone>(values: Vec<T>, rows: &[u32]) -> Vec<T> {
            rows.iter().map(|&row| values[row as usize].clone()).collect()
        }
        match self {
            Self::Integers(values) => Self::Integers(pick(values, rows)),
            Self::Floats(values) => Self::Floats(pick(values, rows)),
            Self::Booleans(values) => Self::Booleans(pick(values, rows)),
            Self::Names(values) => Self::Names(pick(values, rows)),
            Self::Categories(codes, texts) => Self::Categories(pick(codes, rows), texts),
            Self::NodeRows(values) => Self::NodeRows(pick(values, rows)),
        }
    }
}
