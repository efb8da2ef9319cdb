//! Reads an operator order, in the notation of plans.

use super::cast::Cast;
use super::entries::{Entries, Entry, digit_pair};
use super::text::PlanText;
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;

const MAX_LOADS: u64 = 10_000;
const MAX_LOADS_NAMED: usize = 40;

impl Puzzle {
    /// The same puzzle with its loads tried in another order, such as `10,01,11,20,02` or
    /// `M,C,MC,MM,CC`. Every load must be named once.
    ///
    /// Operator order decides the order of edges, of solutions and of a search's steps.
    pub fn with_order(self, order: &str) -> Result<Self> {
        let loads = self.loads(MAX_LOADS).ok_or_else(|| {
            Error::too_large(format!("the puzzle has more than {MAX_LOADS} loads to put in order"))
        })?;
        let labels = |loads: &mut dyn Iterator<Item = &_>| {
            loads
                .take(MAX_LOADS_NAMED)
                .map(|&load| self.load_label(load))
                .collect::<Vec<_>>()
                .join(",")
        };
        let wrong = |problem: String| {
            Error::invalid(format!(
                "{problem}; name each load once, as in {}",
                labels(&mut loads.iter())
            ))
        };
        let cast = &Cast::new(&self);
        let source = &PlanText::new(order, cast);
        let tokens = &source.tokens(false).map_err(|error| wrong(error.to_string()))?;
        let mut entries = Entries { cast, source, tokens: tokens.tokens(), columns: None };
        let mut ordered = Vec::new();
        while let Some(first) = entries.tokens.first() {
            let entry = entries.next().transpose();
            let counts = match (digit_pair(source.text(first)), entry) {
                (Some(counts), _) => Some(counts).filter(|_| self.groups().len() == 2),
                (
                    _,
                    Ok(Some((
                        _,
                        Entry::Load(counts)
                        | Entry::Operator(counts, _)
                        | Entry::State((counts, None)),
                    ))),
                ) => Some(counts),
                _ => None,
            };
            let load = counts.and_then(|counts| counts.party(&self));
            let Some(load) = load.filter(|load| loads.contains(load)) else {
                return Err(wrong(format!(
                    "item {} is not a load of this puzzle",
                    ordered.len() + 1
                )));
            };
            if ordered.contains(&load) {
                return Err(wrong(format!("{} is named twice", self.load_label(load))));
            }
            ordered.push(load);
        }
        if ordered.len() < loads.len() {
            let missing = labels(&mut loads.iter().filter(|load| !ordered.contains(load)));
            return Err(wrong(format!("the order leaves out {missing}")));
        }
        Ok(self.with_loads_in_order(ordered))
    }
}
