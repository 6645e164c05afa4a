//! Ordered parallel work on a stream: read jobs, work on them, write them in input order.
//!
//! A job is any value that holds a piece of input and room for its results. Jobs go round and
//! round, so their buffers are reused and memory is bounded: at most `2 * workers + 2` exist.
//!
//! ```
//! let mut numbers = 1..=4;
//! let mut squares = Vec::new();
//! nonet::pipeline::run(
//!     2,
//!     move |job: &mut u32| Ok(numbers.next().map(|number| *job = number).is_some()),
//!     || |job: &mut u32| *job *= *job,
//!     |job| Ok::<_, std::io::Error>(squares.push(*job)),
//! )?;
//! assert_eq!(squares, [1, 4, 9, 16]);
//! # Ok::<(), std::io::Error>(())
//! ```

use std::io;

mod crew;
#[cfg(feature = "threads")]
mod room;
mod slice;
#[cfg(feature = "threads")]
mod threaded;

pub use crew::Crew;
pub use slice::run_slice;

/// Passes every job that `read` fills through a worker and then `write`, in the order read.
///
/// - `read` refills a used or default job, and returns `false` instead at the end of the input.
/// - `new_worker` makes the closure that one thread works with, which may own scratch memory.
/// - `write` runs on the calling thread, as soon as a job and all before it are done.
///
/// `workers` is held between 1 and 256. Fewer start if the system gives no more threads, or if a
/// limit on memory leaves no room for them. With none to be had, or without the `threads` feature,
/// the stages take turns on the calling thread.
///
/// # Errors
///
/// An error from `read` is returned once the jobs before it are written. An error from `write` is
/// returned at once: threads that are blocked or busy are left to end by themselves, which is why
/// their closures cannot borrow. It is also an error if a limit on memory leaves too little to
/// work in.
///
/// # Panics
///
/// If one of the closures does.
pub fn run<Job, Worker, Error>(
    workers: usize,
    read: impl FnMut(&mut Job) -> Result<bool, Error> + Send + 'static,
    new_worker: impl Fn() -> Worker + Send + Sync + 'static,
    write: impl FnMut(&mut Job) -> Result<(), Error>,
) -> Result<(), Error>
where
    Job: Default + Send + 'static,
    Worker: FnMut(&mut Job),
    Error: From<io::Error> + Send + 'static,
{
    #[cfg(feature = "threads")]
    return threaded::run(threaded::Detached, workers, read, new_worker, write);

    #[cfg(not(feature = "threads"))]
    {
        let _ = workers;
        take_turns(read, new_worker(), write)
    }
}

/// The pipeline on the calling thread alone.
fn take_turns<Job: Default, Error>(
    mut read: impl FnMut(&mut Job) -> Result<bool, Error>,
    mut work: impl FnMut(&mut Job),
    mut write: impl FnMut(&mut Job) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut job = Job::default();
    while read(&mut job)? {
        work(&mut job);
        write(&mut job)?;
    }
    Ok(())
}
