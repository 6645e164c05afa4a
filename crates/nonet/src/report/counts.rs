//! How many solutions each puzzle has.

use std::io::Write;

use super::effort::Variants;
use super::table::{Row, Table};
use super::value::Value;
use super::variants::{Shown, VariantRow};
use super::{Effort, Format, Page, Style};
use crate::check::Status;
use crate::format::{Fault, Record, Records};
use crate::grid::Position;
use crate::solve::Solver;
use crate::stop::Stopped;

type Count = Result<u64, Stopped>;

/// Adds each record's number of solutions, `N+` if that reaches `limit`, or `invalid`. For no
/// limit, pass `u64::MAX`; a limit of 0 is taken as 1.
///
/// The columns are `status`, `count` and `limit_reached`.
pub fn counts(
    solver: &mut Solver,
    records: &Records<'_>,
    limit: u64,
    style: Style,
    page: &mut Page,
) {
    counts_within(solver, records, limit, style, &Effort::default(), page);
}

/// The same, with `timeout` for a puzzle that takes too long.
pub fn counts_within(
    solver: &mut Solver,
    records: &Records<'_>,
    limit: u64,
    style: Style,
    effort: &Effort,
    page: &mut Page,
) {
    page.takes_variants = true;
    let limit = limit.max(1);
    let counts = count_classics(solver, records.positions(), limit, effort);
    let variants = effort.on_variants(records, |sudoku, stop| sudoku.count_until(limit, stop));
    page.compare_classics(records, |at| (status(counts[at]), None));
    match style.format {
        Format::Line => lines(records, &counts, variants, limit, page),
        _ => rows(records, &counts, variants, limit, style, page),
    }
}

fn lines(
    records: &Records<'_>,
    counts: &[Count],
    mut variants: Variants<u64>,
    limit: u64,
    page: &mut Page,
) {
    for record in records.iter() {
        let count = match variants.next(record) {
            Some((_, count)) => judge_variant(record, count, page).0,
            None => judge_classic(record, counts, page),
        };
        put_line(count, limit, page);
    }
}

fn rows(
    records: &Records<'_>,
    counts: &[Count],
    mut variants: Variants<u64>,
    limit: u64,
    style: Style,
    page: &mut Page,
) {
    let mut table = Table::new(&["status", "count", "limit_reached"], records, style, page);
    for record in records.iter() {
        if let Some((sudoku, count)) = variants.next(record) {
            let (count, fault) = judge_variant(record, count, page);
            let (values, note) = &row(count, limit);
            let shown =
                if count.is_some() { Shown::Puzzle } else { Shown::Status(Status::Invalid) };
            table.put_variant(record, VariantRow { sudoku, values, shown, note }, fault, page);
        } else if let Some(count) = judge_classic(record, counts, page) {
            let (values, note) = &row(Some(count), limit);
            table.put(record, Row { values, shown: record.position().ok(), note }, page);
        } else {
            table.put_invalid(record, Row::INVALID, page);
        }
    }
}

/// An invalid record has no count.
#[inline(always)]
fn judge_classic(record: Record<'_>, counts: &[Count], page: &mut Page) -> Option<Count> {
    let count = page.judge(record, counts).copied();
    if count == Some(Err(Stopped)) {
        page.undecided += 1;
    }
    count
}

#[inline(never)]
fn judge_variant(
    record: Record<'_>,
    count: Count,
    page: &mut Page,
) -> (Option<Count>, Option<Fault>) {
    let (_, fault) = page.judge_variant(record, status(count), None);
    (fault.is_none().then_some(count), fault)
}

/// Only counting past two solutions can take minutes, so only that is timed.
fn count_classics(
    solver: &mut Solver,
    positions: &[Position],
    limit: u64,
    effort: &Effort,
) -> Vec<Count> {
    let untimed = if effort.timeout.is_some() { limit.min(2) } else { limit };
    let counts = solver.count_many(positions, untimed);
    let finish = |(count, position): (u64, &Position)| match count == untimed && untimed < limit {
        true => effort.timed(|stop| solver.count_until(position, limit, stop)),
        false => Ok(count),
    };
    counts.into_iter().zip(positions).map(finish).collect()
}

fn status(count: Count) -> Status {
    count.map_or(Status::Timeout, Status::of_count)
}

#[inline(always)]
fn put_line(count: Option<Count>, limit: u64, page: &mut Page) {
    let Some(Ok(count)) = count else {
        return page.put_status(count.map_or(Status::Invalid, status));
    };
    match count {
        0..=9 if count == limit => page.put(&[b'0' + count as u8, b'+', b'\n']),
        0..=9 => page.put(&[b'0' + count as u8, b'\n']),
        _ => writeln!(page.text, "{count}{}", if count == limit { "+" } else { "" })
            .expect("a vector takes any text"),
    }
}

/// The columns and the note.
fn row(count: Option<Count>, limit: u64) -> ([Value<'static>; 3], String) {
    let without_count = |status: Status| [Value::Text(status.word()), Value::Absent, Value::Absent];
    let count = match count {
        Some(Ok(count)) => count,
        Some(Err(Stopped)) => return (without_count(Status::Timeout), Status::Timeout.to_string()),
        None => return (without_count(Status::Invalid), String::new()),
    };
    // A count that stops at 1 cannot tell one solution from several.
    let status = if (count, limit) == (1, 1) { "solvable" } else { Status::of_count(count).word() };
    let note = format!("solutions: {count}{}", if count == limit { "+" } else { "" });
    ([Value::Text(status), Value::Number(count), Value::Flag(count == limit)], note)
}
