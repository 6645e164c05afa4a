//! The puzzles themselves, for converting between forms.

use super::table::{Row, Table, title};
use super::variants::{self, Shown, VariantRow};
use super::{Format, Page, Style};
use crate::format::{Record, Records};
use crate::variant::Sudoku;

/// Adds each record's puzzle, or `invalid` if it is malformed or the format cannot hold it.
/// Clashes are not looked for.
pub fn puzzles(records: &Records<'_>, style: Style, page: &mut Page) {
    page.takes_variants = true;
    page.only_converts = true;
    let mut table = Table::new(&[], records, style, page);
    for record in records.iter() {
        if let Some(sudoku) = record.general()
            && put_general(&mut table, record, sudoku, style.format, page)
        {
            continue;
        }
        match record.position() {
            Ok(_) if record.is_picture() && style.format == Format::Json => {
                page.put(record.source());
                page.put(b"\n");
                page.lists_doubtful_cells = true;
            }
            Ok(position) => {
                table.put(record, Row { shown: Some(position), ..Row::default() }, page)
            }
            Err(fault) => {
                page.faults.push(fault.of_any_rules());
                table.put_invalid(record, Row::default(), page);
            }
        }
    }
}

/// Returns `false` if it is to be written as the classic puzzle that it is.
fn put_general(
    table: &mut Table<'_>,
    record: Record<'_>,
    sudoku: &Sudoku,
    format: Format,
    page: &mut Page,
) -> bool {
    page.note_doubts(record);
    let suits_position = record.position().is_ok()
        && match format {
            Format::Sdk | Format::Ss | Format::OpenSudoku => sudoku.is_just_cells(),
            _ => format == Format::Pencil,
        };
    if format != Format::Link && (sudoku.is_classic() || suits_position) {
        return false;
    }
    let row = VariantRow { sudoku, values: &[], shown: Shown::Puzzle, note: "" };
    put_written(table, record, row, format, page);
    true
}

/// Adds the row's puzzle, or `invalid` if the format cannot hold it.
pub(super) fn put_written(
    table: &mut Table<'_>,
    record: Record<'_>,
    row: VariantRow<'_>,
    format: Format,
    page: &mut Page,
) {
    match format {
        Format::Link => {
            table.put_link(record, variants::link(row.sudoku.clone(), title(record)), page);
        }
        Format::Sdk | Format::Ss | Format::Pencil | Format::OpenSudoku => {
            let problem =
                "this format holds only classic 9x9 puzzles; write this one as a line or a link";
            table.put_refused(record, problem.into(), page);
        }
        _ => {
            let write = if format == Format::Csv { variants::field } else { variants::line };
            match write(record, row.sudoku) {
                Ok(_) => table.put_variant(record, row, None, page),
                Err(error) => table.put_refused(record, error.to_string(), page),
            }
        }
    }
}
