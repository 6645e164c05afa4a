//! How many solutions each puzzle has.

use std::io::Write;

use super::table::{Row, Table};
use super::value::Value;
use super::{Format, Page, Style};
use crate::check::Status;
use crate::format::Records;
use crate::solve::Solver;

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
    let limit = limit.max(1);
    let counts = solver.count_many(records.positions(), limit);
    match style.format {
        Format::Line => lines(records, &counts, limit, page),
        _ => rows(records, &counts, limit, style, page),
    }
}

fn lines(records: &Records<'_>, counts: &[u64], limit: u64, page: &mut Page) {
    for record in records.iter() {
        let Some(&count) = page.judge(record, counts) else {
            page.put_status(Status::Invalid);
            continue;
        };
        match count {
            0..=9 => page.put(&[b'0' + count as u8]),
            _ => write!(page.text, "{count}").expect("a vector takes any text"),
        }
        if count == limit {
            page.put(b"+");
        }
        page.put(b"\n");
    }
}

fn rows(records: &Records<'_>, counts: &[u64], limit: u64, style: Style, page: &mut Page) {
    let mut table = Table::new(&["status", "count", "limit_reached"], records, style, page);
    for record in records.iter() {
        let Some(&count) = page.judge(record, counts) else {
            table.put_invalid(record, Row::INVALID, page);
            continue;
        };
        // A count that stops at 1 cannot tell one solution from several.
        let status =
            if (count, limit) == (1, 1) { "solvable" } else { Status::of_count(count).word() };
        let values = &[Value::Text(status), Value::Number(count), Value::Flag(count == limit)];
        let note = &format!("solutions: {count}{}", if count == limit { "+" } else { "" });
        table.put(record, Row { values, shown: record.position().ok(), note }, page);
    }
}
