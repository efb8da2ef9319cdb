//! Which format goes to which file.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Every format that some command writes to a file.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FileFormat {
    Dot,
    Json,
    Graphml,
    NodesCsv,
    EdgesCsv,
    Svg,
    Pdf,
    Png,
}

impl FileFormat {
    pub const FOR_FIGURES: &[Self] = &[Self::Svg, Self::Dot, Self::Pdf, Self::Png];

    fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Dot => &[".dot", ".gv"],
            Self::Json => &[".json"],
            Self::Graphml => &[".graphml"],
            Self::NodesCsv => &["nodes.csv"],
            Self::EdgesCsv => &["edges.csv"],
            Self::Svg => &[".svg"],
            Self::Pdf => &[".pdf"],
            Self::Png => &[".png"],
        }
    }

    pub fn is_csv(self) -> bool {
        matches!(self, Self::NodesCsv | Self::EdgesCsv)
    }

    pub fn name(self) -> String {
        self.to_possible_value().map_or_else(String::new, |value| value.get_name().into())
    }

    /// The format, of those `offered`, that a file's name asks for. `None` if it asks for none.
    pub fn of(path: &Path, offered: &[Self]) -> Result<Option<Self>> {
        let name = path.to_string_lossy().to_lowercase();
        let ends_in = |ending: &&str| {
            name.strip_suffix(ending).is_some_and(|stem| {
                ending.starts_with('.') || !stem.ends_with(|c: char| c.is_ascii_alphabetic())
            })
        };
        let named = |format: &&Self| format.endings().iter().any(ends_in);
        match Self::value_variants().iter().find(named) {
            Some(format) if !offered.contains(format) => {
                bail!("{} names a data format; use `rivercross export` for it", path.display())
            }
            format => Ok(format.copied()),
        }
    }
}

/// Pairs each file with its format. With no file, the first of `offered` goes to standard output.
pub fn resolve<'a>(
    files: &'a [PathBuf],
    flag: Option<FileFormat>,
    offered: &[FileFormat],
) -> Result<Vec<(&'a Path, FileFormat)>> {
    if files.is_empty() {
        return Ok(vec![(Path::new("-"), flag.unwrap_or(offered[0]))]);
    }
    let is_new = |&(index, path): &(usize, &PathBuf)| !files[..index].contains(path);
    let files: Vec<_> = files.iter().enumerate().filter(is_new).map(|(_, path)| path).collect();
    let named =
        files.iter().map(|path| FileFormat::of(path, offered)).collect::<Result<Vec<_>>>()?;
    // Beside a file that needs it, the flag does not conflict with the other files' extensions.
    let flag_is_needed = named.contains(&None);
    let is_csv = |path: &Path| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("csv"));
    let choose = |(path, named): (&'a PathBuf, Option<FileFormat>)| match (named, flag) {
        (Some(named), Some(flag)) if named != flag && !flag_is_needed => bail!(
            "-f {} conflicts with the name {}, which means {}; leave out -f or rename the file",
            flag.name(),
            path.display(),
            named.name()
        ),
        (None, Some(flag)) if is_csv(path) && !flag.is_csv() => {
            bail!("-f {} conflicts with the name {}; rename the file", flag.name(), path.display())
        }
        (Some(format), _) | (None, Some(format)) => Ok((path.as_path(), format)),
        (None, None) if path == "-" => Ok((path.as_path(), offered[0])),
        (None, None) => bail!(
            "cannot tell the format of {}; end its name in {}, or give -f",
            path.display(),
            endings(offered)
        ),
    };
    files.into_iter().zip(named).map(choose).collect()
}

pub fn endings(formats: &[FileFormat]) -> String {
    let dotted = |format: &FileFormat| format!(".{}", format.endings()[0].trim_start_matches('.'));
    formats.iter().map(dotted).collect::<Vec<_>>().join(", ")
}

/// A parser for a `-f` that takes only some of the formats.
pub fn one_of<T>(offered: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: ValueEnum + Send + Sync + 'static,
{
    PossibleValuesParser::new(offered.iter().filter_map(T::to_possible_value))
        .try_map(|name| T::from_str(&name, true))
}
