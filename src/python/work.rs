//! Runs long work without the interpreter's lock, so that Ctrl-C is heard.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;

use super::raise;
use crate::space::Progress;

const PATIENCE: Duration = Duration::from_millis(50);

/// The job has a thread of its own. After Ctrl-C this returns at once, and the job unwinds when it
/// next reports its progress.
pub fn work<T: Send + 'static>(
    py: Python,
    job: impl FnOnce(Progress) -> anyhow::Result<T> + Send + 'static,
) -> PyResult<T> {
    let (is_abandoned, (finish, finished)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
    let seen_by_job = is_abandoned.clone();
    let stop_if_abandoned = move |_, _| {
        if seen_by_job.load(Ordering::Relaxed) {
            resume_unwind(Box::new(()));
        }
    };
    thread::Builder::new().spawn(move || finish.send(job(&stop_if_abandoned)))?;

    py.detach(move || {
        loop {
            match finished.recv_timeout(PATIENCE) {
                Ok(outcome) => return outcome.map_err(raise),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(raise(anyhow::anyhow!("the work stopped on an internal fault")));
                }
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                    .inspect_err(|_| is_abandoned.store(true, Ordering::Relaxed))?,
            }
        }
    })
}
