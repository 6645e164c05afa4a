//! Finished grids with their regions, on which puzzles are built.

use super::brute;
use crate::random::Random;
use crate::variant::Sudoku;
use crate::variant::rule::Rule;
use crate::variant::rules::Rules;

/// Brute force fills grids up to this size. Larger ones follow a pattern.
const LARGEST_FILLED: usize = 9;

/// A finished grid without extra rules. It obeys the `wanted` ones if such a grid turns up soon.
pub fn ground(size: usize, wanted: &[Rule], random: &mut Random) -> Sudoku {
    let found = (0..20).find_map(|attempt| {
        let height = box_height(size, random);
        let is_filled = size <= LARGEST_FILLED && attempt < 3;
        let grid = if is_filled {
            filled(size, height, wanted, random)?
        } else {
            sloped(size, height, random)
        };
        (grid.breach().is_none() && obeys(&grid, wanted)).then_some(grid)
    });
    let found = found.filter(|_| size <= LARGEST_FILLED || !wanted.is_empty());
    let grid = found.unwrap_or_else(|| shuffled(size, box_height(size, random), random));
    let bent = with_other_regions(&grid, random);
    if obeys(&bent, wanted) { bent } else { grid }
}

pub fn obeys(grid: &Sudoku, rules: &[Rule]) -> bool {
    rules.iter().all(|rule| grid.breaches_of(rule, &grid.givens).is_empty())
}

/// Boxes of one row are as good as none.
fn box_height(size: usize, random: &mut Random) -> usize {
    let heights = (2..size).filter(|&height| size.is_multiple_of(height));
    random.pick(heights).filter(|_| !random.one_in(4)).unwrap_or(1)
}

fn boxed(size: usize, height: usize, digits: Vec<u8>) -> Sudoku {
    Sudoku::new(Rules::with_boxes(height, size / height).unwrap(), digits).unwrap()
}

fn filled(size: usize, height: usize, wanted: &[Rule], random: &mut Random) -> Option<Sudoku> {
    let mut empty = boxed(size, height, vec![0; size * size]);
    wanted.iter().for_each(|rule| empty.rules.add(rule.clone()).unwrap());
    Some(boxed(size, height, brute::any_solution(&empty, 300, random)?))
}

/// Each row is the one above it, shifted. It may repeat digits, but often suits whole-grid rules.
fn sloped(size: usize, height: usize, random: &mut Random) -> Sudoku {
    let (shift, names) = (random.between(1, size - 1), random.order(size));
    let digit = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        names[(row * (size / height) + row / height * shift + column) % size] as u8 + 1
    };
    boxed(size, height, (0..size * size).map(digit).collect())
}

fn shuffled(size: usize, height: usize, random: &mut Random) -> Sudoku {
    let width = size / height;
    let mut lines = |group: usize| -> Vec<usize> {
        let within = |first: usize| random.order(group).into_iter().map(move |it| first + it);
        (0..size).step_by(group).flat_map(within).collect()
    };
    let (rows, columns, names) = (lines(height), lines(width), random.order(size));
    let digit = |cell: usize| {
        let (row, column) = (rows[cell / size], columns[cell % size]);
        names[(row * width + row / height + column) % size] as u8 + 1
    };
    boxed(size, height, (0..size * size).map(digit).collect())
}

/// The same regions, irregular ones, only some, or none.
fn with_other_regions(grid: &Sudoku, random: &mut Random) -> Sudoku {
    let (size, digits) = (grid.size(), &grid.givens);
    let mut labels = grid.rules.region_numbers().to_vec();
    if random.one_in(3) {
        // Two cells with the same digit can trade regions.
        for _ in 0..random.between(1, 2 * size) {
            let cell = random.below(digits.len());
            let twins = (0..digits.len()).filter(|&other| digits[other] == digits[cell]);
            labels.swap(cell, random.pick(twins).unwrap());
        }
    }
    let kept = match random.below(8) {
        0 => 0,
        1 => random.below(size),
        _ => size,
    };
    let ranks = random.order(size);
    labels.iter_mut().for_each(|label| *label = label.filter(|&it| ranks[it as usize] < kept));
    Sudoku::new(Rules::with_regions(size, &labels).unwrap(), digits.clone()).unwrap()
}
