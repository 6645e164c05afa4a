//! Subsets. If n cells of a house have only n digits, they use them all up. If n digits have
//! only n places in a house, they fill them all.
//!
//! ```text
//! naked:   12  12  *  *  *      1 and 2 leave the other cells
//! hidden:  12* 12* .  .  .      no other place for 1 or 2, so the other digits leave
//! ```

use std::ops::ControlFlow;

use super::combinations;
use crate::explain::geometry::{AnyHouse, Classic, Geometry, Member, Set};
use crate::explain::instance::{Instance, Part, Pattern, Truth};
use crate::explain::step::Sink;
use crate::explain::{Role, State, Technique, words};
use crate::grid::mask::bits;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Naked,
    Hidden,
}

#[derive(Clone, Copy)]
pub(crate) struct Subset<G: Geometry = Classic> {
    pub kind: Kind,
    pub house: G::House,
    pub cells: G::Cells,
    pub digits: G::Digits,
}

/// Visits each subset of this size that removes something, and perhaps others, in the houses that
/// have at least `fewest_open` unfilled cells.
#[inline]
pub(crate) fn each<G: Geometry, B>(
    state: &State<G>,
    kind: Kind,
    size: usize,
    fewest_open: usize,
    visit: impl FnMut(Subset<G>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let is_roomy = |house: &G::House| state.open_in(*house) >= fewest_open;
    each_in(state, kind, size, state.geometry.scanned_houses().filter(is_roomy), visit)
}

/// The same, in these houses.
#[inline]
pub(crate) fn each_in<G: Geometry, B>(
    state: &State<G>,
    kind: Kind,
    size: usize,
    houses: impl Iterator<Item = G::House>,
    mut visit: impl FnMut(Subset<G>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in houses {
        let masks = masks(state, kind, house);
        combinations::closed::<G, B>(&masks, size, &mut |chosen, union| {
            let (spots, digits) =
                if kind == Kind::Naked { (chosen, union) } else { (union, chosen) };
            let cells = bits(spots).map(|nth| house.cell(nth)).collect();
            visit(Subset { kind, house, cells, digits: G::digits_in(digits) })
        })?;
    }
    ControlFlow::Continue(())
}

/// The digits of each of the house's cells, or the places of each digit.
#[inline]
pub(crate) fn masks<G: Geometry>(
    state: &State<G>,
    kind: Kind,
    house: G::House,
) -> G::PerDigit<u32> {
    match kind {
        Kind::Naked => state.geometry.per_digit(|nth| G::mask(state.candidates(house.cell(nth)))),
        Kind::Hidden => {
            state.geometry.per_digit(|nth| state.spots(house, G::Digit::from_index(nth)).into())
        }
    }
}

pub(crate) fn naked<G: Geometry, const SIZE: usize>(
    state: &State<G>,
    sink: &mut Sink<G>,
) -> ControlFlow<()> {
    each(state, Kind::Naked, SIZE, SIZE + 1, |subset| {
        subset.step(state).map_or(ControlFlow::Continue(()), &mut *sink)
    })
}

pub(crate) fn hidden<G: Geometry, const SIZE: usize>(
    state: &State<G>,
    sink: &mut Sink<G>,
) -> ControlFlow<()> {
    each(state, Kind::Hidden, SIZE, SIZE + 1, |subset| {
        subset.step(state).map_or(ControlFlow::Continue(()), &mut *sink)
    })
}

impl<G: Geometry> Subset<G> {
    /// The cells, and the digits that leave them.
    pub fn victims(self, state: &State<G>) -> (G::Cells, G::Digits) {
        match self.kind {
            Kind::Naked => (self.house.cells() - self.cells, self.digits),
            Kind::Hidden => (self.cells, state.geometry.all_digits() - self.digits),
        }
    }

    pub fn removes_any(self, state: &State<G>) -> bool {
        let (cells, digits) = self.victims(state);
        digits.iter().any(|digit| !(state.places(digit) & cells).is_empty())
    }

    pub fn step(self, state: &State<G>) -> Option<G::Step> {
        use Technique::{HiddenPair, HiddenQuad, HiddenTriple, NakedPair, NakedQuad, NakedTriple};
        let (cells, digits) = self.victims(state);
        let eliminations = self.removes_any(state).then(|| state.among(cells, digits))?;
        let techniques = match self.kind {
            Kind::Naked => [NakedPair, NakedTriple, NakedQuad],
            Kind::Hidden => [HiddenPair, HiddenTriple, HiddenQuad],
        };
        Some(state.removing(
            techniques[self.digits.len() - 2],
            eliminations,
            self.pattern(),
            sentence,
        ))
    }

    pub fn pattern(self) -> Pattern<G> {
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

fn sentence<G: Geometry>(step: &Instance<G>) -> String {
    let (house, part) = (step.pattern.houses[0], step.pattern.parts[0]);
    let (cells, digits, so) =
        (words::and(part.cells.iter()), words::and(step.symbols(part.digits)), step.conclusion());
    match step.pattern.truths[0] {
        Truth::Cell(..) => {
            format!("In {house}, {cells} can hold only {digits}, and use them up. So {so}.")
        }
        Truth::Place(..) => {
            format!("In {house}, {digits} fit only in {cells}, and fill them. So {so}.")
        }
    }
}
