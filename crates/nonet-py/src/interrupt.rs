//! Long work that Ctrl-C can stop.

use std::cell::{Cell, OnceCell};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, panic, thread};

use nonet::{Stop, Stopped};
use pyo3::prelude::*;

const POLL: Duration = Duration::from_millis(50);
/// The pipeline starts no more, and work is divided by this number.
const MAX_WORKERS: usize = 256;

/// Runs `work` on this thread, without the GIL. Its [`Stop`] runs the handlers of signals now and
/// then. If one raises, that error is returned.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(Stop) -> Result<T, Stopped> + Send,
) -> PyResult<T> {
    py.detach(|| {
        let (polled, raised) = (Cell::new(None), OnceCell::new());
        let outcome = work(&|| {
            let now = Instant::now();
            let last = polled.get().unwrap_or(now);
            let is_due = now - last >= POLL && raised.get().is_none();
            polled.set(Some(if is_due { now } else { last }));
            if is_due && let Err(error) = run_handlers() {
                _ = raised.set(error);
            }
            raised.get().is_some()
        });
        raised.into_inner().map_or_else(|| Ok(outcome.expect("only an error stops it")), Err)
    })
}

/// The same stop, which also says so `timeout` seconds from now.
pub fn or_after(stop: impl Fn() -> bool, timeout: Option<f64>) -> impl Fn() -> bool {
    let deadline = timeout
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .and_then(|timeout| Instant::now().checked_add(timeout));
    move || stop() || deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

/// A [`Stop`] that workers on several threads can ask.
pub type SharedStop<'a> = &'a (dyn Fn() -> bool + Sync);

/// An error once stopped, which ends a pipeline early.
pub fn check(stop: Stop) -> io::Result<()> {
    if stop() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}

/// As [`interruptible`], for work that waits for other threads.
///
/// Python runs handlers only on its main thread, so the work moves to another while this one polls.
/// If the system gives no thread, the work is done on this one, and signals wait for its end.
pub fn watch<T: Send>(py: Python<'_>, work: impl FnOnce(SharedStop) -> T + Send) -> PyResult<T> {
    let (is_stopped, work) = (AtomicBool::new(false), &Mutex::new(Some(work)));
    let stop = &|| is_stopped.load(Ordering::Relaxed);
    py.detach(|| {
        thread::scope(|scope| {
            let (alive, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _alive = alive;
                take(work)(stop)
            });
            let Ok(worker) = worker else { return Ok(take(work)(stop)) };
            wait(&ended).inspect_err(|_| is_stopped.store(true, Ordering::Relaxed))?;
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })
}

/// As [`watch`], for a read, which cannot be stopped: it is left to finish alone.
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
        run_handlers()?;
    }
    Ok(())
}

fn run_handlers() -> PyResult<()> {
    // A daemon thread may outlive the interpreter.
    Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))
}

/// The number of workers, where 0 asks for one on each core.
pub fn workers(threads: usize) -> usize {
    match threads {
        0 => thread::available_parallelism().map_or(1, usize::from),
        _ => threads.min(MAX_WORKERS),
    }
}
