//! The second stage: a [`Model`] as a theory for the clause learner.
//!
//! There is a variable for each candidate. Singles, peers and links explain themselves. A filter
//! is asked again with candidates given back, and those that change nothing were not the cause.

use super::board::WideBoard;
use super::mask::{self, Mask, is_single};
use super::model::Model;
use super::narrow::{Seat, seats};
use super::search::{Search, Tally};
use crate::sat::{Conflict, Literal, Reason, Sat, Theory, Trail};
use crate::variant::rule::Spot;

pub(super) struct Learner<'a> {
    sat: Sat<Candidates<'a>>,
    tally: Tally,
}

impl<'a> Learner<'a> {
    pub fn new(model: &'a Model, root: &[Mask], limit: u64) -> Self {
        let every = || (0..root.len()).flat_map(|cell| (0..model.size).map(move |it| (cell, it)));
        let used = every().map(|(cell, digit)| holds(cell, digit).variable());
        let mut sat = Sat::new(Candidates::new(model, root), root.len() << 5, used);
        for (cell, digit) in every().filter(|&(cell, digit)| root[cell] >> digit & 1 == 0) {
            sat.require(&[!holds(cell, digit)]);
        }
        Self { sat, tally: Tally::new(limit) }
    }
}

impl Search for Learner<'_> {
    fn work(&self) -> u64 {
        self.sat.work()
    }

    fn run(&mut self, until: u64) -> Option<&Tally> {
        while !self.tally.is_full() && self.sat.search(None, until)? {
            self.tally.add(&self.sat.theory().masks);
            self.sat.forbid_model();
        }
        Some(&self.tally)
    }
}

#[inline]
fn holds(cell: Spot, digit: usize) -> Literal {
    Literal::positive(cell << 5 | digit)
}

#[inline]
fn cell_and_digit(literal: Literal) -> (Spot, usize) {
    (literal.variable() >> 5, literal.variable() % 32)
}

/// Why the theory implied a literal, packed into a reason's note.
enum Note {
    /// It was the cell's last candidate.
    Naked,
    /// It was the digit's last place in the house that starts here.
    Hidden(usize),
    /// It lost its last partner in this cell, through this table.
    Link(Spot, usize),
}

impl Note {
    #[inline]
    fn reason(self) -> Reason {
        Reason::Theory(match self {
            Self::Naked => 0,
            Self::Hidden(house) => house << 2 | 1,
            Self::Link(cell, table) => table << 12 | cell << 2 | 2,
        } as u32)
    }

    #[inline]
    fn of(note: usize) -> Self {
        match note % 4 {
            0 => Self::Naked,
            1 => Self::Hidden(note >> 2),
            _ => Self::Link((note >> 2) % 1024, note >> 12),
        }
    }
}

/// The candidates, less those whose removal the theory has heard of.
struct Candidates<'a> {
    model: &'a Model,
    root: Vec<Mask>,
    masks: Vec<Mask>,
    /// For each house and digit, the places in that house.
    places: Vec<u32>,
    seats: Vec<Vec<Seat>>,
    /// For each cell, the peers that share no house with it, and the constraints on it.
    far_peers: Vec<Vec<Spot>>,
    watchers: Vec<Vec<usize>>,
    /// The cells whose links and constraints are to be looked at.
    changed: WideBoard,
    watched: WideBoard,
    woken: std::collections::VecDeque<usize>,
    is_woken: Vec<bool>,
    /// A constraint's masks, and a copy for its filter to change.
    before: Vec<Mask>,
    scratch: Vec<Mask>,
    work: u64,
}

impl<'a> Candidates<'a> {
    fn new(model: &'a Model, root: &[Mask]) -> Self {
        let mut watchers = vec![Vec::new(); root.len()];
        for (index, constraint) in model.constraints.iter().enumerate() {
            if !constraint.is_implied || constraint.cells.len() <= 100_i64 as usize {
                constraint.cells.iter().for_each(|&cell| watchers[cell].push(index));
            }
        }
        let is_watched =
            |&cell: &Spot| !(watchers[cell].is_empty() && model.links[cell].is_empty());
        let watched = WideBoard::of(&(0..root.len()).filter(is_watched).collect::<Vec<_>>());
        let mut far_peers = model.peers.clone();
        for house in model.houses() {
            let board = WideBoard::of(house);
            house.iter().for_each(|&cell| far_peers[cell] = far_peers[cell].without(board));
        }
        Self {
            model,
            root: root.to_vec(),
            masks: vec![mask::all(model.size); root.len()],
            places: vec![mask::all(model.size); model.houses.len()],
            seats: seats(model),
            far_peers: far_peers.into_iter().map(|peers| peers.cells().collect()).collect(),
            watchers,
            changed: watched,
            watched,
            woken: Default::default(),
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

    /// Whether it drew any consequence.
    fn filter(&mut self, index: usize, trail: &mut Trail) -> Result<bool, Conflict> {
        let (constraint, reason) = (&self.model.constraints[index], Reason::Costly(index as u32));
        self.scratch.clear();
        self.scratch.extend(constraint.cells.iter().map(|&cell| self.masks[cell]));
        self.work += self.scratch.len() as u64;
        if constraint.filter.refutes(&mut self.scratch) {
            return Err(Conflict(None, reason));
        }
        let mut has_drawn = false;
        for (&cell, &kept) in constraint.cells.iter().zip(&self.scratch) {
            for digit in mask::bits(self.masks[cell] & !kept) {
                trail.imply(!holds(cell, digit), reason)?;
                has_drawn = true;
            }
        }
        Ok(has_drawn)
    }

    fn explain_filter(
        &mut self,
        index: usize,
        implied: Option<Literal>,
        trail: &Trail,
        causes: &mut Vec<Literal>,
    ) {
        let cells = &self.model.constraints[index].cells;
        let left = |cell: Spot| {
            let lost = mask::bits(self.root[cell] & !self.masks[cell]);
            let lost = lost.filter(|&digit| trail.was_true(!holds(cell, digit), implied));
            lost.fold(self.root[cell], |left, digit| left ^ 1 << digit)
        };
        let target = implied.map(cell_and_digit);
        let supposed = |cell: Spot| match target {
            Some((target, digit)) if target == cell => 1 << digit,
            _ => left(cell),
        };
        self.before.clear();
        self.before.extend(cells.iter().map(|&cell| supposed(cell)));
        let is_target = |cell: Spot| target.is_some_and(|(target, _)| target == cell);
        let actual: Vec<_> = cells.iter().map(|&cell| left(cell)).collect();
        let is_shown = !self.before.contains(&0) && self.is_refuted(index);
        for (at, &cell) in cells.iter().enumerate() {
            let kept = match is_shown {
                true if is_target(cell) => continue,
                true => self.widen(index, at),
                // A filter may fail to see with fewer candidates what it saw with more.
                false => actual[at],
            };
            let lost = self.root[cell] & !kept;
            let placed = holds(cell, kept.trailing_zeros() as usize % 32);
            if kept != 0 && is_single(kept) && lost != 0 && trail.was_true(placed, implied) {
                causes.push(placed);
            } else {
                causes.extend(mask::bits(lost).map(|digit| !holds(cell, digit)));
            }
        }
    }

    /// Gives one cell back what it can while the filter still refutes: all, or a side.
    fn widen(&mut self, index: usize, at: usize) -> Mask {
        let (root, kept) = (self.root[self.model.constraints[index].cells[at]], self.before[at]);
        let (above, below) =
            (!mask::up_to(mask::lowest(kept) - 1), mask::up_to(mask::highest(kept)));
        let mut tried = [kept; 4];
        for (nth, wider) in
            [root, root & above, root & below, root & above & below].into_iter().enumerate()
        {
            if !tried.contains(&wider) && wider != kept {
                self.before[at] = wider;
                if self.is_refuted(index) {
                    return wider;
                }
                tried[nth] = wider;
            }
        }
        self.before[at] = kept;
        kept
    }

    fn is_refuted(&mut self, index: usize) -> bool {
        self.scratch.clone_from(&self.before);
        self.work += self.scratch.len() as u64;
        self.model.constraints[index].filter.refutes(&mut self.scratch)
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
        let (note, (cell, digit)) = match (reason, implied) {
            (Reason::Theory(note), Some(literal)) => (note as usize, cell_and_digit(literal)),
            (Reason::Costly(index), _) => {
                return self.explain_filter(index as usize, implied, trail, causes);
            }
            _ => unreachable!("the theory gives no other reason"),
        };
        match Note::of(note) {
            Note::Naked => {
                let others = mask::bits(self.root[cell] & !(1 << digit));
                causes.extend(others.map(|other| !holds(cell, other)));
            }
            Note::Hidden(house) => {
                let others = self.model.houses[house..][..self.model.size].iter();
                let others = others.filter(|&&it| it != cell && self.root[it] >> digit & 1 != 0);
                causes.extend(others.map(|&other| !holds(other, digit)));
            }
            Note::Link(from, table) => {
                let partners = self.root[from] & self.model.tables[table ^ 1].partners(1 << digit);
                let placed = holds(from, self.masks[from].trailing_zeros() as usize % 32);
                if partners.count_ones() as i64 > 3_i64
                    && trail.was_true(placed, implied)
                    && partners & self.masks[from] == 0
                {
                    causes.push(placed);
                } else {
                    causes.extend(mask::bits(partners).map(|partner| !holds(from, partner)));
                }
            }
        }
    }

    fn work(&self) -> u64 {
        self.work
    }
}
