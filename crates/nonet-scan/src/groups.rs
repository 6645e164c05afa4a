//! Sorting cells into groups that look alike.

use nonet::{Cell, CellSet};

use crate::ink::{Colour, distance};

/// Two means settle within a few rounds.
const ROUNDS: usize = 5;

pub fn union(groups: &[CellSet]) -> CellSet {
    groups.iter().fold(CellSet::EMPTY, |all, &group| all | group)
}

/// The cells in groups, where two are together if a chain of like ones joins them.
pub fn chained(cells: CellSet, are_alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups: Vec<CellSet> = Vec::new();
    for cell in cells.iter() {
        let joined: Vec<CellSet> = groups
            .extract_if(.., |group| group.iter().any(|other| are_alike(cell, other)))
            .collect();
        groups.push(union(&joined).with(cell));
    }
    groups
}

/// The cells in the two groups whose colours differ most, where noise leaves no gap between them.
pub fn halved(cells: CellSet, colour: impl Fn(Cell) -> Colour) -> Vec<CellSet> {
    let mean = |group: CellSet| -> Colour {
        let total = |channel: usize| group.iter().map(|cell| colour(cell)[channel]).sum::<f64>();
        [0, 1, 2].map(|channel| total(channel) / group.len().max(1) as f64)
    };
    // The first cut is at the middle, across the way to a colour that is far out but not a stray.
    let middle = mean(cells);
    let mut outwards: Vec<Colour> = cells.iter().map(&colour).collect();
    outwards.sort_by(|&a, &b| distance(a, middle).total_cmp(&distance(b, middle)));
    let far = outwards.get(outwards.len() * 7 / 8).copied().unwrap_or(middle);
    let mut centres = [far, middle];
    let mut first = cells;
    for _ in 0..ROUNDS {
        let is_nearer =
            |&cell: &Cell| distance(colour(cell), centres[0]) < distance(colour(cell), centres[1]);
        first = cells.iter().filter(is_nearer).collect();
        centres = [mean(first), mean(cells - first)];
    }
    [first, cells - first].into_iter().filter(|group| !group.is_empty()).collect()
}

pub fn select(cells: CellSet, test: impl Fn(Cell) -> bool) -> CellSet {
    cells.iter().filter(|&cell| test(cell)).collect()
}

/// The cells after half a turn.
pub fn mirrored(cells: CellSet) -> CellSet {
    cells.iter().filter_map(|cell| Cell::new(80 - cell.index())).collect()
}
