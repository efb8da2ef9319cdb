//! Writing results. A file is replaced only by a complete new one.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::progress;
use super::targets::Target;
use crate::space::Progress;

type Out<'a> = &'a mut (dyn Write + Send);
type Writing<'a> = Box<dyn Fn(Out, Progress) -> io::Result<()> + 'a>;

/// A target, and what writes it.
pub struct Job<'a>(&'a Target, Writing<'a>);

impl<'a> Job<'a> {
    pub fn new(target: &'a Target, write: impl Fn(Out, Progress) -> io::Result<()> + 'a) -> Self {
        Self(target, Box::new(write))
    }

    pub fn of_bytes(target: &'a Target, bytes: impl AsRef<[u8]> + 'a) -> Self {
        Self::new(target, move |out, _| out.write_all(bytes.as_ref()))
    }

    /// With `wanted`, a CSV file begins with a byte-order mark.
    pub fn with_bom(self, wanted: bool) -> Self {
        let Self(target, write) = self;
        let mark = target.format.mark(wanted);
        Self::new(target, move |out, progress| {
            out.write_all(mark)?;
            write(out, progress)
        })
    }
}

fn print(write: &Writing) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout());
    progress::while_printing(|progress| write(&mut out, progress))?;
    out.flush()
}

/// A reader that has seen enough, such as `head`, is no failure.
fn allow_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Writes every target. No file is replaced until all are complete.
pub fn write_all(jobs: &[Job]) -> Result<()> {
    let interruption = Interruption::defer()?;
    let failed = |target: &Target| format!("cannot write {}", target.name());
    let mut drafts = Vec::new();
    for Job(target, _) in jobs {
        drafts.push(target.open_draft().with_context(|| failed(target))?);
    }
    for (Job(target, write), draft) in jobs.iter().zip(&mut drafts) {
        let write_to = |out: Out| progress::during("Writing", |bar| write(out, bar));
        // Opening or writing a pipe may block for ever, so there a signal must act at once.
        interruption.acts_at_once.store(draft.is_none(), Ordering::Relaxed);
        let open_stream = || File::options().append(true).open(&target.path);
        match draft {
            Some(draft) => write_to(&mut Interruptible(draft, &interruption.signal)),
            None if target.is_stdout() => allow_closed_pipe(print(write)),
            None => allow_closed_pipe(open_stream().and_then(|mut file| write_to(&mut file))),
        }
        .with_context(|| failed(target))?;
    }
    for (Job(target, _), draft) in jobs.iter().zip(drafts) {
        draft.map_or(Ok(()), AtomicWriteFile::commit).with_context(|| failed(target))?;
    }
    Ok(())
}

/// While it lives, Ctrl-C only makes the next write fail, so that the drafts can be removed.
/// Dropping it then ends the process as the signal would have. Declare it before the drafts, since
/// Rust drops the later variables first.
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
