//! Reading a user's text file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// Reads a file, or standard input for `-`, as UTF-8 or as its byte-order mark says.
pub fn read(path: &Path, max_bytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    let mut read_from = |source: &mut dyn Read| source.take(max_bytes + 1).read_to_end(&mut bytes);
    let read = if path == "-" {
        read_from(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read_from(&mut file))
    };
    let name = name(path);
    if read.with_context(|| format!("cannot read {name}"))? as u64 > max_bytes {
        bail!("{name} is too large; the limit is {} MB", max_bytes / 1_000_000);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(offset) = text
        .find([char::REPLACEMENT_CHARACTER, '\0'])
        .filter(|&at| malformed || text[at..].starts_with('\0'))
    {
        let fault = crate::Error::invalid("this is not UTF-8 text; save the file as UTF-8");
        bail!("{name}: {}", fault.at(&text, offset));
    }
    Ok(text.into_owned())
}
