//! Writing results. A file is replaced only by a complete new one.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

use super::targets::Target;
use super::{Frontend, Notice, clashes};
use crate::ReportStyle;
use crate::graph::Progress;

/// A draft holds two descriptors, and macOS allows a process 256.
const MAX_OPEN_DRAFTS: usize = 50;

type Out<'a> = &'a mut (dyn Write + Send);
type Writing<'a> = Box<dyn Fn(Out, Progress) -> io::Result<()> + 'a>;

/// The files that are to be written, and what to say once they are.
#[derive(Default)]
pub struct Files<'a> {
    jobs: Vec<(Target, Writing<'a>)>,
    notices: Vec<Notice>,
}

impl<'a> Files<'a> {
    pub fn add(&mut self, target: Target, write: impl Fn(Out, Progress) -> io::Result<()> + 'a) {
        self.jobs.push((target, Box::new(write)));
    }

    pub fn add_bytes(&mut self, target: Target, bytes: impl Into<Vec<u8>>) {
        let bytes = bytes.into();
        self.add(target, move |out, _| out.write_all(&bytes));
    }

    pub fn with_report(
        mut self,
        targets: &[Target],
        write: impl Fn(ReportStyle, &mut dyn Write) -> io::Result<()> + Copy + 'a,
    ) -> Self {
        for target in targets {
            let style = target.style;
            self.add(target.clone(), move |out, _| write(style, out));
        }
        self
    }

    pub fn add_notice(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// No file is replaced unless all can be opened, and none of the `inputs` ever is.
    pub fn write(self, inputs: &[PathBuf], frontend: &impl Frontend) -> Result<()> {
        clashes::check(self.jobs.iter().map(|(target, _)| target), inputs)?;
        frontend.defer_interruption(true);
        for (target, _) in self.jobs.iter().skip(MAX_OPEN_DRAFTS) {
            target.open_draft().with_context(|| failed(target))?;
        }
        self.jobs.chunks(MAX_OPEN_DRAFTS).try_for_each(|jobs| write_together(jobs, frontend))?;
        frontend.defer_interruption(false);
        self.notices.into_iter().for_each(|notice| frontend.tell(notice));
        Ok(())
    }
}

fn failed(target: &Target) -> String {
    format!("cannot write {}", target.name())
}

/// None of these files is replaced until all are complete.
fn write_together(jobs: &[(Target, Writing)], frontend: &impl Frontend) -> Result<()> {
    let mut drafts = Vec::new();
    for (target, _) in jobs {
        drafts.push(target.open_draft().with_context(|| failed(target))?);
    }
    for (job, draft) in jobs.iter().zip(&mut drafts) {
        // Opening or writing a pipe may block for ever, so there a signal must act at once.
        frontend.defer_interruption(draft.is_some());
        match draft {
            Some(draft) => fill(job, draft, frontend),
            None => allow_closed_pipe(stream(job, frontend)),
        }
        .with_context(|| failed(&job.0))?;
    }
    for ((target, _), draft) in jobs.iter().zip(drafts) {
        draft.map_or(Ok(()), AtomicWriteFile::commit).with_context(|| failed(target))?;
    }
    Ok(())
}

fn stream(job: &(Target, Writing), frontend: &impl Frontend) -> io::Result<()> {
    if !job.0.is_stdout() {
        return fill(job, &mut File::options().append(true).open(&job.0.path)?, frontend);
    }
    let mut out = BufWriter::new(io::stdout());
    fill(job, &mut out, frontend)?;
    out.flush()
}

fn fill((target, write): &(Target, Writing), out: Out, frontend: &impl Frontend) -> io::Result<()> {
    let out = &mut Interruptible(out, frontend.interruption());
    out.write_all(target.byte_order_mark())?;
    // On a terminal the output is the sign of progress, and a bar would garble it.
    if target.is_stdout() && io::stdout().is_terminal() {
        return write(out, &|_, _| {});
    }
    frontend.during("Writing", |progress| write(out, progress))
}

/// A reader that has seen enough, such as `head`, is no failure.
fn allow_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Fails once the user has asked to stop, so that the drafts are removed.
pub struct Interruptible<'a>(pub Out<'a>, pub &'a AtomicUsize);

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
