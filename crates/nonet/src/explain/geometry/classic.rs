//! The 9×9 grid, on the types and constant tables of `grid`.

use super::{AnyHouse, Geometry, Limits, Member, Set, sieve};
use crate::explain::Step;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, mask, scan};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Classic;

#[derive(Clone)]
pub(crate) struct Filled {
    pub digits: Grid,
    pub givens: CellSet,
}

/// For a box and then a line: whether some spots are two or more, in one crossing house.
static IN_ONE_CROSSING: [[bool; 512]; 2] = {
    const THIRDS: [usize; 3] = [0o007, 0o070, 0o700];
    const BOX_COLUMNS: [usize; 3] = [0o111, 0o222, 0o444];
    let mut table = [[false; 512]; 2];
    let mut index = 0;
    while index < 3 * 512 {
        let (spots, nth): (usize, usize) = (index / 3, index % 3);
        if spots & spots.wrapping_sub(1) != 0 {
            table[0][spots] |= spots & !THIRDS[nth] == 0 || spots & !BOX_COLUMNS[nth] == 0;
            table[1][spots] |= spots & !THIRDS[nth] == 0;
        }
        index += 1;
    }
    table
};

impl Geometry for Classic {
    type Digit = Digit;
    type Digits = DigitSet;
    type Cell = Cell;
    type Cells = CellSet;
    type Candidate = Candidate;
    type House = House;
    type Spots = u16;
    type PerDigit<T: Copy + Default> = [T; 9];
    type PerCell<T> = [T; 81];
    type PerHouse<T> = [T; 27];
    type Filled = Filled;
    type Step = Step;

    #[inline]
    fn size(self) -> usize {
        9
    }

    fn cell_slots(self) -> usize {
        81
    }

    #[inline]
    fn limits(self) -> Limits {
        Limits {
            strong_links: usize::MAX,
            chains: usize::MAX,
            set_cells: 8,
            sets: usize::MAX,
            chain_sets: 16,
            // Only a listing of a position that is rich in chains comes near it.
            chain_tries: 3_000_000,
            set_tries: usize::MAX,
        }
    }

    #[inline]
    fn symbol(self, digit: Digit) -> char {
        char::from(b'0' + digit.get())
    }

    #[inline]
    fn houses(self) -> impl Iterator<Item = House> {
        House::all()
    }

    #[inline]
    fn scanned_houses(self) -> impl Iterator<Item = House> {
        scan::scanned_houses()
    }

    #[inline]
    fn houses_of_kind(self, kind: HouseKind) -> impl Iterator<Item = House> {
        (0..9).map(move |position| House::nth(kind, position))
    }

    #[inline]
    fn houses_of(self, cell: Cell) -> impl Iterator<Item = House> {
        cell.houses().into_iter()
    }

    #[inline]
    fn line(self, kind: HouseKind, position: usize) -> House {
        House::nth(kind, position)
    }

    #[inline]
    fn peers(self, cell: Cell) -> CellSet {
        cell.peers()
    }

    #[inline]
    fn in_peer_order(self, cell: Cell, peers: CellSet) -> impl Iterator<Item = Cell> {
        scan::in_peer_order(cell, peers)
    }

    #[inline]
    fn may_share_a_peer(self, house: House, spots: u32) -> bool {
        IN_ONE_CROSSING[usize::from(house.kind() != HouseKind::Box)][spots as usize % 512]
    }

    #[inline]
    fn coordinates(cell: Cell) -> [usize; 2] {
        [cell.row(), cell.column()]
    }

    #[inline]
    fn candidate(cell: Cell, digit: Digit) -> Candidate {
        Candidate::new(cell, digit)
    }

    #[inline]
    fn cell_and_digit(candidate: Candidate) -> (Cell, Digit) {
        (candidate.cell, candidate.digit)
    }

    #[inline]
    fn mask(digits: DigitSet) -> u32 {
        digits.bits().into()
    }

    #[inline]
    fn digits_in(mask: u32) -> DigitSet {
        DigitSet::from_bits(mask as u16)
    }

    #[inline]
    fn count(mask: u32) -> usize {
        mask::size(mask as u16)
    }

    #[inline]
    fn lone(self, spots: &[u16; 9]) -> u32 {
        sieve::lone(spots)
    }

    #[inline]
    fn may_lock(places: CellSet) -> [bool; 2] {
        sieve::locks(places)
    }

    #[inline]
    fn may_close(masks: &[u32; 9], count: usize) -> bool {
        match count {
            2 => sieve::closes::<2>(masks),
            3 => sieve::closes::<3>(masks),
            _ => sieve::closes::<4>(masks),
        }
    }

    #[inline]
    fn per_digit<T: Copy + Default>(self, value: impl Fn(usize) -> T) -> [T; 9] {
        std::array::from_fn(value)
    }
}

impl AnyHouse for House {
    type Cells = CellSet;

    #[inline]
    fn index(self) -> usize {
        self.index()
    }

    #[inline]
    fn kind(self) -> HouseKind {
        self.kind()
    }

    fn noun_and_number(self) -> Option<(&'static str, usize)> {
        Some((self.kind().noun(), self.position() + 1))
    }

    #[inline]
    fn cells(self) -> CellSet {
        self.cells()
    }

    #[inline]
    fn cell(self, nth: usize) -> Cell {
        self.cell(nth)
    }
}

/// Each method calls the type's own of that name.
macro_rules! delegate_set {
    ($set:ident of $member:ident) => {
        impl Member for $member {
            #[inline]
            fn index(self) -> usize {
                self.index()
            }

            #[inline]
            fn from_index(index: usize) -> Self {
                Self::from_index(index)
            }
        }

        impl Set for $set {
            type Member = $member;

            const EMPTY: Self = Self::EMPTY;

            #[inline]
            fn contains(self, member: $member) -> bool {
                self.contains(member)
            }

            #[inline]
            fn with(self, member: $member) -> Self {
                self.with(member)
            }

            #[inline]
            fn without(self, member: $member) -> Self {
                self.without(member)
            }

            #[inline]
            fn len(self) -> usize {
                self.len()
            }

            #[inline]
            fn is_empty(self) -> bool {
                self.is_empty()
            }

            #[inline]
            fn first(self) -> Option<$member> {
                self.first()
            }

            #[inline]
            fn single(self) -> Option<$member> {
                self.single()
            }

            #[inline]
            fn iter(self) -> impl Iterator<Item = $member> + Clone {
                self.iter()
            }

            #[inline]
            fn rank(self) -> impl Ord + Copy {
                self.bits()
            }
        }
    };
}

delegate_set!(DigitSet of Digit);
delegate_set!(CellSet of Cell);
