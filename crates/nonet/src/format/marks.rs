//! Positions with candidates: 729 characters, and lines of HoDoKu's library.

use std::ops::RangeInclusive;

use super::cells;
use super::fault::{Cause, Flaw};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid, Position};

/// The position in which a cell with a lone candidate is filled, unless a peer still has that
/// candidate among others. Then it is a naked single that has yet to be found.
pub(super) fn position(marks: Candidates) -> Position {
    position_with_entries(marks, &Grid::EMPTY)
}

/// The same, where these cells are known to be a player's.
pub(super) fn position_with_entries(marks: Candidates, entries: &Grid) -> Position {
    // Where most cells still have all nine, nobody has removed the givens from their peers.
    let cells_with = |counts: RangeInclusive<usize>| {
        Cell::all().filter(|&cell| counts.contains(&marks[cell].len())).count()
    };
    let is_worked = cells_with(2..=8) > cells_with(9..=9);
    let mut givens = Grid::EMPTY;
    for cell in Cell::all().filter(|&cell| entries.get(cell).is_none()) {
        let is_open = |&digit: &Digit| {
            cell.peers().iter().any(|peer| marks[peer].len() > 1 && marks[peer].contains(digit))
        };
        givens.set(cell, marks[cell].single().filter(|digit| !(is_worked && is_open(digit))));
    }
    Position::from(givens).with_entries(entries).with_marks(marks)
}

/// The puzzle with the entries of a board, which must show each of its givens.
pub(super) fn with_board(puzzle: &Position, board: &Grid) -> Result<Position, Cause> {
    match puzzle.givens().digits().find(|&(cell, given)| board.get(cell) != Some(given)) {
        Some((cell, given)) => {
            Err(Cause::Syntax(format!("the progress has lost the given {given} in {cell}")))
        }
        None => Ok(puzzle.clone().with_entries(board)),
    }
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

/// Reads `:technique:digits:grid:deleted:…`, or as forums pass it, `grid` or `grid:deleted`.
/// `None` if the line is not of that kind.
pub(super) fn read_hodoku(line: &str) -> Option<Result<Position, Flaw>> {
    const LONGEST_TECHNIQUE: usize = 8;
    const FEWEST_CELLS: usize = 30;
    memchr::memchr2(b':', b'+', line.as_bytes())?;
    let (grid, deleted) = match line.trim().splitn(6, ':').collect::<Vec<_>>()[..] {
        ["", technique, _, grid, ref rest @ ..] if technique.len() <= LONGEST_TECHNIQUE => {
            (grid, rest.first().copied().unwrap_or_default())
        }
        // After a grid with no entries, digits are more likely a count.
        [grid, ref rest @ ..] if is_with_entries(grid) => {
            (grid, rest.first().copied().unwrap_or_default())
        }
        _ => return None,
    };
    let offset = line[..grid.as_ptr().addr() - line.as_ptr().addr()].chars().count();
    (grid.len() >= FEWEST_CELLS).then(|| {
        let position = read_entries(grid).map_err(|cause| Flaw::at(offset, cause))?;
        without(position, deleted).map_err(|cause| Flaw::at(offset + grid.len() + 1, cause))
    })
}

fn is_with_entries(word: &str) -> bool {
    let plusses = word.matches('+').count();
    // Between rows, a `+` would make nine parts of nine.
    let parts_rows =
        plusses == 8 && word.split('+').all(|part| part.len() == 9 && word.len() == 89);
    plusses > 0
        && word.len() > 81
        && !parts_rows
        && word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'+'))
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
