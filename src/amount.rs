//! A number that may be a fraction, as people and programs get it.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::Value;

/// Past nine decimals, 0.1 + 0.2 would differ from 0.3.
const STEPS_PER_UNIT: f64 = 1e9;
/// From here on a float has no such decimals, and from `MAX_WHOLE` on not every whole number.
const MAX_ROUNDED: f64 = 1e6;
const MAX_WHOLE: f64 = 1e15;
const MIN_PLAIN: f64 = 1e-4;
const DIGITS_SHOWN: i32 = 3;

/// Never NaN. People see three significant digits, or all of its whole part.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) struct Amount(pub f64);

impl Eq for Amount {}

impl Amount {
    /// Without the errors that arithmetic leaves, so that equal sums are a tie.
    pub fn rounded(value: f64) -> Self {
        let is_rounded = value.abs() < MAX_ROUNDED && value.fract() != 0.0;
        Self(
            if is_rounded { (value * STEPS_PER_UNIT).round() / STEPS_PER_UNIT } else { value }
                + 0.0,
        )
    }

    pub fn plus(self, cost: u64) -> Self {
        Self::rounded(self.0 + cost as f64)
    }

    pub fn whole(self) -> Option<i64> {
        (self.0.fract() == 0.0 && self.0.abs() < MAX_WHOLE).then_some(self.0 as i64)
    }

    /// A whole number that sorts as the amount does.
    pub fn key(self) -> i64 {
        let size = self.0.abs().to_bits() as i64;
        if self.0 < 0.0 { -size } else { size }
    }

    pub fn from_key(key: i64) -> Self {
        Self(f64::from_bits(key.unsigned_abs()).copysign(key as f64))
    }

    /// With every digit, for a sentence whose point is a small difference.
    pub fn in_full(self) -> String {
        if self.0.is_finite() { self.0.to_string() } else { self.to_string() }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, size) = (self.0, self.0.abs());
        if let Some(whole) = self.whole() {
            return write!(f, "{whole}");
        } else if size.is_infinite() {
            return f.write_str("∞");
        } else if !(MIN_PLAIN..MAX_WHOLE).contains(&size) {
            return write!(f, "{value:.2e}");
        }
        let decimals = (DIGITS_SHOWN - 1 - size.log10().floor() as i32).max(1) as usize;
        f.write_str(format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.'))
    }
}

/// A whole number has no decimal point, and infinity is null.
impl From<Amount> for Value {
    fn from(amount: Amount) -> Self {
        amount.whole().map_or(amount.0.into(), Into::into)
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Value::from(*self).serialize(serializer)
    }
}
