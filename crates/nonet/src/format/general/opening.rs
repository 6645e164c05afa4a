//! Whether an input's first puzzle is one that the classic readers do not know.

use std::io;

use crate::format::sized::{self, Certainty, Sizes};
use crate::format::source::text::Text;
use crate::format::{grid, line, lines};

/// The lines that may settle whether the first is a small puzzle, or what is left of a classic one.
const MOST_WITNESSES: usize = 100;

pub(in crate::format) enum Opening {
    /// A puzzle on this line, and what that says of the sizes.
    Line(Sizes),
    Grid,
}

/// What starts with `line`, which is `offset` bytes ahead.
pub(in crate::format) fn find(
    text: &mut Text,
    (offset, line): (usize, &str),
    sizes: Sizes,
    may_be_grid: bool,
) -> io::Result<Option<Opening>> {
    let spotted = super::find(line, sizes.or_any());
    let is_plain = spotted.as_ref().is_some_and(|it| it.certainty > Certainty::Doubtful);
    if !is_plain && may_be_grid && sized::grid::peek(text, offset, sizes)?.is_some() {
        return Ok(Some(Opening::Grid));
    }
    let Some(spotted) = spotted else { return Ok(None) };
    let is_puzzle = is_plain || sizes.expected().is_some() || lacks_classic(text, offset)?;
    let known = spotted.sudoku().map_or(sizes, |sudoku| sizes.after(Some(sudoku)));
    Ok(is_puzzle.then_some(Opening::Line(known)))
}

/// Whether the lines from `offset` on end, or come to another size, before anything classic.
fn lacks_classic(text: &mut Text, mut offset: usize) -> io::Result<bool> {
    for _ in 0..MOST_WITNESSES {
        if text.is_paused_at(offset) {
            break;
        }
        let bytes = text.peek_line(offset)?;
        offset += bytes.len();
        let line = String::from_utf8_lossy(bytes);
        match super::find(&line, Sizes::ANY) {
            _ if line.is_empty() => break,
            _ if lines::is_silent(&line) => {}
            Some(spotted) if spotted.certainty > Certainty::Doubtful => break,
            None if line::resembles_puzzle(&line) || grid::is_row(&line) => return Ok(false),
            _ => {}
        }
    }
    Ok(true)
}
