//! Answers about one puzzle of any size and rules.

use nonet::{AnyPuzzle, Finding, Solver, Status, Stop, Stopped, report};
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;

use crate::interrupt::{interruptible, or_after};
use crate::position::{any_as_typed, encode_any};
use crate::setup::{Setup, or_default};
use crate::single::with_solver;
use crate::{invalid, warn};

/// The status, the solution, the first rule that is broken, and the cells of all that are.
type Verdict = (&'static str, Option<Vec<u8>>, Option<String>, Vec<String>);

/// With `keeps_title`, a classic puzzle too keeps what its setter wrote.
#[pyfunction]
pub fn parse(
    py: Python<'_>,
    text: &[u8],
    setup: Option<&Setup>,
    keeps_title: bool,
) -> PyResult<Vec<u8>> {
    let read = if keeps_title { AnyPuzzle::read_whole } else { AnyPuzzle::read };
    let (puzzle, warnings) = read(text, &or_default(setup)).map_err(invalid)?;
    warnings.iter().try_for_each(|warning| warn(py, warning))?;
    Ok(encode_any(&puzzle))
}

#[pyfunction]
pub fn of_digits(digits: Vec<u8>) -> PyResult<Vec<u8>> {
    Ok(encode_any(&AnyPuzzle::of_digits(digits).map_err(invalid)?))
}

#[pyfunction]
pub fn arrange(puzzle: &[u8], setup: &Setup) -> PyResult<Vec<u8>> {
    let arranged = any_as_typed(puzzle)?.with_setup(&or_default(Some(setup)));
    Ok(encode_any(&arranged.map_err(invalid)?))
}

/// A classic puzzle's entries may clash: that is a mistake for a hint to point out.
#[pyfunction]
pub fn check(puzzle: &[u8]) -> PyResult<()> {
    let breach = match any_as_typed(puzzle)? {
        AnyPuzzle::Classic(position) => position.givens().first_clash().map(invalid),
        variant => variant.breach().map(invalid),
    };
    breach.map_or(Ok(()), Err)
}

#[pyfunction]
pub fn digits(puzzle: &[u8]) -> PyResult<Vec<u8>> {
    Ok(any_as_typed(puzzle)?.digits())
}

#[pyfunction]
pub fn cells(puzzle: &[u8]) -> PyResult<String> {
    Ok(any_as_typed(puzzle)?.cells())
}

#[pyfunction]
pub fn clues(puzzle: &[u8]) -> PyResult<usize> {
    Ok(match any_as_typed(puzzle)? {
        AnyPuzzle::Classic(position) => position.givens().filled().len(),
        AnyPuzzle::Variant(sudoku) => sudoku.given_count(),
    })
}

#[pyfunction]
pub fn statements(puzzle: &[u8]) -> PyResult<Vec<String>> {
    Ok(any_as_typed(puzzle)?.sudoku().statements())
}

#[pyfunction]
pub fn svg(puzzle: &[u8]) -> PyResult<String> {
    Ok(match any_as_typed(puzzle)? {
        AnyPuzzle::Classic(it) => report::svg(it.givens(), (!it.is_plain()).then(|| it.entries())),
        AnyPuzzle::Variant(sudoku) => sudoku.to_svg(None),
    })
}

#[pyfunction]
pub fn convert(puzzle: &[u8], format: &str) -> PyResult<String> {
    any_as_typed(puzzle)?.write(format).map_err(invalid)
}

#[pyfunction]
pub fn solve(py: Python<'_>, puzzle: &[u8], timeout: Option<f64>) -> PyResult<Option<Vec<u8>>> {
    let puzzle = any_as_typed(puzzle)?;
    let solution = value_of(&puzzle, solved(py, &puzzle, timeout)?)?;
    Ok(solution.as_ref().map(encode_any))
}

#[pyfunction]
pub fn count(py: Python<'_>, puzzle: &[u8], limit: u64, timeout: Option<f64>) -> PyResult<u64> {
    let puzzle = any_as_typed(puzzle)?;
    value_of(&puzzle, search(py, timeout, |solver, stop| puzzle.count(solver, limit, stop))?)
}

#[pyfunction]
pub fn verdict(py: Python<'_>, puzzle: &[u8], timeout: Option<f64>) -> PyResult<Verdict> {
    let puzzle = any_as_typed(puzzle)?;
    let (status, solution) = match solved(py, &puzzle, timeout)? {
        Ok(found) => (found.status, found.value),
        Err(Stopped) => (Status::Timeout, None),
    };
    let sudoku = puzzle.sudoku();
    let clashes = puzzle.clashes().into_iter().map(|cell| sudoku.cell_name(cell));
    Ok((status.word(), solution.as_ref().map(encode_any), puzzle.breach(), clashes.collect()))
}

/// A classic puzzle without pencil marks takes too little time to be worth releasing the GIL for.
fn solved(
    py: Python<'_>,
    puzzle: &AnyPuzzle,
    timeout: Option<f64>,
) -> PyResult<Result<Finding<Option<AnyPuzzle>>, Stopped>> {
    match puzzle {
        AnyPuzzle::Classic(position) if position.marks().is_none() => {
            Ok(with_solver(|solver| puzzle.solve(solver, &|| false)))
        }
        _ => search(py, timeout, |solver, stop| puzzle.solve(solver, stop)),
    }
}

/// The outer error is a signal's or a warning's, and the inner one says that the time ran out.
fn search<T: Send>(
    py: Python<'_>,
    timeout: Option<f64>,
    work: impl FnOnce(&mut Solver, Stop) -> Result<Finding<T>, Stopped> + Send,
) -> PyResult<Result<Finding<T>, Stopped>> {
    let found =
        interruptible(py, |stop| Ok(with_solver(|solver| work(solver, &or_after(stop, timeout)))))?;
    found.iter().filter_map(|it| it.warning).try_for_each(|warning| warn(py, warning))?;
    Ok(found)
}

fn value_of<T>(puzzle: &AnyPuzzle, found: Result<Finding<T>, Stopped>) -> PyResult<T> {
    let found = found.map_err(|Stopped| PyTimeoutError::new_err("timed out"))?;
    match found.status {
        Status::Invalid => Err(invalid(puzzle.breach().unwrap_or_default())),
        _ => Ok(found.value),
    }
}
