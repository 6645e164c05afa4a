//! A puzzle's givens, held so that it is quick to see what they leave open.

use crate::grid::mask::{bits, size};
use crate::grid::{Candidate, Cell, CellSet, Digit, Grid, House, HouseKind};

const NINE: u16 = 0x1FF;
const KINDS: [HouseKind; 3] = [HouseKind::Box, HouseKind::Row, HouseKind::Column];

/// Where a cell lies in its box, its row and its column.
#[derive(Clone, Copy)]
struct Seat {
    houses: [House; 3],
    /// The cell's bit in each.
    spots: [u16; 3],
    /// A bit for each of the houses.
    house_bits: u32,
    /// The first row of its band, which is also the band's first box.
    top: u8,
    stack: u8,
}

static SEATS: [Seat; 81] = {
    let mut seats =
        [Seat { houses: [House::nth_box(0); 3], spots: [0; 3], house_bits: 0, top: 0, stack: 0 };
            81];
    let mut nth = 0;
    while nth < 27 * 9 {
        let (kind, spot) = (nth / 81, nth % 9);
        let house = House::nth(KINDS[kind], nth / 9 % 9);
        let cell = house.cell(spot);
        let seat = &mut seats[cell.index()];
        (seat.top, seat.stack) = (cell.row() as u8 / 3 * 3, cell.column() as u8 / 3);
        (seat.houses[kind], seat.spots[kind]) = (house, 1 << spot);
        seat.house_bits |= 1 << house.index();
        nth += 1;
    }
    seats
};

pub(super) struct Givens {
    values: [u8; 81],
    /// By house, masks of its digits and of its filled cells.
    digits: [u16; 27],
    filled: [u16; 27],
    /// By digit, a mask of the houses that have it.
    houses: [u32; 9],
}

/// The other digits for a candidate's cell, or the other places for its digit in one house. Any
/// solution without the candidate has one of them.
#[derive(Clone, Copy)]
pub(super) struct Rivals {
    /// Which of the cell's houses they are in, or `IN_CELL`.
    kind: u8,
    /// A mask of their spots in the house, or of their digits.
    left: u16,
}

const IN_CELL: usize = 3;

impl Givens {
    pub fn new(grid: &Grid) -> Self {
        if grid.filled() == CellSet::ALL {
            let houses = [(1 << 27) - 1; 9];
            return Self { values: *grid.values(), digits: [NINE; 27], filled: [NINE; 27], houses };
        }
        let mut givens = Self { values: [0; 81], digits: [0; 27], filled: [0; 27], houses: [0; 9] };
        for cell in grid.filled().iter() {
            grid.get(cell).into_iter().for_each(|digit| givens.toggle(Candidate::new(cell, digit)));
        }
        givens
    }

    #[inline]
    pub fn grid(&self) -> Grid {
        Grid::from_trusted_values(self.values)
    }

    /// Adds a given, or takes it away.
    #[inline(always)]
    pub fn toggle(&mut self, Candidate { cell, digit }: Candidate) {
        let seat = &SEATS[cell.index()];
        self.values[cell.index()] ^= digit.get();
        self.houses[digit.index()] ^= seat.house_bits;
        for (house, spot) in seat.houses.into_iter().zip(seat.spots) {
            self.digits[house.index()] ^= 1 << digit.index();
            self.filled[house.index()] ^= spot;
        }
    }

    /// A mask of the digits that none of the cell's houses has.
    #[inline(always)]
    pub fn digits_for(&self, cell: Cell) -> u16 {
        let houses = SEATS[cell.index()].houses.into_iter();
        houses.fold(NINE, |left, house| left & !self.digits[house.index()])
    }

    /// A mask of the rows that have the digit with this index.
    #[inline]
    pub fn rows_with(&self, digit: usize) -> u16 {
        (self.houses[digit] >> 9) as u16 & NINE
    }

    /// The smallest set of a candidate's rivals that the givens allow. A single has none.
    #[inline(always)]
    pub fn rivals(&self, Candidate { cell, digit }: Candidate) -> Rivals {
        let digits = self.digits_for(cell) & !(1 << digit.index());
        if digits == 0 {
            return Rivals::NONE;
        }
        let seat = &SEATS[cell.index()];
        // Sets are packed so that the least number is the smallest set, which takes no branch.
        let packed = |kind: usize, left: u16| size(left) << 16 | kind << 9 | usize::from(left);
        let mut best = packed(IN_CELL, digits);
        for kind in 0..3 {
            best = best.min(packed(kind, self.spots(seat, kind, digit) & !seat.spots[kind]));
        }
        Rivals { kind: (best >> 9) as u8 & 3, left: best as u16 & NINE }
    }

    /// The grid once its hidden singles have run out.
    pub fn with_hidden_singles(mut self) -> Grid {
        let mut idle_digits = 0;
        for digit in Digit::all().cycle() {
            let before = self.houses[digit.index()];
            self.place_hidden_singles(0, digit);
            self.place_hidden_singles(1, digit);
            self.place_hidden_singles(2, digit);
            idle_digits = if self.houses[digit.index()] == before { idle_digits + 1 } else { 0 };
            if idle_digits == 9 {
                break;
            }
        }
        self.grid()
    }

    #[inline(always)]
    fn place_hidden_singles(&mut self, kind: usize, digit: Digit) {
        for position in bits(!(self.houses[digit.index()] >> (9 * kind)) as u16 & NINE) {
            let house = House::nth(KINDS[kind], position);
            let spots = self.spots(&SEATS[house.cell(0).index()], kind, digit);
            if size(spots) == 1 {
                self.toggle(Candidate::new(house.cell(spots.ilog2() as usize), digit));
            }
        }
    }

    /// Where a digit fits in one of a seat's houses, which lacks it.
    #[inline(always)]
    fn spots(&self, seat: &Seat, kind: usize, digit: Digit) -> u16 {
        const TRIPLED: [u32; 8] = [0o000, 0o007, 0o070, 0o077, 0o700, 0o707, 0o770, 0o777];
        let in_band = |mask: u32| TRIPLED[(mask >> seat.top) as usize % 8];
        let houses = self.houses[digit.index()];
        let (boxes, rows, columns) = (houses, houses >> 9, houses >> 18);
        let barred = match KINDS[kind] {
            HouseKind::Box => in_band(rows) | ((columns >> (seat.stack * 3) & 7) * 0o111),
            HouseKind::Row => columns | in_band(boxes),
            HouseKind::Column => rows | ((boxes >> seat.stack & 0o111) * 7),
        };
        !(barred as u16 | self.filled[seat.houses[kind].index()]) & NINE
    }
}

impl Rivals {
    pub const NONE: Self = Self { kind: 0, left: 0 };

    #[inline]
    pub fn is_empty(self) -> bool {
        self.left == 0
    }

    /// Takes out the next rival of the candidate. There must be one.
    #[inline]
    pub fn take(&mut self, of: Candidate) -> Candidate {
        let (nth, kind) = (self.left.trailing_zeros() as usize, usize::from(self.kind));
        self.left &= self.left - 1;
        let elsewhere = SEATS[of.cell.index()].houses[kind % IN_CELL].cell(nth);
        std::hint::select_unpredictable(
            kind == IN_CELL,
            Candidate::new(of.cell, Digit::from_index(nth)),
            Candidate::new(elsewhere, of.digit),
        )
    }
}
