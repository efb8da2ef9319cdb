//! Saving results. As on the command line, a file is replaced only by a complete new one.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use clap::ValueEnum;

use super::options::Options;
use crate::front::clashes;
use crate::front::painted::Painted;
use crate::front::targets::{FileFormat, Target, endings};
use crate::space::Progress;

impl Options {
    /// The file `path=`, in the format that `format=` or its name asks for.
    pub fn target(&self, offered: &[FileFormat]) -> Result<Target> {
        let path = Path::new(self.text("path")?.unwrap_or_default());
        let format = self
            .format(offered)?
            .map_or_else(|| FileFormat::of(path, offered), |format| Ok(Some(format)))?;
        let Some(format) = format else {
            bail!(
                "cannot tell the format of {}; end its name in {}, or give format=",
                path.display(),
                endings(offered)
            );
        };
        Target::new(path, format)
    }

    pub fn format(&self, offered: &[FileFormat]) -> Result<Option<FileFormat>> {
        let names: Vec<_> = offered.iter().map(|format| format.name()).collect();
        let find = |name| {
            let format =
                FileFormat::from_str(name, true).ok().filter(|format| offered.contains(format));
            format.ok_or_else(|| anyhow!("format= must be one of {}, not {name}", names.join(", ")))
        };
        self.text("format")?.map(find).transpose()
    }
}

/// Writes all the `targets` or none. `write` is told which by its index. `input` is never replaced.
pub fn save(
    targets: &[&Target],
    input: Option<&Path>,
    progress: Progress,
    write: impl Fn(usize, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    clashes::check(targets.iter().copied(), input)?;
    let mut drafts = Vec::new();
    for (index, target) in targets.iter().enumerate() {
        let failed = || format!("cannot write {}", target.name());
        let mut draft = target
            .open_draft()
            .with_context(failed)?
            .context("it is no file")
            .with_context(failed)?;
        write(index, &mut Heeding(&mut draft, progress))?;
        drafts.push(draft);
    }
    progress(1, 1);
    drafts.into_iter().try_for_each(|draft| Ok(draft.commit()?))
}

/// Returns the warnings.
pub fn save_painted(
    painted: Painted,
    input: Option<&Path>,
    progress: Progress,
) -> Result<Vec<String>> {
    let targets: Vec<_> = painted.targets().collect();
    save(&targets, input, progress, |index, out| Ok(out.write_all(&painted.files[index].1)?))?;
    Ok(painted.warnings)
}

/// Reports progress before each write, which is where abandoned work stops.
pub struct Heeding<'a>(pub &'a mut dyn Write, pub Progress<'a>);

impl Write for Heeding<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A buffer flushes as it is dropped, and unwinding twice would end the process.
        if !std::thread::panicking() {
            self.1(0, 1);
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
