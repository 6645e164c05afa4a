//! Puzzles to order.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::{Duration, Instant};

use nonet::format::read_drawing;
use nonet::generate::{Generator, Request};
use nonet::{Cell, Grid, Solver, Symmetry, pipeline};
use pyo3::prelude::*;

use crate::interrupt::{check, or_after, watch, workers};
use crate::invalid;
use crate::position::as_typed;

const LONGEST_CHUNK: usize = 1 << 14;
const CHUNKS_PER_WORKER: usize = 4;
/// A timeout loses the searches that are under way, so slow ones are started few at a time.
const BATCH_TIME: Duration = Duration::from_millis(200);

/// A request, as Python's text.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Wishes {
    seed: u64,
    grade: Option<String>,
    ratings: Option<(String, String)>,
    needs: Option<String>,
    symmetry: Option<String>,
    clues: Option<(String, String)>,
    minimal: bool,
    pattern: Option<Vec<u8>>,
}

impl Wishes {
    fn request(self) -> PyResult<Request> {
        let mut request = Request::default();
        (request.seed, request.minimal) = (self.seed, self.minimal);
        request.grade = self.grade.map(parse).transpose()?;
        request.needs = self.needs.map(parse).transpose()?;
        request.ratings = self.ratings.map(range).transpose()?;
        request.clues = self.clues.map(range).transpose()?;
        request.symmetry = self.symmetry.as_deref().map_or(Ok(request.symmetry), symmetry)?;
        let pattern = self.pattern.as_deref().map(as_typed).transpose()?;
        request.pattern = pattern.map(|pattern| pattern.givens().filled());
        Generator::new(&request)
            .map_err(|cause| invalid(format!("impossible request: {cause}")))?;
        Ok(request)
    }
}

fn parse<T: FromStr<Err: Display>>(text: String) -> PyResult<T> {
    text.parse().map_err(invalid)
}

fn range<T: FromStr<Err: Display>>((low, high): (String, String)) -> PyResult<RangeInclusive<T>> {
    Ok(parse(low)?..=parse(high)?)
}

fn symmetry(name: &str) -> PyResult<Symmetry> {
    [Symmetry::Rotate, Symmetry::Rotate4, Symmetry::Mirror, Symmetry::Diagonal, Symmetry::None]
        .into_iter()
        .find(|symmetry| symmetry.to_string().eq_ignore_ascii_case(name))
        .ok_or_else(|| {
            invalid(format!("expected rotate, rotate4, mirror, diagonal or none, not {name:?}"))
        })
}

/// A position with givens on the cells that a drawing marks, or else the puzzle in the text.
#[pyfunction]
pub fn pattern(text: &[u8]) -> PyResult<Vec<u8>> {
    match read_drawing(text).map_err(|fault| invalid(format!("pattern:{fault}")))? {
        Some(cells) => Ok(Cell::all().map(|cell| cells.contains(cell).into()).collect()),
        None => crate::single::parse(text),
    }
}

/// Those of the puzzles numbered from `start` to before `end` that are found in time.
#[pyfunction]
pub fn generate(
    py: Python<'_>,
    wishes: Wishes,
    start: u64,
    end: u64,
    timeout: Option<f64>,
    threads: usize,
) -> PyResult<Vec<Vec<u8>>> {
    let (request, workers) = (wishes.request()?, workers(threads));
    let chunks = workers * CHUNKS_PER_WORKER;
    watch(py, |stop| {
        let gives_up = or_after(stop, timeout);
        let (mut left, mut found) = (start..end, Vec::new());
        // In rounds, since with a timeout far more may be asked for than could be listed.
        while !left.is_empty() && !gives_up() {
            let numbers: Vec<u64> = left.by_ref().take(chunks * LONGEST_CHUNK).collect();
            let length = numbers.len().div_ceil(chunks);
            let keep = |made: Vec<Grid>| {
                found.extend(made.iter().map(|puzzle| puzzle.values().to_vec()));
                check(stop)
            };
            pipeline::run_slice(workers, &numbers, length, || worker(&request, &gives_up), keep)?;
        }
        Ok(found)
    })?
}

/// Makes the puzzles of consecutive numbers, in batches that grow while they are quick.
fn worker(request: &Request, gives_up: &dyn Fn() -> bool) -> impl FnMut(&[u64]) -> Vec<Grid> {
    let mut generator = Generator::new(request).expect("it was checked");
    let (mut solver, mut size) = (Solver::new(), 1);
    move |mut numbers| {
        let mut made = Vec::new();
        while !numbers.is_empty() && !gives_up() {
            let (batch, rest) = numbers.split_at(size.min(numbers.len()));
            let (started, range) = (Instant::now(), batch[0]..batch[0] + batch.len() as u64);
            made.extend(generator.puzzles(&mut solver, range, gives_up).into_iter().flatten());
            size = if started.elapsed() < BATCH_TIME { size * 4 } else { size / 2 };
            (numbers, size) = (rest, size.clamp(1, LONGEST_CHUNK));
        }
        made
    }
}
