//! Hints and explanations, in the command's own words.

use nonet::explain::{self, Selection, Technique};
use nonet::format::{Chunk, Form, Parser, Reader};
use nonet::rate::Rater;
use nonet::report::Page;
use nonet::report::steps::{Format, Level, Listing, Style, write_selection};
use nonet::{Position, Solver, Stop};
use pyo3::prelude::*;

use crate::interrupt::interruptible;
use crate::invalid;
use crate::position::as_typed;

/// The JSON and the text of the steps of this kind: `hint`, `all`, `exhaustive`, `path` or `se`.
#[pyfunction]
pub fn steps(
    py: Python<'_>,
    position: &[u8],
    board: Option<&[u8]>,
    kind: &str,
    level: u8,
    technique: Option<&str>,
) -> PyResult<(String, String)> {
    let position = as_typed(position)?;
    let board = match (board.map(as_typed).transpose()?, position.marks()) {
        (Some(board), Some(marks)) if board.marks().is_none() => board.with_marks(marks.clone()),
        (board, _) => board.unwrap_or_else(|| position.clone()),
    };
    let only = technique.map(str::parse::<Technique>).transpose().map_err(invalid)?;
    let mut style = Style::default();
    style.tells_rating = kind == "se";
    style.level = match level {
        1 => Level::Technique,
        2 => Level::Place,
        _ => Level::Full,
    };
    style.listing = match kind {
        "hint" => Listing::Hint,
        "all" | "exhaustive" => Listing::Choices,
        _ => Listing::Path,
    };
    let is_exhaustive = kind == "exhaustive";
    let find = move |position: &Position, stop: Stop| {
        let steps = match (style.listing, &mut Solver::new()) {
            (Listing::Hint, solver) => explain::hint_until(solver, position, only, stop),
            (Listing::Choices, solver) if is_exhaustive => {
                explain::available_until(solver, position, only, stop)
            }
            (Listing::Choices, solver) => {
                return explain::simplest_available_until(solver, position, only, stop);
            }
            (_, solver) if style.tells_rating => Rater::new().path_until(solver, position, stop),
            (_, solver) => explain::path_until(solver, position, stop),
        };
        Ok(steps?.map(Selection::from))
    };

    // Reports are made from records, so the givens become one, and the rest is its board.
    let (givens, mut chunk) = (position.givens().to_ascii(), Chunk::default());
    Reader::new(&givens[..], Form::Line).fill(&mut chunk).map_err(invalid)?;
    interruptible(py, move |stop| {
        let (mut parser, mut found) = (Parser::default(), None);
        let records = parser.parse(&chunk);
        let mut report = |format| {
            let mut page = Page::default();
            style.format = format;
            let find_once = |position: &_| {
                let found = found.get_or_insert_with(|| find(position, stop));
                found.clone().unwrap_or_else(|_| Ok(Selection::default()))
            };
            write_selection(&records, Some(&board), style, &mut page, find_once);
            String::from_utf8_lossy(page.text()).into_owned()
        };
        let reports = (report(Format::Json), report(Format::Text));
        found.transpose().map(|_| reports)
    })
}
