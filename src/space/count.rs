//! Counting shortest paths without listing them.

use std::fmt;

use num_bigint::BigUint;

use super::{Progress, StateSpace};
use crate::language::{Language, words};

const EXACT_DIGITS: u32 = 10_000;
/// How many digits of a count are shown before it is rounded: in a report, and in a figure's heading.
pub(crate) const ALL_DIGITS: usize = usize::MAX;
pub(crate) const HEADING_DIGITS: usize = 15;
const LAYERS_PER_PROGRESS_REPORT: u32 = 64;

/// The number of shortest paths: exact up to 10,000 digits.
///
/// It displays as a decimal number, or as `>1e10000` past that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathCount(Option<BigUint>);

impl PathCount {
    /// Each state's count is the sum of its predecessors', so two layers are enough.
    pub(super) fn of(space: &StateSpace, progress: Progress) -> Self {
        let (Some(start), Some(crossings)) = (space.start(), space.crossings()) else {
            return Self(Some(BigUint::ZERO));
        };
        let ceiling = BigUint::from(10_u8).pow(EXACT_DIGITS);
        let (mut layer, mut next) = (vec![(start, BigUint::from(1_u8))], Vec::new());
        let mut arrivals = Vec::new();
        for depth in 0..crossings {
            for (place, &(node, _)) in layer.iter().enumerate() {
                let onward = space.successors(node).filter(|&to| space.is_shortest_step(node, to));
                arrivals.extend(onward.map(|to| (to, place)));
            }
            arrivals.sort_unstable();
            next.extend(arrivals.chunk_by(|a, b| a.0 == b.0).map(|ways| {
                let first = layer[ways[0].1].1.clone();
                (ways[0].0, ways[1..].iter().fold(first, |sum, way| sum + &layer[way.1].1))
            }));
            if next.iter().any(|(_, count)| *count >= ceiling) {
                return Self(None);
            }
            std::mem::swap(&mut layer, &mut next);
            next.clear();
            arrivals.clear();
            if depth.is_multiple_of(LAYERS_PER_PROGRESS_REPORT) {
                progress(depth.into(), crossings.into());
            }
        }
        Self(layer.pop().map(|(_, count)| count))
    }

    /// The count, if it fits in 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.as_ref()?.try_into().ok()
    }

    /// How many digits the count has; `None` past 10,000.
    pub(crate) fn digits(&self) -> Option<u64> {
        self.0.as_ref().map(|count| count.to_string().len() as u64)
    }

    /// The count for a sentence, rounded down to two figures if it has more than `digits` digits.
    pub(crate) fn in_words(&self, digits: usize, language: Language) -> String {
        match self.0.as_ref().map(BigUint::to_string) {
            None => language.say(words::MORE_THAN, &[&format!("1e{EXACT_DIGITS}")]),
            Some(exact) if exact.len() <= digits => exact,
            Some(long) => {
                let rounded = format!("{}.{}e{}", &long[..1], &long[1..2], long.len() - 1);
                language.say(words::ABOUT, &[&rounded])
            }
        }
    }
}

impl fmt::Display for PathCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(count) => count.fmt(f),
            None => write!(f, ">1e{EXACT_DIGITS}"),
        }
    }
}
