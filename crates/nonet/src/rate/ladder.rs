//! The scale's techniques, in the order tried, each with its price.

use std::ops::ControlFlow::{Break, Continue};

use super::found::Found;
use super::suspects::Suspects;
use super::{Limits, Rating, bug, direct, exclusion, loops};
use crate::explain::forcing::{Rules, Wanted, Workspace, linear};
use crate::explain::techniques::subsets::Kind::{self, Hidden, Naked};
use crate::explain::techniques::{fish, locked, singles, subsets, wings};
use crate::explain::{State, Step, Technique};
use crate::grid::HouseKind;
use crate::stop::{NEVER, Stop, Stopped};

/// The rating of a puzzle that no technique advances.
pub(super) const BEYOND: Rating = Rating::from_tenths(200);
/// A hidden single is harder to see in a line than in a box.
const HIDDEN_IN_LINE: Rating = Rating::from_tenths(15);

#[derive(Clone, Copy)]
enum Rung {
    FullHouse,
    HiddenSingle,
    NakedSingle,
    DirectLocked(Technique),
    DirectHidden(usize),
    Locked(locked::Bases),
    Subset(Kind, usize),
    Fish(usize),
    Wing(usize),
    /// A finder that prices its own step.
    Priced(fn(&State) -> Option<Step>),
    PairExclusion,
    LinearChain,
    ForcingChain(Rules),
}

/// Each rung with its lowest price, in tenths. The first rung that applies is taken, even if a
/// later one would be cheaper.
const LADDER: &[(u8, Rung)] = &[
    (10, Rung::FullHouse),
    (12, Rung::HiddenSingle),
    (17, Rung::DirectLocked(Technique::DirectPointing)),
    (19, Rung::DirectLocked(Technique::DirectClaiming)),
    (20, Rung::DirectHidden(2)),
    (23, Rung::NakedSingle),
    (25, Rung::DirectHidden(3)),
    (26, Rung::Locked(locked::Bases::Boxes)),
    (28, Rung::Locked(locked::Bases::Lines)),
    (30, Rung::Subset(Naked, 2)),
    (32, Rung::Fish(2)),
    (34, Rung::Subset(Hidden, 2)),
    (36, Rung::Subset(Naked, 3)),
    (38, Rung::Fish(3)),
    (40, Rung::Subset(Hidden, 3)),
    (42, Rung::Wing(wings::XY)),
    (44, Rung::Wing(wings::XYZ)),
    (45, Rung::Priced(loops::find)),
    (50, Rung::Subset(Naked, 4)),
    (52, Rung::Fish(4)),
    (54, Rung::Subset(Hidden, 4)),
    (56, Rung::Priced(bug::find)),
    (62, Rung::PairExclusion),
    (65, Rung::LinearChain),
    (75, Rung::Priced(exclusion::triplet)),
    (75, Rung::ForcingChain(Rules::OneDigit)),
    (80, Rung::ForcingChain(Rules::Static)),
    (85, Rung::ForcingChain(Rules::Dynamic(0))),
    (90, Rung::ForcingChain(Rules::Dynamic(1))),
    (95, Rung::ForcingChain(Rules::Dynamic(2))),
    (100, Rung::ForcingChain(Rules::Dynamic(3))),
    (105, Rung::ForcingChain(Rules::Dynamic(4))),
    (110, Rung::ForcingChain(Rules::Dynamic(5))),
];

/// The next step and its price, or if a limit is met, the least that it can cost.
#[inline]
pub(super) fn next(
    state: &State,
    limits: Limits<'_>,
    suspects: &mut Suspects,
    room: &mut Workspace,
) -> Result<(Rating, Found), Rating> {
    // Six steps in seven are on the first two rungs. Taken apart, those need no dispatch.
    let (singles, rest) = LADDER.split_at(2);
    match climb(singles, state, limits, suspects, room) {
        Err(BEYOND) => {
            suspects.update(state);
            climb(rest, state, limits, suspects, room)
        }
        outcome => outcome,
    }
}

#[inline(always)]
fn climb(
    rungs: &[(u8, Rung)],
    state: &State,
    limits: Limits<'_>,
    suspects: &mut Suspects,
    room: &mut Workspace,
) -> Result<(Rating, Found), Rating> {
    let stop = limits.gives_up.unwrap_or(NEVER);
    for &(tenths, rung) in rungs {
        let base = Rating::from_tenths(tenths);
        if limits.max.is_some_and(|max| base > max) {
            return Err(base);
        }
        if let Some(found) = rung.find(state, suspects, room, stop).map_err(|Stopped| base)? {
            return Ok((price(&found, base), found));
        }
    }
    Err(BEYOND)
}

impl Rung {
    #[inline(always)]
    fn find(
        self,
        state: &State,
        suspects: &mut Suspects,
        room: &mut Workspace,
        stop: Stop,
    ) -> Result<Option<Found>, Stopped> {
        let other = |step: Step| Found::Other(Box::new(step));
        let if_any = |step: Option<Step>| step.map(other).map_or(Continue(()), Break);
        Ok(match self {
            Self::FullHouse => {
                singles::each_full_house(state, Break).break_value().map(Found::Single)
            }
            Self::HiddenSingle => {
                singles::each_hidden(state, Break).break_value().map(Found::Single)
            }
            Self::NakedSingle => singles::each_naked(state, Break).break_value().map(Found::Single),
            Self::DirectLocked(technique) => {
                direct::locked(state, technique, suspects).map(Found::Direct)
            }
            Self::DirectHidden(size) => direct::hidden(state, size, suspects).map(Found::Direct),
            Self::Locked(bases) => {
                let digits = suspects.locked(state, bases);
                locked::of_digits(state, bases, digits).first().copied().map(Found::Locked)
            }
            Self::Subset(kind, size) => {
                let fewest_open = 2 * size + usize::from(kind == Hidden);
                let houses = suspects.subsets(state, kind, size, fewest_open);
                subsets::each_in(state, kind, size, houses, |it| if_any(it.step(state)))
                    .break_value()
            }
            Self::Fish(size) => {
                let found = fish::of_digits(state, size, suspects.fish(state, size));
                found.first().map(|fish| other(fish.step(state)))
            }
            Self::Wing(size) => {
                wings::each(state, size, suspects.pivots(state), |it| if_any(it.step(state)))
                    .break_value()
            }
            Self::Priced(find) => find(state).map(other),
            Self::PairExclusion if suspects.pivots(state).is_empty() => None,
            Self::PairExclusion => exclusion::pair(state).map(other),
            Self::LinearChain => {
                linear::find(state, Wanted::Best, &mut room.linear).pop().map(Found::Linear)
            }
            Self::ForcingChain(rules) => {
                room.search(state, rules, Wanted::Best, stop)?.first().copied().map(Found::Forcing)
            }
        })
    }
}

/// What a step costs, on a rung whose lowest price is `base`.
fn price(found: &Found, base: Rating) -> Rating {
    match found {
        Found::Single(single) if single.technique == Technique::HiddenSingle => {
            let is_in_box = single.house.is_some_and(|house| house.kind() == HouseKind::Box);
            if is_in_box { base } else { HIDDEN_IN_LINE }
        }
        Found::Single(_) | Found::Direct(_) | Found::Locked(_) => base,
        Found::Linear(chain) => chain.rating(),
        Found::Forcing(chain) => base.with_length(chain.size),
        Found::Other(step) => step.rating.unwrap_or(base),
    }
}

/// The tests' list of rungs is what they demand a puzzle for.
#[test]
fn the_tests_know_every_rung() {
    let listed = include_str!("../../tests/fixtures/rungs.txt").lines();
    let floors = listed.filter_map(|line| line.split(' ').next()?.parse::<Rating>().ok());
    assert!(floors.eq(LADDER.iter().map(|&(tenths, _)| Rating::from_tenths(tenths))));
}
