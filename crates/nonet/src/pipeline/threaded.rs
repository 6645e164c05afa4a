//! The pipeline on threads.
//!
//! Each job travels with a channel of its own. The reader hands the sending end to the workers
//! and queues the receiving end for the writer, so order needs no sorting. Every stage stops when
//! a channel that it uses closes.

use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::{io, panic, thread};

use super::{room, take_turns};

const MAX_WORKERS: usize = 256;

type Task<Job> = (Job, SyncSender<Job>);

/// A way to start threads whose closures live for `'a`.
pub(super) trait Spawn<'a>: Copy + Send + 'a {
    /// Starts a thread, and returns a closure that joins it.
    fn start<T: Send + 'a>(
        self,
        body: impl FnOnce() -> T + Send + 'a,
    ) -> io::Result<impl FnOnce() -> thread::Result<T>>;
}

/// Threads that may outlive the call.
#[derive(Clone, Copy)]
pub(super) struct Detached;

impl Spawn<'static> for Detached {
    fn start<T: Send + 'static>(
        self,
        body: impl FnOnce() -> T + Send + 'static,
    ) -> io::Result<impl FnOnce() -> thread::Result<T>> {
        thread::Builder::new().spawn(body).map(|thread| move || thread.join())
    }
}

impl<'a> Spawn<'a> for &'a thread::Scope<'a, '_> {
    fn start<T: Send + 'a>(
        self,
        body: impl FnOnce() -> T + Send + 'a,
    ) -> io::Result<impl FnOnce() -> thread::Result<T>> {
        thread::Builder::new().spawn_scoped(self, body).map(|thread| move || thread.join())
    }
}

pub(super) fn run<'a, Job, Worker, Error>(
    threads: impl Spawn<'a>,
    workers: usize,
    read: impl FnMut(&mut Job) -> Result<bool, Error> + Send + 'a,
    new_worker: impl Fn() -> Worker + Send + Sync + 'a,
    mut write: impl FnMut(&mut Job) -> Result<(), Error>,
) -> Result<(), Error>
where
    Job: Default + Send + 'a,
    Worker: FnMut(&mut Job),
    Error: From<io::Error> + Send + 'a,
{
    // The reader is a thread too.
    let workers = room::for_threads(workers.clamp(1, MAX_WORKERS) + 1)?.saturating_sub(1);
    if workers == 0 {
        return take_turns(read, new_worker(), write);
    }
    let (task_sender, tasks) = channel();
    let (order_sender, order) = channel();
    let (recycle, used) = channel();

    // One job in hand and one waiting for each worker, one being read, and one being written.
    let jobs = Pool { used, unmade: 2 * workers + 2 };
    let (tasks, new_worker) = (Arc::new(Mutex::new(tasks)), Arc::new(new_worker));
    let shared = Arc::clone(&new_worker);
    let start_worker = move || {
        let (tasks, new_worker) = (Arc::clone(&tasks), Arc::clone(&shared));
        threads.start(move || work_on(&tasks, &*new_worker)).map(drop)
    };
    if start_worker().is_err() {
        return take_turns(read, new_worker(), write);
    }

    // Each further job brings a further worker, so a short input does not pay for all of them.
    let mut unstarted = workers - 1;
    let add_worker = move || {
        if unstarted > 0 {
            unstarted = if start_worker().is_ok() { unstarted - 1 } else { 0 };
        }
    };
    // A thread that is refused drops its closure, so `read` follows only once this one runs.
    let (hand_over, handed) = channel();
    let Ok(join_reader) = threads.start(move || {
        let read = handed.recv().expect("it is sent as soon as the thread has started");
        read_all(read, jobs, add_worker, &task_sender, &order_sender)
    }) else {
        return take_turns(read, new_worker(), write);
    };
    hand_over.send(read).ok();

    for done in order {
        let mut job = done.recv().expect("a worker panicked");
        write(&mut job)?;
        // The reader may have reached the end and need no more.
        recycle.send(job).ok();
    }
    join_reader().unwrap_or_else(|payload| panic::resume_unwind(payload))
}

/// The jobs that the reader may fill.
struct Pool<Job> {
    used: Receiver<Job>,
    unmade: usize,
}

impl<Job: Default> Pool<Job> {
    /// Prefers a used job, whose memory is already mapped. `None` once the writer has gone.
    fn take(&mut self) -> Option<Job> {
        if self.unmade == 0 {
            return self.used.recv().ok();
        }
        Some(self.used.try_recv().unwrap_or_else(|_| {
            self.unmade -= 1;
            Job::default()
        }))
    }
}

fn read_all<Job: Default, Error>(
    mut read: impl FnMut(&mut Job) -> Result<bool, Error>,
    mut jobs: Pool<Job>,
    mut add_worker: impl FnMut(),
    tasks: &Sender<Task<Job>>,
    order: &Sender<Receiver<Job>>,
) -> Result<(), Error> {
    while let Some(mut job) = jobs.take() {
        if !read(&mut job)? {
            break;
        }
        let (finish, done) = sync_channel(1);
        if order.send(done).is_err() || tasks.send((job, finish)).is_err() {
            break;
        }
        add_worker();
    }
    Ok(())
}

fn work_on<Job, Worker: FnMut(&mut Job)>(
    tasks: &Mutex<Receiver<Task<Job>>>,
    new_worker: impl Fn() -> Worker,
) {
    // Made with a task in hand, so that the writer hears of a panic here too.
    let mut worker = None;
    let next_task = || tasks.lock().ok()?.recv().ok();
    while let Some((mut job, finish)) = next_task() {
        worker.get_or_insert_with(&new_worker)(&mut job);
        if finish.send(job).is_err() {
            break;
        }
    }
}
