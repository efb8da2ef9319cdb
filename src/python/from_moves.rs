//! Explores a graph by calling a user's Python functions, whose exceptions pass through unchanged.

use anyhow::anyhow;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};
use serde_json::Value;

use super::raise;
use crate::listed::Listing;

type Object<'py> = Bound<'py, PyAny>;

/// The arguments of `from_moves`, which Python has put in one form.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Functions<'py> {
    /// The start, and then the further states.
    seeds: Object<'py>,
    moves: Object<'py>,
    is_goal: Object<'py>,
    illegal: Option<Object<'py>>,
    label: Object<'py>,
    /// Filled with each state's number.
    numbers: Bound<'py, PyDict>,
}

impl<'py> Functions<'py> {
    /// Explores breadth-first from each seed in turn.
    pub fn explore(&self, listing: &mut Listing) -> PyResult<()> {
        let (mut states, mut expanded) = (Vec::new(), 0);
        for seed in self.seeds.try_iter()? {
            self.number_of(seed?, &mut states, listing)?;
            while let Some(state) = states.get(expanded as usize).cloned() {
                state.py().check_signals()?;
                if !listing.is_illegal(expanded) {
                    self.expand((&state, expanded), &mut states, listing)?;
                }
                expanded += 1;
            }
        }
        listing.start = Some(0);
        Ok(())
    }

    fn expand(
        &self,
        (state, from): (&Object<'py>, u32),
        states: &mut Vec<Object<'py>>,
        listing: &mut Listing,
    ) -> PyResult<()> {
        let malformed = |given: &Object| {
            raise(anyhow!(
                "moves({state:?}) gave {given:?}; it must yield (name, next_state) or (name, next_state, cost)"
            ))
        };
        let moves = self.moves.call1((state,))?;
        for item in moves.try_iter().map_err(|_| malformed(&moves))? {
            let item = item?;
            let parts = item
                .cast::<PyTuple>()
                .cloned()
                .or_else(|_| item.cast::<PyList>().map(|list| list.to_tuple()));
            let parts = parts
                .ok()
                .filter(|parts| (2..=3).contains(&parts.len()))
                .ok_or_else(|| malformed(&item))?;
            let to = self.number_of(parts.get_item(1)?, states, listing)?;
            let name = parts.get_item(0)?;
            let name = if name.is_none() { PyString::new(name.py(), "") } else { name.str()? };
            let cost = if parts.len() == 3 { cost_of(&parts.get_item(2)?) } else { Value::Null };
            listing.add_move([from, to], &name.to_string_lossy(), &cost).map_err(raise)?;
        }
        Ok(())
    }

    fn number_of(
        &self,
        state: Object<'py>,
        states: &mut Vec<Object<'py>>,
        listing: &mut Listing,
    ) -> PyResult<u32> {
        match self.numbers.get_item(&state) {
            Ok(Some(number)) => return number.extract(),
            Ok(None) => {}
            Err(error) if error.is_instance_of::<PyTypeError>(state.py()) => {
                return Err(raise(anyhow!(
                    "the state {state:?} is not hashable; use a tuple for a list, and a frozenset for a set"
                )));
            }
            Err(error) => return Err(error),
        }
        let label = self.label.call1((&state,))?.str()?;
        let number = listing.add_state(&label.to_string_lossy()).map_err(raise)?;
        listing.goals.extend(self.is_goal.call1((&state,))?.is_truthy()?.then_some(number));
        if let Some(illegal) = &self.illegal {
            let answer = illegal.call1((&state,))?;
            if answer.is_truthy()? {
                let reason = answer.extract::<&str>().unwrap_or_default();
                listing.set_illegal(number, reason).map_err(raise)?;
            }
        }
        self.numbers.set_item(&state, number)?;
        states.push(state);
        Ok(number)
    }
}

/// What is no finite number stays text, for the error to show.
fn cost_of(cost: &Object) -> Value {
    match (cost.extract::<i64>(), cost.is_none()) {
        (Ok(whole), _) => whole.into(),
        (_, true) => Value::Null,
        _ => {
            let number = cost.extract::<f64>().ok().filter(|number| number.is_finite());
            number.map_or_else(|| cost.to_string().into(), Into::into)
        }
    }
}
