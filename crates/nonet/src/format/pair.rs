//! Telling a puzzle from the other grids of its record.

use crate::grid::{Grid, Position};

pub(super) fn is_full(grid: &Grid) -> bool {
    !grid.values().contains(&0)
}

/// Whether `fuller` has every digit of `puzzle`.
pub(super) fn extends(fuller: &Grid, puzzle: &Grid) -> bool {
    puzzle.digits().all(|(cell, digit)| fuller.get(cell) == Some(digit))
}

/// Whether the grid has so many givens that no other puzzle's digits agree with it by chance.
pub(crate) fn is_telling(grid: &Grid) -> bool {
    const FEWEST_GIVENS: usize = 17;
    grid.filled().len() >= FEWEST_GIVENS
}

/// Whether `grid` is a solution of `puzzle`, which has blanks.
pub(super) fn solves(grid: &Grid, puzzle: &Grid) -> bool {
    is_full(grid) && !is_full(puzzle) && is_telling(puzzle) && extends(grid, puzzle)
}

/// The puzzle among the grids of one record: the one that all others with blanks extend. A full
/// grid is the puzzle only if all are full. `None` if there are unrelated puzzles.
pub(super) fn choose(grids: &[Position]) -> Option<usize> {
    let grid = |index: usize| grids[index].givens();
    let fewest = (0..grids.len()).min_by_key(|&index| grid(index).filled().len())?;
    let related = |index| is_full(grid(index)) || extends(grid(index), grid(fewest));
    (0..grids.len()).all(related).then_some(fewest)
}

/// Whether 81 symbols mark out a jigsaw's regions: nine of each, most of them beside their like.
pub(super) fn is_region_map(symbols: &[u8]) -> bool {
    symbols.len() == 81
        && symbols.windows(2).filter(|pair| pair[0] == pair[1]).count() >= 20
        && symbols.iter().all(|symbol| symbols.iter().filter(|&other| other == symbol).count() == 9)
}
