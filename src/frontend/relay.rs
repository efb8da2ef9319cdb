//! Writes on a second thread, so that formatting and writing overlap.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};

const PIECES_IN_FLIGHT: usize = 4;

/// Passes all that `produce` writes on to `out`. Each write is handed over whole, so they should
/// be large.
pub fn relay(
    out: &mut (dyn Write + Send),
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let (full, to_write) = mpsc::sync_channel::<Vec<u8>>(PIECES_IN_FLIGHT);
    let (written, empty) = mpsc::channel();
    std::thread::scope(|scope| {
        let writer = std::thread::Builder::new().spawn_scoped(scope, move || {
            for piece in to_write {
                out.write_all(&piece)?;
                let _ = written.send(piece);
            }
            out.flush()
        })?;
        let produced = produce(&mut Sender { full, empty });
        // The writer's error is the cause; the producer only learns that the writer has stopped.
        writer.join().expect("writing does not panic").and(produced)
    })
}

struct Sender {
    full: SyncSender<Vec<u8>>,
    empty: Receiver<Vec<u8>>,
}

impl Write for Sender {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut piece = self.empty.try_recv().unwrap_or_default();
        bytes.clone_into(&mut piece);
        self.full.send(piece).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
