//! Locked candidates. A house needs a digit somewhere, so a cell that sees all its places there
//! cannot have it. On the classic grid, the places and such cells all lie in a second house.
//!
//! ```text
//! 7 7 . | * * * | * * *      the box's 7 is in the row, so the row's is in the box
//! . . . |
//! . . . |
//! ```

use std::ops::ControlFlow;

use crate::explain::geometry::{AnyHouse, Classic, Geometry, Set};
use crate::explain::instance::{Instance, Part, Pattern, Truth};
use crate::explain::step::Sink;
use crate::explain::{Role, State, Technique, words};
use crate::grid::HouseKind;
use crate::sort;

#[derive(Clone, Copy)]
pub(crate) struct Locked<G: Geometry = Classic> {
    pub digit: G::Digit,
    pub base: G::House,
    /// A house that has both the digit's places in the base and all the victims.
    cover: Option<G::House>,
}

/// Where the digit is locked: in boxes for pointing, and in lines for claiming.
#[derive(Clone, Copy)]
pub(crate) enum Bases {
    Boxes,
    Lines,
}

/// Each digit with two or more places in a base, and others that see them all.
pub(crate) fn all<G: Geometry>(state: &State<G>, bases: Bases) -> Vec<Locked<G>> {
    let may_lock = |&digit: &G::Digit| G::may_lock(state.places(digit))[bases as usize];
    of_digits(state, bases, state.geometry.digits().filter(may_lock).collect())
}

/// The same, for these digits.
pub(crate) fn of_digits<G: Geometry>(
    state: &State<G>,
    bases: Bases,
    digits: G::Digits,
) -> Vec<Locked<G>> {
    let kinds: &[_] = match bases {
        Bases::Boxes => &[HouseKind::Box],
        Bases::Lines => &[HouseKind::Column, HouseKind::Row],
    };
    let mut found = Vec::new();
    for digit in digits.iter() {
        kinds.iter().for_each(|&kind| scan(state, kind, digit, &mut found));
    }
    sort::by_key(&mut found, |locked| locked.order());
    found
}

fn scan<G: Geometry>(
    state: &State<G>,
    kind: HouseKind,
    digit: G::Digit,
    found: &mut Vec<Locked<G>>,
) {
    let geometry = state.geometry;
    for base in geometry.houses_of_kind(kind) {
        if geometry.may_share_a_peer(base, state.spots(base, digit).into()) {
            let places = state.places_in(base, digit);
            let victims = state.seeing_all(places, digit);
            if !victims.is_empty() {
                let cover = geometry.houses_holding(places | victims).next();
                found.push(Locked { digit, base, cover });
            }
        }
    }
}

pub(crate) fn pointing<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    all(state, Bases::Boxes).into_iter().try_for_each(|locked| sink(locked.step(state)))
}

pub(crate) fn claiming<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    all(state, Bases::Lines).into_iter().try_for_each(|locked| sink(locked.step(state)))
}

impl<G: Geometry> Locked<G> {
    /// The rating scale takes columns before rows. Those with no cover are the hardest to see.
    fn order(self) -> impl Ord + use<G> {
        let is_row = |house: G::House| house.kind() == HouseKind::Row;
        let has_row = is_row(self.base) || self.cover.is_some_and(is_row);
        (self.cover.is_none(), has_row, self.base.index(), self.cover.map(AnyHouse::index))
    }

    #[inline]
    pub fn victims(self, state: &State<G>) -> G::Cells {
        state.seeing_all(state.places_in(self.base, self.digit), self.digit)
    }

    pub fn technique(self) -> Technique {
        if self.base.kind() == HouseKind::Box { Technique::Pointing } else { Technique::Claiming }
    }

    pub fn step(self, state: &State<G>) -> G::Step {
        let eliminations = state.among(self.victims(state), G::Digits::only(self.digit));
        state.removing(self.technique(), eliminations, self.pattern(state), sentence)
    }

    pub fn pattern(self, state: &State<G>) -> Pattern<G> {
        let Self { digit, base, cover } = self;
        let cells = state.places_in(base, digit);
        let allowed = cover.map_or(cells, |cover| base.cells() & cover.cells());
        Pattern {
            truths: vec![Truth::Place(base, digit, allowed)],
            parts: vec![Part { role: Role::Base, cells, digits: G::Digits::only(digit) }],
            houses: vec![base],
            covers: cover.into_iter().collect(),
            ..Pattern::default()
        }
    }
}

fn sentence<G: Geometry>(step: &Instance<G>) -> String {
    let (base, places) = (step.pattern.houses[0], step.pattern.parts[0].cells);
    let (digit, cells) = (step.symbol(step.removed_digit()), words::or(places.iter()));
    let reason = match step.pattern.covers.first() {
        Some(cover) => format!("which lie in {cover}"),
        None => format!("each of which sees {}", words::and(step.victims().iter())),
    };
    format!("In {base}, {digit} fits only in {cells}, {reason}. So {}.", step.conclusion())
}
