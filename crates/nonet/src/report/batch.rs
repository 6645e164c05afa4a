//! The output of the course's filter.

use super::Page;
use super::grids::put_ruled_solution;
use crate::format::Records;
use crate::grid::Grid;
use crate::solve::{Answer, Solver};

/// The course's text and its published answer files differ; each has a style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BatchStyle {
    /// `Solution:` and a ruled grid, or `No Solution`.
    #[default]
    Grid,
    /// `solution:` and a ruled grid with no blank line after it, or `No solution`.
    Tight,
    /// The 81 digits on a line, or `No solution`.
    Line,
}

/// Ends the echo, too.
const ERROR: &[u8] = b"\nError\n\n";

/// Adds, for each record, its echo and then its smallest solution, that it has none, or `Error`.
///
/// The records are to be read in [`Form::Course`](crate::format::Form::Course). An overlong line
/// is echoed a piece at a time, over the pages of several chunks.
pub fn batch(solver: &mut Solver, records: &Records<'_>, style: BatchStyle, page: &mut Page) {
    if let Some(piece) = records.continuation() {
        page.put(piece);
        if !records.is_unfinished() {
            page.put(ERROR);
        }
    }
    let answers = solver.solve_many(records.positions());
    for record in records.iter() {
        page.put(record.source());
        match page.judge(record, &answers) {
            _ if records.is_unfinished() => {}
            Some(Answer::Unique(solution) | Answer::Multiple(solution)) => {
                put_solved(solution, style, page);
            }
            Some(Answer::None) if style == BatchStyle::Grid => page.put(b"\nNo Solution\n\n"),
            Some(Answer::None) => page.put(b"\nNo solution\n\n"),
            None => page.put(ERROR),
        }
    }
}

fn put_solved(solution: &Grid, style: BatchStyle, page: &mut Page) {
    match style {
        BatchStyle::Grid => {
            page.put(b"\nSolution:\n");
            put_ruled_solution(solution, page);
            page.put(b"\n");
        }
        BatchStyle::Tight => {
            page.put(b"\nsolution:\n");
            put_ruled_solution(solution, page);
        }
        BatchStyle::Line => {
            page.put(b"\n");
            page.put_solution(solution);
            page.put(b"\n\n");
        }
    }
}
