use super::{canon, search};
use crate::equivalence::shuffle;
use crate::grid::Grid;
use crate::random::Random;
use crate::solve::Solver;

const FULL: &str =
    "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

fn grid(text: &str) -> Grid {
    format!("{text:.<81}").parse().unwrap()
}

fn grid_of(value: impl Fn(usize, usize) -> usize) -> Grid {
    Grid::from_values(std::array::from_fn(|cell| value(cell / 9, cell % 9) as u8)).unwrap()
}

/// A full grid with many symmetries, and so many ties.
fn regular() -> Grid {
    grid_of(|row, column| (row % 3 * 3 + row / 3 + column) % 9 + 1)
}

/// Tries all 3,359,232 geometric forms, naming the digits of each as they come.
fn brute_force(grid: &Grid) -> Grid {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |code: usize| -> [usize; 9] {
        let three = |nth: usize| threes[code / 6usize.pow(nth as u32) % 6];
        std::array::from_fn(|line| three(3)[line / 3] * 3 + three(line / 3)[line % 3])
    };
    let orders: Vec<_> = (0..1296).map(order).collect();
    let mut best = [10; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            'forms: for columns in &orders {
                let (mut names, mut named, mut is_smaller) = ([0; 10], 0, false);
                for (cell, best) in best.iter_mut().enumerate() {
                    let source = rows[cell / 9] * down + columns[cell % 9] * across;
                    let value = usize::from(grid.values()[source]);
                    if value != 0 && names[value] == 0 {
                        named += 1;
                        names[value] = named;
                    }
                    is_smaller |= names[value] < *best;
                    if is_smaller {
                        *best = names[value];
                    } else if names[value] > *best {
                        continue 'forms;
                    }
                }
            }
        }
    }
    Grid::from_values(best).unwrap()
}

/// The grid with about `givens` of its cells.
fn thinned(full: &Grid, givens: usize, random: &mut Random) -> Grid {
    Grid::from_values(full.values().map(|value| value * u8::from(random.below(81) < givens)))
        .unwrap()
}

#[test]
fn known_forms() {
    for (puzzle, form) in [
        ("", ""),
        ("....7", &format!("{:.>81}", 1)),
        (
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
            "........1.....2.3...4.5.6.....6..7....678.....3...9.....8...5...9...7.1.12.....9.",
        ),
        (
            "001000090030604001809030042095000104740901020128706935900010063312860450576023810",
            ".....1..2..3.42.5667.3...1....2.816.12.69...579.514283..1.2..37.471356.83.59874.1",
        ),
    ] {
        assert_eq!(canon(&grid(puzzle)), grid(form));
    }
}

#[test]
fn it_agrees_with_brute_force() {
    let mut random = Random::new(1, 0);
    let mut grids = vec![grid("123456789"), grid("5..5.3...3"), grid("1.........1")];
    // Only the boxes of the first clash, and the lines of the second.
    grids.push(grid_of(|row, column| (row + column) % 9 + 1));
    grids.push(grid_of(|row, column| (row * row + row * column + column / 2) % 4));
    for full in [grid(FULL), regular()] {
        grids.extend([5, 12, 24, 40, 70, 81].map(|givens| thinned(&full, givens, &mut random)));
    }
    for grid in grids {
        assert_eq!(canon(&grid), brute_force(&grid), "{grid}");
    }
}

#[test]
fn equivalent_grids_have_one_form_and_none_is_smaller() {
    let mut random = Random::new(2, 0);
    for number in 0..3280 {
        let full = [grid(FULL), regular()][number / 82 % 2];
        let grid = thinned(&full, number % 82, &mut random);
        let (form, other) = (canon(&grid), shuffle(&grid, 3, number as u64));
        assert_eq!(canon(&other), form, "{grid}");
        assert_eq!(canon(&form), form, "{grid}");
        assert!(form <= other && form.filled().len() == grid.filled().len(), "{grid}");
    }
}

/// The search that puzzles take is slow on full grids, but shares nothing with their table.
#[test]
fn full_grids_get_the_form_that_the_search_finds() {
    let (mut random, mut solver) = (Random::new(3, 0), Solver::new());
    let shifted = grid_of(|row, column| (row + column / 3) % 3 * 3 + (row / 3 + column) % 3 + 1);
    for number in 0..240 {
        // What is kept of a symmetric grid leaves ties among its solution's pairs of rows.
        let source = shuffle(&[grid(FULL), regular(), shifted][number % 3], 4, number as u64);
        let puzzle = thinned(&source, 81 - number / 3, &mut random);
        let full = *solver.solve(&puzzle).solution().unwrap();
        assert_eq!(super::full::canon(&full), Some(search(&full)), "{full}");
    }
}

#[test]
fn any_clash_in_a_full_grid_is_left_to_the_search() {
    let full = grid(FULL);
    for (cell, step) in (0..81).flat_map(|cell| (1..9).map(move |step| (cell, step))) {
        let mut values = *full.values();
        values[cell] = (values[cell] - 1 + step) % 9 + 1;
        assert_eq!(super::full::canon(&Grid::from_values(values).unwrap()), None);
    }
}

#[test]
fn a_grid_of_one_digit_ties_everywhere() {
    assert_eq!(canon(&grid_of(|_, _| 7)), grid_of(|_, _| 1));
}
