//! Which format goes to which file.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::destination::Destination;

/// Every format that some command writes.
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
    Tikz,
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
    #[value(alias = "tex")]
    Latex,
}

use FileFormat::*;

/// The formats that each kind of command offers. The first is its default.
pub const FOR_EXPORTS: &[FileFormat] =
    &[Dot, Json, Graphml, NodesCsv, EdgesCsv, Svg, Pdf, Png, Tikz];
pub const FOR_FIGURES: &[FileFormat] = &[Svg, Dot, Pdf, Png, Tikz];
pub const FOR_REPORTS: &[FileFormat] = &[Text, Markdown, Latex, Csv, Json];

impl FileFormat {
    fn endings(self) -> &'static [&'static str] {
        match self {
            Dot => &[".dot", ".gv"],
            Json => &[".json"],
            Graphml => &[".graphml"],
            NodesCsv => &["nodes.csv"],
            EdgesCsv => &["edges.csv"],
            Svg => &[".svg"],
            Pdf => &[".pdf"],
            Png => &[".png"],
            Tikz => &[".tex", ".tikz"],
            Text => &[".txt"],
            Markdown => &[".md", ".markdown"],
            Csv => &[".csv"],
            Latex => &[".tex"],
        }
    }

    pub fn is_csv(self) -> bool {
        matches!(self, NodesCsv | EdgesCsv | Csv)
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
        let format = offered.iter().find(named).copied();
        if format.is_none() && FOR_EXPORTS.iter().any(|format| named(&format)) {
            bail!(
                "{} names a format that this command does not write; end its name in {}, or use `rivercross export`",
                path.display(),
                endings(offered)
            );
        }
        Ok(format)
    }
}

/// A file to write, or standard output.
pub struct Target {
    /// As the user wrote it.
    pub path: PathBuf,
    pub format: FileFormat,
    pub destination: Destination,
}

impl Target {
    pub fn new(path: &Path, format: FileFormat) -> Result<Self> {
        Ok(Self { path: path.into(), format, destination: Destination::of(path)? })
    }

    /// For a command that has one format, and so takes a file of any name.
    pub fn for_text(path: Option<&Path>) -> Result<Self> {
        Self::new(path.unwrap_or(Path::new("-")), Text)
    }

    pub fn is_stdout(&self) -> bool {
        self.destination == Destination::Stdout
    }

    pub fn is_file(&self) -> bool {
        matches!(self.destination, Destination::File(_))
    }

    pub fn name(&self) -> String {
        if self.is_stdout() { "standard output".into() } else { self.path.display().to_string() }
    }

    fn repeats(&self, other: &Self) -> bool {
        self.path == other.path
            || self.is_stdout() && other.is_stdout() && self.format == other.format
    }
}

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

pub fn endings(formats: &[FileFormat]) -> String {
    let dotted = |format: &FileFormat| format!(".{}", format.endings()[0].trim_start_matches('.'));
    formats.iter().map(dotted).collect::<Vec<_>>().join(", ")
}

/// A parser for a `-f` that takes only some of the formats.
pub fn one_of(offered: &[FileFormat]) -> impl TypedValueParser<Value = FileFormat> + use<> {
    PossibleValuesParser::new(offered.iter().filter_map(ValueEnum::to_possible_value))
        .try_map(|name| FileFormat::from_str(&name, true))
}
