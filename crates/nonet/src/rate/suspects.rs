//! Where a pattern may yet be found. A house or a digit that had none has none until it changes,
//! and most steps change few.

use super::exclusion;
use crate::explain::State;
use crate::explain::geometry::{Classic, Geometry};
use crate::explain::techniques::fish;
use crate::explain::techniques::locked::Bases;
use crate::explain::techniques::subsets::{self, Kind};
use crate::grid::mask::bits;
use crate::grid::scan::{SCANNED_HOUSES, scanned_houses};
use crate::grid::{CellSet, Digit, DigitSet, House, HouseKind};

#[derive(Default)]
pub(super) struct Suspects {
    /// The candidates at the last update.
    places: [CellSet; 9],
    /// The houses with more than 0, 1, 2... open cells then. Houses are bits, in the order scanned.
    roomy: [u32; 10],
    /// By kind, and by size from 2.
    subsets: [[u32; 3]; 2],
    fish: [DigitSet; 3],
    /// For locked candidates: the digits not yet tested, and those that passed for each kind of base.
    untested: DigitSet,
    locked: [DigitSet; 2],
    pivots: Option<CellSet>,
}

impl Suspects {
    /// Takes note of what has changed. The other methods need this to be up to date.
    pub fn update(&mut self, state: &State) {
        let (mut cells, mut digits) = (0, 0);
        for (digit, before) in Digit::all().zip(&mut self.places) {
            let changed = std::mem::replace(before, state.places(digit)).bits() ^ before.bits();
            cells |= changed;
            digits |= u16::from(changed != 0) << digit.index();
        }
        let (mut houses, mut by_open) = (0, [0; 10]);
        for (nth, house) in scanned_houses().enumerate() {
            houses |= u32::from(house.cells().bits() & cells != 0) << nth;
            by_open[state.open_in(house)] |= 1 << nth;
        }
        (0..9)
            .rev()
            .for_each(|count| self.roomy[count] = self.roomy[count + 1] | by_open[count + 1]);
        self.subsets.as_flattened_mut().iter_mut().for_each(|suspects| *suspects |= houses);
        self.fish.iter_mut().for_each(|suspects| *suspects |= DigitSet::from_bits(digits));
        self.untested |= DigitSet::from_bits(digits);
        self.pivots = None;
    }

    /// The houses with at least `fewest_open` unfilled cells that may have a productive subset.
    pub fn subsets(
        &mut self,
        state: &State,
        kind: Kind,
        size: usize,
        fewest_open: usize,
    ) -> impl Iterator<Item = House> + use<> {
        let (suspects, roomy) =
            (&mut self.subsets[kind as usize][size - 2], self.roomy[fewest_open - 1]);
        for nth in bits(*suspects & roomy) {
            let masks = subsets::masks(state, kind, SCANNED_HOUSES[nth]);
            *suspects &= !(u32::from(!Classic::may_close(&masks, size)) << nth);
        }
        bits(*suspects & roomy).map(|nth| SCANNED_HOUSES[nth])
    }

    /// The digits that may have a productive fish, if there is no smaller fish and no hidden single.
    pub fn fish(&mut self, state: &State, size: usize) -> DigitSet {
        let may_have = |&digit: &Digit| {
            let rows = fish::masks(state, digit, HouseKind::Row);
            // With fewer lines open, the others would be a smaller fish with the same victims.
            rows.iter().filter(|&&row| row != 0).count() >= 2 * size
                && (Classic::may_close(&rows, size)
                    || Classic::may_close(&fish::masks(state, digit, HouseKind::Column), size))
        };
        self.fish[size - 2] = self.fish[size - 2].iter().filter(may_have).collect();
        self.fish[size - 2]
    }

    /// The pivots of wings and of aligned pair exclusions, which are wings of any size.
    pub fn pivots(&mut self, state: &State) -> CellSet {
        *self.pivots.get_or_insert_with(|| {
            let mut pivots = CellSet::EMPTY;
            exclusion::each_pivot(state, &mut |pivot, _| pivots = pivots.with(pivot));
            pivots
        })
    }

    pub fn locked(&mut self, state: &State, bases: Bases) -> DigitSet {
        for digit in std::mem::take(&mut self.untested).iter() {
            for (suspects, may) in
                self.locked.iter_mut().zip(Classic::may_lock(state.places(digit)))
            {
                *suspects =
                    suspects.without(digit) | DigitSet::from_bits(u16::from(may) << digit.index());
            }
        }
        self.locked[bases as usize]
    }
}
