//! Singles and locked candidates on a set of cells for each digit, for grids up to 16×16.
//!
//! It finds what `sweeps` does, in a state that is quick to save and to go on from. The digits
//! that it is given must be part of a solution.

use super::Pencil;
use crate::variant::layout::Layout;
use crate::variant::rule::Spot;
use crate::variant::solve::board::Board;
use crate::variant::solve::mask;

const MOST_DIGITS: usize = 16;

/// Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    HiddenSingles,
    NakedSingles,
    Locked,
}

/// [`Places`] of any width.
pub(super) trait AnyPlaces: Send {
    fn clear(&mut self);
    fn save(&mut self);
    /// Goes back to the last save, and forgets that.
    fn restore(&mut self);
    fn give(&mut self, cell: Spot, digit: u8);
    /// Whether the goal's cells are filled, or all cells if it has none.
    fn has_filled(&self, goal: &[Spot]) -> bool;
    /// Goes on until the goal is filled, and says whether it is.
    fn fills(&mut self, depth: Depth, goal: &[Spot]) -> bool;
    fn write(&self, pencil: &mut Pencil);
    /// Takes on what the pencil has gained since it was written with these masks.
    fn read(&mut self, pencil: &Pencil, written: &[u32]);
}

/// The layout must have at most 16 digits and 64 houses.
pub(super) fn places(layout: &Layout) -> Box<dyn AnyPlaces> {
    assert!(layout.size() <= MOST_DIGITS && layout.houses().len() <= 64);
    match layout.cell_count() {
        ..=64 => Box::new(Places::<1>::new(layout)),
        65..=128 => Box::new(Places::<2>::new(layout)),
        _ => Box::new(Places::<4>::new(layout)),
    }
}

struct Places<const W: usize> {
    size: usize,
    houses: Vec<Board<W>>,
    peers: Vec<Board<W>>,
    /// For each cell, a bit for each of its houses.
    seats: Vec<u64>,
    start: State<W>,
    state: State<W>,
    saved: Vec<State<W>>,
    /// What each filled cell holds. A cell only ever holds one digit, so this needs no saving.
    digits: Vec<u8>,
}

#[derive(Clone, Copy)]
struct State<const W: usize> {
    open: Board<W>,
    digits: [Digit<W>; MOST_DIGITS],
}

#[derive(Clone, Copy)]
struct Digit<const W: usize> {
    /// Where it may go. Cells that are filled may linger here.
    places: Board<W>,
    /// The houses that lack it.
    lacking: u64,
    /// Its open places when hidden singles, and locked candidates, were last looked for.
    at_singles: Board<W>,
    at_locked: Board<W>,
}

impl<const W: usize> Places<W> {
    fn new(layout: &Layout) -> Self {
        let (size, cells) = (layout.size(), layout.cell_count());
        let (mut seats, mut open) = (vec![0; cells], Board::EMPTY);
        for (index, house) in layout.houses().iter().enumerate() {
            house.cells.iter().for_each(|&cell| seats[cell] |= 1 << index);
        }
        (0..cells).for_each(|cell| open.insert(cell));
        let lacking = u64::MAX >> (64 - layout.houses().len());
        let digit = Digit { places: open, lacking, at_singles: open, at_locked: Board::EMPTY };
        let start = State { open, digits: [digit; MOST_DIGITS] };
        Self {
            size,
            houses: layout.houses().iter().map(|house| Board::of(&house.cells)).collect(),
            peers: (0..cells).map(|cell| layout.seen_from(cell).narrowed()).collect(),
            seats,
            start,
            state: start,
            saved: Vec::new(),
            digits: vec![0; cells],
        }
    }

    #[inline(always)]
    fn place(&mut self, cells: Board<W>, index: usize) {
        let digit = &mut self.state.digits[index];
        self.state.open = self.state.open.without(cells);
        for cell in cells.cells() {
            digit.places = digit.places.without(self.peers[cell]);
            digit.lacking &= !self.seats[cell];
            self.digits[cell] = index as u8 + 1;
        }
    }

    fn naked_singles(&mut self) -> bool {
        let (mut once, mut twice) = (Board::EMPTY, Board::EMPTY);
        for digit in &self.state.digits[..self.size] {
            twice = twice | (once & digit.places);
            once = once | digit.places;
        }
        let singles = self.state.open.without(twice);
        if singles.is_empty() {
            return false;
        }
        let before = self.state.open;
        (0..self.size).for_each(|at| self.place(singles & self.state.digits[at].places, at));
        self.state.open != before
    }

    fn hidden_singles(&mut self) -> bool {
        let before = self.state.open;
        for index in 0..self.size {
            let digit = &mut self.state.digits[index];
            let places = digit.places & self.state.open;
            if places == std::mem::replace(&mut digit.at_singles, places) {
                continue;
            }
            let alone = bits(digit.lacking).map(|house| (places & self.houses[house]).if_single());
            self.place(alone.fold(Board::EMPTY, |all, alone| all | alone), index);
        }
        self.state.open != before
    }

    fn locked(&mut self) -> bool {
        let mut is_changed = false;
        for digit in &mut self.state.digits[..self.size] {
            let places = digit.places & self.state.open;
            if places == std::mem::replace(&mut digit.at_locked, places) {
                continue;
            }
            for house in bits(digit.lacking) {
                let mut seeing = places;
                for cell in (places & self.houses[house]).cells() {
                    seeing = seeing & self.peers[cell];
                }
                digit.places = digit.places.without(seeing);
                is_changed |= !seeing.is_empty();
            }
        }
        is_changed
    }
}

impl<const W: usize> AnyPlaces for Places<W> {
    fn clear(&mut self) {
        self.state = self.start;
        self.saved.clear();
    }

    fn save(&mut self) {
        self.saved.push(self.state);
    }

    fn restore(&mut self) {
        self.state = self.saved.pop().expect("it was saved");
    }

    fn give(&mut self, cell: Spot, digit: u8) {
        self.place(Board::of(&[cell]), usize::from(digit) - 1);
    }

    fn has_filled(&self, goal: &[Spot]) -> bool {
        let open = self.state.open;
        if goal.is_empty() { open.is_empty() } else { !goal.iter().any(|&it| open.contains(it)) }
    }

    fn fills(&mut self, depth: Depth, goal: &[Spot]) -> bool {
        let goal = if goal.is_empty() { self.start.open } else { Board::of(goal) };
        while !(self.state.open & goal).is_empty() {
            let is_changed = depth >= Depth::NakedSingles && self.naked_singles()
                || self.hidden_singles()
                || depth == Depth::Locked && self.locked();
            if !is_changed {
                return false;
            }
        }
        true
    }

    fn write(&self, pencil: &mut Pencil) {
        let State { open, digits } = &self.state;
        pencil.digits.clone_from(&self.digits);
        open.cells().for_each(|cell| pencil.digits[cell] = 0);
        pencil.masks.clear();
        pencil.masks.extend(pencil.digits.iter().map(|&digit| (1 << digit) >> 1));
        for (index, digit) in digits[..self.size].iter().enumerate() {
            (digit.places & *open).cells().for_each(|cell| pencil.masks[cell] |= 1 << index);
        }
    }

    fn read(&mut self, pencil: &Pencil, written: &[u32]) {
        for cell in self.state.open.cells() {
            let lost = mask::bits(written[cell] & !pencil.masks[cell]);
            lost.for_each(|index| self.state.digits[index].places.remove(cell));
            if !pencil.is_open(cell) {
                self.give(cell, pencil.digits[cell]);
            }
        }
    }
}

#[inline(always)]
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        index
    })
}
