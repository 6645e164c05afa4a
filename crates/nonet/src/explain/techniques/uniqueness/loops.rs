//! Deadly patterns of six cells or more, all with the same two digits.

use std::ops::ControlFlow;

use super::deadly::Deadly;
use crate::explain::step::Sink;
use crate::explain::{State, Step, Technique};
use crate::grid::{Cell, CellSet, DigitSet, House};
use crate::sort;

/// Far more cells than a real position has tried; it bounds the search on made-up pencil marks.
const MOST_TRIES: u32 = 20_000;

/// A loop in the making, with its cells given the two digits by turns.
#[derive(Clone, Copy, Default)]
struct Partial {
    cells: CellSet,
    /// For each of the two digits, the cells that see it.
    seen: [CellSet; 2],
    /// For each of the two digits, a bit for each house that has it.
    houses: [u32; 2],
    roofs: usize,
    extras: DigitSet,
}

struct Search<'a> {
    state: &'a State,
    pair: DigitSet,
    within: CellSet,
    tries: u32,
    steps: Vec<Step>,
}

pub(crate) fn loops(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    let (pair, within) = (DigitSet::EMPTY, CellSet::EMPTY);
    let mut search = Search { state, pair, within, tries: 0, steps: Vec::new() };
    // Each loop is found once, from the first cell of its floor.
    let mut started = CellSet::EMPTY;
    for start in state.bivalue().iter() {
        search.pair = state.candidates(start);
        let both =
            search.pair.iter().fold(CellSet::ALL, |cells, digit| cells & state.places(digit));
        search.within = both - started;
        if search.within.len() >= 6 {
            search.extend(Partial::default(), start, 0);
        }
        started = started.with(start);
    }
    sort::by_key(&mut search.steps, |step| {
        (step.pattern.parts[0].cells.len(), step.pattern.variant)
    });
    search.steps.into_iter().try_for_each(sink)
}

impl Search<'_> {
    fn extend(&mut self, mut partial: Partial, cell: Cell, side: usize) {
        let extras = self.state.candidates(cell) - self.pair;
        partial.roofs += usize::from(!extras.is_empty());
        partial.extras |= extras;
        if partial.roofs > 2 && partial.extras.len() > 1 || self.tries == MOST_TRIES {
            return;
        }
        self.tries += 1;
        partial.cells = partial.cells.with(cell);
        partial.seen[side] |= cell.peers();
        cell.houses().iter().for_each(|house| partial.houses[side] |= 1 << house.index());
        let unpaired = partial.houses[0] ^ partial.houses[1];
        if let Some(house) = House::all().nth(unpaired.trailing_zeros() as usize) {
            let side = (partial.houses[0] >> house.index() & 1) as usize;
            for next in ((self.within & house.cells()) - partial.cells - partial.seen[side]).iter()
            {
                self.extend(partial, next, side);
            }
        } else if partial.cells.len() >= 6 {
            let body = [(partial.cells, self.pair)];
            Deadly::new(self.state, Technique::UniqueLoop, &body).deduce(2, &mut self.steps);
        }
    }
}
