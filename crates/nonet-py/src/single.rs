//! Answers about one classic position.

use nonet::rate::{Grade, Limits, Outcome, Rater, Rating};
use nonet::{Cell, Digit, Solver, equivalence};
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;

use crate::interrupt::{interruptible, or_after};
use crate::invalid;
use crate::position::{as_typed, checked};

thread_local! {
    static SOLVER: std::cell::Cell<Option<Solver>> = const { std::cell::Cell::new(None) };
}

/// The solver is taken out meanwhile, since a signal's handler may call for one too.
pub fn with_solver<T>(work: impl FnOnce(&mut Solver) -> T) -> T {
    let mut solver = SOLVER.take().unwrap_or_default();
    let result = work(&mut solver);
    SOLVER.set(Some(solver));
    result
}

/// ER, EP, ED, the grade, the hardest technique, and each technique's steps.
type Difficulty = (f64, f64, f64, &'static str, Option<&'static str>, Vec<(&'static str, u32)>);

pub fn number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

#[pyfunction]
pub fn candidates(position: &[u8]) -> PyResult<Vec<Vec<u8>>> {
    let candidates = as_typed(position)?.candidates();
    Ok(Cell::all().map(|cell| candidates[cell].iter().map(Digit::get).collect()).collect())
}

#[pyfunction]
pub fn canon(position: &[u8]) -> PyResult<Vec<u8>> {
    Ok(equivalence::canon(checked(position)?.givens()).values().to_vec())
}

#[pyfunction]
pub fn shuffle(position: &[u8], seed: u64, number: u64) -> PyResult<Vec<u8>> {
    Ok(equivalence::shuffle(checked(position)?.givens(), seed, number).values().to_vec())
}

/// Each grade with its lowest rating, easiest first.
#[pyfunction]
pub fn grades() -> Vec<(&'static str, f64)> {
    Grade::all().map(|grade| (grade.name(), number(*grade.ratings().start()))).collect()
}

#[pyfunction]
pub fn rate(py: Python<'_>, position: &[u8], timeout: Option<f64>) -> PyResult<Difficulty> {
    let position = checked(position)?;
    let outcome = interruptible(py, |stop| {
        let (gives_up, mut limits) = (or_after(stop, timeout), Limits::default());
        limits.gives_up = Some(&gives_up);
        Ok(with_solver(|solver| Rater::new().rate_within(solver, &position, limits)))
    })?;
    match outcome {
        Outcome::Rated(rated) => Ok((
            number(rated.rating),
            number(rated.pearl),
            number(rated.diamond),
            rated.grade().name(),
            rated.hardest.map(|technique| technique.name()),
            rated.steps.iter().map(|&(technique, steps)| (technique.name(), steps)).collect(),
        )),
        Outcome::AtLeast(bound) => {
            Err(PyTimeoutError::new_err(format!("timed out; the rating is at least {bound}")))
        }
        Outcome::Multiple => Err(invalid("the puzzle has several solutions")),
        _ => Err(invalid("the puzzle has no solution")),
    }
}
