//! The single tier: depth-first search on one puzzle, with the state copied at each guess.

mod bands;

use super::puzzle::Start;
use super::query::{Query, SearchOrder, Tally};
use super::simd::Vector;
use crate::grid::{Candidates, Cell, Grid};
use bands::{BandCells, Bands, Fixpoint, locate};

pub(super) struct Single<V, const N: usize> {
    /// The other branch of each guess on the current path.
    untried: Vec<Bands<V, N>>,
}

impl<V: Vector, const N: usize> Single<V, N> {
    pub fn new() -> Self {
        Self { untried: Vec::new() }
    }

    /// Counts solutions, and writes the first one found to `first`.
    pub fn search(&mut self, start: Start, query: Query, first: Option<&mut Grid>) -> Tally {
        V::enter(
            #[inline(always)]
            || self.descend(Bands::new(start), query, first),
        )
    }

    /// Disjoint puzzles that hold the solutions that the last search did not count.
    pub fn unexplored(&self) -> Vec<Candidates> {
        self.untried.iter().map(Bands::candidates).collect()
    }

    #[inline(always)]
    fn descend(
        &mut self,
        mut state: Bands<V, N>,
        query: Query,
        mut first: Option<&mut Grid>,
    ) -> Tally {
        let mut tally = Tally::default();
        self.untried.clear();
        loop {
            match state.propagate() {
                Fixpoint::Stuck { .. } if tally.fruitless >= query.budget => {
                    self.untried.push(state);
                    return Tally { gave_up: true, ..tally };
                }
                Fixpoint::Stuck { open, bivalue } => {
                    tally.fruitless += 1;
                    let (band, bit) = match query.order {
                        SearchOrder::Reading => first_cell(open),
                        SearchOrder::Any if bivalue == [0; 3] => most_open_peers(open, open),
                        SearchOrder::Any => most_open_peers(bivalue, open),
                    };
                    let (placed, removed) = state.split(band, bit);
                    self.untried.push(removed);
                    state = placed;
                    continue;
                }
                Fixpoint::Solved => {
                    if let Some(first) = first.take() {
                        *first = state.solution();
                    }
                    tally = Tally { solutions: tally.solutions + 1, ..Tally::default() };
                    if tally.solutions == query.limit {
                        return tally;
                    }
                }
                Fixpoint::Contradiction => {}
            }
            let Some(next) = self.untried.pop() else { return tally };
            state = next;
        }
    }
}

#[inline(always)]
fn joined(cells: BandCells) -> u128 {
    u128::from(cells[0]) | u128::from(cells[1]) << 32 | u128::from(cells[2]) << 64
}

#[inline(always)]
fn band_and_bit(joined_bit: u32) -> (usize, u32) {
    (joined_bit as usize / 32 % 4, 1 << (joined_bit % 32))
}

#[inline(always)]
fn first_cell(cells: BandCells) -> (usize, u32) {
    band_and_bit(joined(cells).trailing_zeros())
}

/// Each cell's peers, both in the form of [`joined`].
static PEERS: [u128; 128] = {
    const fn joined_bit(cell: usize) -> usize {
        let (band, bit) = locate(cell);
        band * 32 + bit.trailing_zeros() as usize
    }
    let mut peers = [0; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        if Cell::from_index(cell).peers().contains(Cell::from_index(other)) {
            peers[joined_bit(cell)] |= 1 << joined_bit(other);
        }
        pair += 1;
    }
    peers
};

/// The choice with the most open peers: a guess there reaches furthest.
#[inline(always)]
fn most_open_peers(choices: BandCells, open: BandCells) -> (usize, u32) {
    let (mut choices, open) = (joined(choices), joined(open));
    let mut best = 0;
    while choices != 0 {
        let bit = choices.trailing_zeros() % 128;
        best = best.max((PEERS[bit as usize] & open).count_ones() << 7 | bit);
        choices &= choices - 1;
    }
    band_and_bit(best % 128)
}
