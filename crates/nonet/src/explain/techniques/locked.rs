//! Locked candidates. A digit's places in one house all lie in a second, so wherever it goes,
//! the rest of the second house cannot have it.
//!
//! ```text
//! 7 7 . | * * * | * * *      the box's 7 is in the row, so the row's is in the box
//! . . . |
//! . . . |
//! ```

use std::ops::ControlFlow;

use super::combinations::size;
use crate::explain::step::Sink;
use crate::explain::{Part, Pattern, Role, State, Step, Technique, Truth, words};
use crate::grid::{CellSet, Digit, DigitSet, House, HouseKind};

#[derive(Clone, Copy)]
pub(crate) struct Locked {
    pub digit: Digit,
    pub base: House,
    pub cover: House,
}

/// The kinds of base and cover, in the order scanned.
pub(crate) const POINTING: [[HouseKind; 2]; 2] =
    [[HouseKind::Box, HouseKind::Column], [HouseKind::Box, HouseKind::Row]];
pub(crate) const CLAIMING: [[HouseKind; 2]; 2] =
    [[HouseKind::Column, HouseKind::Box], [HouseKind::Row, HouseKind::Box]];

/// Visits each digit with two or more places in a base that all lie in a cover, even if that
/// removes nothing.
#[inline]
pub(crate) fn each<B>(
    state: &State,
    kinds: [[HouseKind; 2]; 2],
    mut visit: impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for [base_kind, cover_kind] in kinds {
        for position in 0..9 {
            let base = House::nth(base_kind, position);
            for third in 0..3 {
                let (shared, first) = match cover_kind {
                    HouseKind::Column => (0o111 << third, third),
                    _ => (0o7 << (3 * third), 3 * third),
                };
                for digit in Digit::all() {
                    let spots = state.spots(base, digit);
                    if (spots & !shared == 0) & (size(spots) >= 2) {
                        let cover = base.cell(first).houses()[cover_kind as usize];
                        visit(Locked { digit, base, cover })?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn pointing(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    each(state, POINTING, |locked| locked.step(state).map_or(ControlFlow::Continue(()), &mut *sink))
}

pub(crate) fn claiming(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    each(state, CLAIMING, |locked| locked.step(state).map_or(ControlFlow::Continue(()), &mut *sink))
}

impl Locked {
    #[inline]
    pub fn victims(self, state: &State) -> CellSet {
        state.places_in(self.cover, self.digit) - self.base.cells()
    }

    #[inline]
    pub fn step(self, state: &State) -> Option<Step> {
        let victims = Some(self.victims(state)).filter(|victims| !victims.is_empty())?;
        let technique = if self.base.kind() == HouseKind::Box {
            Technique::Pointing
        } else {
            Technique::Claiming
        };
        let eliminations = state.among(victims, DigitSet::only(self.digit));
        Some(Step::removing(technique, eliminations, self.pattern(state), sentence))
    }

    pub fn pattern(self, state: &State) -> Pattern {
        let Self { digit, base, cover } = self;
        Pattern {
            truths: vec![Truth::Place(base, digit, base.cells() & cover.cells())],
            parts: vec![Part {
                role: Role::Base,
                cells: state.places_in(base, digit),
                digits: DigitSet::only(digit),
            }],
            houses: vec![base],
            covers: vec![cover],
            ..Pattern::default()
        }
    }
}

fn sentence(step: &Step) -> String {
    let (base, cover, part) =
        (step.pattern.houses[0], step.pattern.covers[0], step.pattern.parts[0]);
    let (digit, cells) = (words::and(part.digits.iter()), words::or(part.cells.iter()));
    format!(
        "In {base}, {digit} fits only in {cells}, which lie in {cover}. So {}.",
        words::conclusion(step)
    )
}
