//! The consequences that the model's rules draw from a literal.

use std::collections::VecDeque;

use super::explain::Note;
use super::{cell_and_digit, holds};
use crate::sat::{Conflict, Literal, Reason, Theory, Trail};
use crate::variant::rule::Spot;
use crate::variant::solve::board::WideBoard;
use crate::variant::solve::mask::{self, Mask, is_single};
use crate::variant::solve::model::{Model, Seat};

/// The candidates, less those whose removal the theory has heard of.
pub(super) struct Candidates<'a> {
    pub model: &'a Model,
    pub root: Vec<Mask>,
    pub masks: Vec<Mask>,
    /// For each house and digit, the places in that house.
    places: Vec<u32>,
    seats: Vec<Vec<Seat>>,
    /// For each cell, the peers that share no house with it, and the constraints on it.
    far_peers: Vec<Vec<Spot>>,
    watchers: Vec<Vec<usize>>,
    /// The cells whose links and constraints are to be looked at.
    changed: WideBoard,
    watched: WideBoard,
    woken: VecDeque<usize>,
    is_woken: Vec<bool>,
    /// A constraint's masks, and a copy for its filter to change.
    pub before: Vec<Mask>,
    pub scratch: Vec<Mask>,
    pub work: u64,
}

impl<'a> Candidates<'a> {
    pub fn new(model: &'a Model, root: &[Mask]) -> Self {
        let mut watchers = vec![Vec::new(); root.len()];
        for (index, constraint) in model.constraints.iter().enumerate() {
            constraint.cells.iter().for_each(|&cell| watchers[cell].push(index));
        }
        let is_watched =
            |&cell: &Spot| !(watchers[cell].is_empty() && model.links[cell].is_empty());
        let watched = WideBoard::of(&(0..root.len()).filter(is_watched).collect::<Vec<_>>());
        Self {
            model,
            root: root.to_vec(),
            masks: vec![mask::all(model.size); root.len()],
            places: vec![mask::all(model.size); model.houses.len()],
            seats: model.seats(),
            far_peers: model.far_peers().into_iter().map(|peers| peers.cells().collect()).collect(),
            watchers,
            changed: watched,
            watched,
            woken: VecDeque::new(),
            is_woken: vec![false; model.constraints.len()],
            before: Vec::new(),
            scratch: Vec::new(),
            work: 0,
        }
    }

    #[inline]
    fn place(&self, literal: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let ((cell, digit), reason) = (cell_and_digit(literal), Reason::Literal(literal));
        for other in mask::bits(self.masks[cell] & !(1 << digit)) {
            trail.imply(!holds(cell, other), reason)?;
        }
        for seat in &self.seats[cell] {
            let house = seat.house as usize;
            for place in mask::bits(self.places[house + digit] & !seat.bit) {
                trail.imply(!holds(self.model.houses[house + place], digit), reason)?;
            }
        }
        self.far_peers[cell].iter().try_for_each(|&peer| trail.imply(!holds(peer, digit), reason))
    }

    #[inline]
    fn remove(&mut self, literal: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let (cell, digit) = cell_and_digit(literal);
        self.masks[cell] ^= 1 << digit;
        self.changed.insert(cell);
        let mut outcome = Ok(());
        // The last candidate is placed before its removal is heard of, so none runs out.
        if is_single(self.masks[cell]) {
            let last = self.masks[cell].trailing_zeros() as usize;
            outcome = trail.imply(holds(cell, last), Note::Naked.reason());
        }
        for seat in &self.seats[cell] {
            let house = seat.house as usize;
            let places = &mut self.places[house + digit];
            *places ^= seat.bit;
            if is_single(*places) && outcome.is_ok() {
                let last = self.model.houses[house + places.trailing_zeros() as usize];
                outcome = trail.imply(holds(last, digit), Note::Hidden(house).reason());
            }
        }
        outcome
    }

    fn follow_links(&mut self, cell: Spot, trail: &mut Trail) -> Result<(), Conflict> {
        self.work += self.model.links[cell].len() as u64;
        for link in &self.model.links[cell] {
            let partners = self.model.tables[link.table].partners(self.masks[cell]);
            for digit in mask::bits(self.masks[link.to] & !partners) {
                trail.imply(!holds(link.to, digit), Note::Link(cell, link.table).reason())?;
            }
        }
        Ok(())
    }

    fn filter(&mut self, index: usize, trail: &mut Trail) -> Result<(), Conflict> {
        let (constraint, reason) = (&self.model.constraints[index], Reason::Costly(index as u32));
        self.scratch.clear();
        self.scratch.extend(constraint.cells.iter().map(|&cell| self.masks[cell]));
        self.work += self.scratch.len() as u64;
        if constraint.filter.refutes(&mut self.scratch) {
            return Err(Conflict(None, reason));
        }
        for (&cell, &kept) in constraint.cells.iter().zip(&self.scratch) {
            for digit in mask::bits(self.masks[cell] & !kept) {
                trail.imply(!holds(cell, digit), reason)?;
            }
        }
        Ok(())
    }
}

impl Theory for Candidates<'_> {
    #[inline]
    fn assume(&mut self, literal: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        if literal.is_positive() { self.place(literal, trail) } else { self.remove(literal, trail) }
    }

    #[inline]
    fn retract(&mut self, literal: Literal) {
        if !literal.is_positive() {
            let (cell, digit) = cell_and_digit(literal);
            self.masks[cell] ^= 1 << digit;
            self.seats[cell].iter().for_each(|it| self.places[it.house as usize + digit] ^= it.bit);
        }
    }

    fn settle(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let length = trail.length();
        self.changed = self.changed & self.watched;
        while let Some(cell) = self.changed.pop() {
            for &index in &self.watchers[cell] {
                if !std::mem::replace(&mut self.is_woken[index], true) {
                    self.woken.push_back(index);
                }
            }
            self.follow_links(cell, trail)?;
        }
        while trail.length() == length
            && let Some(index) = self.woken.pop_front()
        {
            self.is_woken[index] = false;
            self.filter(index, trail)?;
        }
        Ok(())
    }

    fn explain(
        &mut self,
        implied: Option<Literal>,
        reason: Reason,
        trail: &Trail,
        causes: &mut Vec<Literal>,
    ) {
        match (reason, implied) {
            (Reason::Theory(note), Some(literal)) => {
                self.explain_note(note, literal, trail, causes)
            }
            (Reason::Costly(index), _) => {
                self.explain_filter(index as usize, implied, trail, causes)
            }
            _ => unreachable!("the theory gives no other reason"),
        }
    }

    fn work(&self) -> u64 {
        self.work
    }
}
