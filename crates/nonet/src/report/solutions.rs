//! The solution of each puzzle.

use super::Page;
use super::drawing::{self, Emphasis};
use crate::format::Records;
use crate::solve::{Answer, Solver};

/// How [`solutions`] shows a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolutionStyle {
    /// The 81 digits on a line, followed by ` multiple` if there are other solutions.
    #[default]
    Line,
    /// A ruled grid with the givens in brackets, and a blank line after each record.
    Drawn,
    /// The same with the givens in bold colour instead, by ANSI escape codes.
    Colored,
}

/// Adds each record's smallest solution, or `none`, or `invalid`.
pub fn solutions(
    solver: &mut Solver,
    records: &Records<'_>,
    style: SolutionStyle,
    page: &mut Page,
) {
    let answers = solver.solve_many(records.positions());
    match style {
        SolutionStyle::Line => lines(records, &answers, page),
        SolutionStyle::Drawn => drawings(records, &answers, drawing::BRACKETS, page),
        SolutionStyle::Colored => drawings(records, &answers, drawing::COLOR, page),
    }
}

fn lines(records: &Records<'_>, answers: &[Answer], page: &mut Page) {
    page.text.reserve(answers.len() * 82);
    for record in records.iter() {
        match page.judge(record, answers) {
            Some(Answer::Unique(solution)) => {
                page.put_solution(solution);
                page.put(b"\n");
            }
            Some(Answer::Multiple(solution)) => {
                page.put_solution(solution);
                page.put(b" multiple\n");
            }
            Some(Answer::None) => page.put(b"none\n"),
            None => page.put(b"invalid\n"),
        }
    }
}

fn drawings(records: &Records<'_>, answers: &[Answer], emphasis: Emphasis, page: &mut Page) {
    for record in records.iter() {
        match (page.judge(record, answers), record.position()) {
            (Some(Answer::Unique(solution)), Ok(position)) => {
                drawing::draw(solution, position.givens(), emphasis, page);
            }
            (Some(Answer::Multiple(solution)), Ok(position)) => {
                drawing::draw(solution, position.givens(), emphasis, page);
                page.put(b"multiple solutions; this is the smallest\n");
            }
            (Some(_), _) => page.put(b"none\n"),
            (None, _) => page.put(b"invalid\n"),
        }
        page.put(b"\n");
    }
}
