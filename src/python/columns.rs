//! Hands a column to Python in one piece: its kind, its values as bytes, and its texts.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::export::columns::Values;

/// The name, the kind, the bytes and the texts.
pub type Column<'py> = (String, &'static str, Bound<'py, PyByteArray>, Vec<String>);

pub fn hand_over(py: Python, (name, values): (String, Values)) -> PyResult<Column> {
    let (kind, bytes, texts) = match values {
        Values::Integers(values) => ("integers", packed(py, &values, i64::to_ne_bytes), Vec::new()),
        Values::Floats(values) => ("floats", packed(py, &values, f64::to_ne_bytes), Vec::new()),
        Values::Booleans(values) => {
            ("booleans", packed(py, &values, |value| [value.into()]), Vec::new())
        }
        Values::Names(names) => ("names", Ok(PyByteArray::new(py, &[])), names),
        Values::NodeRows(rows) => ("node_rows", packed(py, &rows, u32::to_ne_bytes), Vec::new()),
        Values::Categories(codes, texts) => {
            let mut texts = Vec::from_iter(texts);
            texts.sort_unstable_by_key(|&(_, code)| code);
            let texts = texts.into_iter().map(|(text, _)| text.into()).collect();
            ("categories", packed(py, &codes, u32::to_ne_bytes), texts)
        }
    };
    Ok((name, kind, bytes?, texts))
}

fn packed<'py, T: Copy, const N: usize>(
    py: Python<'py>,
    values: &[T],
    bytes_of: impl Fn(T) -> [u8; N],
) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, N * values.len(), |buffer| {
        buffer
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(values)
            .for_each(|(bytes, &value)| *bytes = bytes_of(value));
        Ok(())
    })
}
