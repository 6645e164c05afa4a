//! Patterns that leave a hidden single at once. The digit is placed, and nothing is removed.

use std::ops::ControlFlow;

use super::suspects::Suspects;
use crate::explain::techniques::locked::{self, Bases, Locked};
use crate::explain::techniques::subsets::{self, Kind, Subset};
use crate::explain::{Pattern, State, Step, Technique, Truth, words};
use crate::grid::{Candidate, CellSet, Digit, House};

#[derive(Clone, Copy)]
pub(super) struct Direct {
    pub technique: Technique,
    pub placement: Candidate,
    /// Where the digit is left with one place.
    house: House,
    cause: Cause,
}

#[derive(Clone, Copy)]
enum Cause {
    Locked(Locked),
    Subset(Subset),
}

/// The one place that the digit has in the house besides `lost`, if it has more with them.
fn last_place(state: &State, house: House, digit: Digit, lost: CellSet) -> Option<Candidate> {
    let places = state.places_in(house, digit);
    let cell = (places - lost).single().filter(|_| !(places & lost).is_empty())?;
    Some(Candidate::new(cell, digit))
}

pub(super) fn locked(
    state: &State,
    technique: Technique,
    suspects: &mut Suspects,
) -> Option<Direct> {
    let bases = if technique == Technique::DirectPointing { Bases::Boxes } else { Bases::Lines };
    locked::of_digits(state, bases, suspects.locked(state, bases)).into_iter().find_map(|locked| {
        let (kind, cause) = (locked.base.kind() as usize, Cause::Locked(locked));
        let victims = locked.victims(state);
        let crossing = victims.iter().map(|cell| cell.houses()[kind]);
        let directs = crossing.filter_map(|house| {
            let placement = last_place(state, house, locked.digit, victims)?;
            Some(Direct { technique, placement, house, cause })
        });
        directs.min_by_key(|it| it.house)
    })
}

pub(super) fn hidden(state: &State, size: usize, suspects: &mut Suspects) -> Option<Direct> {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][size - 2];
    let houses = suspects.subsets(state, Kind::Hidden, size, size + 1);
    let found = subsets::each_in(state, Kind::Hidden, size, houses, |subset| {
        let (house, cause) = (subset.house, Cause::Subset(subset));
        let mut others = (!subset.digits).iter();
        match others.find_map(|digit| last_place(state, house, digit, subset.cells)) {
            Some(placement) => ControlFlow::Break(Direct { technique, placement, house, cause }),
            None => ControlFlow::Continue(()),
        }
    });
    found.break_value()
}

impl Direct {
    pub fn step(self, state: &State) -> Step {
        let (house, digit) = (self.house, self.placement.digit);
        let mut pattern = Pattern::from(match self.cause {
            Cause::Locked(locked) => locked.pattern(state),
            Cause::Subset(subset) => subset.pattern(),
        });
        pattern.truths.push(Truth::Place(house, digit, state.places_in(house, digit)));
        pattern.houses.extend(Some(house).filter(|house| !pattern.houses.contains(house)));
        Step::placing(self.technique, self.placement, pattern, sentence)
    }
}

fn sentence(step: &Step) -> String {
    let (pattern, Candidate { cell, digit }) = (&step.pattern, step.placements[0]);
    let (house, part) = (pattern.houses[0], pattern.parts[0]);
    match pattern.covers.first() {
        Some(cover) => format!(
            "In {house}, {digit} fits only in {}, which lie in {cover}. So in {}, it fits only in {cell}.",
            words::or(part.cells.iter()),
            pattern.houses[1]
        ),
        None => format!(
            "In {house}, {} fit only in {}, and fill them. So there {digit} fits only in {cell}.",
            words::and(part.digits.iter()),
            words::and(part.cells.iter())
        ),
    }
}
