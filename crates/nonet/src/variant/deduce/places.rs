//! The commonest classic techniques, in bulk and without words, for grids up to 16×16.
//!
//! A generator asks a hundred thousand times a second how far they lead, and not by which steps.
//! Tests hold this to the finders of `explain`. Each digit has a set of cells, which is quick to
//! save and to go on from. The digits that it is given must be part of a solution.

use super::Pencil;
use crate::rate::Grade;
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
    /// Pairs and wings.
    Patterns,
}

impl Depth {
    pub fn of(grade: Grade) -> Self {
        match grade {
            Grade::Easy => Self::HiddenSingles,
            Grade::Medium => Self::Locked,
            _ => Self::Patterns,
        }
    }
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
    fn open_cells(&self) -> usize;
    /// Goes on until the goal is filled, and says whether it is.
    fn fills(&mut self, depth: Depth, goal: &[Spot]) -> bool;
    fn write(&self, pencil: &mut Pencil);
    /// Takes on what the pencil has gained since it was written with these masks.
    fn read(&mut self, pencil: &Pencil, written: &[u32]);
}

/// `None` if the layout has more than 16 digits or 64 houses.
pub(super) fn places(layout: &Layout) -> Option<Box<dyn AnyPlaces>> {
    Some(match layout.cell_count() {
        _ if layout.size() > MOST_DIGITS || layout.houses().len() > 64 => return None,
        ..=40 => Box::new(Places::<1, 5>::new(layout)),
        41..=88 => Box::new(Places::<2, 11>::new(layout)),
        _ => Box::new(Places::<4, 32>::new(layout)),
    })
}

/// A set of cells takes `W` words, of which `BYTES` bytes are in use.
struct Places<const W: usize, const BYTES: usize> {
    size: usize,
    houses: Vec<Board<W>>,
    peers: Vec<Board<W>>,
    /// For each cell, a bit for each of its houses.
    seats: Vec<u64>,
    /// For each byte of a set of cells, the tally of each of its values.
    tallies: Vec<[Tally; 256]>,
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

/// The houses that have at least one of some cells, and those that have at least two.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: u64,
    twice: u64,
}

impl Tally {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        let twice = self.twice | other.twice | self.once & other.once;
        Self { once: self.once | other.once, twice }
    }
}

impl<const W: usize, const BYTES: usize> Places<W, BYTES> {
    fn new(layout: &Layout) -> Self {
        let (size, cells) = (layout.size(), layout.cell_count());
        let (mut seats, mut open) = (vec![0; 8 * BYTES], Board::EMPTY);
        for (index, house) in layout.houses().iter().enumerate() {
            house.cells.iter().for_each(|&cell| seats[cell] |= 1 << index);
        }
        (0..cells).for_each(|cell| open.insert(cell));
        let mut tallies = vec![[Tally::default(); 256]; BYTES];
        for (table, seats) in tallies.iter_mut().zip(seats.chunks(8)) {
            for (bit, &once) in seats.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                let pairs = with.iter_mut().zip(without);
                pairs.for_each(|(with, without)| *with = without.and(Tally { once, twice: 0 }));
            }
        }
        let lacking = u64::MAX >> (64 - layout.houses().len());
        let digit = Digit { places: open, lacking, at_singles: open, at_locked: open };
        let start = State { open, digits: [digit; MOST_DIGITS] };
        Self {
            size,
            houses: layout.houses().iter().map(|house| Board::of(&house.cells)).collect(),
            peers: (0..cells).map(|cell| layout.seen_from(cell).narrowed()).collect(),
            seats,
            tallies,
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

    /// Counting all houses at once is several times quicker than looking at each.
    #[inline(always)]
    fn tally(&self, cells: Board<W>) -> Tally {
        let (words, tables) = (cells.words(), &self.tallies[..BYTES]);
        let byte = |at: usize| usize::from((words[at / 8] >> (at % 8 * 8)) as u8);
        (0..BYTES).fold(Tally::default(), |tally, at| tally.and(tables[at][byte(at)]))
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
            let houses = bits(digit.lacking & !self.tally(places).twice);
            let cells = houses.fold(Board::EMPTY, |all, house| all | self.houses[house]);
            self.place(places & cells, index);
        }
        self.state.open != before
    }

    fn locked(&mut self) -> bool {
        let mut is_changed = false;
        for index in 0..self.size {
            let Digit { places, lacking, at_locked, .. } = self.state.digits[index];
            let (places, mut lost) = (places & self.state.open, Board::EMPTY);
            for house in bits(lacking & self.tally(at_locked.without(places)).once) {
                // Most houses have two or three places, and those take no branch.
                let mut rest = places & self.houses[house];
                let (mut seeing, mut cell) = (places.without(rest), 0);
                for _ in 0..3 {
                    cell = rest.pop_or(cell);
                    seeing = seeing & self.peers[cell];
                }
                if !rest.is_empty() & !seeing.is_empty() {
                    seeing = rest.cells().fold(seeing, |seeing, cell| seeing & self.peers[cell]);
                }
                lost = lost | seeing;
            }
            self.state.digits[index].at_locked = places;
            is_changed |= self.remove(lost, index);
        }
        is_changed
    }

    /// The open cells with two candidates, and those with three.
    #[inline(always)]
    fn with_two_and_three(&self) -> [Board<W>; 2] {
        let mut at_least = [Board::EMPTY; 4];
        for digit in &self.state.digits[..self.size] {
            for count in (1..4).rev() {
                at_least[count] = at_least[count] | (at_least[count - 1] & digit.places);
            }
            at_least[0] = at_least[0] | digit.places;
        }
        [1, 2].map(|count| (at_least[count] & self.state.open).without(at_least[count + 1]))
    }

    /// XY-Wings and XYZ-Wings.
    fn wings(&mut self) -> bool {
        let ([twos, threes], mut is_changed) = (self.with_two_and_three(), false);
        // For each digit, the cells that see it in a cell of two candidates.
        let mut in_sight = [Board::EMPTY; MOST_DIGITS];
        for (seeing, digit) in in_sight.iter_mut().zip(&self.state.digits[..self.size]) {
            (digit.places & twos).cells().for_each(|cell| *seeing = *seeing | self.peers[cell]);
        }
        for (x, y) in (0..self.size).flat_map(|y| (0..y).map(move |x| (x, y))) {
            let [xs, ys] = [self.state.digits[x].places, self.state.digits[y].places];
            for pivot in (xs & ys & (twos | threes) & in_sight[x] & in_sight[y]).cells() {
                let near = twos & self.peers[pivot];
                let (lefts, rights) = ((near & xs).without(ys), (near & ys).without(xs));
                if !(lefts.is_empty() | rights.is_empty()) {
                    is_changed |= self.wings_of(pivot, threes.contains(pivot), [lefts, rights]);
                }
            }
        }
        is_changed
    }

    /// The two sides each have another of the pivot's digits. A third digit must be the shared one.
    #[inline(always)]
    fn wings_of(&mut self, pivot: Spot, has_third: bool, [lefts, rights]: [Board<W>; 2]) -> bool {
        let mut is_changed = false;
        for shared in 0..self.size {
            let places = self.state.digits[shared].places;
            let (lefts, rights) = (lefts & places, rights & places);
            if !(lefts.is_empty() | rights.is_empty()) && places.contains(pivot) == has_third {
                let seeing = |side: Board<W>| {
                    side.cells().fold(Board::EMPTY, |all, it| all | self.peers[it])
                };
                let both = seeing(lefts) & seeing(rights);
                is_changed |=
                    self.remove(if has_third { both & self.peers[pivot] } else { both }, shared);
            }
        }
        is_changed
    }

    fn pairs(&mut self) -> bool {
        let (size, open, [twos, _]) = (self.size, self.state.open, self.with_two_and_three());
        let mut is_changed = false;
        for (a, b) in (0..size).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let (ours, theirs) = (self.state.digits[a], self.state.digits[b]);
            let both = ours.places & theirs.places & open;
            let naked = both & twos;
            for house in bits(if naked.is_empty() { 0 } else { self.tally(naked).twice }) {
                let others = self.houses[house].without(naked);
                is_changed |= self.remove(others, a) | self.remove(others, b);
            }
            let either = ((ours.places | theirs.places) & open).without(both);
            for house in bits(ours.lacking & theirs.lacking & !self.tally(either).once) {
                let hidden = both & self.houses[house];
                if hidden.len() == 2 {
                    let others = (0..size).filter(|&other| other != a && other != b);
                    others.for_each(|other| is_changed |= self.remove(hidden, other));
                }
            }
        }
        is_changed
    }

    /// Returns whether any of the cells was open, and had the digit.
    #[inline(always)]
    fn remove(&mut self, cells: Board<W>, index: usize) -> bool {
        let places = &mut self.state.digits[index].places;
        let lost = cells & *places & self.state.open;
        *places = places.without(lost);
        !lost.is_empty()
    }
}

impl<const W: usize, const BYTES: usize> AnyPlaces for Places<W, BYTES> {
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

    fn open_cells(&self) -> usize {
        self.state.open.len()
    }

    fn fills(&mut self, depth: Depth, goal: &[Spot]) -> bool {
        let goal = if goal.is_empty() { self.start.open } else { Board::of(goal) };
        while !(self.state.open & goal).is_empty() {
            let is_changed = depth >= Depth::NakedSingles && self.naked_singles()
                || self.hidden_singles()
                || depth >= Depth::Locked && self.locked()
                || depth >= Depth::Patterns && (self.wings() || self.pairs());
            if !is_changed {
                return false;
            }
        }
        true
    }

    fn write(&self, pencil: &mut Pencil) {
        let State { open, digits } = &self.state;
        pencil.digits.clone_from(&self.digits);
        open.visit(|cell| pencil.digits[cell] = 0);
        pencil.masks.clear();
        pencil.masks.extend(pencil.digits.iter().map(|&digit| (1 << digit) >> 1));
        for (index, digit) in digits[..self.size].iter().enumerate() {
            (digit.places & *open).visit(|cell| pencil.masks[cell] |= 1 << index);
        }
    }

    fn read(&mut self, pencil: &Pencil, written: &[u32]) {
        self.state.open.visit(|cell| {
            let lost = mask::bits(written[cell] & !pencil.masks[cell]);
            lost.for_each(|index| self.state.digits[index].places.remove(cell));
            if !pencil.is_open(cell) {
                self.give(cell, pencil.digits[cell]);
            }
        });
    }
}

/// The indices of the bits.
#[inline(always)]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        index
    })
}
