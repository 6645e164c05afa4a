//! Locked candidates. A digit's places in one house all lie in a second, so wherever it goes,
//! the rest of the second house cannot have it.
//!
//! ```text
//! 7 7 . | * * * | * * *      the box's 7 is in the row, so the row's is in the box
//! . . . |
//! . . . |
//! ```

use std::ops::ControlFlow;

use crate::explain::step::Sink;
use crate::explain::{Part, Pattern, Role, State, Step, Technique, Truth, words};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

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

/// For each line of one kind and each third of it, the digits with a place there, and with two.
fn thirds(state: &State, kind: HouseKind) -> [[[DigitSet; 2]; 3]; 9] {
    let (across, along) = if kind == HouseKind::Row { (9, 1) } else { (1, 9) };
    let mut thirds = [[[DigitSet::EMPTY; 2]; 3]; 9];
    for (line, thirds) in thirds.iter_mut().enumerate() {
        for (third, digits) in thirds.iter_mut().enumerate() {
            let at =
                |nth| state.candidates(Cell::from_index(line * across + (3 * third + nth) * along));
            *digits = [at(0) | at(1) | at(2), at(0) & at(1) | (at(0) | at(1)) & at(2)];
        }
    }
    thirds
}

/// Visits each digit with two or more places in a base that all lie in a cover, and others there.
#[inline]
pub(crate) fn each<B>(
    state: &State,
    kinds: [[HouseKind; 2]; 2],
    mut visit: impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for [base_kind, cover_kind] in kinds {
        let is_pointing = base_kind == HouseKind::Box;
        let line_kind = if is_pointing { cover_kind } else { base_kind };
        let thirds = thirds(state, line_kind);
        for position in 0..9 {
            for nth in 0..3 {
                let (line, third) = match (is_pointing, line_kind) {
                    (false, _) => (position, nth),
                    (true, HouseKind::Row) => (position / 3 * 3 + nth, position % 3),
                    (true, _) => (position % 3 * 3 + nth, position / 3),
                };
                let beside = |by: usize| thirds[line / 3 * 3 + (line + by) % 3][third][0];
                let in_box = beside(1) | beside(2);
                let in_line = thirds[line][(third + 1) % 3][0] | thirds[line][(third + 2) % 3][0];
                let exposed = if is_pointing { in_line - in_box } else { in_box - in_line };
                for digit in (thirds[line][third][1] & exposed).iter() {
                    let shared = House::nth(line_kind, line).cell(3 * third).houses();
                    let [base, cover] = [base_kind, cover_kind].map(|kind| shared[kind as usize]);
                    visit(Locked { digit, base, cover })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn pointing(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    each(state, POINTING, |locked| sink(locked.step(state)))
}

pub(crate) fn claiming(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    each(state, CLAIMING, |locked| sink(locked.step(state)))
}

impl Locked {
    #[inline]
    pub fn victims(self, state: &State) -> CellSet {
        state.places_in(self.cover, self.digit) - self.base.cells()
    }

    pub fn step(self, state: &State) -> Step {
        let technique = if self.base.kind() == HouseKind::Box {
            Technique::Pointing
        } else {
            Technique::Claiming
        };
        let eliminations = state.among(self.victims(state), DigitSet::only(self.digit));
        Step::removing(technique, eliminations, self.pattern(state), sentence)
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
