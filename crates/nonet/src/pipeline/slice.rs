//! The pipeline on input that is already in memory.

use std::io;

/// Like [`run`](super::run), for the chunks of a slice, and with closures that may borrow.
///
/// A worker turns each chunk of `chunk_length` items (at least 1; the last may be shorter) into an
/// output. `write` takes the outputs in order, on the calling thread. One worker, or one chunk,
/// starts no thread.
///
/// ```
/// let (numbers, mut sums) = ([1, 2, 3, 4, 5], Vec::new());
/// nonet::pipeline::run_slice(
///     2,
///     &numbers,
///     2,
///     || |chunk: &[u32]| chunk.iter().sum::<u32>(),
///     |sum| Ok::<_, std::io::Error>(sums.push(sum)),
/// )?;
/// assert_eq!(sums, [3, 7, 5]);
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// An error from `write` stops the work early, and is returned once the busy workers have finished
/// their chunks. It is also an error if a limit on memory leaves too little for several chunks.
///
/// # Panics
///
/// If one of the closures does.
pub fn run_slice<Item, Output, Worker, Error>(
    workers: usize,
    items: &[Item],
    chunk_length: usize,
    new_worker: impl Fn() -> Worker + Sync,
    mut write: impl FnMut(Output) -> Result<(), Error>,
) -> Result<(), Error>
where
    Item: Sync,
    Output: Send,
    Worker: FnMut(&[Item]) -> Output,
    Error: From<io::Error> + Send,
{
    let mut chunks = items.chunks(chunk_length.max(1));
    match workers.min(chunks.len()) {
        #[cfg(feature = "threads")]
        workers @ 2.. => std::thread::scope(|scope| {
            super::threaded::run(
                scope,
                workers,
                |(chunk, _): &mut (&[Item], Option<Output>)| {
                    Ok(chunks.next().map(|next| *chunk = next).is_some())
                },
                {
                    let new_worker = &new_worker;
                    move || {
                        let mut work = new_worker();
                        move |(chunk, output): &mut (&[Item], _)| *output = Some(work(chunk))
                    }
                },
                |(_, output)| write(output.take().expect("a worker has made the output")),
            )
        }),
        _ => {
            // A short call needs little, and should not pay for asking.
            #[cfg(feature = "threads")]
            if chunks.len() > 1 {
                super::room::for_threads(0)?;
            }
            let mut work = new_worker();
            chunks.try_for_each(|chunk| write(work(chunk)))
        }
    }
}
