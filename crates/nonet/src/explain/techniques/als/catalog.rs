//! A position's almost locked sets, and the restricted commons between them.

use std::ops::Range;

use super::targets::Targets;
use crate::explain::State;
use crate::grid::mask::size;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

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
    /// Its stretches of the catalog's lists.
    holders: Range<usize>,
    rivals: Range<usize>,
}

pub(super) struct Catalog {
    /// Smallest first.
    pub sets: Vec<Set>,
    pub ports: Vec<Port>,
    holders: Vec<usize>,
    rivals: Vec<usize>,
}

impl Catalog {
    pub fn new(state: &State) -> Self {
        let found = almost_locked(state);
        let (mut sets, mut ports) = (Vec::with_capacity(found.len()), Vec::<Port>::new());
        let mut known: [Vec<(CellSet, usize)>; 9] = Default::default();
        // The ports of one digit and first cell form a list, from the latest to ever earlier ones.
        let mut latest = [[usize::MAX; 81]; 9];
        let mut earlier = Vec::new();
        for (house, cells, digits) in found {
            let (mut seen, mut own) = (Targets::default(), [0; 9]);
            for digit in digits.iter() {
                let cells = cells & state.places(digit);
                let latest = &mut latest[digit.index()][cells.first().map_or(0, Cell::index)];
                let mut port = *latest;
                while ports.get(port).is_some_and(|port| port.cells != cells) {
                    port = earlier[port];
                }
                if port == usize::MAX {
                    port = ports.len();
                    earlier.push(std::mem::replace(latest, port));
                    known[digit.index()].push((cells, port));
                    let seen = state.seeing_all(cells, digit);
                    ports.push(Port { digit, cells, seen, holders: 0..0, rivals: 0..0 });
                }
                ports[port].holders.end += 1;
                seen.set(digit, ports[port].seen);
                own[digit.index()] = port;
            }
            sets.push(Set { house, cells, size: cells.len(), digits, seen, ports: own });
        }
        let holders = list_holders(&sets, &mut ports);
        let mut rivals = Vec::new();
        for port in &mut ports {
            let (start, seen) = (rivals.len(), port.seen);
            let others = known[port.digit.index()].iter().filter(|_| !seen.is_empty());
            rivals.extend(others.filter(|other| (other.0 - seen).is_empty()).map(|other| other.1));
            port.rivals = start..rivals.len();
        }
        Self { sets, ports, holders, rivals }
    }

    /// The sets that have the port, smallest first.
    pub fn holders(&self, port: &Port) -> &[usize] {
        &self.holders[port.holders.clone()]
    }

    /// The ports that cannot hold the digit if this one does.
    pub fn rivals(&self, port: &Port) -> &[usize] {
        &self.rivals[port.rivals.clone()]
    }

    /// The sets of at most `largest` cells with which this one has the digit as restricted common.
    pub fn linked(&self, set: &Set, digit: Digit, largest: usize) -> impl Iterator<Item = usize> {
        self.rivals(&self.ports[set.port(digit)]).iter().flat_map(move |&rival| {
            let holders = self.holders(&self.ports[rival]).iter().copied();
            holders.take_while(move |&holder| self.sets[holder].size <= largest)
        })
    }
}

/// Lays the ports' holders end to end. On entry, each port's range has only the right length.
fn list_holders(sets: &[Set], ports: &mut [Port]) -> Vec<usize> {
    let mut total = 0;
    for port in ports.iter_mut() {
        let count = std::mem::replace(&mut port.holders, total..total).len();
        total += count;
    }
    let mut holders = vec![0; total];
    for (index, set) in sets.iter().enumerate() {
        for digit in set.digits.iter() {
            let range = &mut ports[set.port(digit)].holders;
            holders[range.end] = index;
            range.end += 1;
        }
    }
    holders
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
            if size(digits.bits()) == cells.len() + 1 && !is_repeat(cells) {
                found.push((house, cells, digits));
            }
        }
    }
    found.sort_by_key(|&(_, _, digits)| size(digits.bits()));
    found
}
