//! What a setter is told of each puzzle.

use super::page::Finding;
use super::table::{Row, Table};
use super::value::Value;
use super::variants::{Shown, VariantRow};
use super::{Effort, Page, Style};
use crate::check::{Status, Verdict};
use crate::format::{Record, Records};
use crate::grid::{Position, Symmetry};
use crate::solve::Solver;
use crate::variant::{Check, Solution, Sudoku};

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
    checks_within(solver, records, style, &Effort::default(), page);
}

/// The same, with `timeout` for a variant that takes too long. A classic puzzle is not timed.
pub fn checks_within(
    solver: &mut Solver,
    records: &Records<'_>,
    style: Style,
    effort: &Effort,
    page: &mut Page,
) {
    page.takes_variants = true;
    let verdicts = Verdict::of_many(solver, records.positions());
    let mut variants = effort.on_variants(records, Sudoku::check_until);
    page.compare_classics(records, |at| (verdicts[at].into(), None));
    let mut table = Table::new(&COLUMNS, records, style, page);
    for record in records.iter() {
        if let Some((sudoku, check)) = variants.next(record) {
            put_variant(&mut table, record, sudoku, check.ok().as_ref(), page);
            continue;
        }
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

/// It has no check if its time ran out.
fn put_variant(
    table: &mut Table<'_>,
    record: Record<'_>,
    sudoku: &Sudoku,
    check: Option<&Check>,
    page: &mut Page,
) {
    let ours = check.and_then(|check| check.solution.as_ref()).map(Solution::digits);
    let (status, fault) =
        page.judge_variant(record, check.map_or(Status::Timeout, |check| check.status), ours);
    page.ambiguous += usize::from(status == Status::Multiple);
    let cells = |of: fn(&Check) -> &[usize]| match check.map(of) {
        None | Some([]) => Value::Absent,
        Some(cells) => Value::Places(cells, sudoku.size()),
    };
    let values = &[
        Value::Text(status.word()),
        Value::Number(sudoku.given_count() as u64),
        Value::Symmetry(sudoku.symmetry()),
        check.and_then(|check| check.minimal).map_or(Value::Absent, Value::Flag),
        cells(|check| &check.clashes),
        cells(|check| &check.differing),
    ];
    let mut note = summary(values);
    if let Some(breach) = check.and_then(|check| check.breach.as_ref()) {
        note += &format!(" rule={}", breach.rule().replace(' ', "-"));
    }
    table.put_variant(
        record,
        VariantRow { sudoku, values, shown: Shown::Puzzle, note: &note },
        fault,
        page,
    );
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
