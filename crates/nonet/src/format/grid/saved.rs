//! How programs write down a player's progress after a grid.

use crate::format::item::marks_in;
use crate::format::{Cause, Fault, lines, marks, pair};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Position};

/// What follows a heading in an `.sdk` file.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    Puzzle,
    State,
    PencilMarks,
    Colours,
    Unknown,
}

impl Section {
    pub fn of_heading(line: &str) -> Option<Self> {
        let name = lines::trim(line).strip_prefix('[')?.strip_suffix(']')?.to_lowercase();
        let is_word = name.starts_with(char::is_alphabetic) && !name.contains([',', ']']);
        match &*name {
            _ if name.starts_with("puzzle") => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::PencilMarks),
            "colours" | "colors" => Some(Self::Colours),
            // Forums put `[code]` before a grid.
            _ => (is_word && name != "code").then_some(Self::Unknown),
        }
    }
}

/// Whether a grid under an unknown heading is a puzzle, whole or slightly damaged. If so, the
/// heading was only its title.
pub(super) fn may_be_puzzle(grid: &Result<Position, Fault>) -> bool {
    match grid {
        Ok(grid) if pair::is_full(grid.givens()) => false,
        Ok(grid) => pair::is_telling(grid.givens()) && grid.givens().first_clash().is_none(),
        Err(fault) => matches!(fault.cause, Cause::RowCount(8 | 10) | Cause::RowLength(8 | 10)),
    }
}

/// Adds a row of `[PencilMarks]`: nine fields, empty where the player has marked nothing.
pub(super) fn with_marks_row(
    position: &Position,
    row: usize,
    line: &str,
) -> Result<Position, Cause> {
    let fields: Vec<_> = line.split(',').map(str::trim).collect();
    if fields.len() != 9 {
        return Err(Cause::RowLength(fields.len()));
    }
    let mut marks = position.marks().cloned().unwrap_or(Candidates::ALL);
    for (column, field) in fields.into_iter().enumerate().filter(|(_, field)| !field.is_empty()) {
        if marks_in(field).len() != field.len() {
            return Err(Cause::Cell(field.chars().take(20).collect()));
        }
        marks[Cell::from_index(9 * row + column)] = marks_in(field);
    }
    Ok(if marks == Candidates::ALL { position.clone() } else { position.clone().with_marks(marks) })
}

/// A line of Simple Sudoku's: `I011` enters 1 in cell 01, and `E02009` removes 9 from cell 02.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Enter(Cell, Option<Digit>),
    Remove(Cell, Digit),
}

impl Move {
    pub fn of_line(line: &str) -> Option<Self> {
        let line = lines::trim(line);
        let cell = Cell::new(line.get(1..3)?.parse().ok()?)?;
        let digit = line.get(3..)?.parse().ok().filter(|&value: &u8| value <= 9).map(Digit::new)?;
        match (line.as_bytes()[0], line.len()) {
            (b'I', 4) => Some(Self::Enter(cell, digit)),
            (b'E', 6) => Some(Self::Remove(cell, digit?)),
            _ => None,
        }
    }

    pub fn apply(self, position: &Position) -> Result<Position, Cause> {
        match self {
            Self::Enter(cell, digit) => {
                let mut digits = position.digits();
                digits.set(cell, digit);
                marks::with_board(position, &digits)
            }
            Self::Remove(cell, digit) => {
                let mut marks = position.marks().cloned().unwrap_or(Candidates::ALL);
                marks[cell] -= DigitSet::only(digit);
                Ok(position.clone().with_marks(marks))
            }
        }
    }
}

/// The position that HoDoKu and the forums show as a puzzle, perhaps its digits so far, and its
/// pencil marks. `None` if the marks are another puzzle's.
pub(super) fn with_pencil_grid(
    puzzle: &Position,
    digits: Option<&Position>,
    pencil: &Position,
) -> Option<Position> {
    let marks = pencil.marks()?;
    let shown = digits.unwrap_or(puzzle).givens();
    let fits = shown.digits().all(|(cell, digit)| marks[cell].single() == Some(digit));
    let entries = digits.unwrap_or(pencil).givens();
    (fits && puzzle.is_plain() && pair::is_telling(shown))
        .then(|| puzzle.clone().with_entries(entries).with_marks(marks.clone()))
}
