//! Random full grids.

use crate::equivalence;
use crate::grid::mask::size;
use crate::grid::{Cell, Grid};
use crate::random::Random;

/// The search favours some grids by where it starts. A random equivalent form evens that out over
/// cells and digits.
pub(super) fn full_grid(random: &mut Random) -> Grid {
    let (mut values, mut untried, mut used) = ([0; 81], [0x1FF_u16; 82], [0_u16; 27]);
    let toggle = |used: &mut [u16; 27], at: usize, value: u8| {
        let houses = Cell::from_index(at).houses();
        houses.iter().for_each(|house| used[house.index()] ^= 1 << (value - 1));
    };
    let mut at = 0;
    while at < 81 {
        if untried[at] == 0 {
            at -= 1;
            toggle(&mut used, at, values[at]);
            continue;
        }
        let skipped = random.below(size(untried[at]));
        let rest = (0..skipped).fold(untried[at], |rest, _| rest & (rest - 1));
        untried[at] ^= 1 << rest.trailing_zeros();
        values[at] = rest.trailing_zeros() as u8 + 1;
        toggle(&mut used, at, values[at]);
        at += 1;
        let houses = Cell::new(at).into_iter().flat_map(Cell::houses);
        untried[at] = houses.fold(0x1FF, |left, house| left & !used[house.index()]);
    }
    equivalence::random_form(&Grid::from_trusted_values(values), random)
}
