//! What the names in a formula mean, at a state and for a move.

use petgraph::graph::NodeIndex;

use super::attributes::{self, Attribute, EdgeRow, NodeRow, Reader};
use super::{Extras, State, StateGraph, Variable};
use crate::error::{Error, Result, quoted};
use crate::formula::{DivisionByZero, Formula};
use crate::language::Language::English;
use crate::memory::check_memory;

/// In these, -1 means that there is no value.
const DISTANCES: [&str; 5] = ["depth", "to_goal", "cost_from_start", "cost_to_goal", "component"];
/// A count that is written as text, since it may have thousands of digits.
const COUNT_AS_TEXT: &str = "paths_through";

/// The things that a formula is worked out for: states, or moves.
struct Rows<'a, Key, Row> {
    keys: &'a [Key],
    /// The user's own columns. They come first, so that none is hidden.
    columns: Vec<Attribute<'a, Row>>,
    /// These need only the key, and so are quick.
    variables: Vec<Variable<'a, Key>>,
    attributes: Vec<Attribute<'a, Row>>,
}

impl<Key: Copy, Row> Rows<'_, Key, Row> {
    fn names(&self) -> Vec<&str> {
        let columns = self.columns.iter().map(|column| column.name.as_str());
        let variables = self.variables.iter().map(|variable| variable.0.as_str());
        columns.chain(variables).chain(self.attributes.iter().map(|a| a.name.as_str())).collect()
    }

    /// The attribute or else the variable with this place among the names.
    fn meaning(&self, name: usize) -> std::result::Result<&Attribute<'_, Row>, &Variable<'_, Key>> {
        let Some(later) = name.checked_sub(self.columns.len()) else {
            return Ok(&self.columns[name]);
        };
        self.variables
            .get(later)
            .map_or_else(|| Ok(&self.attributes[later - self.variables.len()]), Err)
    }

    fn text_column(&self, name: usize) -> Option<&Attribute<'_, Row>> {
        let is_text =
            |a: &&Attribute<Row>| matches!(a.reader, Reader::Text(_)) && a.name != COUNT_AS_TEXT;
        self.meaning(name).ok().filter(is_text)
    }

    fn evaluate(
        &self,
        formula: &Formula,
        row: impl Fn(usize) -> Row,
        place: impl Fn(usize) -> String,
    ) -> Result<Vec<f64>> {
        check_memory(self.keys.len() * size_of::<f64>(), "the formula")?;
        let names = self.names();
        let bound = formula.bind(&names)?;
        bound.check_names(|name| {
            let column = self.text_column(name)?;
            let mut cells = (0..self.keys.len()).map(|index| column.value(&row(index)));
            let example =
                cells.find(|cell| cell.as_str().is_some_and(|text| text.parse::<f64>().is_err()));
            let (column, example) =
                (quoted(&column.name), example.map(|cell| format!(", such as {cell}")));
            Some(format!(
                "{column} holds text{}; give it numbers, or name it alone as a note",
                example.unwrap_or_default()
            ))
        })?;
        let (mut block, mut rows) = (0..0, Vec::new());
        let values =
            bound.evaluate(self.keys.len(), |name, range, values| match self.meaning(name) {
                Err((_, read)) => values
                    .iter_mut()
                    .zip(&self.keys[range])
                    .for_each(|(value, &key)| *value = read(key)),
                Ok(attribute) => {
                    if block != range {
                        rows.clear();
                        rows.extend(range.clone().map(&row));
                        block = range;
                    }
                    let is_distance = DISTANCES.contains(&attribute.name.as_str())
                        && attribute.is_known.is_none();
                    for (value, row) in values.iter_mut().zip(&rows) {
                        let number = attribute.number(row);
                        *value = if is_distance && number < 0.0 { f64::NAN } else { number };
                    }
                }
            });
        values.map_err(|DivisionByZero { row }| {
            let (formula, place) = (quoted(formula.text()), place(row));
            Error::invalid(format!(
                "{formula} divides by zero at {place}; change the divisor, as in max(1, ...)"
            ))
        })
    }

    /// The extras take work, so they are added only if the formula names one.
    fn needs_extras(&self, formula: &Formula, extras: &[&str]) -> Result<bool> {
        let own = self.names();
        let bound = formula.bind(&[&own, extras].concat())?;
        Ok(bound.used().iter().any(|&name| name >= own.len()))
    }
}

impl StateGraph {
    /// The value of a formula such as `m + c - 2b` or `depth + to_goal` at each node of the
    /// [`graph`](Self::graph). A missing value is NaN.
    pub fn evaluate(&self, formula: &str) -> Result<Vec<f64>> {
        let states: Vec<_> = self.graph.node_weights().copied().collect();
        self.at_states(&Formula::parse(formula)?, &states, NodeIndex::new)
    }

    pub(crate) fn at_nodes(&self, formula: &Formula, nodes: &[NodeIndex]) -> Result<Vec<f64>> {
        let states: Vec<_> = nodes.iter().map(|&node| self.graph[node]).collect();
        self.at_states(formula, &states, |index| nodes[index])
    }

    fn at_states(
        &self,
        formula: &Formula,
        states: &[State],
        node: impl Fn(usize) -> NodeIndex,
    ) -> Result<Vec<f64>> {
        let extras;
        let mut rows = self.state_rows(states);
        if rows.needs_extras(formula, &Extras::OF_NODES)? {
            extras = self.checked_extras()?;
            rows.attributes.extend(extras.of_nodes());
        }
        let row = |index| NodeRow::new(self, (states[index], Some(node(index))));
        rows.evaluate(formula, row, |index| self.state_label(states[index]))
    }

    /// Each node's cell, if the formula is only the name of a column of text.
    pub(crate) fn texts_by_node(&self, formula: &Formula) -> Option<Vec<String>> {
        let rows = self.state_rows(&[]);
        let name = formula.as_name().and(formula.bind(&rows.names()).ok())?.used()[0];
        let column = rows.text_column(name)?;
        let cell =
            |node: NodeIndex| column.value(&NodeRow::new(self, (self.graph[node], Some(node))));
        Some(
            self.graph
                .node_indices()
                .map(|node| cell(node).as_str().unwrap_or_default().into())
                .collect(),
        )
    }

    fn state_rows<'a>(&'a self, keys: &'a [State]) -> Rows<'a, State, NodeRow> {
        Rows {
            keys,
            columns: self.values.of_nodes().collect(),
            variables: self.model.variables().0,
            attributes: attributes::of_nodes(self, self.voice(English)),
        }
    }

    /// The value for each of the edges with these indices.
    pub(crate) fn at_edges(&self, formula: &Formula, edges: &[usize]) -> Result<Vec<f64>> {
        let extras;
        let moves: Vec<_> = edges.iter().map(|&edge| self.step(edge).by).collect();
        let mut variables = self.model.variables().1;
        variables.push(("cost".into(), Box::new(|step| self.cost(step) as f64)));
        let mut rows = Rows {
            keys: &moves,
            columns: self.values.of_edges().collect(),
            variables,
            attributes: attributes::of_edges(self),
        };
        if rows.needs_extras(formula, &Extras::OF_NODES[..Extras::OF_EDGES])? {
            extras = self.checked_extras()?;
            rows.attributes.extend(extras.of_edges());
        }
        let row = |index: usize| EdgeRow::new(self, edges[index]);
        let place = |index: usize| {
            let step = self.step(edges[index]);
            format!(
                "the move {} from {}",
                self.move_label(step.by),
                self.state_label(self.graph[step.from])
            )
        };
        rows.evaluate(formula, row, place)
    }

    fn checked_extras(&self) -> Result<Extras<'_>> {
        Extras::check(self).map(|()| Extras::new(self))
    }
}
