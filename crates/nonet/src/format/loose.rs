//! The form of the course's shell: 81 cells with any white space between them.

use super::{BOM, Cause, Fault};
use crate::grid::Grid;

/// Reads 81 cells, with `-`, `.` or `0` for a blank, and takes no byte after the last.
/// White space and a leading BOM are skipped.
///
/// ```
/// let text = format!("{}\nprint", "--- --- ---\n".repeat(9));
/// let mut bytes = text.bytes();
/// assert_eq!(nonet::format::read_cells(&mut bytes), Ok(nonet::Grid::EMPTY));
/// assert!(bytes.eq(*b"\n\nprint"));
/// ```
///
/// # Errors
///
/// If the bytes end early, or hold anything else.
pub fn read_cells(mut bytes: impl Iterator<Item = u8>) -> Result<Grid, Fault> {
    let mut values = [0; 81];
    let (mut cells, mut line, mut column) = (0, 1, 1);
    while cells < 81 {
        let fault = |cause| Fault { line, column, cause };
        let byte = bytes.next().ok_or(fault(Cause::CellCount(cells)))?;
        match character(byte, &mut bytes).ok_or(fault(Cause::Byte(byte)))? {
            BOM if (line, column) == (1, 1) => continue,
            '\n' => (line, column) = (line + 1, 0),
            '-' | '.' | '0'..='9' => {
                values[cells] = byte.saturating_sub(b'0');
                cells += 1;
            }
            space if space.is_whitespace() => {}
            other => return Err(fault(Cause::Character(other))),
        }
        column += 1;
    }
    Ok(Grid::from_trusted_values(values))
}

/// The UTF-8 character that starts with `first`.
fn character(first: u8, rest: impl Iterator<Item = u8>) -> Option<char> {
    let more = first.leading_ones().saturating_sub(1).min(3) as usize;
    let encoded: Vec<u8> = std::iter::once(first).chain(rest.take(more)).collect();
    str::from_utf8(&encoded).ok()?.chars().next()
}
