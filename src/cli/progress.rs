//! A progress bar on standard error, for work that lasts over a second.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::graph::Progress;

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// Patience counts from the start of the command, which may be made of several short jobs.
static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);

pub fn start_clock() {
    LazyLock::force(&STARTED);
}

/// Runs `job`, which may report how far it is. Until it does, only a spinner shows.
pub fn during<T>(what: &'static str, job: impl FnOnce(Progress) -> T) -> T {
    if !io::stderr().is_terminal() {
        return job(&|_, _| {});
    }
    let style = |template| ProgressStyle::with_template(template).expect("a valid template");
    let bar = &ProgressBar::hidden().with_message(what).with_style(style("{spinner} {msg}"));
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if bar.is_hidden() && STARTED.elapsed() > PATIENCE {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let _running = running;
        job(&|done, total| {
            if bar.length().is_none() {
                bar.set_length(total);
                bar.set_style(style("{spinner} {msg} {wide_bar} {percent:>3}%"));
            }
            bar.set_position(done);
        })
    })
}
