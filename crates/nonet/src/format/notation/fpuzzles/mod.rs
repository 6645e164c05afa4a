//! The JSON of f-puzzles, with the keys that its users' scripts add.

mod clues;
mod document;
mod hidden;
mod keys;
mod mirror;
mod place;
mod write;

use serde_json::Value;

use self::document::{Document, Square};
pub(super) use self::place::diagonal;
pub(super) use self::write::write;
use super::refusal::expected;
use super::{Reading, Refusal};
use crate::variant::Sudoku;
use crate::variant::rule::Rule;
use crate::variant::rules::{Misfit, Rules, cell_name};

/// An object with a `size`, and a `grid` that holds rows of objects.
pub(super) fn recognises(text: &str) -> bool {
    if !text.starts_with('{') {
        return false;
    }
    let (mut has_size, mut has_grid) = (false, false);
    let (mut depth, mut bytes) = (0_usize, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 1 => break,
            b'}' | b']' => depth -= 1,
            b'"' => {
                has_size |= depth == 1 && begins(&text[at..], "\"size\":");
                has_grid |= depth == 1 && begins(&text[at..], "\"grid\":[[{");
                if has_size && has_grid {
                    return true;
                }
                while let Some((_, byte)) = bytes.next().filter(|&(_, byte)| byte != b'"') {
                    if byte == b'\\' {
                        bytes.next();
                    }
                }
            }
            _ => {}
        }
    }
    false
}

fn begins(text: &str, start: &str) -> bool {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace()).take(start.len()).eq(start.bytes())
}

pub(super) fn read(text: &str) -> Result<Reading, Refusal> {
    let mut document = Document::parse(text)?;
    document.unknown.refuse()?;
    let size = number(&document.size).ok().flatten().ok_or("expected the grid's size")? as usize;
    let boxes = Rules::new(size)?;
    if document.grid.len() != size || document.grid.iter().any(|row| row.len() != size) {
        return Err(format!("the grid must have {size} rows of {size} cells").into());
    }
    hidden::take_notes(&mut document);
    let squares = || document.grid.iter().flatten();
    let mut rules = regions(boxes, &document)?;
    for rule in document.flags.iter().cloned().chain(squares().enumerate().filter_map(parity)) {
        rules.add(rule)?;
    }
    for (key, clues) in &document.lists {
        for clue in clues {
            let added = clues::add(key.kind, clue, &mut rules);
            added.map_err(|refusal| format!("{}: {}", key.name, refusal.message))?;
        }
    }
    let (givens, marks) = digits(&document, size)?;
    let mut warnings = hidden::warnings(&document);
    let mut about = std::mem::take(&mut document.about);
    match solution(&document.solution, size) {
        Some(digits) => about.solution = digits.iter().any(|&digit| digit > 0).then_some(digits),
        None => warnings.push("the stated solution does not fit the grid, and is left out".into()),
    }
    Ok(Reading { sudoku: Sudoku { marks, about, ..Sudoku::new(rules, givens)? }, warnings })
}

/// A number may be written as a string. An empty one is none.
fn number(value: &Value) -> Result<Option<u32>, Refusal> {
    let (number, text) = match value {
        Value::Null => return Ok(None),
        Value::String(text) if text.trim().is_empty() => return Ok(None),
        Value::String(text) => (text.trim().parse().ok(), text.as_str()),
        _ => (value.as_u64().and_then(|number| number.try_into().ok()), ""),
    };
    number.map(Some).ok_or_else(|| expected("a whole number", text))
}

fn digit(value: &Value, size: usize) -> Result<Option<u8>, Refusal> {
    match number(value)? {
        None | Some(0) => Ok(None),
        Some(digit) if digit as usize <= size => Ok(Some(digit as u8)),
        Some(other) => Err(format!("found {other}, but the digits run from 1 to {size}").into()),
    }
}

fn regions(boxes: Rules, document: &Document) -> Result<Rules, Misfit> {
    let squares = || document.grid.iter().flatten();
    if squares().all(|square| square.region.is_none()) {
        return Ok(boxes);
    }
    let label =
        |(square, usual): (&Square, &Option<u8>)| square.region.unwrap_or(usual.map(usize::from));
    let labels: Vec<_> = squares().zip(boxes.region_numbers()).map(label).collect();
    Rules::with_regions(boxes.size(), &labels)
}

fn parity((cell, square): (usize, &Square)) -> Option<Rule> {
    square.is_odd.map(|is_odd| if is_odd { Rule::Odd(cell) } else { Rule::Even(cell) })
}

/// The givens, and the candidates if the setter limits any.
fn digits(document: &Document, size: usize) -> Result<(Vec<u8>, Option<Vec<u32>>), Refusal> {
    let (mut givens, mut marks) = (vec![0; size * size], None);
    for (cell, square) in document.grid.iter().flatten().enumerate() {
        let blame = |it: Refusal| format!("{}: {}", cell_name(cell, size), it.message);
        if square.is_given {
            givens[cell] = digit(&square.value, size).map_err(blame)?.unwrap_or(0);
        }
        if givens[cell] == 0 && !square.candidates.is_empty() {
            let mut mask = 0;
            for candidate in &square.candidates {
                let digit =
                    digit(candidate, size).and_then(|it| it.ok_or("expected a digit".into()));
                mask |= 1 << (digit.map_err(blame)? - 1);
            }
            marks.get_or_insert_with(|| vec![(1 << size) - 1; size * size])[cell] = mask;
        }
    }
    Ok((givens, marks))
}

/// A list, or a string of one character for each cell. What is no digit is left open, as 0.
fn solution(value: &Value, size: usize) -> Option<Vec<u8>> {
    let of_symbol = |c: char| c.to_digit(36).filter(|&it| it as usize <= size).unwrap_or(0) as u8;
    let digits: Vec<_> = match value {
        Value::Null => Vec::new(),
        Value::String(text) => text.chars().map(of_symbol).collect(),
        _ => {
            value.as_array()?.iter().map(|it| digit(it, size).ok().flatten().unwrap_or(0)).collect()
        }
    };
    (digits.is_empty() || digits.len() == size * size).then_some(digits)
}
