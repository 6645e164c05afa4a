//! The puzzles themselves, for converting between forms.

use super::table::{Row, Table};
use super::{Page, Style};
use crate::format::Records;

/// Adds each record's puzzle, or `invalid` if it is malformed. Clashes are not looked for.
pub fn puzzles(records: &Records<'_>, style: Style, page: &mut Page) {
    let mut table = Table::new(&[], records, style, page);
    for record in records.iter() {
        match record.position() {
            Ok(position) => {
                table.put(record, Row { shown: Some(position), ..Row::default() }, page)
            }
            Err(fault) => {
                page.faults.push(fault.clone());
                table.put_invalid(record, Row::default(), page);
            }
        }
    }
}
