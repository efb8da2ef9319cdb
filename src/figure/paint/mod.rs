//! The painters. They write a scene as it is, and decide nothing about it.

pub mod dot;
#[cfg(feature = "paint")]
mod fonts;
pub mod inline;
#[cfg(feature = "paint")]
pub mod pages;
pub mod svg;
pub mod tikz;

use std::io::{self, BufWriter, Write};

pub fn buffered(
    out: impl Write,
    paint: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    paint(&mut out)?;
    out.flush()
}

/// To a hundredth of a point. Adding zero turns -0 into 0.
fn round(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}
