//! Jigsaw lines: a region's label for each cell, alone or after the givens.

use super::{Reading, Refusal};
use crate::format::sized::cells::{self, Symbol};
use crate::variant::rules::{Rules, SIZES, cell_name};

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
        let labels = labels.as_bytes();
        if labels[0] != labels[1] && labels[0] != labels[size] {
            return None;
        }
        // Labels that show boxes are a full grid, or a classic puzzle's solution, however wrong.
        let may_be_boxes = !givens.is_empty() && size != 9;
        let rules = layout(labels, size).ok()?;
        (may_be_boxes || rules.boxes().is_none()).then_some((givens, rules))
    })
}

/// A finished grid has as many of each label too, but they do not hang together.
fn layout(labels: &[u8], size: usize) -> Result<Rules, String> {
    let named: Vec<_> = labels.iter().map(Some).collect();
    let rules = Rules::with_regions(size, &named).map_err(|misfit| misfit.to_string())?;
    let pieces = pieces(size, |a, b| labels[a] == labels[b]);
    let is_apart = |&cell: &usize| labels.iter().position(|&it| it == labels[cell]) != pieces[cell];
    match (0..labels.len()).find(is_apart) {
        Some(cell) => Err(format!("{} is cut off from its region", cell_name(cell, size))),
        None => Ok(rules),
    }
}

/// Why the labels mark out no regions in a grid of this size.
pub(crate) fn damage(labels: &str, size: usize) -> Option<String> {
    layout(labels.as_bytes(), size).err()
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
    let (givens, rules) = parts(text).ok_or("expected a jigsaw's layout")?;
    let mut symbols: Vec<_> = givens.chars().map(Symbol::of_character).collect();
    symbols.resize(rules.cell_count(), Symbol::Blank('.'));
    Ok(cells::puzzle_under(rules, &symbols).map_err(|cause| cause.to_string())?.into())
}
