//! A parser for the names of the library's options. Deriving one would put clap in its interface.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

pub use crate::front::choices::*;

pub fn named<T: Copy + Send + Sync>(choices: Choices<T>) -> impl TypedValueParser<Value = T> {
    let names = choices.iter().map(|&(name, _, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).try_map(move |name| {
        choices
            .iter()
            .find(|choice| choice.0.eq_ignore_ascii_case(&name))
            .map(|choice| choice.1)
            .ok_or("unknown name")
    })
}
