//! Reads an operator order, in the notation of plans.

use rustc_hash::FxHashMap;

use super::entries::{Entries, Entry, digit_pair};
use super::spelling::Spelling;
use super::tokens::Source;
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::space;

const MAX_LOADS: u64 = 10_000;

impl Puzzle {
    /// The same puzzle with its loads tried in another order, such as `10,01,11,20,02` or
    /// `M,C,MC,MM,CC`. Every load must be named once.
    ///
    /// Operator order decides the order of edges, of solutions and of a search's steps.
    pub fn with_order(mut self, order: &str) -> Result<Self> {
        let loads = space::loads(&self, MAX_LOADS).ok_or_else(|| {
            Error::too_large(format!("the puzzle has more than {MAX_LOADS} loads to put in order"))
        })?;
        let labels = |loads: &mut dyn Iterator<Item = &_>| {
            loads.take(40).map(|&load| self.load_label(load)).collect::<Vec<_>>().join(",")
        };
        let wrong = |problem: String| {
            Error::invalid(format!(
                "{problem}; name each load once, as in {}",
                labels(&mut loads.iter())
            ))
        };
        let (source, spelling) = (&Source::new(order), &Spelling::new(&self));
        let tokens = &source.tokens(false).map_err(|error| wrong(error.to_string()))?;
        let mut entries = Entries { puzzle: &self, source, spelling, tokens };
        let mut places = FxHashMap::default();
        while let Some(&first) = entries.tokens.first() {
            let entry = entries.next().transpose();
            let counts = match (digit_pair(source.text(first)), entry) {
                (Some(counts), _) => counts,
                (
                    _,
                    Ok(Some((
                        _,
                        Entry::Load(counts)
                        | Entry::Operator(counts, _)
                        | Entry::State(counts, None),
                    ))),
                ) => counts,
                _ => Vec::new(),
            };
            let counts: Vec<_> =
                counts.into_iter().map(|count| count.try_into().unwrap_or(u32::MAX)).collect();
            let place = places.len() as u64;
            let Some(load) = self.party(&counts).filter(|load| loads.contains(load)) else {
                return Err(wrong(format!("item {} is not a load of this puzzle", place + 1)));
            };
            if places.insert(load, place).is_some() {
                return Err(wrong(format!("{} is named twice", self.load_label(load))));
            }
        }
        if places.len() < loads.len() {
            let missing = labels(&mut loads.iter().filter(|load| !places.contains_key(load)));
            return Err(wrong(format!("the order leaves out {missing}")));
        }
        self.load_places = places;
        Ok(self)
    }
}
