//! A position as the finders see it.

use crate::grid::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, Position};

use super::Step;
use super::partners::Partners;

/// The candidates, held by cell, by digit and by house. A filled cell has none.
#[derive(Clone, Debug)]
pub(crate) struct State {
    digits: Grid,
    givens: CellSet,
    open: CellSet,
    open_in: [u8; 27],
    candidates: [DigitSet; 81],
    places: [CellSet; 9],
    spots: [[u16; 9]; 27],
}

/// For each cell and each of its houses: the house's index, and the cell's bit in it.
static SPOTS: [[(u8, u16); 3]; 81] = {
    let mut spots = [[(0, 0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [block, row, column] = cell.houses();
        spots[index] = [
            (block.index() as u8, 1 << (cell.row() % 3 * 3 + cell.column() % 3)),
            (row.index() as u8, 1 << cell.column()),
            (column.index() as u8, 1 << cell.row()),
        ];
        index += 1;
    }
    spots
};

impl State {
    pub fn new(position: &Position) -> Self {
        let (digits, allowed) = (position.digits(), position.candidates());
        let mut state = Self {
            digits,
            givens: position.givens().filled(),
            open: !digits.filled(),
            open_in: [0; 27],
            candidates: [DigitSet::EMPTY; 81],
            places: [CellSet::EMPTY; 9],
            spots: [[0; 9]; 27],
        };
        for cell in state.open.iter() {
            allowed[cell].iter().for_each(|digit| state.toggle(cell, digit));
            SPOTS[cell.index()].iter().for_each(|spot| state.open_in[usize::from(spot.0)] += 1);
        }
        state
    }

    /// The same as a position with pencil marks.
    pub fn position(&self) -> Position {
        let (mut givens, mut marks) = (Grid::EMPTY, Candidates::ALL);
        self.givens.iter().for_each(|cell| givens.set(cell, self.digit(cell)));
        self.open.iter().for_each(|cell| marks[cell] = self.candidates(cell));
        Position::from(givens).with_entries(&self.digits).with_marks(marks)
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits.get(cell)
    }

    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// The unfilled cells.
    pub fn open(&self) -> CellSet {
        self.open
    }

    /// How many of the house's cells are unfilled.
    #[inline]
    pub fn open_in(&self, house: House) -> usize {
        self.open_in[house.index()].into()
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The cells that have this candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    #[inline]
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// As [`Self::places_in`], with bit `n` for [`House::cell`] `n`.
    #[inline]
    pub fn spots(&self, house: House, digit: Digit) -> u16 {
        self.spots[house.index()][digit.index()]
    }

    /// The cells with at least one, two, three and four candidates.
    #[inline]
    pub fn with_at_least(&self) -> [CellSet; 4] {
        self.places.iter().fold([CellSet::EMPTY; 4], |[one, two, three, four], &places| {
            [one | places, two | one & places, three | two & places, four | three & places]
        })
    }

    /// The cells with exactly two candidates.
    pub fn bivalue(&self) -> CellSet {
        let [_, two, three, _] = self.with_at_least();
        two - three
    }

    /// The candidates of these digits in these cells, by cell and then digit.
    pub fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let of_cell = |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit))
        };
        cells.iter().flat_map(of_cell).collect()
    }

    /// The other cells with this candidate that see all of `cells`.
    pub fn seeing_all(&self, cells: CellSet, digit: Digit) -> CellSet {
        cells.seen_by_all(self.places(digit))
    }

    #[inline]
    pub fn partners(&self, candidate: Candidate) -> Partners {
        let Candidate { cell, digit } = candidate;
        let other_spots = |nth: usize| {
            let (house, own) = SPOTS[cell.index()][nth];
            self.spots[usize::from(house)][digit.index()] & !own
        };
        let other_digits = self.candidates(cell).without(digit).bits();
        Partners::among(candidate, [other_digits, other_spots(0), other_spots(1), other_spots(2)])
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        if self.has(candidate) {
            self.toggle(candidate.cell, candidate.digit);
        }
    }

    /// Fills the cell, and takes the digit from its peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates(cell).iter().for_each(|other| self.toggle(cell, other));
        (self.places(digit) & cell.peers()).iter().for_each(|peer| self.toggle(peer, digit));
        self.digits.set(cell, Some(digit));
        if self.open.contains(cell) {
            self.open = self.open.without(cell);
            SPOTS[cell.index()].iter().for_each(|spot| self.open_in[usize::from(spot.0)] -= 1);
        }
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminations.iter().for_each(|&candidate| self.remove(candidate));
        step.placements.iter().for_each(|&candidate| self.place(candidate));
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, digit: Digit) {
        let (candidates, places) =
            (&mut self.candidates[cell.index()], &mut self.places[digit.index()]);
        *candidates = DigitSet::from_bits(candidates.bits() ^ 1 << digit.index());
        *places = CellSet::from_bits(places.bits() ^ CellSet::only(cell).bits());
        for (house, bit) in SPOTS[cell.index()] {
            self.spots[usize::from(house)][digit.index()] ^= bit;
        }
    }
}
