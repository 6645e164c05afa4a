//! Between grids and planes. A grid crosses as 11 words of eight 4-bit values.

use super::lines::{Lines, any};
use super::planes::{Home, Planes};
use super::transpose::Tile;
use crate::grid::Grid;
use crate::solve::simd::{Vector, finish_first, logic, select, three, unrolled};

/// Holds a grid for each lane, either as words or as planes. [`Dock::transpose`] changes which.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Dock<V>([Tile<V>; 11]);

/// By box and cell: the tile and first plane of its value. Cells 0 to 39 take the low half of a
/// byte each, and cells 40 to 79 the high half, so that packing is a shift and an or.
static PLACES: [[(u8, u8); 9]; 9] = {
    let mut places = [[(10, 0); 9]; 9];
    let mut cell = 0;
    while cell < 80 {
        let (row, column) = (cell as usize / 9, cell as usize % 9);
        places[row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] =
            (cell % 40 / 4, cell % 4 * 8 + cell / 40 * 4);
        cell += 1;
    }
    places
};

impl<V: Vector> Dock<V> {
    #[inline(never)]
    pub fn transpose(&mut self) {
        V::enter(
            #[inline(always)]
            || {
                for tile in &mut self.0 {
                    tile.transpose();
                }
            },
        );
    }

    #[inline(always)]
    pub fn set_grid(&mut self, lane: usize, grid: &Grid) {
        let eights = grid.values().as_chunks::<8>().0;
        for index in 0..5 {
            let packed =
                u64::from_le_bytes(eights[index]) | u64::from_le_bytes(eights[index + 5]) << 4;
            self.0[2 * index].set_word(lane, packed as u32);
            self.0[2 * index + 1].set_word(lane, (packed >> 32) as u32);
        }
        self.0[10].set_word(lane, grid.values()[80].into());
    }

    #[inline(always)]
    pub fn grid(&self, lane: usize) -> Grid {
        const LOW_HALVES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        let mut values = [self.0[10].word(lane) as u8 & 0xF; 81];
        let eights = values.as_chunks_mut::<8>().0;
        for index in 0..5 {
            let (low, high) = (self.0[2 * index].word(lane), self.0[2 * index + 1].word(lane));
            let packed = u64::from(low) | u64::from(high) << 32;
            eights[index] = (packed & LOW_HALVES).to_le_bytes();
            eights[index + 5] = (packed >> 4 & LOW_HALVES).to_le_bytes();
        }
        Grid::from_trusted_values(values)
    }

    #[inline(always)]
    pub fn copy_grid(&mut self, from: usize, to: usize) {
        for tile in &mut self.0 {
            tile.set_word(to, tile.word(from));
        }
    }

    /// A cell's value as four planes, lowest bit first. 0 is a blank.
    #[inline(always)]
    fn value(&mut self, block: usize, cell: usize) -> &mut [V] {
        let (tile, first) = PLACES[block][cell];
        &mut self.0[usize::from(tile)].rows[usize::from(first & 28)..][..4]
    }

    /// Starts the `fresh` lanes on their grids, which are here as words.
    #[inline(never)]
    pub fn load(&mut self, planes: &mut Planes<V>, fresh: V) {
        self.transpose();
        V::enter(
            #[inline(always)]
            || {
                // A value is some fours and some ones. These are the cells with each number.
                let mut fours = [[V::zero(); 9]; 3];
                let mut ones = [[V::zero(); 9]; 4];
                for block in 0..9 {
                    for cell in 0..9 {
                        let &mut [one, two, four, eight] = self.value(block, cell) else {
                            continue;
                        };
                        fours[0][cell] = logic!(fresh, four, eight => fresh & !(four | eight));
                        (fours[1][cell], fours[2][cell]) = (fresh & four, fresh & eight);
                        (ones[0][cell], ones[1][cell]) = (!(one | two), one & !two);
                        (ones[2][cell], ones[3][cell]) = (two & !one, one & two);
                        let open = &mut planes.open[block][cell / 3][cell % 3];
                        *open = select(fresh, fours[0][cell] & ones[0][cell], *open);
                    }
                    for digit in 0..9 {
                        finish_first();
                        let (fours, ones) = (&fours[(digit + 1) / 4], &ones[(digit + 1) % 4]);
                        let holds = |cell: usize| fours[cell] & ones[cell];
                        let given = three!(row => three!(column => holds(row * 3 + column)));
                        start(&mut planes.homes[digit][block], Lines::through(given), fresh);
                    }
                }
            },
        );
    }

    /// Takes in every lane's placed digits, as words.
    #[inline(never)]
    pub fn unload(&mut self, planes: &Planes<V>) {
        V::enter(
            #[inline(always)]
            || {
                for block in 0..9 {
                    self.set_box(block, |digit| &planes.homes[digit][block]);
                }
            },
        );
        self.transpose();
    }

    /// Takes in a box's placed digits, as planes.
    #[inline(always)]
    pub fn set_box<'a>(&mut self, block: usize, home: impl Fn(usize) -> &'a Home<V>) {
        for row in 0..3 {
            let mut values = [[V::zero(); 4]; 3];
            unrolled!(for digit in 0..9 {
                let Home { lines, placed } = home(digit);
                let in_row = lines.rows[row] & *placed;
                for column in 0..3 {
                    for bit in 0..4 {
                        if (digit + 1) >> bit & 1 == 1 {
                            values[column][bit] =
                                values[column][bit] | in_row & lines.columns[column];
                        }
                    }
                }
            });
            for column in 0..3 {
                self.value(block, row * 3 + column).copy_from_slice(&values[column]);
            }
        }
    }
}

/// Leaves a digit the lines that hold all its givens in the box. Of two givens, no line may.
#[inline(always)]
fn start<V: Vector>(home: &mut Home<V>, given: Lines<V>, fresh: V) {
    let start = |line: V, given: [V; 3], nth: usize| {
        let elsewhere = given[(nth + 1) % 3] | given[(nth + 2) % 3];
        logic!(line, fresh, elsewhere => (line | fresh) & !elsewhere)
    };
    let Lines { rows, columns } = home.lines;
    home.lines.rows = three!(nth => start(rows[nth], given.rows, nth));
    home.lines.columns = three!(nth => start(columns[nth], given.columns, nth));
    let (placed, is_given) = (home.placed, any(given.rows));
    home.placed = logic!(placed, fresh, is_given => placed & !fresh | is_given);
}
