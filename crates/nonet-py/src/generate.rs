//! Puzzles to order.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Instant;

use nonet::format::read_drawing;
use nonet::generate::{
    Generator, Impossible, Request, VariantGenerator, VariantRequest, next_batch, parse_givens,
    parse_ratings,
};
use nonet::{Cell, Solver, Stop, pipeline};
use pyo3::prelude::*;

use crate::interrupt::{check, or_after, watch, workers};
use crate::invalid;
use crate::position::{as_typed, encode};

const LONGEST_CHUNK: usize = 1 << 14;
const CHUNKS_PER_WORKER: usize = 4;

/// A request, as Python's text. A range comes with what to say if it is wrong.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct RequestText {
    seed: u64,
    size: Option<usize>,
    rules: Option<String>,
    grade: Option<String>,
    ratings: Option<(String, String)>,
    needs: Option<String>,
    symmetry: Option<String>,
    clues: Option<(String, String)>,
    minimal: bool,
    pattern: Option<Vec<u8>>,
}

/// A request that is known to be possible.
enum Order {
    Classic(Request),
    Variant(VariantRequest),
}

/// Makes the puzzles of consecutive numbers, and encodes them.
type Worker<'a> = Box<dyn FnMut(&[u64]) -> Vec<Vec<u8>> + 'a>;

impl RequestText {
    fn read(self) -> PyResult<Order> {
        let mut request = Request::default();
        (request.seed, request.minimal) = (self.seed, self.minimal);
        request.grade = self.grade.map(parse).transpose()?;
        request.needs = self.needs.map(parse).transpose()?;
        request.ratings = self.ratings.map(|it| range(it, parse_ratings)).transpose()?;
        request.clues = self.clues.map(|it| range(it, parse_givens)).transpose()?;
        request.symmetry = self.symmetry.map_or(Ok(request.symmetry), parse)?;
        let pattern = self.pattern.as_deref().map(as_typed).transpose()?;
        request.pattern = pattern.map(|pattern| pattern.givens().filled());
        let impossible = |cause: Impossible| invalid(format!("impossible request: {cause}"));
        let varied = request.varied(self.size, &self.rules.unwrap_or_default(), "");
        match varied.map_err(impossible)? {
            Some(varied) => VariantGenerator::new(&varied).map(|_| Order::Variant(varied)),
            None => Generator::new(&request).map(|_| Order::Classic(request)),
        }
        .map_err(impossible)
    }
}

fn parse<T: FromStr<Err: Display>>(text: String) -> PyResult<T> {
    text.parse().map_err(invalid)
}

fn range<T, E>((text, complaint): (String, String), read: fn(&str) -> Result<T, E>) -> PyResult<T> {
    read(&text).map_err(|_| invalid(complaint))
}

/// A position with givens on the cells that a drawing marks, or else the puzzle in the text.
#[pyfunction]
pub fn pattern(text: &[u8]) -> PyResult<Vec<u8>> {
    match read_drawing(text).map_err(|fault| invalid(format!("pattern:{fault}")))? {
        Some(cells) => Ok(Cell::all().map(|cell| u8::from(cells.contains(cell))).collect()),
        None => nonet::Position::read(text).map(|it| encode(&it)).map_err(invalid),
    }
}

/// Those of the puzzles numbered from `start` to before `end` that are found in time.
#[pyfunction]
pub fn generate(
    py: Python<'_>,
    request: RequestText,
    start: u64,
    end: u64,
    timeout: Option<f64>,
    threads: usize,
) -> PyResult<Vec<Vec<u8>>> {
    let (order, workers) = (request.read()?, workers(threads));
    let chunks = workers * CHUNKS_PER_WORKER;
    watch(py, |stop| {
        let should_stop = or_after(stop, timeout);
        let (mut left, mut found) = (start..end, Vec::new());
        // In rounds, since with a timeout far more may be asked for than could be listed.
        while !left.is_empty() && !should_stop() {
            let numbers: Vec<u64> = left.by_ref().take(chunks * LONGEST_CHUNK).collect();
            let length = numbers.len().div_ceil(chunks);
            let keep = |made: Vec<Vec<u8>>| {
                found.extend(made);
                check(stop)
            };
            let worker = || match &order {
                Order::Classic(request) => classic_worker(request, &should_stop),
                Order::Variant(request) => variant_worker(request, &should_stop),
            };
            pipeline::run_slice(workers, &numbers, length, worker, keep)?;
        }
        Ok(found)
    })?
}

fn variant_worker<'a>(request: &VariantRequest, stop: Stop<'a>) -> Worker<'a> {
    let mut generator = VariantGenerator::new(request).expect("it was checked");
    Box::new(move |numbers| {
        let made = numbers.iter().map_while(|&number| generator.puzzle(number, stop).ok());
        made.map(|puzzle| puzzle.pack().into_bytes()).collect()
    })
}

/// Its batches grow while they are quick.
fn classic_worker<'a>(request: &Request, stop: Stop<'a>) -> Worker<'a> {
    let mut generator = Generator::new(request).expect("it was checked");
    let (mut solver, mut size) = (Solver::new(), 1);
    Box::new(move |mut numbers| {
        let mut made = Vec::new();
        while !numbers.is_empty() && !stop() {
            let (batch, rest) = numbers.split_at(size.min(numbers.len()));
            let (started, range) = (Instant::now(), batch[0]..batch[0] + batch.len() as u64);
            let puzzles = generator.puzzles(&mut solver, range, stop);
            made.extend(puzzles.iter().flatten().map(|puzzle| puzzle.values().to_vec()));
            (numbers, size) = (rest, next_batch(batch.len() as u64, started.elapsed()) as usize);
        }
        made
    })
}
