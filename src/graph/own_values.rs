//! Attaches a user's values to a graph's states and moves.

use petgraph::graph::EdgeIndex;
use rustc_hash::FxHashSet;
use serde_json::Value;

use super::attributes::{self, Attribute, EdgeRow, NodeRow};
use super::values::{Table, Values, as_text};
use super::{State, StateGraph};
use crate::error::{Error, Result, quoted};
use crate::language::Language::English;
use crate::sheet::Sheet;

/// How the keys of one table name states. A user's label may look like the id of another state, so
/// the keys are judged together.
pub(crate) struct KeySpelling<'a> {
    space: &'a StateGraph,
    pub may_be_ids: bool,
    /// Whether keys that may be ids are all labels too.
    may_be_labels: bool,
    /// Whether some key is the id of one state and the label of another.
    differs: bool,
}

impl<'a> KeySpelling<'a> {
    pub fn new(space: &'a StateGraph) -> Self {
        Self { space, may_be_ids: true, may_be_labels: true, differs: false }
    }

    pub fn note(&mut self, key: &str) {
        let model = &*self.space.model;
        match model.state_with_id(key).filter(|_| self.may_be_ids) {
            None => self.may_be_ids = false,
            Some(state) if self.may_be_labels => {
                let found = model.find_states(key);
                self.may_be_labels = found.iter().any(|&other| model.state_label(other) == key);
                self.differs |= found != [state];
            }
            Some(_) => {}
        }
    }

    pub fn is_ambiguous(&self) -> bool {
        self.may_be_ids && self.may_be_labels && self.differs
    }
}

impl StateGraph {
    /// The same graph with the columns of a CSV file, which formulas may name and exports write.
    ///
    /// Its rows are keyed by `id` or `label`, or for moves by `source` and `target`. Rows may be left out.
    pub fn with_values(&self, csv: &str) -> Result<Self> {
        let open = || Sheet::new(csv, &[&["id"], &["label"], &["source", "target"]]);
        let sheet = open()?;
        let keys @ [id, label, source, target] =
            ["id", "label", "source", "target"].map(|name| sheet.column(name));
        let (columns, is_of_moves) = (sheet.other_columns(&keys), source.and(target).is_some());
        if columns.is_empty() {
            return Err(Error::invalid(
                "the file has only keys; add a column of values, with its name in the first line",
            ));
        }
        let mut spelling = KeySpelling::new(self);
        open()?.for_each_row(|row| {
            let columns = if is_of_moves { &[source, target][..] } else { &[id] };
            columns.iter().for_each(|&column| spelling.note(row.text(column)));
            Ok(())
        })?;
        if spelling.is_ambiguous() && !is_of_moves && label.is_none() {
            return Err(Error::invalid(
                "the column id holds the labels of other states; call it label, or give both columns",
            ));
        }
        let are_ids = spelling.may_be_ids && !(is_of_moves && spelling.is_ambiguous());

        let (mut table, mut seen) = (Table::default(), FxHashSet::default());
        sheet.for_each_row(|row| {
            let state = |column| {
                let with_id = are_ids.then(|| self.model.state_with_id(row.text(column)));
                with_id.flatten().map_or_else(|| self.read_state(row.text(column)), Ok)
            };
            let key = match is_of_moves {
                true => {
                    self.edge_between([state(source)?, state(target)?])?.map(|edge| edge as u64)
                }
                false => Some(state(id.filter(|_| !row.text(id).is_empty()).or(label))?.0),
            };
            let Some(key) = key else { return Ok(()) };
            if !seen.insert(key) {
                return Err(Error::invalid("an earlier row has the same key; keep one"));
            }
            columns
                .iter()
                .try_for_each(|(column, name)| table.set(name, key, row.value(Some(*column))))
        })?;
        self.with_table(table, is_of_moves)
    }

    /// The same graph with one more column for its states, which formulas may name and exports write.
    pub fn with_state_values(
        &self,
        name: &str,
        values: impl IntoIterator<Item = (State, impl Into<Value>)>,
    ) -> Result<Self> {
        let values = values.into_iter().map(|(state, value)| (state.0, value.into()));
        self.with_table(Table::of(name, values)?, false)
    }

    /// The same for its moves.
    pub fn with_move_values(
        &self,
        name: &str,
        values: impl IntoIterator<Item = (EdgeIndex, impl Into<Value>)>,
    ) -> Result<Self> {
        let values = values.into_iter().filter(|(edge, _)| edge.index() < self.graph.edge_count());
        self.with_table(
            Table::of(name, values.map(|(edge, value)| (edge.index() as u64, value.into())))?,
            true,
        )
    }

    /// The edge's index. A move that ends in an illegal state has none, but is no mistake.
    pub(crate) fn edge_between(&self, [source, target]: [State; 2]) -> Result<Option<usize>> {
        let mut edges = self.node(source).into_iter().flat_map(|node| self.edges_from(node));
        match edges.find(|&edge| self.graph[self.step(edge).to] == target) {
            None if self.node(target).is_some() => {
                let [source, target] = [source, target].map(|state| self.state_label(state));
                Err(Error::invalid(format!(
                    "no move leads from {source} to {target}; leave that one out"
                )))
            }
            edge => Ok(edge),
        }
    }

    fn with_table(&self, mut table: Table, is_of_moves: bool) -> Result<Self> {
        let mut values = Values::clone(&self.values);
        let own = if is_of_moves {
            drop_known(&mut table, &attributes::of_edges(self), |edge| {
                EdgeRow::new(self, edge as usize)
            })?;
            &mut values.of_moves
        } else {
            let row = |state| NodeRow::new(self, (State(state), self.node(State(state))));
            drop_known(&mut table, &attributes::of_nodes(self, self.voice(English)), row)?;
            &mut values.of_states
        };
        own.0.retain(|old| table.0.iter().all(|new| new.name != old.name));
        own.0.extend(table.0);
        Ok(Self { values: values.into(), ..self.clone() })
    }
}

/// A file may be an export with a column added. Under the name of an attribute, other values would be lost.
fn drop_known<Row>(
    table: &mut Table,
    known: &[Attribute<Row>],
    row: impl Fn(u64) -> Row,
) -> Result<()> {
    for attribute in known {
        let Some(column) = table.0.extract_if(.., |column| column.name == attribute.name).next()
        else {
            continue;
        };
        let agrees = |(&key, given): (&u64, &Value)| {
            let own = attribute.value(&row(key));
            as_text(&own) == as_text(given) || own.is_number() && own.as_f64() == given.as_f64()
        };
        if !column.cells.iter().all(agrees) {
            let name = quoted(&column.name);
            return Err(Error::invalid(format!(
                "the graph has other values under the name {name}; rename that column"
            )));
        }
    }
    Ok(())
}
