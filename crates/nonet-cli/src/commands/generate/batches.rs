//! Runs the generator through the library's pipeline, in batches that adapt to its speed.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use anyhow::Result;
use nonet::generate::{Generator, Request, VariantGenerator, VariantRequest, next_batch};
use nonet::report::{self, Format, Page};
use nonet::{Backend, Solver, pipeline};

use crate::stream::Stream;
use crate::stream::progress::Progress;

/// Pencil marks are over ten times the size of a line, so their batches are kept smaller.
const LARGEST_PENCIL_BATCH: u64 = 1 << 11;
/// A variant's line can take kilobytes, and nothing is gained by making many at once.
const LARGEST_VARIANT_BATCH: u64 = 1 << 8;

/// A request that is known to be possible.
pub enum Order {
    Classic(Request),
    Variant(VariantRequest),
}

/// What a thread keeps from batch to batch.
enum Worker {
    Classic(Box<(Generator, Solver)>),
    Variant(VariantGenerator),
}

/// The puzzles to make.
pub struct Batches {
    pub order: Order,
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
    batches: Batches,
    batch: AtomicU64,
    /// Ends the searches that a failed write leaves behind.
    is_over: AtomicBool,
}

impl Order {
    fn worker(&self, backend: Backend) -> Worker {
        let worker = match self {
            Self::Classic(request) => Generator::new(request).map(|generator| {
                Worker::Classic(Box::new((generator, Solver::with_backend(backend))))
            }),
            Self::Variant(request) => VariantGenerator::new(request).map(Worker::Variant),
        };
        worker.expect("it was checked")
    }
}

impl Batches {
    /// Writes the puzzles that are found in time, in order, and returns how many they were.
    pub fn write(self, stream: &mut Stream) -> Result<u64> {
        let (backend, workers, output) = (stream.backend, stream.workers, &mut stream.output);
        let mut frame = Page::default();
        report::generated(&mut Solver::with_backend(backend), &[], self.format, &mut frame);
        output.write(frame.header())?;

        let mut left = self.numbers.clone();
        let progress = Progress::towards(left.end - left.start);
        let run = Arc::new(Run { batches: self, batch: 1.into(), is_over: false.into() });
        let (for_reader, for_workers) = (Arc::clone(&run), Arc::clone(&run));
        let read = move |job: &mut Job| {
            let share = (left.end - left.start).div_ceil(workers as u64);
            let end = left.start + for_reader.batch.load(Ordering::Relaxed).min(share);
            (job.numbers, left.start) = (left.start..end, end);
            Ok(!job.numbers.is_empty() && !for_reader.should_stop())
        };
        let new_worker = move || {
            let run = Arc::clone(&for_workers);
            let mut worker = run.batches.order.worker(backend);
            move |job: &mut Job| run.work(&mut worker, job)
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
    fn should_stop(&self) -> bool {
        self.is_over.load(Ordering::Relaxed)
            || self.batches.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn work(&self, worker: &mut Worker, job: &mut Job) {
        let (start, format, stop) = (Instant::now(), self.batches.format, || self.should_stop());
        let (numbers, page) = (job.numbers.clone(), &mut job.page);
        page.clear();
        let largest = match worker {
            Worker::Classic(classic) => {
                let (generator, solver) = &mut **classic;
                let numbered = numbers.clone().zip(generator.puzzles(solver, numbers, &stop));
                let found: Vec<_> =
                    numbered.filter_map(|(number, made)| Some((number, made?))).collect();
                job.found = found.len() as u64;
                report::generated(solver, &found, format, page);
                if format == Format::Pencil { LARGEST_PENCIL_BATCH } else { u64::MAX }
            }
            Worker::Variant(generator) => {
                job.found = report::generated_variants(generator, numbers, format, &stop, page);
                LARGEST_VARIANT_BATCH
            }
        };
        self.batch.store(next_batch(job.found, start.elapsed()).min(largest), Ordering::Relaxed);
    }
}
