//! The single tier: depth-first search on one puzzle, with the state copied at each guess.

// The indices are the geometry of the grid, and plain loops unroll where iterators may not.
#![allow(clippy::needless_range_loop)]

mod choose;
mod state;

use super::puzzle::Start;
use super::query::{Query, Tally};
use super::simd::Vector;
use crate::grid::{Candidates, Grid};
use choose::split;
use state::{Fixpoint, State};

pub(super) struct Single<V: Vector> {
    /// The other branch of each guess on the current path.
    untried: Vec<State<V::Boxes>>,
}

impl<V: Vector> Single<V> {
    pub fn new() -> Self {
        Self { untried: Vec::new() }
    }

    /// Counts solutions, and writes the first one found to `first`.
    pub fn search(&mut self, start: Start, query: Query, first: Option<&mut Grid>) -> Tally {
        V::enter(
            #[inline(always)]
            || self.descend(State::new(start), query, first),
        )
    }

    /// Disjoint puzzles that hold the solutions that the last search did not count.
    pub fn unexplored(&self) -> Vec<Candidates> {
        self.untried.iter().map(State::candidates).collect()
    }

    #[inline(always)]
    fn descend(
        &mut self,
        start: State<V::Boxes>,
        query: Query,
        mut first: Option<&mut Grid>,
    ) -> Tally {
        let (mut state, mut tally) = (start, Tally::default());
        let mut stalled = None;
        self.untried.clear();
        loop {
            match state.propagate() {
                Fixpoint::Stuck if tally.fruitless >= query.budget => {
                    // The generator's grades rest on what is left when no reasoning applies.
                    if stalled.replace(state).is_none_or(|before| before.differs(&state)) {
                        continue;
                    }
                    self.untried.push(state);
                    return Tally { gave_up: true, ..tally };
                }
                Fixpoint::Stuck => {
                    tally.fruitless += 1;
                    let (placed, removed) = split(state, query.order);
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
