//! Long work that Ctrl-C can stop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, panic, thread};

use pyo3::prelude::*;

const POLL: Duration = Duration::from_millis(50);
/// The pipeline starts no more, and work is divided by this number.
const MAX_WORKERS: usize = 256;

/// Set once the caller no longer wants the result.
#[derive(Default)]
pub struct Stop(AtomicBool);

impl Stop {
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// An error once set, which ends a pipeline early.
    pub fn check(&self) -> io::Result<()> {
        if self.is_set() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    }

    /// Whether to give up: on being stopped, or `timeout` seconds from now.
    pub fn or_after(&self, timeout: Option<f64>) -> impl Fn() -> bool + Sync {
        let deadline = timeout
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
            .and_then(|timeout| Instant::now().checked_add(timeout));
        move || self.is_set() || deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Runs `work` without the GIL. If a signal's handler raises, stops it and returns that error.
///
/// Python runs handlers only on its main thread, so the work moves to another while this one polls.
/// If the system gives no thread, the work is done on this one, and signals wait for its end.
pub fn watch<T: Send>(py: Python<'_>, work: impl FnOnce(&Stop) -> T + Send) -> PyResult<T> {
    let (stop, work) = (&Stop::default(), &Mutex::new(Some(work)));
    py.detach(|| {
        thread::scope(|scope| {
            let (alive, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _alive = alive;
                take(work)(stop)
            });
            let Ok(worker) = worker else { return Ok(take(work)(stop)) };
            wait(&ended).inspect_err(|_| stop.0.store(true, Ordering::Relaxed))?;
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })
}

/// As [`watch`], for work that cannot be stopped but always ends: it is left to finish alone.
pub fn abandon_on_signal<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    py.detach(|| {
        let (alive, ended) = mpsc::channel::<()>();
        let work = Arc::new(Mutex::new(Some(work)));
        let shared = Arc::clone(&work);
        let worker = thread::Builder::new().spawn(move || {
            let _alive = alive;
            take(&shared)()
        });
        let Ok(worker) = worker else { return Ok(take(&work)()) };
        wait(&ended)?;
        Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

/// Work waits in a slot, since a thread that is refused drops what it was given.
fn take<Work>(slot: &Mutex<Option<Work>>) -> Work {
    slot.lock().ok().and_then(|mut slot| slot.take()).expect("only one thread does the work")
}

/// Runs the handlers of signals until the sender is dropped, or one of them raises.
fn wait(ended: &Receiver<()>) -> PyResult<()> {
    while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
        // A daemon thread may outlive the interpreter.
        Python::try_attach(|py| py.check_signals()).transpose()?;
    }
    Ok(())
}

/// The number of workers, where 0 asks for one on each core.
pub fn workers(threads: usize) -> usize {
    match threads {
        0 => thread::available_parallelism().map_or(1, usize::from),
        _ => threads.min(MAX_WORKERS),
    }
}
