//! Puzzles as the `bytes` that Python holds.
//!
//! A classic position's are the 81 givens, then 81 entries if there are entries or pencil marks,
//! then two bytes a cell if there are pencil marks. A variant's are the library's packed text, whose
//! `{` is no digit. Pickles hold them, so the layout must stay.

use nonet::{AnyPuzzle, Candidates, Cell, Digit, Grid, Position, Sudoku};
use pyo3::prelude::*;

use crate::invalid;

pub const CELLS: usize = 81;

pub fn encode(position: &Position) -> Vec<u8> {
    let mut bytes = position.givens().values().to_vec();
    if !position.is_plain() {
        bytes.extend(position.entries().values());
    }
    if let Some(marks) = position.marks() {
        let bits = |cell: Cell| marks[cell].iter().map(|digit| 1 << digit.index()).sum::<u16>();
        bytes.extend(Cell::all().flat_map(|cell| bits(cell).to_le_bytes()));
    }
    bytes
}

pub fn encode_any(puzzle: &AnyPuzzle) -> Vec<u8> {
    match puzzle {
        AnyPuzzle::Classic(position) => encode(position),
        AnyPuzzle::Variant(sudoku) => sudoku.pack().into_bytes(),
    }
}

pub fn decode_any(bytes: &[u8]) -> Option<AnyPuzzle> {
    match bytes.first()? {
        b'{' => Sudoku::unpack(bytes).map(|sudoku| AnyPuzzle::Variant(Box::new(sudoku))),
        _ => decode(bytes).map(AnyPuzzle::Classic),
    }
}

fn decode(bytes: &[u8]) -> Option<Position> {
    let (givens, rest) = bytes.split_first_chunk()?;
    let position = Position::from(Grid::from_values(*givens)?);
    if rest.is_empty() {
        return Some(position);
    }
    let (entries, rest) = rest.split_first_chunk()?;
    let position = position.with_entries(&Grid::from_values(*entries)?);
    if rest.len() != 2 * CELLS {
        return rest.is_empty().then_some(position);
    }
    let mut marks = Candidates::ALL;
    for (cell, bits) in Cell::all().zip(rest.as_chunks().0) {
        let is_marked = |digit: &Digit| u16::from_le_bytes(*bits) >> digit.index() & 1 == 1;
        marks[cell] = Digit::all().filter(is_marked).collect();
    }
    Some(position.with_marks(marks))
}

/// A puzzle whose digits may break its rules.
pub fn any_as_typed(bytes: &[u8]) -> PyResult<AnyPuzzle> {
    decode_any(bytes).ok_or_else(|| invalid("the grid is damaged, or of a later release"))
}

/// A classic position whose digits may clash.
pub fn as_typed(bytes: &[u8]) -> PyResult<Position> {
    any_as_typed(bytes)?.into_position().map_err(invalid)
}

/// A position whose digits do not clash.
pub fn checked(bytes: &[u8]) -> PyResult<Position> {
    let position = as_typed(bytes)?;
    position.digits().first_clash().map_or(Ok(position), |clash| Err(invalid(clash)))
}
