//! Answers about one position.

use std::cell::RefCell;

use nonet::Position;
use nonet::rate::{Grade, Limits, Outcome, Rater, Rating};
use nonet::{Cell, Digit, Solver, report, symmetry};
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;

use crate::interrupt::watch;
use crate::position::{as_typed, checked, encode};
use crate::{counting, invalid};

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
}

/// ER, EP, ED, the grade, the hardest technique, and each technique's steps.
type Difficulty = (f64, f64, f64, &'static str, Option<&'static str>, Vec<(&'static str, u32)>);

pub fn number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

#[pyfunction]
pub fn parse(text: &[u8]) -> PyResult<Vec<u8>> {
    Position::read(text).map(|position| encode(&position)).map_err(invalid)
}

/// Only the givens must not clash: an entry that does is a mistake for a hint to point out.
#[pyfunction]
pub fn check(position: &[u8]) -> PyResult<()> {
    as_typed(position)?.givens().first_clash().map_or(Ok(()), |clash| Err(invalid(clash)))
}

#[pyfunction]
pub fn digits(position: &[u8]) -> PyResult<Vec<u8>> {
    Ok(as_typed(position)?.digits().values().to_vec())
}

#[pyfunction]
pub fn candidates(position: &[u8]) -> PyResult<Vec<Vec<u8>>> {
    let candidates = as_typed(position)?.candidates();
    Ok(Cell::all().map(|cell| candidates[cell].iter().map(Digit::get).collect()).collect())
}

#[pyfunction]
pub fn svg(position: &[u8]) -> PyResult<String> {
    let position = as_typed(position)?;
    Ok(report::svg(position.givens(), (!position.is_plain()).then(|| position.entries())))
}

#[pyfunction]
pub fn solve(position: &[u8]) -> PyResult<Option<Vec<u8>>> {
    let position = checked(position)?;
    let answer = SOLVER.with_borrow_mut(|solver| solver.solve(&position));
    Ok(answer.solution().map(|solution| solution.values().to_vec()))
}

#[pyfunction]
pub fn count(py: Python<'_>, position: &[u8], limit: u64) -> PyResult<u64> {
    let position = checked(position)?;
    let first = limit.min(counting::PIECE);
    let found = py.detach(|| SOLVER.with_borrow_mut(|solver| solver.count(&position, first)));
    if found < first || found == limit {
        return Ok(found);
    }
    watch(py, |stop| counting::count(&mut Solver::new(), &position.candidates(), limit, stop))
}

#[pyfunction]
pub fn canon(position: &[u8]) -> PyResult<Vec<u8>> {
    Ok(symmetry::canon(checked(position)?.givens()).values().to_vec())
}

#[pyfunction]
pub fn shuffle(position: &[u8], seed: u64, number: u64) -> PyResult<Vec<u8>> {
    Ok(symmetry::shuffle(checked(position)?.givens(), seed, number).values().to_vec())
}

/// Each grade with its lowest rating, easiest first.
#[pyfunction]
pub fn grades() -> Vec<(&'static str, f64)> {
    Grade::all().map(|grade| (grade.name(), number(*grade.ratings().start()))).collect()
}

#[pyfunction]
pub fn rate(py: Python<'_>, position: &[u8], timeout: Option<f64>) -> PyResult<Difficulty> {
    let position = checked(position)?;
    let outcome = watch(py, |stop| {
        let (gives_up, mut limits) = (stop.or_after(timeout), Limits::default());
        limits.gives_up = Some(&gives_up);
        Rater::new().rate_within(&mut Solver::new(), &position, limits)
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
