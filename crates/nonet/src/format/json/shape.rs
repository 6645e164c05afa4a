//! The shapes in which JSON holds one grid.

use super::node::{Kind, Node};
use super::syntax;
use crate::format::{Cause, cells, line, marks};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid, Position};

pub(super) type Reading = Result<Position, Cause>;

enum Content {
    Value(u8),
    Marks(DigitSet),
}

type CellReading = Result<Content, Cause>;

/// Keys under which nine lists of nine are not the rows.
const OTHER_HOUSES: [&str; 5] = ["boxes", "blocks", "subgrids", "columns", "cols"];

/// What a puzzle becomes when it is rounded. Other numbers with an exponent are measurements.
const ROUNDED_PUZZLES: std::ops::Range<f64> = 1e40..1e82;

/// Reads a value that looks like one grid, whole or damaged.
pub(super) fn grid(node: &Node) -> Option<Reading> {
    if let Some(text) = node.scalar() {
        let is_measurement = node.kind == Kind::Literal
            && text.len() < 60
            && !text.parse().is_ok_and(|number: f64| ROUNDED_PUZZLES.contains(&number.abs()));
        if is_measurement {
            return None;
        }
        return line::find(text, line::Several::Refuse).map(|it| it.content.map_err(|it| it.cause));
    }
    let elements = node.elements()?;
    let reading = flat(elements).or_else(|| rows(elements))?;
    if OTHER_HOUSES.iter().any(|key| key.eq_ignore_ascii_case(node.key())) {
        return Some(Err(syntax(format!("the grid is listed by {}; list its rows", node.key()))));
    }
    Some(reading)
}

/// Why a value that stands in the place of a puzzle, and looks like none, is none.
pub(super) fn diagnose(node: &Node) -> Cause {
    let children = &node.children;
    let refusal = |problem| {
        syntax(format!("{problem}; write a puzzle as a string of 81 cells, 81 values or nine rows"))
    };
    match node.kind {
        Kind::String if !node.text.is_empty() => {
            line::read_value(&node.text).err().unwrap_or(Cause::NoPuzzle)
        }
        Kind::Array if cell_run(children).is_some() => Cause::CellCount(children.len()),
        Kind::Array if children.len() != 9 && children.iter().any(|it| row(it).is_some()) => {
            Cause::RowCount(children.len())
        }
        _ if holds_cell_objects(node) => refusal("cells that are JSON objects are not read"),
        _ if children.iter().any(|it| !it.children.is_empty()) => {
            refusal("nothing in this JSON has the shape of a puzzle")
        }
        _ => Cause::NoPuzzle,
    }
}

/// Whether the value is like `[{"row": 1, "col": 2, "value": 3}, …]`.
pub(super) fn lists_cell_objects(node: &Node) -> bool {
    let is_cell = |object: &Node| {
        let is_telling = |it: &Node| matches!(it.key(), "row" | "r" | "x" | "value" | "digit");
        object
            .children
            .iter()
            .any(|it| is_telling(it) && it.scalar().and_then(cells::value).is_some())
            && object.children.iter().all(|it| it.grid().is_none() && !it.is_object())
    };
    node.children.len() >= 9 && node.children.iter().all(is_cell)
}

fn holds_cell_objects(node: &Node) -> bool {
    lists_cell_objects(node) || node.children.iter().any(holds_cell_objects)
}

/// Whether a value under a key like `cages` has any. If the key may as well mean a place, as in
/// `"region": "EU"`, the value must be large enough to map the cells.
pub(super) fn states_rules(node: &Node, may_be_place: bool) -> bool {
    let plain = ["", "null", "false", "0", "none", "classic", "standard", "normal", "sudoku"];
    let is_one_of = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(&node.text));
    match node.scalar() {
        Some(text) if may_be_place => {
            text.len() >= 81 || is_one_of(&["true", "jigsaw", "irregular"])
        }
        Some(_) => !is_one_of(&plain),
        None => {
            let is_ninth = |it: &Node| it.text.len() == 9 || it.scalar().is_none();
            let is_cell = |it: &Node| it.text.len() <= 1;
            node.children.len() == 9 && node.children.iter().all(is_ninth)
                || node.elements().is_some_and(|all| all.len() == 81 && all.iter().all(is_cell))
                || node
                    .children
                    .iter()
                    .any(|it| !it.children.is_empty() || states_rules(it, may_be_place))
        }
    }
}

/// Reads `entries` or `candidates`, unless it is something else of that name, such as a count.
pub(super) fn progress(member: &Node) -> Option<Reading> {
    let cell_count = match member.elements() {
        Some(elements) if elements.iter().any(|it| row(it).is_some()) => 9 * elements.len(),
        Some(elements) => elements.iter().filter(|it| cell(it).is_ok()).count(),
        None => member.text.chars().filter_map(cells::of_character).count(),
    };
    // More than a row's worth of cells is what is left of a grid.
    member.grid().cloned().or_else(|| (cell_count > 9).then(|| Err(diagnose(member))))
}

/// The position with the `entries` or `candidates` that stand beside it.
pub(super) fn advance(position: Position, key: &str, progress: &Position) -> Reading {
    let (digits, is_entries) = (progress.digits(), key == "entries");
    let mut marks = progress.marks().cloned().unwrap_or_else(|| progress.candidates());
    digits.digits().for_each(|(cell, digit)| marks[cell] = DigitSet::only(digit));
    for (cell, given) in position.givens().digits() {
        // Many programs list no candidates for a filled cell.
        let is_stated =
            if is_entries { digits.get(cell).is_some() } else { !marks[cell].is_empty() };
        if is_stated && !marks[cell].contains(given) {
            return Err(syntax(format!("the {key} contradict the given {given} in {cell}")));
        }
    }
    Ok(if is_entries { position.with_entries(&digits) } else { position.with_marks(marks) })
}

fn flat(elements: &[Node]) -> Option<Reading> {
    match elements.len() {
        81 => cell_run(elements).map(position),
        count @ 72..=90 => cell_run(elements).map(|_| Err(Cause::CellCount(count))),
        _ => None,
    }
}

fn rows(elements: &[Node]) -> Option<Reading> {
    let count = elements.len();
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
                return Some(Err(Cause::RowLength(node.children.len())));
            }
            None => return Some(Err(not_a_cell(node))),
        }
    }
    Some(position(cells))
}

/// The cells of a value that has about nine.
fn row(node: &Node) -> Option<Vec<CellReading>> {
    let text = &node.text;
    let cells = match node.kind {
        Kind::Array if node.children.len() <= 11 => cell_run(&node.children)?,
        Kind::String if text.len() > 40 => return None,
        // Between commas, a blank may be written as nothing.
        Kind::String if text.matches(',').count() == 8 || text.contains(",,") => {
            let cell = |field| cells::value(field).ok_or_else(|| Cause::Cell(field.into()));
            mostly_cells(text.split(',').map(|field| cell(field).map(Content::Value)).collect())?
        }
        Kind::String => {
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
        None => node.elements().and_then(candidates),
    };
    content.ok_or_else(|| not_a_cell(node))
}

/// Candidates must ascend, which tells nine rows of them from a list of nine grids.
fn candidates(elements: &[Node]) -> Option<Content> {
    let digit = |node: &Node| Digit::new(cells::value(node.scalar()?)?);
    let digits: Vec<Digit> = elements.iter().map(digit).collect::<Option<_>>()?;
    let ascends = digits.is_sorted_by(|a, b| a.get() < b.get());
    ascends.then(|| Content::Marks(digits.into_iter().collect()))
}

fn not_a_cell(node: &Node) -> Cause {
    Cause::Cell(node.to_field().chars().take(20).collect())
}

/// A digit is a given. Whether a list of one digit is, the other lists decide.
fn position(cells: Vec<CellReading>) -> Reading {
    let (mut givens, mut lists) = (Grid::EMPTY, Vec::new());
    for (cell, content) in Cell::all().zip(cells) {
        match content? {
            Content::Value(value) => givens.set(cell, Digit::new(value)),
            Content::Marks(digits) => lists.push((cell, digits)),
        }
    }
    if lists.is_empty() {
        return Ok(givens.into());
    }
    let (mut listed, mut open) = (Candidates::ALL, Candidates::ALL);
    Cell::all().for_each(|cell| listed[cell] = DigitSet::EMPTY);
    lists.iter().for_each(|&(cell, digits)| listed[cell] = digits);
    let filled = *marks::position(listed).givens();
    for (cell, digits) in lists {
        givens.set(cell, filled.get(cell));
        open[cell] = if filled.get(cell).is_some() { DigitSet::ALL } else { digits };
    }
    let position = Position::from(givens);
    Ok(if open == Candidates::ALL { position } else { position.with_marks(open) })
}
