//! The solution of each puzzle.

use super::effort::Variants;
use super::table::{Row, Table};
use super::value::Value;
use super::variants::{Shown, VariantRow};
use super::{Effort, Format, Page, Style};
use crate::check::Status;
use crate::format::{Fault, Record, Records};
use crate::grid::Position;
use crate::solve::{Answer, Solver};
use crate::stop::Stopped;
use crate::variant::{Outcome, Solution, Sudoku};

const SMALLEST: &str = "multiple solutions; this is the smallest";

/// Adds each record's smallest solution, or `none`, or `invalid`.
///
/// A line ends in ` multiple` if there are other solutions. The columns are `status` and
/// `solution`.
pub fn solutions(solver: &mut Solver, records: &Records<'_>, style: Style, page: &mut Page) {
    solutions_within(solver, records, style, &Effort::default(), page);
}

/// The same, with `timeout` for a variant that takes too long. A classic puzzle is not timed.
pub fn solutions_within(
    solver: &mut Solver,
    records: &Records<'_>,
    style: Style,
    effort: &Effort,
    page: &mut Page,
) {
    page.takes_variants = true;
    let answers = solver.solve_many(records.positions());
    let variants = effort.on_variants(records, Sudoku::solve_until);
    page.compare_classics(records, |at| ((&answers[at]).into(), answers[at].solution()));
    match style.format {
        Format::Line => lines(records, &answers, variants, page),
        _ => rows(records, &answers, variants, style, page),
    }
}

fn lines(
    records: &Records<'_>,
    answers: &[Answer],
    mut variants: Variants<Outcome>,
    page: &mut Page,
) {
    page.text.reserve(answers.len() * 82);
    for record in records.iter() {
        if let Some((_, outcome)) = variants.next(record) {
            put_variant_line(record, &outcome, page);
            continue;
        }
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

#[inline(never)]
fn put_variant_line(record: Record<'_>, outcome: &Result<Outcome, Stopped>, page: &mut Page) {
    match judge(record, outcome, page) {
        (Status::Unique, Some(solution), _) => page.put(format!("{solution}\n").as_bytes()),
        (status, Some(solution), _) => page.put(format!("{solution} {status}\n").as_bytes()),
        (status, None, _) => page.put_status(status),
    }
}

fn judge<'a>(
    record: Record<'_>,
    outcome: &'a Result<Outcome, Stopped>,
    page: &mut Page,
) -> (Status, Option<&'a Solution>, Option<Fault>) {
    let (status, solution) = match outcome {
        Ok(Outcome::Unique(solution)) => (Status::Unique, Some(solution)),
        Ok(Outcome::Multiple(solution)) => (Status::Multiple, Some(solution)),
        Ok(Outcome::None) => (Status::None, None),
        Err(Stopped) => (Status::Timeout, None),
    };
    let (status, fault) = page.judge_variant(record, status, solution.map(Solution::digits));
    (status, solution, fault)
}

fn rows(
    records: &Records<'_>,
    answers: &[Answer],
    mut variants: Variants<Outcome>,
    style: Style,
    page: &mut Page,
) {
    let mut table = Table::new(&["status", "solution"], records, style, page);
    for record in records.iter() {
        if let Some((sudoku, outcome)) = variants.next(record) {
            let (status, solution, fault) = judge(record, &outcome, page);
            let note = match solution.filter(|_| status == Status::Multiple) {
                Some(solution) if solution.is_smallest => SMALLEST,
                Some(_) => "multiple solutions; this is one",
                None => "",
            };
            let text = solution.map(Solution::to_string);
            let values =
                &[Value::Text(status.word()), text.as_deref().map_or(Value::Absent, Value::Text)];
            let shown = solution.map_or(Shown::Status(status), Shown::Solution);
            table.put_variant(record, VariantRow { sudoku, values, shown, note }, fault, page);
            continue;
        }
        let Some(answer) = page.judge(record, answers) else {
            table.put_invalid(record, Row::INVALID, page);
            continue;
        };
        let status = Status::from(answer);
        let note = if status == Status::Multiple { SMALLEST } else { "" };
        let values =
            &[Value::Text(status.word()), answer.solution().map_or(Value::Absent, Value::Grid)];
        let shown = answer.solution().copied().map(Position::from);
        table.put(record, Row { values, shown: shown.as_ref(), note }, page);
    }
}
