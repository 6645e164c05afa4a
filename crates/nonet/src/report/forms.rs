//! Puzzles made from those of the records: canonical, shuffled or minimal.
//!
//! Only the givens are used, so a setter's candidates make a record invalid.
//! In CSV and JSON, `puzzle` is the new one and `original` the record's.

use super::page::{FULL_PAGE, fault_of, fault_of_marks};
use super::table::{Row, Table};
use super::value::Value;
use super::{Page, Style};
use crate::check::Status;
use crate::equivalence::{canon, shuffle};
use crate::format::{Record, Records};
use crate::generate::minimize;
use crate::grid::{Grid, Position};
use crate::solve::Solver;

/// Adds the [minlex form](canon) of each record's puzzle, or `invalid`.
pub fn canonical(records: &Records<'_>, style: Style, page: &mut Page) {
    let mut table = Table::new(&["original"], records, style, page);
    for record in records.iter() {
        let givens = valid_givens(record, page);
        put_form(&mut table, record, givens.map(|givens| (givens, canon(givens))), page);
    }
}

/// Adds each record's puzzle [without needless givens](minimize), or `none`, or `invalid`.
///
/// A puzzle with several solutions stays as it is, and a line then ends in ` multiple`. The columns
/// are `status` and `original`.
pub fn minimal(solver: &mut Solver, records: &Records<'_>, style: Style, page: &mut Page) {
    let puzzles: Vec<_> = records.positions().iter().map(|position| *position.givens()).collect();
    let (counts, minimal) = (solver.count_many(&puzzles, 1), minimize(solver, &puzzles));
    let mut table = Table::new(&["status", "original"], records, style, page);
    for record in records.iter() {
        if let Some(fault) = fault_of_marks(record) {
            table.put_faulty(record, Row::INVALID, &fault, page);
            page.faults.push(fault);
            continue;
        }
        let (Some(&count), Ok(index)) = (page.judge(record, &counts), record.position_index())
        else {
            table.put_invalid(record, Row::INVALID, page);
            continue;
        };
        let (status, shown, note) = match minimal[index] {
            Some(minimal) => (Status::Unique, Some(minimal), ""),
            None if count == 0 => (Status::None, None, ""),
            None => {
                page.ambiguous += 1;
                (Status::Multiple, Some(puzzles[index]), Status::Multiple.word())
            }
        };
        let values = &[Value::Text(status.word()), Value::Grid(&puzzles[index])];
        let shown = shown.map(Position::from);
        table.put_instead(record, Row { values, shown: shown.as_ref(), note }, page);
    }
}

/// Writes random equivalent forms. It numbers the records, so it must get their chunks in order.
#[derive(Clone, Debug)]
pub struct Shuffles {
    seed: u64,
    count: u32,
    records: u64,
}

impl Shuffles {
    /// For `count` forms of each puzzle. A larger count gives the same ones and more.
    pub fn new(seed: u64, count: u32) -> Self {
        Self { seed, count, records: 0 }
    }

    /// Adds each record's forms, or `invalid` as many times.
    ///
    /// Whenever the page has grown large, and at the end, `hand_over` gets it to write and clear.
    ///
    /// # Errors
    ///
    /// The first that `hand_over` returns.
    pub fn write<Error>(
        &mut self,
        records: &Records<'_>,
        style: Style,
        page: &mut Page,
        mut hand_over: impl FnMut(&mut Page) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut table = Table::new(&["original"], records, style, page);
        for record in records.iter() {
            let givens = valid_givens(record, page);
            for nth in 0..self.count {
                let number = self.records.rotate_left(32) ^ u64::from(nth);
                let form = givens.map(|givens| (givens, shuffle(givens, self.seed, number)));
                put_form(&mut table, record, form, page);
                if page.text.len() >= FULL_PAGE {
                    hand_over(page)?;
                }
            }
            self.records += 1;
        }
        hand_over(page)
    }
}

/// The record's puzzle. If it is invalid, notes why instead.
fn valid_givens<'a>(record: Record<'a>, page: &mut Page) -> Option<&'a Grid> {
    if let Some(fault) = fault_of_marks(record).or_else(|| fault_of(record)) {
        page.faults.push(fault);
        return None;
    }
    record.position().ok().map(Position::givens)
}

fn put_form(
    table: &mut Table<'_>,
    record: Record<'_>,
    change: Option<(&Grid, Grid)>,
    page: &mut Page,
) {
    let Some((original, form)) = change else {
        return match fault_of_marks(record) {
            Some(fault) => table.put_faulty(record, Row::default(), &fault, page),
            None => table.put_invalid(record, Row::default(), page),
        };
    };
    let row = Row { values: &[Value::Grid(original)], shown: Some(&form.into()), note: "" };
    table.put_instead(record, row, page);
}
