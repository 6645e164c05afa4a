//! The solution of each puzzle.

use super::table::{Row, Table};
use super::value::Value;
use super::{Format, Page, Style};
use crate::check::Status;
use crate::format::Records;
use crate::grid::Position;
use crate::solve::{Answer, Solver};

/// Adds each record's smallest solution, or `none`, or `invalid`.
///
/// A line ends in ` multiple` if there are other solutions. The columns are `status` and
/// `solution`.
pub fn solutions(solver: &mut Solver, records: &Records<'_>, style: Style, page: &mut Page) {
    let answers = solver.solve_many(records.positions());
    match style.format {
        Format::Line => lines(records, &answers, page),
        _ => rows(records, &answers, style, page),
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
                page.put(b" ");
                page.put_status(Status::Multiple);
            }
            Some(Answer::None) => page.put_status(Status::None),
            None => page.put_status(Status::Invalid),
        }
    }
}

fn rows(records: &Records<'_>, answers: &[Answer], style: Style, page: &mut Page) {
    let mut table = Table::new(&["status", "solution"], records, style, page);
    for record in records.iter() {
        let Some(answer) = page.judge(record, answers) else {
            table.put_invalid(record, Row::INVALID, page);
            continue;
        };
        let status = Status::from(answer);
        let note = if status == Status::Multiple {
            "multiple solutions; this is the smallest"
        } else {
            ""
        };
        let values =
            &[Value::Text(status.word()), answer.solution().map_or(Value::Absent, Value::Grid)];
        let shown = answer.solution().copied().map(Position::from);
        table.put(record, Row { values, shown: shown.as_ref(), note }, page);
    }
}
