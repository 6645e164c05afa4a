//! Drawing consequences: singles, locked candidates, links and filters, the cheapest first.

mod pending;
mod state;
mod woken;

pub(super) use state::State;

use super::board::Board;
use super::mask::{self, Mask, is_single, without_lowest};
use super::model::{Model, Seat};
use crate::variant::rule::Spot;
use pending::Pending;
use woken::Woken;

/// Among a digit's places in a house, these bits say that it is placed. No house is so large.
const PLACED: u32 = !0 << 25;

/// What ran into a contradiction.
#[derive(Clone, Copy)]
pub(super) enum Culprit {
    Cell(Spot),
    /// The house that starts here.
    House(usize),
    Constraint(usize),
}

type Outcome = Result<(), Culprit>;

pub(super) struct Narrower<'a, const W: usize> {
    model: &'a Model,
    pub state: State<W>,
    /// Roughly proportional to the time spent, and the same on every machine.
    pub work: u64,
    peers: Vec<Board<W>>,
    seats: Vec<Vec<Seat>>,
    linked: Board<W>,
    /// Cells that have one candidate, and are not placed.
    naked: Pending,
    /// Houses and digits, as `house << 5 | digit`, with one place, and with a few.
    hidden: Pending,
    locked: Pending,
    changed: Board<W>,
    woken: Woken,
    scratch: Vec<Mask>,
}

impl<'a, const W: usize> Narrower<'a, W> {
    /// It needs a [start](Self::start).
    pub fn new(model: &'a Model) -> Self {
        let cells = model.start.len();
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
            seats: model.seats(),
            linked,
            naked: Pending::new(cells),
            hidden: Pending::new(2 * model.houses.len()),
            locked: Pending::new(4 * model.houses.len()),
            changed: Board::EMPTY,
            woken: Woken::new(model),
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
        (0..masks.len()).for_each(|cell| self.woken.wake(cell));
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
        self.woken.clear();
    }

    fn settle(&mut self) -> Outcome {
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
            } else if let Some(index) = self.woken.next() {
                self.filter(index)?;
            } else {
                return Ok(());
            }
        }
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
        self.woken.wake(cell);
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
            self.woken.rest(index);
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
