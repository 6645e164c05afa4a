//! Jigsaw lines: a region's label for each cell, alone or after the givens.

use super::refusal::expected;
use super::{Reading, Refusal};
use crate::variant::rules::{Rules, SIZES};
use crate::variant::{Alphabet, Sudoku};

const MOST_CELLS: usize = *SIZES.end() * *SIZES.end();

/// The givens, which may be left out, and the regions.
fn parts(text: &str) -> Option<(&str, Rules)> {
    if text.len() > 3 * MOST_CELLS || !text.is_ascii() {
        return None;
    }
    let is_gap = |c: char| c.is_ascii_whitespace() || matches!(c, ',' | ';' | ':' | '|');
    let word = text.bytes().rev().take_while(u8::is_ascii_alphanumeric).count();
    SIZES.take_while(|size| size * size <= word).find_map(|size| {
        let (givens, labels) = text.split_at(text.len() - size * size);
        let givens = givens.trim_end_matches(is_gap);
        if text.len() != labels.len() && givens.len() != labels.len() {
            return None;
        }
        Some((givens, layout(labels.as_bytes(), size)?))
    })
}

/// A finished grid has as many of each label too, but they do not hang together.
fn layout(labels: &[u8], size: usize) -> Option<Rules> {
    let count = |label| labels.iter().filter(|&&other| other == label).count();
    if (labels[0] != labels[1] && labels[0] != labels[size]) || count(labels[0]) != size {
        return None;
    }
    let pieces = pieces(size, |a, b| labels[a] == labels[b]);
    let are_whole = |cell: usize| labels.iter().position(|&it| it == labels[cell]) == pieces[cell];
    let rules = Rules::with_regions(size, &pieces).ok()?;
    ((0..labels.len()).all(are_whole) && rules.boxes().is_none()).then_some(rules)
}

/// For each cell, the first cell of its piece. `are_joined` is asked of neighbours, in reading order.
pub(super) fn pieces(size: usize, are_joined: impl Fn(usize, usize) -> bool) -> Vec<Option<usize>> {
    let mut firsts = vec![None; size * size];
    for first in 0..firsts.len() {
        let mut reached = vec![first];
        while let Some(cell) = reached.pop() {
            if firsts[cell].is_some() {
                continue;
            }
            firsts[cell] = Some(first);
            let (row, column) = (cell / size, cell % size);
            let sides = [
                (row > 0).then(|| cell - size),
                (column > 0).then(|| cell - 1),
                (column + 1 < size).then_some(cell + 1),
                (row + 1 < size).then_some(cell + size),
            ];
            let is_joined = |&other: &usize| are_joined(cell.min(other), cell.max(other));
            reached.extend(sides.into_iter().flatten().filter(is_joined));
        }
    }
    firsts
}

pub(crate) fn recognises(text: &str) -> bool {
    parts(text).is_some()
}

pub(super) fn read(text: &str) -> Result<Reading, Refusal> {
    let (cells, rules) = parts(text).ok_or("expected a jigsaw's layout")?;
    let (cells, size) = (cells.to_ascii_uppercase(), rules.size());
    let alphabet = alphabet(&cells, size);
    let mut givens = vec![0; rules.cell_count()];
    for (cell, symbol) in cells.bytes().enumerate() {
        match alphabet.symbols()[..size].iter().position(|&it| it == symbol) {
            Some(index) => givens[cell] = index as u8 + 1,
            None if b".0-_*".contains(&symbol) => {}
            None => return Err(expected("a digit or a blank", &text[cell..=cell]).after(cell)),
        }
    }
    Ok(Sudoku { alphabet, ..Sudoku::new(rules, givens)? }.into())
}

fn alphabet(cells: &str, size: usize) -> Alphabet {
    let highest = char::from(Alphabet::FromOne.symbols()[size - 1]);
    let zeros = cells.matches('0').count();
    if cells.contains(char::is_alphabetic) && !cells.contains(|c| matches!(c, '1'..='9')) {
        Alphabet::Letters
    } else if size > 9 && (1..=size).contains(&zeros) && cells.contains('.') {
        if cells.contains(highest) { Alphabet::FromOne } else { Alphabet::FromZero }
    } else {
        Alphabet::FromOne
    }
}
