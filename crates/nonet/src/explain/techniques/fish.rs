//! Fish. If a digit's places in n base lines lie in n crossing lines, the base lines' n copies
//! of it fill those, and it leaves their other cells.
//!
//! ```text
//! . 7 . . 7 .      base
//! . * . . * .
//! . 7 . . 7 .      base
//! ```

use std::ops::ControlFlow;

use super::combinations;
use crate::explain::geometry::{AnyHouse, Classic, Geometry, Set};
use crate::explain::instance::{Instance, Part, Pattern, Truth, cells_of};
use crate::explain::step::Sink;
use crate::explain::{Role, State, Technique, words};
use crate::grid::HouseKind;
use crate::grid::mask::bits;
use crate::sort;

#[derive(Clone, Copy)]
pub(crate) struct Fish<G: Geometry = Classic> {
    geometry: G,
    pub digit: G::Digit,
    /// The kinds of the base lines and of the crossing ones.
    kinds: [HouseKind; 2],
    /// A bit for each of them.
    lines: [u32; 2],
}

/// The fish of this size that remove something: columns as bases first, then by lines and digit.
pub(crate) fn all<G: Geometry>(state: &State<G>, size: usize) -> Vec<Fish<G>> {
    of_digits(state, size, state.geometry.all_digits())
}

/// The same, for these digits.
pub(crate) fn of_digits<G: Geometry>(
    state: &State<G>,
    size: usize,
    digits: G::Digits,
) -> Vec<Fish<G>> {
    let (geometry, mut found) = (state.geometry, Vec::new());
    for kinds in [[HouseKind::Column, HouseKind::Row], [HouseKind::Row, HouseKind::Column]] {
        let start = found.len();
        for digit in digits.iter() {
            let masks = masks(state, digit, kinds[0]);
            _ = combinations::closed::<G, ()>(&masks, size, &mut |bases, covers| {
                let others: u32 = ((1 << geometry.size()) - 1) & !bases;
                if bits(others).any(|line| masks[line] & covers != 0) {
                    found.push(Fish { geometry, digit, kinds, lines: [bases, covers] });
                }
                ControlFlow::Continue(())
            });
        }
        sort::by_key(&mut found[start..], |fish| fish.lines[0]);
    }
    found
}

/// The digit's places, as a mask of crossing lines for each line of this kind.
#[inline]
pub(crate) fn masks<G: Geometry>(
    state: &State<G>,
    digit: G::Digit,
    kind: HouseKind,
) -> G::PerDigit<u32> {
    state.geometry.per_digit(|line| state.spots(state.geometry.line(kind, line), digit).into())
}

pub(crate) fn basic<G: Geometry, const SIZE: usize>(
    state: &State<G>,
    sink: &mut Sink<G>,
) -> ControlFlow<()> {
    all(state, SIZE).into_iter().try_for_each(|fish| sink(fish.step(state)))
}

impl<G: Geometry> Fish<G> {
    fn houses(self, side: usize) -> impl Iterator<Item = G::House> {
        bits(self.lines[side]).map(move |line| self.geometry.line(self.kinds[side], line))
    }

    fn cells(self, side: usize) -> G::Cells {
        cells_of(self.houses(side))
    }

    pub fn victims(self, state: &State<G>) -> G::Cells {
        state.places(self.digit) & (self.cells(1) - self.cells(0))
    }

    pub fn step(self, state: &State<G>) -> G::Step {
        let (digit, digits) = (self.digit, G::Digits::only(self.digit));
        let pattern = Pattern {
            truths: self
                .houses(0)
                .map(|base| Truth::Place(base, digit, base.cells() & self.cells(1)))
                .collect(),
            parts: vec![Part {
                role: Role::Base,
                cells: state.places(digit) & self.cells(0),
                digits,
            }],
            houses: self.houses(0).collect(),
            covers: self.houses(1).collect(),
            ..Pattern::default()
        };
        let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish]
            [pattern.houses.len() - 2];
        state.removing(technique, state.among(self.victims(state), digits), pattern, sentence)
    }
}

fn sentence<G: Geometry>(step: &Instance<G>) -> String {
    let (bases, covers) =
        (words::houses(&step.pattern.houses), words::houses(&step.pattern.covers));
    let (digit, so) = (step.symbol(step.removed_digit()), step.conclusion());
    format!(
        "In {bases}, {digit} fits only in {covers}, and takes one place in each of those. So {so}."
    )
}
