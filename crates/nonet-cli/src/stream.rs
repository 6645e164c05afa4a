//! Runs a command's inputs through the library's pipeline.

use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::{thread, vec};

use anyhow::Result;
use nonet::format::{Chunk, Form, Parser, Reader, Records};
use nonet::report::Page;
use nonet::{Backend, Solver, pipeline};

use crate::args::Common;
use crate::input::{Input, Inputs};
use crate::message;
use crate::output::Output;
use crate::status::Status;

const LARGEST_CHUNK: usize = 1 << 20;
const SMALLEST_CHUNK: usize = 1 << 10;
/// The input that all workers together have in hand. With the jobs that wait, their records and
/// the wordiest output, memory comes to about 15 times this.
const INPUT_IN_HAND: usize = 3 << 20;
/// More would only divide the input into chunks too small to fill the engine's lanes.
const MAX_WORKERS: usize = 256;

/// What every command over many puzzles needs.
pub struct Stream {
    backend: Backend,
    workers: usize,
    pub output: Output,
}

#[derive(Default)]
struct Job {
    input_name: String,
    chunk: Chunk,
    page: Page,
    messages: String,
    status: Status,
}

impl Stream {
    pub fn open(common: &Common, backend: Backend) -> Result<Self> {
        let threads = common.threads.or_else(|| thread::available_parallelism().ok());
        let workers = threads.map_or(1, NonZeroUsize::get).min(MAX_WORKERS);
        Ok(Self { backend, workers, output: Output::open(common.output.as_deref())? })
    }

    /// Writes the page that `report` makes of each chunk, and returns the worst status.
    pub fn run(
        mut self,
        inputs: Inputs,
        form: Form,
        report: impl Fn(&mut Solver, &Records<'_>, &mut Page) -> Status + Copy + Send + Sync + 'static,
    ) -> Result<Status> {
        let mut source = Source {
            inputs: inputs.into_list().into_iter(),
            name: String::new(),
            reader: None,
            form,
            workers: self.workers,
            // Drawn grids are ten times their input, and no terminal keeps up anyway.
            largest_chunk: LARGEST_CHUNK / if self.output.is_terminal() { 16 } else { 1 },
        };
        let backend = self.backend;
        let new_worker = move || {
            let (mut solver, mut parser) = (Solver::with_backend(backend), Parser::default());
            move |job: &mut Job| {
                if job.status != Status::Failed {
                    job.status = report(&mut solver, &parser.parse(&job.chunk), &mut job.page);
                    message::add_faults(&mut job.messages, &job.input_name, job.page.faults());
                }
            }
        };
        let mut status = Status::Fine;
        pipeline::run(
            self.workers,
            move |job| Ok(source.fill(job)),
            new_worker,
            |job| {
                status = status.max(job.status);
                message::emit(&job.messages);
                self.output.write(job.page.text())
            },
        )?;
        if status != Status::Failed {
            self.output.finish()?;
        }
        Ok(status)
    }
}

/// The inputs, one after another.
struct Source {
    inputs: vec::IntoIter<Input>,
    name: String,
    reader: Option<Reader<Box<dyn Read + Send>>>,
    form: Form,
    workers: usize,
    largest_chunk: usize,
}

impl Source {
    /// An input that cannot be read makes a failed job, so that the other inputs still come out.
    fn fill(&mut self, job: &mut Job) -> bool {
        job.page.clear();
        job.messages.clear();
        job.status = Status::Fine;
        let filled = self.next_chunk(&mut job.chunk);
        job.input_name.clone_from(&self.name);
        filled.unwrap_or_else(|error| {
            self.reader = None;
            job.messages =
                message::of_failure(&anyhow::Error::new(error).context(self.name.clone()));
            job.status = Status::Failed;
            true
        })
    }

    fn next_chunk(&mut self, chunk: &mut Chunk) -> io::Result<bool> {
        loop {
            if let Some(reader) = &mut self.reader
                && reader.fill(chunk)?
            {
                return Ok(true);
            }
            let Some(input) = self.inputs.next() else { return Ok(false) };
            self.name = input.name();
            let opened = input.open()?;
            let chunk_size = self.chunk_size(opened.size);
            self.reader = Some(Reader::new(opened.bytes, self.form).with_chunk_size(chunk_size));
        }
    }

    /// Large enough to fill the engine's lanes, yet small enough to give every worker a share.
    fn chunk_size(&self, input_size: Option<u64>) -> usize {
        let share = match input_size.and_then(|size| usize::try_from(size).ok()) {
            Some(size) if self.workers > 1 => size / (4 * self.workers),
            _ => usize::MAX,
        };
        share.min(INPUT_IN_HAND / self.workers).clamp(SMALLEST_CHUNK, self.largest_chunk)
    }
}
