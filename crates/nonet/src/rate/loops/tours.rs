//! The scale's search for deadly loops, which misses some with three or more roof cells.

use crate::explain::State;
use crate::grid::mask::size;
use crate::grid::{Cell, CellSet, DigitSet};

/// The cells that one search may enter. Only made-up pencil marks come near it.
const MOST_VISITS: u32 = 20_000;

/// A loop's cells and its two digits.
pub(super) type Loop = (CellSet, DigitSet);

/// Every loop that may be productive, once each, in the order found.
pub(super) fn all(state: &State) -> Vec<Loop> {
    let (mut found, mut visits_left) = (Vec::new(), MOST_VISITS);
    let [_, two, three, four] = state.with_at_least();
    let (bivalue, trivalue) = (two - three, three - four);
    let mut starts = bivalue;
    while let Some(start) = starts.first() {
        starts = starts.without(start);
        let pair = state.candidates(start);
        let holders = pair.iter().fold(CellSet::ALL, |all, digit| all & state.places(digit));
        // With one or two roof cells, a loop has two bivalue ones, and is found from the first.
        // More roof cells have one extra each.
        let is_last = (starts & holders).is_empty();
        if is_last && !has_three(holders & trivalue) {
            continue;
        }
        let fitting = if is_last { holders & (bivalue | trivalue) } else { holders };
        let Some(usable) = core(fitting, start) else { continue };
        starts -= holders - usable;
        let (found, visits_left) = (&mut found, &mut visits_left);
        let mut search =
            Search { state, start, pair, holders, bivalue, trivalue, found, visits_left };
        search.enter(start, None, Tour { usable: [usable; 2], ..Tour::default() });
    }
    found
}

fn has_three(cells: CellSet) -> bool {
    let less_one = |bits: u128| bits & bits.wrapping_sub(1);
    less_one(less_one(cells.bits())) != 0
}

/// The most cells that each have a mate in every house, if `start` is one of them.
fn core(mut cells: CellSet, start: Cell) -> Option<CellSet> {
    let has_mates = |cell: Cell, cells: CellSet| {
        let others = cells.without(cell);
        cell.houses().iter().fold(true, |all, house| all & !(others & house.cells()).is_empty())
    };
    while has_mates(start, cells) {
        let kept = |left, cell| if has_mates(cell, left) { left } else { left.without(cell) };
        let fewer = cells.without(start).iter().fold(cells, kept);
        if fewer == cells {
            return Some(cells);
        }
        cells = fewer;
    }
    None
}

#[derive(Clone, Copy, Default)]
struct Tour {
    cells: CellSet,
    /// The houses of the cells of the next cell's parity, and of the rest.
    houses: [u32; 2],
    /// The cells that may yet join the tour, by parity likewise.
    usable: [CellSet; 2],
    is_odd: bool,
    roofs: u8,
    /// The extras of every cell looked at on the way, even those not entered.
    extras: DigitSet,
}

struct Search<'a> {
    state: &'a State,
    start: Cell,
    pair: DigitSet,
    holders: CellSet,
    bivalue: CellSet,
    trivalue: CellSet,
    found: &'a mut Vec<Loop>,
    visits_left: &'a mut u32,
}

fn house_bits(cell: Cell) -> u32 {
    cell.houses().iter().fold(0, |bits, house| bits | 1 << house.index())
}

/// Whether each of the cell's houses has its mate already, or can still get one.
fn can_close(cell: Cell, mated: u32, usable: CellSet) -> bool {
    cell.houses().iter().fold(true, |all, house| {
        all & (mated >> house.index() & 1 != 0 || !(usable & house.cells()).is_empty())
    })
}

impl Search<'_> {
    /// Where another roof cell can be of use: with the same one extra, or as a peer of the first.
    fn roofs_beside(&self, roof: Cell, roofs: u8) -> CellSet {
        let extra = (self.state.candidates(roof) - self.pair).single();
        let alike = extra.map_or(CellSet::EMPTY, |extra| self.trivalue & self.state.places(extra));
        if roofs == 1 { alike | roof.peers() } else { alike }
    }

    fn enter(&mut self, cell: Cell, by_kind: Option<usize>, mut tour: Tour) {
        let Some(visits_left) = self.visits_left.checked_sub(1) else { return };
        *self.visits_left = visits_left;
        (tour.cells, tour.is_odd) = (tour.cells.with(cell), !tour.is_odd);
        tour.houses = [tour.houses[1], tour.houses[0] | house_bits(cell)];
        if tour.houses[0] == tour.houses[1] {
            // Every house is full, so the tour can go nowhere but home.
            let body = (tour.cells, self.pair);
            if cell.peers().contains(self.start) && !self.found.contains(&body) {
                self.found.push(body);
            }
            return;
        }
        tour.usable = [tour.usable[1].without(cell), tour.usable[0].without(cell) - cell.peers()];
        if !self.bivalue.contains(cell) {
            let useful = self.bivalue | self.roofs_beside(cell, tour.roofs);
            tour.usable = tour.usable.map(|cells| cells & useful);
        }
        let parity = usize::from(!tour.is_odd);
        if !can_close(cell, tour.houses[0], tour.usable[0])
            || !can_close(self.start, tour.houses[parity], tour.usable[parity])
        {
            return;
        }
        for kind in (0..3).filter(|&kind| Some(kind) != by_kind) {
            for next in ((self.holders & cell.houses()[kind].cells()) - tour.cells).iter() {
                let extras = self.state.candidates(next) - self.pair;
                tour.extras |= extras;
                let is_roof = !extras.is_empty();
                if tour.usable[0].contains(next)
                    && (!is_roof || tour.roofs < 2 || size(tour.extras.bits()) == 1)
                {
                    let roofs = tour.roofs + u8::from(is_roof);
                    self.enter(next, Some(kind), Tour { roofs, ..tour });
                }
            }
        }
    }
}
