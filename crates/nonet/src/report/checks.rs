//! What a setter is told of each puzzle.

use super::page::Finding;
use super::table::{Row, Table};
use super::value::Value;
use super::{Page, Style};
use crate::check::{Status, Verdict};
use crate::format::Records;
use crate::grid::{Position, Symmetry};
use crate::solve::Solver;

const COLUMNS: [&str; 6] = ["status", "clues", "symmetry", "minimal", "clashes", "differ"];

impl Finding for Verdict {
    fn is_unsolvable(&self) -> bool {
        matches!(self, Self::Clashing { .. } | Self::Unsolvable)
    }
}

/// Adds each record's puzzle with its [`Verdict`], number of givens and [`Symmetry`].
///
/// The columns are `status`, `clues`, `symmetry`, `minimal`, `clashes` and `differ`.
pub fn checks(solver: &mut Solver, records: &Records<'_>, style: Style, page: &mut Page) {
    let verdicts = Verdict::of_many(solver, records.positions());
    let mut table = Table::new(&COLUMNS, records, style, page);
    for record in records.iter() {
        let is_valid = page.judge(record, &verdicts).is_some();
        let Ok(index) = record.position_index() else {
            table.put_invalid(record, Row::INVALID, page);
            continue;
        };
        let (position, verdict) = (&records.positions()[index], verdicts[index]);
        page.ambiguous += usize::from(matches!(verdict, Verdict::Multiple { .. }));
        let values = &values(position, verdict);
        let row = Row { values, shown: Some(position), note: &summary(values) };
        if is_valid {
            table.put(record, row, page);
        } else {
            table.put_invalid(record, row, page);
        }
    }
}

fn values(position: &Position, verdict: Verdict) -> [Value<'static>; 6] {
    use Value::{Absent, Cells, Flag, Number, Text};
    let (minimal, clashes, differ) = match verdict {
        Verdict::Clashing { cells } => (Absent, Cells(cells), Absent),
        Verdict::Unsolvable => (Absent, Absent, Absent),
        Verdict::Unique { minimal } => (Flag(minimal), Absent, Absent),
        Verdict::Multiple { differing } => (Absent, Absent, Cells(differing)),
    };
    let givens = position.givens().filled();
    let symmetry = Value::Symmetry(Symmetry::of(givens));
    [
        Text(Status::from(verdict).word()),
        Number(givens.len() as u64),
        symmetry,
        minimal,
        clashes,
        differ,
    ]
}

/// The status, and then `column=value`. It has no comma, so that it is not read back as CSV.
fn summary(values: &[Value<'_>]) -> String {
    let known = COLUMNS.iter().zip(values).filter(|(_, value)| !matches!(value, Value::Absent));
    known.skip(1).fold(values[0].to_string(), |text, (key, value)| format!("{text} {key}={value}"))
}
