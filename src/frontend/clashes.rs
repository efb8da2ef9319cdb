//! Refuses an output that would destroy an input or another output.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use same_file::Handle;

use super::destination::Destination;
use super::input;
use super::targets::Target;

/// Call this before any work. `-` among the `inputs` is standard input.
pub fn check<'a>(targets: impl IntoIterator<Item = &'a Target>, inputs: &[PathBuf]) -> Result<()> {
    let inputs: Vec<_> =
        inputs.iter().map(|path| (path, existing_file(path, Handle::stdin))).collect();
    let outputs: Vec<_> = targets.into_iter().map(Output::new).collect();
    for (index, output) in outputs.iter().enumerate() {
        if let Some((input, _)) = inputs.iter().find(|(_, file)| output.is(file)) {
            let (output, input) = (&output.name, input::name(input));
            bail!("writing {output} would destroy the input, {input}; choose another name");
        }
        if let Some(other) = outputs[..index].iter().find(|other| output.clashes_with(other)) {
            let (first, second) = (&other.name, &output.name);
            bail!("{first} and {second} lead to the same place; give each output its own name");
        }
    }
    Ok(())
}

/// The hash of a handle. Hundreds of frames cannot all keep their files open.
type Identity = u64;

struct Output {
    name: String,
    /// The file that it replaces or creates; `None` if it only adds to a stream.
    replaces: Option<PathBuf>,
    /// The file that is there now, which hard links and redirections may share.
    existing: Option<Identity>,
}

impl Output {
    fn new(target: &Target) -> Self {
        let (path, replaces) = match &target.destination {
            Destination::File(real) => (real.as_path(), Some(as_compared(real))),
            Destination::Stdout => (Path::new("-"), None),
            Destination::Stream => (target.path.as_path(), None),
        };
        Self { name: target.name(), replaces, existing: existing_file(path, Handle::stdout) }
    }

    fn is(&self, file: &Option<Identity>) -> bool {
        self.existing.is_some() && self.existing == *file
    }

    fn clashes_with(&self, other: &Self) -> bool {
        match (&self.replaces, &other.replaces) {
            (None, None) => false,
            // One may also be the folder that the other needs.
            (Some(a), Some(b)) if a.starts_with(b) || b.starts_with(a) => true,
            _ => self.is(&other.existing),
        }
    }
}

/// Only regular files count: a terminal serves as both input and output, and a pipe may block.
fn existing_file(path: &Path, standard: fn() -> io::Result<Handle>) -> Option<Identity> {
    let handle = match path == "-" {
        true => standard().ok(),
        false => path.is_file().then(|| Handle::from_path(path).ok())?,
    };
    let is_regular = |handle: &Handle| handle.as_file().metadata().is_ok_and(|data| data.is_file());
    handle
        .filter(is_regular)
        .map(|handle| BuildHasherDefault::<DefaultHasher>::new().hash_one(handle))
}

fn as_compared(path: &Path) -> PathBuf {
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    if ignores_case { path.to_string_lossy().to_lowercase().into() } else { path.into() }
}
