//! The scale's techniques, in the order tried, each with its price.

use std::ops::ControlFlow::{self, Break, Continue};

use super::found::Found;
use super::{Limits, Rating, bug, direct, exclusion, loops};
use crate::explain::forcing::{Rules, Wanted, Workspace, linear};
use crate::explain::techniques::subsets::Kind::{self, Hidden, Naked};
use crate::explain::techniques::{fish, locked, singles, subsets, wings};
use crate::explain::{State, Step, Technique};
use crate::grid::HouseKind;
use crate::stop::{NEVER, Stopped};

/// The rating of a puzzle that no technique advances.
pub(super) const BEYOND: Rating = Rating::from_tenths(200);

#[derive(Clone, Copy)]
enum Rung {
    FullHouse,
    HiddenSingle,
    NakedSingle,
    DirectLocked(Technique),
    DirectHidden(usize),
    Locked([[HouseKind; 2]; 2]),
    Subset(Kind, usize),
    Fish(usize),
    Wing(usize),
    /// A finder that prices its own step.
    Priced(fn(&State) -> Option<Step>),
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
    (26, Rung::Locked(locked::POINTING)),
    (28, Rung::Locked(locked::CLAIMING)),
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
    (62, Rung::Priced(exclusion::pair)),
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
pub(super) fn next(
    state: &State,
    limits: Limits<'_>,
    room: &mut Workspace,
) -> Result<(Rating, Found), Rating> {
    for &(tenths, rung) in LADDER {
        let base = Rating::from_tenths(tenths);
        if limits.max.is_some_and(|max| base > max) {
            return Err(base);
        }
        let found = match rung {
            Rung::ForcingChain(rules) => {
                let stop = limits.gives_up.unwrap_or(NEVER);
                let chains =
                    room.search(state, rules, Wanted::Best, stop).map_err(|Stopped| base)?;
                chains.first().map(|&chain| (base.with_length(chain.size), Found::Forcing(chain)))
            }
            Rung::LinearChain => {
                let best = linear::find(state, Wanted::Best, &mut room.linear).pop();
                best.map(|chain| (chain.rating(), Found::Linear(chain)))
            }
            Rung::HiddenSingle => singles::each_hidden(state, Break).break_value().map(|single| {
                let is_in_box = single.house.is_some_and(|house| house.kind() == HouseKind::Box);
                (if is_in_box { base } else { Rating::from_tenths(15) }, Found::Single(single))
            }),
            _ => pattern(state, rung).map(|found| match &found {
                Found::Other(step) => (step.rating.unwrap_or(base), found),
                _ => (base, found),
            }),
        };
        if let Some(found) = found {
            return Ok(found);
        }
    }
    Err(BEYOND)
}

fn pattern(state: &State, rung: Rung) -> Option<Found> {
    let single = |found: ControlFlow<_>| found.break_value().map(Found::Single);
    let stop_at = |step: Option<Step>| step.map_or(Continue(()), Break);
    let step = match rung {
        Rung::FullHouse => return single(singles::each_full_house(state, Break)),
        Rung::NakedSingle => return single(singles::each_naked(state, Break)),
        Rung::DirectLocked(technique) => {
            return direct::locked(state, technique).map(Found::Direct);
        }
        Rung::DirectHidden(size) => return direct::hidden(state, size).map(Found::Direct),
        Rung::Locked(kinds) => locked::each(state, kinds, |it| Break(it.step(state))).break_value(),
        Rung::Subset(kind, size) => {
            let fewest_open = 2 * size + usize::from(kind == Hidden);
            subsets::each(state, kind, size, fewest_open, |it| stop_at(it.step(state)))
                .break_value()
        }
        Rung::Fish(size) => fish::all(state, size).first().map(|fish| fish.step(state)),
        Rung::Priced(find) => find(state),
        Rung::Wing(size) => wings::each(state, size, |it| stop_at(it.step(state))).break_value(),
        Rung::HiddenSingle | Rung::LinearChain | Rung::ForcingChain(_) => None,
    };
    step.map(|step| Found::Other(Box::new(step)))
}

/// The tests' list of rungs is what they demand a puzzle for.
#[test]
fn the_tests_know_every_rung() {
    let listed = include_str!("../../tests/fixtures/rungs.txt").lines();
    let floors = listed.filter_map(|line| line.split(' ').next()?.parse::<Rating>().ok());
    assert!(floors.eq(LADDER.iter().map(|&(tenths, _)| Rating::from_tenths(tenths))));
}
