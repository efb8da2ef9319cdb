//! Gives each file of `-o` its format, by its name or by `-f`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::front::destination::Destination;
pub use crate::front::targets::*;

/// Pairs each file with its format. With no file, the first of `offered` goes to standard output.
pub fn resolve(
    files: &[PathBuf],
    flag: Option<FileFormat>,
    offered: &[FileFormat],
) -> Result<Vec<Target>> {
    if files.is_empty() {
        return Ok(vec![Target::new(Path::new("-"), flag.unwrap_or(offered[0]))?]);
    }
    let named =
        files.iter().map(|path| FileFormat::of(path, offered)).collect::<Result<Vec<_>>>()?;
    // Beside a file that needs it, the flag does not conflict with the other files' extensions.
    let flag_is_needed = named.contains(&None);
    let is_csv = |path: &Path| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("csv"));
    let choose = |(path, named): (&PathBuf, Option<FileFormat>)| match (named, flag) {
        (Some(named), Some(flag)) if named != flag && !flag_is_needed => bail!(
            "-f {} conflicts with the name {}, which means {}; leave out -f or rename the file",
            flag.name(),
            path.display(),
            named.name()
        ),
        (None, Some(flag)) if is_csv(path) && !flag.is_csv() => {
            bail!("-f {} conflicts with the name {}; rename the file", flag.name(), path.display())
        }
        (Some(format), _) | (None, Some(format)) => Target::new(path, format),
        (None, None) if Destination::of(path)? == Destination::Stdout => {
            Target::new(path, offered[0])
        }
        (None, None) => bail!(
            "cannot tell the format of {}; end its name in {}, or give -f",
            path.display(),
            endings(offered)
        ),
    };
    without_repeats(files.iter().zip(named).map(choose))
}

pub fn without_repeats(targets: impl Iterator<Item = Result<Target>>) -> Result<Vec<Target>> {
    let mut kept: Vec<Target> = Vec::new();
    for target in targets {
        let target = target?;
        if !kept.iter().any(|earlier| target.repeats(earlier)) {
            kept.push(target);
        }
    }
    Ok(kept)
}

/// A parser for a `-f` that takes only some of the formats.
pub fn one_of(offered: &[FileFormat]) -> impl TypedValueParser<Value = FileFormat> + use<> {
    PossibleValuesParser::new(offered.iter().filter_map(ValueEnum::to_possible_value))
        .try_map(|name| FileFormat::from_str(&name, true))
}
