//! Columns of a user's own values, for states and for moves.

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::attributes::{Attribute, EdgeRow, NodeRow, Reader};
use crate::error::{Error, Result, quoted};

#[derive(Clone, Debug, Default)]
pub(crate) struct Values {
    /// Keyed by the state.
    pub of_states: Table,
    /// Keyed by the edge's index.
    pub of_moves: Table,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Table(pub Vec<Column>);

#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub name: String,
    /// A row without a value has no entry.
    pub cells: FxHashMap<u64, Value>,
}

impl Table {
    /// One column, which stays even if it has no value.
    pub fn of(name: &str, values: impl IntoIterator<Item = (u64, Value)>) -> Result<Self> {
        let mut table = Self(vec![Column { name: name.into(), cells: FxHashMap::default() }]);
        values.into_iter().try_for_each(|(key, value)| table.set(name, key, value))?;
        Ok(table)
    }

    pub fn set(&mut self, name: &str, key: u64, value: Value) -> Result<()> {
        if value.is_null() || value == "" {
            return Ok(());
        }
        // No export could carry a control character.
        let is_unwritable =
            |c: char| c.is_control() && !"\n\t".contains(c) || "\u{FFFE}\u{FFFF}".contains(c);
        let value = match value {
            Value::String(text) => text.replace("\r\n", "\n").into(),
            other => other,
        };
        if name.is_empty()
            || name.contains(is_unwritable)
            || value.as_str().is_some_and(|text| text.contains(is_unwritable))
        {
            let name = quoted(name);
            return Err(Error::invalid(format!(
                "the attribute {name} has no name, or holds a control character; mend it"
            )));
        }
        let place = self.0.iter().position(|column| column.name == name).unwrap_or_else(|| {
            self.0.push(Column { name: name.into(), cells: FxHashMap::default() });
            self.0.len() - 1
        });
        self.0[place].cells.insert(key, value);
        Ok(())
    }

    /// Gives each new key, from 0, the values of its `old_keys`.
    pub fn rekey(&mut self, old_keys: &[u32]) {
        for Column { cells, .. } in &mut self.0 {
            let moved = |(new, &old): (u64, &u32)| Some((new, cells.get(&old.into())?.clone()));
            *cells = (0..).zip(old_keys).filter_map(moved).collect();
        }
    }
}

impl Column {
    /// Its type is the narrowest that holds every value.
    fn attribute<Row>(&self, key: fn(&Row) -> u64) -> Attribute<'_, Row>
    where
        Row: 'static,
    {
        let cell = move |row: &Row| self.cells.get(&key(row)).unwrap_or(&Value::Null);
        let all = |test: fn(&Value) -> bool| self.cells.values().all(test);
        let reader = if all(Value::is_boolean) && !self.cells.is_empty() {
            Reader::Boolean(Box::new(move |row| cell(row).as_bool().unwrap_or_default()))
        } else if all(Value::is_i64) {
            Reader::Long(Box::new(move |row| cell(row).as_i64().unwrap_or_default()))
        } else if all(Value::is_number) {
            Reader::Float(Box::new(move |row| cell(row).as_f64().unwrap_or_default()))
        } else {
            Reader::Text(Box::new(move |row| as_text(cell(row)).into()))
        };
        let is_known = Box::new(move |row: &Row| !cell(row).is_null());
        Attribute { is_known: Some(is_known), ..Attribute::new(&self.name, reader) }
    }
}

/// A string without its quotation marks, a list as Python writes a tuple, and anything else as JSON.
pub(crate) fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => format!("({})", itertools::join(items.iter().map(as_text), ", ")),
        _ => value.to_string(),
    }
}

impl Values {
    pub fn of_nodes(&self) -> impl Iterator<Item = Attribute<'_, NodeRow>> {
        self.of_states.0.iter().map(|column| column.attribute(|row: &NodeRow| row.state.0))
    }

    pub fn of_edges(&self) -> impl Iterator<Item = Attribute<'_, EdgeRow>> {
        let index = |row: &EdgeRow| row.index.map_or(u64::MAX, |index| index as u64);
        self.of_moves.0.iter().map(move |column| column.attribute(index))
    }
}
