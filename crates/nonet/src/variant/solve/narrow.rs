//! Drawing consequences: singles, locked candidates, links and filters, the cheapest first.

use super::board::Board;
use super::mask::{self, Mask, is_single, without_lowest};
use super::model::Model;
use crate::variant::rule::Spot;

/// Among a digit's places in a house, these bits say that it is placed. No house is so large.
const PLACED: u32 = !0 << 25;

/// The candidates, seen three ways.
#[derive(Clone)]
pub(super) struct State<const W: usize> {
    /// For each cell, its digits.
    pub masks: Vec<Mask>,
    /// For each house and digit, the places in that house.
    pub places: Vec<u32>,
    /// For each digit, the cells.
    boards: Vec<Board<W>>,
    /// The cells whose digit is not placed yet.
    pub open: Board<W>,
}

impl<const W: usize> State<W> {
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.masks.copy_from_slice(&other.masks);
        self.places.copy_from_slice(&other.places);
        self.boards.copy_from_slice(&other.boards);
        self.open = other.open;
    }
}

/// A cell's place in one of its houses.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    /// Where that house starts, both among the model's cells and in [`State::places`].
    pub house: u32,
    pub bit: u32,
}

/// What ran into a contradiction.
#[derive(Clone, Copy)]
pub(super) enum Culprit {
    Cell(Spot),
    /// The house that starts here.
    House(usize),
    Constraint(usize),
}

type Outcome = Result<(), Culprit>;

/// A stack that is pushed to without a branch.
struct Pending {
    items: Vec<u32>,
    length: usize,
}

impl Pending {
    fn new(capacity: usize) -> Self {
        Self { items: vec![0; capacity + 1], length: 0 }
    }

    #[inline]
    fn push_if(&mut self, is_wanted: bool, item: u32) {
        self.items[self.length] = item;
        self.length += usize::from(is_wanted);
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        self.length = self.length.checked_sub(1)?;
        Some(self.items[self.length] as usize)
    }
}

pub(super) struct Narrower<'a, const W: usize> {
    model: &'a Model,
    pub state: State<W>,
    /// Roughly proportional to the time spent, and the same on every machine.
    pub work: u64,
    peers: Vec<Board<W>>,
    seats: Vec<Vec<Seat>>,
    linked: Board<W>,
    /// For each cell, a bit for each constraint on it, in as many words as `woken` has.
    watchers: Vec<u64>,
    /// Cells that have one candidate, and are not placed.
    naked: Pending,
    /// Houses and digits, as `house << 5 | digit`, with one place, and with a few.
    hidden: Pending,
    locked: Pending,
    changed: Board<W>,
    woken: Vec<u64>,
    scratch: Vec<Mask>,
}

impl<'a, const W: usize> Narrower<'a, W> {
    /// It needs a [start](Self::start).
    pub fn new(model: &'a Model) -> Self {
        let (cells, words) = (model.start.len(), model.constraints.len().div_ceil(64));
        let mut watchers = vec![0; cells * words];
        for (index, constraint) in model.constraints.iter().enumerate() {
            for &cell in &constraint.cells {
                watchers[cell * words + index / 64] |= 1 << (index % 64);
            }
        }
        let mut linked = Board::EMPTY;
        (0..cells).filter(|&cell| !model.links[cell].is_empty()).for_each(|it| linked.insert(it));
        let state = State {
            masks: vec![0; cells],
            places: vec![0; model.houses.len()],
            boards: vec![Board::EMPTY; model.size],
            open: Board::EMPTY,
        };
        Self {
            model,
            state,
            work: 0,
            peers: model.peers.iter().map(Board::narrowed).collect(),
            seats: seats(model),
            linked,
            watchers,
            naked: Pending::new(cells),
            hidden: Pending::new(2 * model.houses.len()),
            locked: Pending::new(4 * model.houses.len()),
            changed: Board::EMPTY,
            woken: vec![0; words],
            scratch: vec![0; model.constraints.iter().map(|it| it.cells.len()).max().unwrap_or(0)],
        }
    }

    /// Begins again from these candidates, and draws their consequences.
    pub fn start(&mut self, masks: &[Mask]) -> Outcome {
        self.forget_pending();
        self.work += 4 * masks.len() as u64;
        let state = &mut self.state;
        // Clearing the givens' peers in bulk is far quicker than one candidate at a time.
        let mut seen = vec![Board::<W>::EMPTY; self.model.size];
        for (cell, &mask) in masks.iter().enumerate().filter(|(_, mask)| is_single(**mask)) {
            let seen = seen.get_mut(mask.trailing_zeros() as usize).ok_or(Culprit::Cell(cell))?;
            *seen = *seen | self.peers[cell];
        }
        state.masks.copy_from_slice(masks);
        for (digit, seen) in seen.into_iter().enumerate() {
            seen.cells().for_each(|cell| state.masks[cell] &= !(1 << digit));
        }
        state.places.fill(0);
        state.boards.fill(Board::EMPTY);
        for (cell, &mask) in state.masks.iter().enumerate() {
            if mask == 0 {
                return Err(Culprit::Cell(cell));
            }
            state.open.insert(cell);
            self.naked.push_if(is_single(mask), cell as u32);
            for digit in mask::bits(mask) {
                state.boards[digit].insert(cell);
                for seat in &self.seats[cell] {
                    state.places[seat.house as usize + digit] |= seat.bit;
                }
            }
        }
        for (house, places) in state.places.chunks(self.model.size).enumerate() {
            for (digit, &places) in places.iter().enumerate() {
                let item = ((house * self.model.size) << 5 | digit) as u32;
                self.hidden.push_if(is_single(places), item);
                self.locked.push_if(is_few(places), item);
            }
        }
        self.changed = self.linked;
        (0..self.model.constraints.len()).for_each(|it| self.woken[it / 64] |= 1 << (it % 64));
        self.settle()
    }

    /// Keeps these digits in the cell, and draws the consequences.
    #[inline]
    pub fn assume(&mut self, cell: Spot, digits: Mask) -> Outcome {
        self.forget_pending();
        self.keep(cell, digits)?;
        self.settle()
    }

    #[inline]
    fn forget_pending(&mut self) {
        (self.naked.length, self.hidden.length, self.locked.length) = (0, 0, 0);
        self.changed = Board::EMPTY;
        self.woken.fill(0);
    }

    fn settle(&mut self) -> Outcome {
        let mut next_word = 0;
        loop {
            while let Some(cell) = self.naked.pop() {
                self.place(cell)?;
            }
            if let Some(item) = self.hidden.pop() {
                self.place_hidden(item >> 5, item % 32)?;
            } else if let Some(cell) = (self.changed & self.linked).pop() {
                self.changed.remove(cell);
                self.follow_links(cell)?;
            } else if let Some(item) = self.locked.pop() {
                self.lock(item >> 5, item % 32)?;
            } else if let Some(index) = self.next_woken(&mut next_word) {
                self.filter(index)?;
            } else {
                return Ok(());
            }
        }
    }

    #[inline]
    fn next_woken(&mut self, from: &mut usize) -> Option<usize> {
        if 1_i64 == 1 && *from / 64 < self.woken.len() {
            let later = self.woken[*from / 64] & (!0 << (*from % 64));
            let found = if later != 0 {
                Some((*from / 64, later))
            } else {
                self.woken.iter().copied().enumerate().skip(*from / 64 + 1).find(|it| it.1 != 0)
            };
            if let Some((word, bits)) = found {
                *from = 64 * word + bits.trailing_zeros() as usize;
                return Some(*from);
            }
        }
        let word = self.woken.iter().position(|&word| word != 0)?;
        *from = 64 * word + self.woken[word].trailing_zeros() as usize;
        Some(*from)
    }

    #[inline(always)]
    fn keep(&mut self, cell: Spot, digits: Mask) -> Outcome {
        let lost = self.state.masks[cell] & !digits;
        if lost == 0 {
            return Ok(());
        }
        self.shrink(cell, lost)?;
        mask::bits(lost).for_each(|digit| self.unseat(cell, digit));
        Ok(())
    }

    /// Takes the digit from those of the cells that have it.
    #[inline(always)]
    fn clear(&mut self, cells: Board<W>, digit: usize) -> Outcome {
        for cell in (cells & self.state.boards[digit]).cells() {
            self.shrink(cell, 1 << digit)?;
            self.unseat(cell, digit);
        }
        Ok(())
    }

    #[inline(always)]
    fn shrink(&mut self, cell: Spot, lost: Mask) -> Outcome {
        let left = self.state.masks[cell] ^ lost;
        if left == 0 {
            return Err(Culprit::Cell(cell));
        }
        self.state.masks[cell] = left;
        self.work += 1;
        self.naked.push_if(is_single(left), cell as u32);
        self.changed.insert(cell);
        let words = self.woken.len();
        for word in 0..words {
            self.woken[word] |= self.watchers[cell * words + word];
        }
        Ok(())
    }

    #[inline(always)]
    fn unseat(&mut self, cell: Spot, digit: usize) {
        self.state.boards[digit].remove(cell);
        for seat in &self.seats[cell] {
            let places = &mut self.state.places[seat.house as usize + digit];
            *places ^= seat.bit;
            let item = seat.house << 5 | digit as u32;
            self.hidden.push_if(is_single(*places), item);
            self.locked.push_if(is_few(*places), item);
        }
    }

    #[inline(always)]
    fn place(&mut self, cell: Spot) -> Outcome {
        let digit = self.state.masks[cell].trailing_zeros() as usize;
        self.state.open.remove(cell);
        for seat in &self.seats[cell] {
            self.state.places[seat.house as usize + digit] |= PLACED;
        }
        self.clear(self.peers[cell], digit)
    }

    #[inline(always)]
    fn place_hidden(&mut self, house: usize, digit: usize) -> Outcome {
        match self.state.places[house + digit] {
            0 => Err(Culprit::House(house)),
            PLACED.. => Ok(()),
            place => {
                self.keep(self.model.houses[house + place.trailing_zeros() as usize], 1 << digit)
            }
        }
    }

    /// A cell that sees all of a digit's places in a house cannot hold it.
    #[inline(always)]
    fn lock(&mut self, house: usize, digit: usize) -> Outcome {
        let places = self.state.places[house + digit];
        if places >= PLACED {
            return Ok(());
        }
        let cells = mask::bits(places).map(|place| self.model.houses[house + place]);
        let seeing = cells.fold(self.state.boards[digit], |all, cell| all & self.peers[cell]);
        self.clear(seeing, digit)
    }

    fn follow_links(&mut self, cell: Spot) -> Outcome {
        let (model, digits) = (self.model, self.state.masks[cell]);
        self.work += model.links[cell].len() as u64;
        let (mut table, mut partners) = (usize::MAX, 0);
        for link in &model.links[cell] {
            if link.table != table {
                (table, partners) = (link.table, model.tables[link.table].partners(digits));
            }
            self.keep(link.to, partners)?;
        }
        Ok(())
    }

    fn filter(&mut self, index: usize) -> Outcome {
        let constraint = &self.model.constraints[index];
        let (cells, culprit) = (&constraint.cells[..], Culprit::Constraint(index));
        let masks = &mut self.scratch[..cells.len()];
        masks.iter_mut().zip(cells).for_each(|(mask, &cell)| *mask = self.state.masks[cell]);
        self.work += cells.len() as u64;
        let mut needed = constraint.filter.apply(masks).ok_or(culprit)?;
        for (at, &cell) in cells.iter().enumerate() {
            self.keep(cell, self.scratch[at]).map_err(|_| culprit)?;
        }
        // Running it again at once seldom pays, but it must see the digits that it ends with.
        if self.naked.length == 0 {
            self.woken[index / 64] &= !(1 << (index % 64));
            while needed != 0 {
                self.point(cells, needed.trailing_zeros() as usize)?;
                needed = without_lowest(needed);
            }
        }
        Ok(())
    }

    /// Locks a digit that one of these cells must hold.
    #[inline(always)]
    fn point(&mut self, cells: &[Spot], digit: usize) -> Outcome {
        let mut seeing = self.state.boards[digit];
        for &cell in cells {
            let has_digit = self.state.masks[cell] >> digit & 1 != 0;
            seeing = seeing & if has_digit { self.peers[cell] } else { seeing };
        }
        self.clear(seeing, digit)
    }
}

/// Whether there are two or three places.
#[inline(always)]
fn is_few(places: u32) -> bool {
    let others = without_lowest(places);
    (others != 0) & is_single(without_lowest(others))
}

/// For each cell, its places in its houses.
pub(super) fn seats(model: &Model) -> Vec<Vec<Seat>> {
    let mut seats = vec![Vec::new(); model.start.len()];
    for (index, house) in model.houses().enumerate() {
        for (place, &cell) in house.iter().enumerate() {
            seats[cell].push(Seat { house: (index * model.size) as u32, bit: 1 << place });
        }
    }
    seats
}
