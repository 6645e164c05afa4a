//! Hints and explanations, in the command's own words.

use nonet::explain::{self, Selection, Technique};
use nonet::rate::Rater;
use nonet::view::{Explanation, Level, Listing};
use nonet::{Position, Solver, Stop};
use pyo3::prelude::*;

use crate::interrupt::interruptible;
use crate::invalid;
use crate::position::as_typed;

/// The fields and the text of the steps of this kind: `hint`, `all`, `exhaustive`, `path` or `se`.
#[pyfunction]
pub fn steps<'py>(
    py: Python<'py>,
    position: &[u8],
    board: Option<&[u8]>,
    kind: &str,
    level: u8,
    technique: Option<&str>,
) -> PyResult<(Bound<'py, PyAny>, String)> {
    let position = as_typed(position)?;
    let board = board.map(as_typed).transpose()?;
    let only = technique.map(str::parse::<Technique>).transpose().map_err(invalid)?;
    let level = match level {
        1 => Level::Technique,
        2 => Level::Place,
        _ => Level::Full,
    };
    let listing = match kind {
        "hint" => Listing::Hint,
        "all" | "exhaustive" => Listing::Choices,
        _ => Listing::Path,
    };
    let (is_exhaustive, is_rated) = (kind == "exhaustive", kind == "se");
    let find = move |position: &Position, stop: Stop| {
        let steps = match (listing, &mut Solver::new()) {
            (Listing::Hint, solver) => explain::hint_until(solver, position, only, stop),
            (Listing::Choices, solver) if is_exhaustive => {
                explain::available_until(solver, position, only, stop)
            }
            (Listing::Choices, solver) => {
                return explain::simplest_available_until(solver, position, only, stop);
            }
            (_, solver) if is_rated => Rater::new().path_until(solver, position, stop),
            (_, solver) => explain::path_until(solver, position, stop),
        };
        Ok(steps?.map(Selection::from))
    };

    let (explanation, text) = interruptible(py, move |stop| {
        let mut finished = Ok(());
        let explanation = Explanation::new(&position, board.as_ref(), listing, level, |position| {
            find(position, stop).unwrap_or_else(|stopped| {
                finished = Err(stopped);
                Ok(Selection::default())
            })
        });
        finished?;
        let explanation = if is_rated { explanation.with_rating() } else { explanation };
        let text = explanation.to_text();
        Ok((explanation, text))
    })?;
    Ok((pythonize::pythonize(py, &explanation)?, text))
}
