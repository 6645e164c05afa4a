//! A position's almost locked sets, and the restricted commons between them.

use std::collections::BTreeMap;

use super::targets::Targets;
use crate::explain::State;
use crate::grid::{CellSet, Digit, DigitSet, House, HouseKind};

/// An almost locked set.
pub(super) struct Set {
    pub house: House,
    pub cells: CellSet,
    pub size: usize,
    pub digits: DigitSet,
    /// For each of its digits, the candidates that see all the digit's places in the set.
    pub seen: Targets,
    ports: [usize; 9],
}

impl Set {
    /// The digit's index in [`Catalog::ports`].
    pub fn port(&self, digit: Digit) -> usize {
        self.ports[digit.index()]
    }
}

/// A digit's places in a set. Many sets share one, so ports have far fewer links than sets do.
pub(super) struct Port {
    pub digit: Digit,
    pub cells: CellSet,
    seen: CellSet,
    /// The sets that have it, smallest first.
    pub holders: Vec<usize>,
    /// The ports that cannot hold the digit if this one does.
    pub rivals: Vec<usize>,
}

pub(super) struct Catalog {
    /// Smallest first.
    pub sets: Vec<Set>,
    pub ports: Vec<Port>,
}

impl Catalog {
    pub fn new(state: &State) -> Self {
        let found = almost_locked(state);
        let mut catalog = Self { sets: Vec::with_capacity(found.len()), ports: Vec::new() };
        let mut known: [BTreeMap<u128, usize>; 9] = Default::default();
        for (house, cells, digits) in found {
            let (mut seen, mut ports) = (Targets::default(), [0; 9]);
            for digit in digits.iter() {
                let cells = cells & state.places(digit);
                let port = *known[digit.index()].entry(cells.bits()).or_insert_with(|| {
                    let seen = state.seeing_all(cells, digit);
                    let (holders, rivals) = Default::default();
                    catalog.ports.push(Port { digit, cells, seen, holders, rivals });
                    catalog.ports.len() - 1
                });
                catalog.ports[port].holders.push(catalog.sets.len());
                seen.set(digit, catalog.ports[port].seen);
                ports[digit.index()] = port;
            }
            catalog.sets.push(Set { house, cells, size: cells.len(), digits, seen, ports });
        }
        for of_digit in known {
            let mut ports: Vec<_> = of_digit.into_iter().collect();
            ports.sort_unstable_by_key(|&(_, port)| port);
            for &(_, port) in &ports {
                let unseen = !catalog.ports[port].seen.bits();
                let rivals = ports.iter().filter(|(cells, _)| cells & unseen == 0);
                catalog.ports[port].rivals = rivals.map(|&(_, rival)| rival).collect();
            }
        }
        catalog
    }

    /// The sets of at most `largest` cells with which this one has the digit as restricted common.
    pub fn linked(&self, set: &Set, digit: Digit, largest: usize) -> impl Iterator<Item = usize> {
        self.ports[set.port(digit)].rivals.iter().flat_map(move |&rival| {
            let holders = self.ports[rival].holders.iter().copied();
            holders.take_while(move |&holder| self.sets[holder].size <= largest)
        })
    }
}

/// Each choice of one or more of the cells, with its candidates.
pub(super) fn subsets(state: &State, cells: CellSet) -> Vec<(CellSet, DigitSet)> {
    let mut subsets: Vec<(CellSet, DigitSet)> = Vec::with_capacity(1 << cells.len());
    for cell in cells.iter() {
        let (earlier, candidates) = (subsets.len(), state.candidates(cell));
        subsets.push((CellSet::only(cell), candidates));
        for index in 0..earlier {
            let (cells, digits) = subsets[index];
            subsets.push((cells.with(cell), digits | candidates));
        }
    }
    subsets
}

fn almost_locked(state: &State) -> Vec<(House, CellSet, DigitSet)> {
    let mut found = Vec::new();
    for house in House::all() {
        // A set that lies in both a box and a line is listed under the box.
        let is_repeat = |cells: CellSet| {
            house.kind() != HouseKind::Box
                && cells.first().is_some_and(|cell| (cells - cell.houses()[0].cells()).is_empty())
        };
        for (cells, digits) in subsets(state, house.cells() & state.open()) {
            if digits.len() == cells.len() + 1 && !is_repeat(cells) {
                found.push((house, cells, digits));
            }
        }
    }
    found.sort_by_cached_key(|&(_, _, digits)| digits.len());
    found
}
