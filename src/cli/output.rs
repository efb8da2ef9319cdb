//! Writing results. A file is replaced only by a complete new one.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::progress;
use crate::space::Progress;

/// Writes to standard output.
pub fn print(
    write: impl FnOnce(&mut (dyn Write + Send), Progress) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::new(io::stdout());
    let written =
        progress::while_printing(|progress| write(&mut out, progress)).and_then(|()| out.flush());
    allow_closed_pipe(written).context("cannot write to standard output")
}

/// A reader that has seen enough, such as `head`, is no failure.
fn allow_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Writes each file with `write`, or standard output for `-`. No file is replaced until all are
/// complete.
pub fn write_files<T>(
    files: &[(&Path, T)],
    write: impl Fn(&T, &mut (dyn Write + Send), Progress) -> io::Result<()>,
) -> Result<()> {
    let interruption = Interruption::defer()?;
    let failed = |path: &Path| format!("cannot write {}", path.display());
    let mut drafts = Vec::new();
    for &(path, _) in files {
        drafts.push(open_draft(path).with_context(|| failed(path))?);
    }
    for ((path, content), draft) in files.iter().zip(&mut drafts) {
        let write_to = |out: &mut (dyn Write + Send)| {
            progress::during("Writing", |bar| write(content, out, bar))
        };
        // Opening or writing a pipe may block for ever, so there a signal must act at once.
        interruption.acts_at_once.store(draft.is_none(), Ordering::Relaxed);
        match draft {
            Some(draft) => write_to(&mut Interruptible(draft, &interruption.signal)),
            None if *path == "-" => Ok(print(|out, bar| write(content, out, bar))?),
            None => allow_closed_pipe(
                File::options()
                    .append(true)
                    .create(true)
                    .open(path)
                    .and_then(|mut file| write_to(&mut file)),
            ),
        }
        .with_context(|| failed(path))?;
    }
    for ((path, _), draft) in files.iter().zip(drafts) {
        draft.map_or(Ok(()), AtomicWriteFile::commit).with_context(|| failed(path))?;
    }
    Ok(())
}

/// A file that will replace `path`; `None` for a pipe or device, which must be written directly.
fn open_draft(path: &Path) -> Result<Option<AtomicWriteFile>> {
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        bail!("it is a folder; name a file");
    }
    let Ok(existing) =
        fs::metadata(path).map(Some).or_else(|_| fs::symlink_metadata(path).map(|_| None))
    else {
        if path == "-" {
            return Ok(None);
        }
        path.parent().map_or(Ok(()), fs::create_dir_all).context("its folder cannot be made")?;
        return Ok(Some(AtomicWriteFile::open(path)?));
    };
    // `/dev/stdout` and `/dev/fd/3` may lead to a regular file that the shell has already opened.
    let is_descriptor = path.starts_with("/dev/fd") || path.parent() == Some(Path::new("/dev"));
    match existing {
        Some(folder) if folder.is_dir() => bail!("it is a folder; name a file"),
        Some(file) if file.is_file() && !is_descriptor && path != "-" => {
            File::options().append(true).open(path)?;
            Ok(Some(AtomicWriteFile::open(fs::canonicalize(path)?)?))
        }
        _ => Ok(None),
    }
}

/// Holds back Ctrl-C until the drafts are removed, which happens first because they are dropped first.
struct Interruption {
    acts_at_once: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

impl Interruption {
    fn defer() -> io::Result<Self> {
        let this = Self { acts_at_once: Arc::default(), signal: Arc::default() };
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_default(signal, this.acts_at_once.clone())?;
            signal_hook::flag::register_usize(signal, this.signal.clone(), signal as usize)?;
        }
        Ok(this)
    }
}

impl Drop for Interruption {
    fn drop(&mut self) {
        self.acts_at_once.store(true, Ordering::Relaxed);
        if let signal @ 1.. = self.signal.load(Ordering::Relaxed) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

struct Interruptible<'a>(&'a mut AtomicWriteFile, &'a AtomicUsize);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.1.load(Ordering::Relaxed) {
            0 => self.0.write(bytes),
            _ => Err(io::Error::other("interrupted")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
