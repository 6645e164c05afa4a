//! Random equivalent forms.

use crate::grid::Grid;
use crate::random::Random;

/// One of the grid's 1,218,998,108,160 equivalent forms, chosen by the seed and the number.
///
/// ```
/// use nonet::{Grid, Solver, equivalence};
///
/// let puzzle: Grid =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// let other = equivalence::shuffle(&puzzle, 7, 0);
/// assert!(other != puzzle && Solver::new().count(&other, 2) == 1);
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
pub fn shuffle(grid: &Grid, seed: u64, number: u64) -> Grid {
    random_form(grid, &mut Random::new(seed, number))
}

fn random_form(grid: &Grid, random: &mut Random) -> Grid {
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    random.shuffle(&mut digits[1..]);
    let (rows, columns) = (random_lines(random), random_lines(random));
    let (down, across) = [(9, 1), (1, 9)][random.below(2)];
    let value = |cell: usize| grid.values()[rows[cell / 9] * down + columns[cell % 9] * across];
    Grid::from_trusted_values(std::array::from_fn(|cell| digits[usize::from(value(cell))]))
}

fn random_lines(random: &mut Random) -> [usize; 9] {
    let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut thirds);
    thirds.iter_mut().for_each(|lines| random.shuffle(lines));
    std::array::from_fn(|line| thirds[line / 3][line % 3])
}
