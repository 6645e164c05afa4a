//! A command's inputs, one after another, as chunks.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::vec;

use nonet::format::{Chunk, Form, ReadError, Reader, Setup};

use super::input::{self, Input};
use super::pace::Pace;
use super::pipe;
use crate::message;

const LARGEST_CHUNK: usize = 1 << 20;
const SMALLEST_CHUNK: usize = 1 << 10;
/// The input that all workers together have in hand. With the jobs that wait, their records and
/// the wordiest output, memory comes to about 15 times this.
const INPUT_IN_HAND: usize = 3 << 20;

pub struct Source {
    inputs: vec::IntoIter<Input>,
    name: String,
    reader: Option<Reader<'static>>,
    /// That of the last input that was opened, once it has ended.
    earlier: Option<Reader<'static>>,
    form: Form,
    workers: usize,
    largest_chunk: usize,
    /// Overrides the size of chunks.
    pub pace: Option<Pace>,
    /// Whether a writer that stops after a grid may be waiting for its answer.
    pub answers_pauses: bool,
    pub setup: Setup,
    bytes_read: Arc<AtomicU64>,
}

impl Source {
    pub fn new(inputs: Vec<Input>, form: Form, workers: usize, chunk_divisor: usize) -> Self {
        let largest_chunk = LARGEST_CHUNK.min(INPUT_IN_HAND / workers) / chunk_divisor;
        Self {
            inputs: inputs.into_iter(),
            name: String::new(),
            reader: None,
            earlier: None,
            form,
            workers,
            largest_chunk: largest_chunk.max(SMALLEST_CHUNK),
            pace: None,
            answers_pauses: true,
            setup: Setup::default(),
            bytes_read: Arc::default(),
        }
    }

    /// The input that the last chunk or error came from.
    pub fn name(&self) -> String {
        match self.reader.as_ref().and_then(Reader::sheet) {
            Some(sheet) => format!("{}[{}]", self.name, message::escape(sheet)),
            None => self.name.clone(),
        }
    }

    /// How many inputs follow that one.
    pub fn inputs_left(&self) -> usize {
        self.inputs.len()
    }

    /// Counted before decoding, so that it ends at the size of the files.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Ordering::Relaxed)
    }

    /// After an error, it goes on with the next input.
    pub fn fill(&mut self, chunk: &mut Chunk) -> Result<bool, ReadError> {
        loop {
            if let Some((reader, pace)) = self.reader.as_mut().zip(self.pace.as_ref()) {
                reader.set_chunk_size(pace.chunk_size());
            }
            if let Some(mut reader) = self.reader.take() {
                let filled = reader.fill(chunk);
                if matches!(filled, Ok(true)) {
                    self.reader = Some(reader);
                    return filled;
                }
                self.earlier = Some(reader);
                filled?;
            }
            let Some(input) = self.inputs.next() else { return Ok(false) };
            self.name = input.name();
            self.reader = Some(self.open(input).map_err(ReadError::Io)?);
        }
    }

    fn open(&self, input: Input) -> io::Result<Reader<'static>> {
        let form = match (&input, self.form) {
            (Input::Puzzle(_), Form::Auto) => Form::Argument,
            (_, form) => form,
        };
        let opened = input.open()?;
        let pace = self.pace.clone().filter(|_| opened.size.is_some());
        let bytes = Counted { bytes: opened.bytes, count: Arc::clone(&self.bytes_read), pace };
        let reader = input::reader(bytes, form).with_setup(self.setup.clone());
        let is_alone = self.earlier.is_none() && self.inputs.len() == 0;
        let reader = if is_alone { reader } else { reader.among_others(self.earlier.as_ref()) };
        let reader = reader.with_chunk_size(self.chunk_size(opened.size));
        let pipe = opened.pipe.filter(|_| self.answers_pauses);
        Ok(reader.live_when(move || pipe.as_ref().is_some_and(pipe::has_stopped)))
    }

    /// Large enough to fill the engine's lanes, yet small enough to give every worker a share.
    fn chunk_size(&self, input_size: Option<u64>) -> usize {
        let share = match input_size.and_then(|size| usize::try_from(size).ok()) {
            Some(size) if self.workers > 1 => size / (2 * self.workers),
            _ => usize::MAX,
        };
        share.clamp(SMALLEST_CHUNK, self.largest_chunk)
    }
}

struct Counted {
    bytes: Box<dyn Read + Send>,
    count: Arc<AtomicU64>,
    /// Keeps the count, and so the progress bar, from running far ahead of slow work.
    pace: Option<Pace>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.pace.as_ref().map_or(usize::MAX, Pace::chunk_size).min(buffer.len());
        let length = self.bytes.read(&mut buffer[..most])?;
        self.count.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}
