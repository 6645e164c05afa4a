//! Work for idle lanes: the batch's next puzzles, or at its end, branches of the busy lanes.

use super::set::LaneSet;
use super::{Batch, Lanes};
use crate::grid::Grid;
use crate::solve::puzzle::Start;
use crate::solve::query::SearchOrder;
use crate::solve::simd::Vector;

impl<V: Vector> Lanes<V> {
    /// The idle lanes must have forgotten their guesses.
    #[inline(always)]
    pub(super) fn fill_idle_lanes(&mut self, batch: &Batch) {
        let idle = !self.busy;
        let fresh = if self.next_puzzle < batch.tallies.len() {
            self.refill(idle, batch)
        } else if batch.query.order == SearchOrder::Any {
            self.free_needless_lanes(batch);
            self.share(idle, batch)
        } else {
            V::zero()
        };
        if fresh.any() {
            self.dock.load(&mut self.planes, fresh);
            self.marks.load(&mut self.planes, fresh);
            self.busy = self.busy | fresh;
        }
    }

    /// Puts the next puzzles in the dock. Returns the lanes that took one.
    #[inline(always)]
    fn refill(&mut self, idle: V, batch: &Batch) -> V {
        let mut next = self.next_puzzle;
        let left = batch.tallies.len() - next;
        let takers = if left < V::BITS { idle.first(left) } else { idle };
        takers.filter(
            #[inline(always)]
            |lane| {
                let givens = self.assign(lane, next, batch);
                self.dock.set_grid(lane, givens);
                next += 1;
                true
            },
        );
        self.next_puzzle = next;
        takers
    }

    /// Starts a lane on a puzzle. Returns the givens, which are yet to be put in the dock.
    #[inline(always)]
    fn assign<'p>(&mut self, lane: usize, puzzle: usize, batch: &Batch<'_, 'p>) -> &'p Grid {
        self.puzzle[lane] = puzzle;
        match (batch.puzzle)(puzzle) {
            Start::Givens(givens) => givens,
            start => {
                self.marks.stage(lane, &start.candidates());
                &Grid::EMPTY
            }
        }
    }

    /// Puts an untried branch of a busy lane in the dock for each idle one. Returns those that
    /// took one.
    #[inline(always)]
    fn share(&mut self, idle: V, batch: &Batch) -> V {
        let offering = self.busy & self.history.stack().untried();
        let (donors, takers) = (offering.first(idle.count()), idle.first(offering.count()));
        if donors.any() {
            self.history.give(
                donors,
                #[inline(always)]
                |block, homes| self.dock.set_box(block, |digit| &homes[digit]),
            );
            self.dock.transpose();
            for (donor, taker) in donors.lanes().zip(takers.lanes()) {
                self.assign(taker, self.puzzle[donor], batch);
                self.dock.copy_grid(donor, taker);
            }
        }
        takers
    }
}
