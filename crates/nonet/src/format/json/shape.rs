//! The shapes in which JSON holds one grid.

use super::node::{Node, Value};
use crate::format::{Cause, cells, line};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid, Position};

pub(super) type Reading = Result<Position, Cause>;

enum Content {
    Value(u8),
    Marks(DigitSet),
}

type CellReading = Result<Content, Cause>;

/// Reads a value that looks like one grid, whole or damaged.
pub(super) fn grid(node: &Node) -> Option<Reading> {
    if let Some(text) = node.scalar() {
        // A short number with an exponent is more likely a measurement than a lost puzzle.
        let is_small = matches!(node.value, Value::Literal(_))
            && text.parse::<f64>().is_ok_and(|number| number.abs() < 1e40)
            && text.len() < 60;
        return (!is_small && line::resembles_puzzle(text)).then(|| line::read_value(text));
    }
    let elements = node.elements()?;
    flat(elements).or_else(|| rows(elements))
}

/// Why a value that stands in the place of a puzzle, and looks like none, is none.
pub(super) fn diagnose(node: &Node) -> Cause {
    match &node.value {
        Value::String(text) if !text.is_empty() => {
            line::read_value(text).err().unwrap_or(Cause::NoPuzzle)
        }
        Value::Array(elements) if cell_run(elements).is_some() => Cause::CellCount(elements.len()),
        Value::Array(elements) if elements.len() != 9 && elements.iter().any(is_row) => {
            Cause::RowCount(elements.len())
        }
        _ => Cause::NoPuzzle,
    }
}

fn is_row(node: &Node) -> bool {
    row(node).is_some()
}

fn flat(elements: &[Node]) -> Option<Reading> {
    match elements.len() {
        256 | 625 if elements.iter().all(|cell| cell.scalar().is_some_and(|it| it.len() <= 2)) => {
            Some(Err(Cause::Size(elements.len().isqrt())))
        }
        81 => cell_run(elements).map(position),
        count @ 72..=90 => cell_run(elements).map(|_| Err(Cause::CellCount(count))),
        _ => None,
    }
}

fn rows(elements: &[Node]) -> Option<Reading> {
    let count = elements.len();
    let is_side = |row: &Node| {
        row.elements().is_some_and(|cells| {
            cells.len() == count
                && cells.iter().all(|it| it.scalar().is_some_and(|it| it.len() <= 4))
        })
    };
    if matches!(count, 4 | 6 | 12 | 16 | 25) && elements.iter().all(is_side) {
        return Some(Err(Cause::Size(count)));
    }
    if !(6..=12).contains(&count) {
        return None;
    }
    let rows: Vec<_> = elements.iter().map(row).collect();
    if 2 * rows.iter().flatten().count() <= count {
        return None;
    }
    if count != 9 {
        return Some(Err(Cause::RowCount(count)));
    }
    let mut cells = Vec::with_capacity(81);
    for (row, node) in rows.into_iter().zip(elements) {
        match row {
            Some(row) if row.len() == 9 => cells.extend(row),
            Some(row) => return Some(Err(Cause::RowLength(row.len()))),
            None if node.elements().is_some_and(|cells| cells.len() != 9) => {
                return Some(Err(Cause::RowLength(node.children().len())));
            }
            None => return Some(Err(not_a_cell(node))),
        }
    }
    Some(position(cells))
}

/// The cells of a value that has about nine.
fn row(node: &Node) -> Option<Vec<CellReading>> {
    let cells = match &node.value {
        Value::Array(elements) if elements.len() <= 11 => cell_run(elements)?,
        Value::String(text) if text.len() <= 40 => {
            let is_spaced = text.chars().count() != 9;
            let marks = text.chars().filter(|mark| !(is_spaced && " ,|".contains(*mark)));
            let read = |mark: char| cells::value(mark.encode_utf8(&mut [0; 4]));
            let cell = |mark| read(mark).map(Content::Value).ok_or(Cause::Character(mark));
            mostly_cells(marks.map(cell).collect())?
        }
        _ => return None,
    };
    (7..=11).contains(&cells.len()).then_some(cells)
}

fn cell_run(elements: &[Node]) -> Option<Vec<CellReading>> {
    mostly_cells(elements.iter().map(cell).collect())
}

fn mostly_cells(cells: Vec<CellReading>) -> Option<Vec<CellReading>> {
    (2 * cells.iter().flatten().count() > cells.len()).then_some(cells)
}

fn cell(node: &Node) -> CellReading {
    let content = match node.scalar() {
        Some(text) => cells::value(text).map(Content::Value),
        None => node.elements().and_then(marks),
    };
    content.ok_or_else(|| not_a_cell(node))
}

/// Candidates must ascend, which tells nine rows of them from a list of nine grids.
fn marks(elements: &[Node]) -> Option<Content> {
    let digit = |node: &Node| Digit::new(cells::value(node.scalar()?)?);
    let digits: Vec<Digit> = elements.iter().map(digit).collect::<Option<_>>()?;
    match digits[..] {
        [digit] => Some(Content::Value(digit.get())),
        _ if digits.is_sorted_by(|a, b| a.get() < b.get()) => {
            Some(Content::Marks(digits.into_iter().collect()))
        }
        _ => None,
    }
}

fn not_a_cell(node: &Node) -> Cause {
    Cause::Cell(node.to_field().chars().take(20).collect())
}

fn position(cells: Vec<CellReading>) -> Reading {
    let (mut givens, mut marks) = (Grid::EMPTY, None);
    for (cell, content) in Cell::all().zip(cells) {
        match content? {
            Content::Value(value) => givens.set(cell, Digit::new(value)),
            Content::Marks(digits) => {
                marks.get_or_insert_with(|| Candidates::from(&Grid::EMPTY))[cell] = digits;
            }
        }
    }
    Ok(marks.into_iter().fold(givens.into(), Position::with_marks))
}
