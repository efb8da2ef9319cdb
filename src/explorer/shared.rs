//! Gives each value a number, so that the page holds it once.

use rustc_hash::FxHashMap;
use serde_json::Value;

pub struct Shared<K> {
    numbers: FxHashMap<K, usize>,
    pub values: Vec<Value>,
}

impl<K: std::hash::Hash + Eq> Shared<K> {
    pub fn new() -> Self {
        Self { numbers: FxHashMap::default(), values: Vec::new() }
    }

    pub fn number(&mut self, key: K, value: impl FnOnce() -> Value) -> usize {
        *self.numbers.entry(key).or_insert_with(|| {
            self.values.push(value());
            self.values.len() - 1
        })
    }
}
