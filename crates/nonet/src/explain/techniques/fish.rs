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
use crate::explain::step::Sink;
use crate::explain::{Part, Pattern, Role, State, Step, Technique, Truth, words};
use crate::grid::mask::bits;
use crate::grid::{CellSet, Digit, DigitSet, House, HouseKind};

#[derive(Clone, Copy)]
pub(crate) struct Fish {
    pub digit: Digit,
    /// The kinds of the base lines and of the crossing ones.
    kinds: [HouseKind; 2],
    /// A bit for each of them.
    lines: [u16; 2],
}

/// The fish of this size that remove something: columns as bases first, then by lines and digit.
pub(crate) fn all(state: &State, size: usize) -> Vec<Fish> {
    let mut found = Vec::new();
    for kinds in [[HouseKind::Column, HouseKind::Row], [HouseKind::Row, HouseKind::Column]] {
        let start = found.len();
        for digit in Digit::all() {
            let masks = std::array::from_fn(|line| state.spots(House::nth(kinds[0], line), digit));
            _ = combinations::closed(&masks, size, &mut |bases, covers| {
                if bits(0x1FF & !bases).any(|line| masks[line] & covers != 0) {
                    found.push(Fish { digit, kinds, lines: [bases, covers] });
                }
                ControlFlow::<()>::Continue(())
            });
        }
        found[start..].sort_by_key(|fish| fish.lines[0]);
    }
    found
}

pub(crate) fn basic<const SIZE: usize>(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    all(state, SIZE).into_iter().try_for_each(|fish| sink(fish.step(state)))
}

impl Fish {
    fn houses(self, side: usize) -> impl Iterator<Item = House> {
        bits(self.lines[side]).map(move |line| House::nth(self.kinds[side], line))
    }

    fn cells(self, side: usize) -> CellSet {
        self.houses(side).fold(CellSet::EMPTY, |cells, house| cells | house.cells())
    }

    pub fn victims(self, state: &State) -> CellSet {
        state.places(self.digit) & (self.cells(1) - self.cells(0))
    }

    pub fn step(self, state: &State) -> Step {
        let (digit, digits) = (self.digit, DigitSet::only(self.digit));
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
        Step::removing(technique, state.among(self.victims(state), digits), pattern, sentence)
    }
}

fn sentence(step: &Step) -> String {
    let (bases, covers) =
        (words::houses(&step.pattern.houses), words::houses(&step.pattern.covers));
    let (digit, so) = (step.eliminations[0].digit, words::conclusion(step));
    format!(
        "In {bases}, {digit} fits only in {covers}, and takes one place in each of those. So {so}."
    )
}
