//! Subsets. If n cells of a house have only n digits, they use them all up. If n digits have
//! only n places in a house, they fill them all.
//!
//! ```text
//! naked:   12  12  *  *  *      1 and 2 leave the other cells
//! hidden:  12* 12* .  .  .      no other place for 1 or 2, so the other digits leave
//! ```

use std::ops::ControlFlow;

use super::combinations;
use crate::explain::step::Sink;
use crate::explain::{Part, Pattern, Role, State, Step, Technique, Truth, words};
use crate::grid::mask::bits;
use crate::grid::scan::scanned_houses;
use crate::grid::{CellSet, Digit, DigitSet, House};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Naked,
    Hidden,
}

#[derive(Clone, Copy)]
pub(crate) struct Subset {
    pub kind: Kind,
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Visits each subset of this size, even if it removes nothing, in the houses that have at
/// least `fewest_open` unfilled cells.
#[inline]
pub(crate) fn each<B>(
    state: &State,
    kind: Kind,
    size: usize,
    fewest_open: usize,
    mut visit: impl FnMut(Subset) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in scanned_houses().filter(|house| state.open_in(*house) >= fewest_open) {
        let masks = std::array::from_fn(|nth| match kind {
            Kind::Naked => state.candidates(house.cell(nth)).bits(),
            Kind::Hidden => state.spots(house, Digit::from_index(nth)),
        });
        combinations::closed(&masks, size, &mut |chosen, union| {
            let (spots, digits) =
                if kind == Kind::Naked { (chosen, union) } else { (union, chosen) };
            let cells = bits(spots).map(|nth| house.cell(nth)).collect();
            visit(Subset { kind, house, cells, digits: DigitSet::from_bits(digits) })
        })?;
    }
    ControlFlow::Continue(())
}

pub(crate) fn naked<const SIZE: usize>(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    each(state, Kind::Naked, SIZE, SIZE + 1, |subset| {
        subset.step(state).map_or(ControlFlow::Continue(()), &mut *sink)
    })
}

pub(crate) fn hidden<const SIZE: usize>(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    each(state, Kind::Hidden, SIZE, SIZE + 1, |subset| {
        subset.step(state).map_or(ControlFlow::Continue(()), &mut *sink)
    })
}

impl Subset {
    /// The cells, and the digits that leave them.
    pub fn victims(self) -> (CellSet, DigitSet) {
        match self.kind {
            Kind::Naked => (self.house.cells() - self.cells, self.digits),
            Kind::Hidden => (self.cells, !self.digits),
        }
    }

    pub fn removes_any(self, state: &State) -> bool {
        let (cells, digits) = self.victims();
        digits.iter().any(|digit| !(state.places(digit) & cells).is_empty())
    }

    pub fn step(self, state: &State) -> Option<Step> {
        use Technique::{HiddenPair, HiddenQuad, HiddenTriple, NakedPair, NakedQuad, NakedTriple};
        let (cells, digits) = self.victims();
        let eliminations = self.removes_any(state).then(|| state.among(cells, digits))?;
        let techniques = match self.kind {
            Kind::Naked => [NakedPair, NakedTriple, NakedQuad],
            Kind::Hidden => [HiddenPair, HiddenTriple, HiddenQuad],
        };
        Some(Step::removing(
            techniques[self.digits.len() - 2],
            eliminations,
            self.pattern(),
            sentence,
        ))
    }

    pub fn pattern(self) -> Pattern {
        let Self { kind, house, cells, digits } = self;
        Pattern {
            truths: match kind {
                Kind::Naked => cells.iter().map(|cell| Truth::Cell(cell, digits)).collect(),
                Kind::Hidden => {
                    digits.iter().map(|digit| Truth::Place(house, digit, cells)).collect()
                }
            },
            parts: vec![Part { role: Role::Base, cells, digits }],
            houses: vec![house],
            ..Pattern::default()
        }
    }
}

fn sentence(step: &Step) -> String {
    let (house, part) = (step.pattern.houses[0], step.pattern.parts[0]);
    let (cells, digits, so) =
        (words::and(part.cells.iter()), words::and(part.digits.iter()), words::conclusion(step));
    match step.pattern.truths[0] {
        Truth::Cell(..) => {
            format!("In {house}, {cells} can hold only {digits}, and use them up. So {so}.")
        }
        Truth::Place(..) => {
            format!("In {house}, {digits} fit only in {cells}, and fill them. So {so}.")
        }
    }
}
