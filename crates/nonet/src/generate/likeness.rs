//! Which grids a hunt has met, in any of their equivalent forms.

use crate::grid::{Grid, House};

/// Half a megabyte. A hunt meets some tens of thousands of grids.
const WORDS: usize = 1 << 16;

/// A bit for each fingerprint. Now and then it takes a new grid for an old one, which costs a hunt
/// only that lead.
pub(super) struct Met(Vec<u64>);

impl Met {
    pub fn new() -> Self {
        Self(vec![0; WORDS])
    }

    /// Returns whether the grid is new.
    pub fn insert(&mut self, grid: &Grid) -> bool {
        let print = fingerprint(grid);
        let (word, bit) = (&mut self.0[(print >> 6) as usize % WORDS], 1 << (print % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }
}

/// A number that equivalent grids share.
///
/// Each given's colour is mixed with those of the givens that share its digit, box, lines, band
/// and stack, a few times over.
fn fingerprint(grid: &Grid) -> u64 {
    let mut colours = [1_u64; 81];
    for _ in 0..3 {
        let (mut of_digit, mut of_house, mut of_chute) = ([0_u64; 9], [0_u64; 27], [0_u64; 9]);
        let add = |sum: &mut u64, colour| *sum = sum.wrapping_add(colour);
        for (cell, digit) in grid.digits() {
            let colour = colours[cell.index()];
            add(&mut of_digit[digit.index()], colour);
            for house in cell.houses() {
                add(&mut of_house[house.index()], colour);
                add(&mut of_chute[house.index() / 3], colour);
            }
        }
        for (cell, digit) in grid.digits() {
            let [block, row, column] = cell.houses().map(House::index);
            let line = |line: usize| mixed(mixed(of_house[line]) ^ of_chute[line / 3]);
            let lines = line(row).wrapping_add(line(column));
            colours[cell.index()] = mixed(mixed(lines ^ of_house[block]) ^ of_digit[digit.index()]);
        }
    }
    mixed(colours.into_iter().fold(0, u64::wrapping_add))
}

fn mixed(value: u64) -> u64 {
    let product = (value ^ value >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ product >> 32
}

#[test]
fn equivalent_grids_are_met_once_and_others_are_new() {
    let puzzle: Grid =
        "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
            .parse()
            .unwrap();
    let mut met = Met::new();
    assert!(met.insert(&puzzle));
    assert!((0..100).all(|number| !met.insert(&crate::equivalence::shuffle(&puzzle, 1, number))));
    for cell in puzzle.filled().iter() {
        let mut fewer = puzzle;
        fewer.set(cell, None);
        assert!(met.insert(&fewer), "{fewer}");
    }
}
