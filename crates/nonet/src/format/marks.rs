//! Positions with candidates: 729 characters, and lines of HoDoKu's library.

use super::cells;
use super::fault::{Cause, Flaw};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid, Position};

/// The position in which a cell with a lone candidate is filled.
pub(super) fn position(marks: Candidates) -> Position {
    let mut givens = Grid::EMPTY;
    for cell in Cell::all() {
        givens.set(cell, marks[cell].single());
    }
    Position::from(givens).with_marks(marks)
}

/// Reads nine characters a cell: each the digit of its place, or a blank.
pub(super) fn read_candidates(text: &[u8; 729]) -> Result<Position, Flaw> {
    let mut marks = Candidates::ALL;
    for (offset, &byte) in text.iter().enumerate() {
        let (cell, digit) = (Cell::from_index(offset / 9), Digit::from_index(offset % 9));
        match cells::of_character(byte.into()) {
            Some(0) => marks[cell] -= DigitSet::only(digit),
            Some(value) if value == digit.get() => {}
            _ => return Err(Flaw::at(offset, Cause::Candidate(byte.into()))),
        }
    }
    Ok(position(marks))
}

/// Reads `:technique:digits:grid:deleted:…`. `None` if the line is not of that kind.
pub(super) fn read_hodoku(line: &str) -> Option<Result<Position, Flaw>> {
    let mut pieces = line.trim_start().strip_prefix(':')?.split(':');
    let (technique, _, grid) = (pieces.next()?, pieces.next()?, pieces.next()?);
    let deleted = pieces.next().unwrap_or_default();
    let offset = line[..grid.as_ptr().addr() - line.as_ptr().addr()].chars().count();
    (technique.len() <= 8 && grid.len() >= 30).then(|| {
        let position = read_entries(grid).map_err(|cause| Flaw::at(offset, cause))?;
        without(position, deleted).map_err(|cause| Flaw::at(offset + grid.len() + 1, cause))
    })
}

/// Reads 81 cells, of which those after a `+` are entries.
fn read_entries(text: &str) -> Result<Position, Cause> {
    let (mut givens, mut entries, mut count) = (Grid::EMPTY, Grid::EMPTY, 0);
    let mut characters = text.chars();
    while let Some(first) = characters.next() {
        let (grid, character) = match first {
            '+' => (&mut entries, characters.next().filter(|digit| ('1'..='9').contains(digit))),
            _ => (&mut givens, Some(first).filter(|&cell| !cells::is_rare_blank(cell))),
        };
        let value = character.and_then(cells::of_character).ok_or(Cause::Character(first))?;
        if let Some(cell) = Cell::new(count) {
            grid.set(cell, Digit::new(value));
        }
        count += 1;
    }
    if count == 81 {
        Ok(Position::from(givens).with_entries(&entries))
    } else {
        Err(Cause::CellCount(count))
    }
}

/// Removes candidates that are listed as digit, row and column.
fn without(position: Position, deleted: &str) -> Result<Position, Cause> {
    let mut marks = Candidates::ALL;
    for triple in deleted.split_whitespace() {
        let [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = *triple.as_bytes()
        else {
            return Err(Cause::Syntax("a deleted candidate is a digit, a row and a column".into()));
        };
        let [digit, row, column] = [digit, row, column].map(|byte| usize::from(byte - b'1'));
        marks[Cell::from_index(row * 9 + column)] -= DigitSet::only(Digit::from_index(digit));
    }
    Ok(if marks == Candidates::ALL { position } else { position.with_marks(marks) })
}
