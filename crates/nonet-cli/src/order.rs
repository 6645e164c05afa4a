//! Runs the generator through the library's pipeline, in batches that adapt to its speed.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use nonet::generate::{Generator, Request};
use nonet::report::{self, Format, Page};
use nonet::{Solver, pipeline};

use crate::stream::Stream;
use crate::stream::progress::Progress;

/// Enough to keep the solver's lanes full for nearly all of a batch.
const LARGEST_BATCH: u64 = 1 << 14;
/// Long enough for thousands of common puzzles, and short for someone who watches.
const BATCH_TIME: Duration = Duration::from_millis(500);
/// A small batch may have been lucky, so the next is at most this many times larger.
const GROWTH: f64 = 8.0;

/// The puzzles to make. The request must be a possible one.
pub struct Order {
    pub request: Request,
    pub numbers: Range<u64>,
    pub format: Format,
    pub deadline: Option<Instant>,
}

#[derive(Default)]
struct Job {
    numbers: Range<u64>,
    found: u64,
    page: Page,
}

/// What the pipeline's threads share.
struct Run {
    order: Order,
    batch: AtomicU64,
    /// Ends the searches that a failed write leaves behind.
    is_over: AtomicBool,
}

impl Order {
    /// Writes the puzzles that are found in time, in order, and returns how many they were.
    pub fn fill(self, stream: &mut Stream) -> Result<u64> {
        let (backend, workers, output) = (stream.backend, stream.workers, &mut stream.output);
        let mut frame = Page::default();
        report::generated(&mut Solver::with_backend(backend), &[], self.format, &mut frame);
        output.write(frame.header())?;

        let mut left = self.numbers.clone();
        let progress = Progress::towards(left.end - left.start);
        let run = Arc::new(Run { order: self, batch: 1.into(), is_over: false.into() });
        let (for_reader, for_workers) = (Arc::clone(&run), Arc::clone(&run));
        let read = move |job: &mut Job| {
            let share = (left.end - left.start).div_ceil(workers as u64);
            let end = left.start + for_reader.batch.load(Ordering::Relaxed).min(share);
            (job.numbers, left.start) = (left.start..end, end);
            Ok(!job.numbers.is_empty() && !for_reader.gives_up())
        };
        let new_worker = move || {
            let (run, mut solver) = (Arc::clone(&for_workers), Solver::with_backend(backend));
            let mut generator = Generator::new(&run.order.request).expect("it was checked");
            move |job: &mut Job| run.work(&mut generator, &mut solver, job)
        };
        let mut found = 0;
        let outcome = pipeline::run(workers, read, new_worker, |job| -> Result<()> {
            found += job.found;
            progress.count(found);
            if output.is_terminal() {
                progress.suspend(|| output.write(job.page.text()))
            } else {
                output.write(job.page.text())
            }
        });
        run.is_over.store(true, Ordering::Relaxed);
        drop(progress);
        outcome.and_then(|()| output.write(frame.footer())).map(|()| found)
    }
}

impl Run {
    fn gives_up(&self) -> bool {
        self.is_over.load(Ordering::Relaxed)
            || self.order.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn work(&self, generator: &mut Generator, solver: &mut Solver, job: &mut Job) {
        let (start, format) = (Instant::now(), self.order.format);
        let made = generator.puzzles(solver, job.numbers.clone(), &|| self.gives_up());
        let numbered = job.numbers.clone().zip(made);
        let found: Vec<_> = numbered.filter_map(|(number, made)| Some((number, made?))).collect();
        job.found = found.len() as u64;
        job.page.clear();
        report::generated(solver, &found, format, &mut job.page);
        // Pencil marks are over ten times the size of a line.
        let largest = if format == Format::Pencil { LARGEST_BATCH / 8 } else { LARGEST_BATCH };
        self.batch.store(next_batch(job.found, start.elapsed()).min(largest), Ordering::Relaxed);
    }
}

/// The size of a batch, given the time that an earlier one took.
fn next_batch(size: u64, time: Duration) -> u64 {
    ((size as f64 * BATCH_TIME.div_duration_f64(time).min(GROWTH)) as u64).max(1)
}

#[test]
fn batches_grow_while_they_are_quick_and_shrink_at_once() {
    assert_eq!(next_batch(1, Duration::ZERO), 8);
    assert_eq!(next_batch(1000, Duration::from_millis(250)), 2000);
    assert_eq!(next_batch(1, Duration::from_millis(300)), 1);
    assert_eq!(next_batch(64, Duration::from_secs(600)), 1);
}
