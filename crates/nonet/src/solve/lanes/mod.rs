//! The lanes tier: one puzzle per bit of a vector.
//!
//! Work goes in rounds. All lanes are swept; then those that are stuck guess, those that are dead
//! backtrack, and those that have ended take the next puzzles. When no puzzle is left, idle lanes
//! take over untried branches from busy ones.

// The indices are the geometry of the grid, and plain loops unroll where iterators may not.
#![allow(clippy::needless_range_loop)]

mod arithmetic;
mod choose;
mod dock;
mod history;
mod lines;
mod marks;
mod planes;
mod set;
mod stack;
mod supply;
mod sweep;
mod transpose;

use std::ops::ControlFlow;

use super::Answer;
use super::puzzle::Start;
use super::query::{Query, Tally};
use super::simd::Vector;
use crate::stop::{Stop, Stopped, poll};
use choose::Chooser;
use dock::Dock;
use history::History;
use marks::Marks;
use planes::Planes;
use set::{LaneSet, MAX_LANES};
use stack::Turn;

/// About a sixth of a millisecond.
const ROUNDS_BETWEEN_POLLS: u32 = 32;
/// In hundredths of a sweep: how much waiting it is worth to guess, load puzzles or share branches.
const GUESS_COST: usize = 40;
const LOAD_COST: usize = 25;
const SHARE_COST: usize = 70;

/// Puzzles to search, and where the results go.
pub(super) struct Batch<'a, 'p> {
    pub puzzle: &'a dyn Fn(usize) -> Start<'p>,
    pub query: Query,
    /// One for each puzzle, at first all zero.
    pub tallies: &'a mut [Tally],
    /// If present, receives each puzzle's first solution, as [`Answer::Unique`].
    pub answers: Option<&'a mut [Answer]>,
}

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Lanes<V> {
    planes: Planes<V>,
    chooser: Chooser<V>,
    history: History<V>,
    dock: Dock<V>,
    marks: Marks<V>,
    /// The index of each lane's puzzle in the batch.
    puzzle: [usize; MAX_LANES],
    next_puzzle: usize,
    /// The lanes that hold a puzzle.
    busy: V,
    /// Many lanes backtracked in the last round, so more reasoning will pay.
    is_hard: bool,
    for_guess: Queue,
    for_dock: Queue,
}

/// Most steps cost the same however few lanes need them. So those wait until the wait has cost
/// about as much.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Queue {
    lane_rounds_lost: usize,
}

impl Queue {
    /// `cost` is in hundredths of a round of this many `lanes`.
    #[inline(always)]
    fn is_due<V: Vector>(&mut self, waiting: V, cost: usize, lanes: usize) -> bool {
        self.lane_rounds_lost += waiting.count();
        let is_due = self.lane_rounds_lost * 100 > lanes * cost;
        if is_due {
            self.lane_rounds_lost = 0;
        }
        is_due
    }
}

impl<V: Vector> Lanes<V> {
    pub fn new() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    pub fn search(&mut self, mut batch: Batch, stop: Stop) -> Result<(), Stopped> {
        (self.next_puzzle, self.busy) = (0, V::zero());
        while self.advance(&mut batch).is_continue() {
            poll(stop)?;
        }
        Ok(())
    }

    /// Runs some rounds, or breaks if the batch is done.
    fn advance(&mut self, batch: &mut Batch) -> ControlFlow<()> {
        V::enter(
            #[inline(always)]
            || {
                for _ in 0..ROUNDS_BETWEEN_POLLS {
                    if self.next_puzzle == batch.tallies.len() && !self.busy.any() {
                        return ControlFlow::Break(());
                    }
                    self.round(batch);
                }
                self.charge(batch);
                self.free_needless_lanes(batch);
                ControlFlow::Continue(())
            },
        )
    }

    #[inline(always)]
    fn round(&mut self, batch: &mut Batch) {
        let is_marked = (self.marks.marked & self.busy).any();
        let found = match is_marked {
            true => self.planes.sweep::<true>(self.busy, self.is_hard),
            false => self.planes.sweep::<false>(self.busy, self.is_hard),
        };
        let (alive, untried) = (self.busy & found.possible, self.history.stack().untried());
        let (mut dead, mut solved) = (self.busy & !alive, alive & !found.unfinished);
        // Most puzzles need no guess, so the first waits for the sweeps to stall. Later ones gain
        // more by not waiting than they lose, as does a search for just any solution.
        let eager = if batch.query.limit == 1 { alive } else { self.history.guessed };
        let stuck = alive & found.unfinished & (eager | !found.progress);

        let unloading = if batch.answers.is_some() { solved } else { V::zero() };
        let for_dock = !self.busy | unloading | (dead | solved) & !untried;
        let cost = if self.next_puzzle < batch.tallies.len() { LOAD_COST } else { SHARE_COST };
        let is_docking = self.for_dock.is_due(for_dock, cost, V::BITS);
        if !is_docking {
            solved = solved & !unloading;
        }
        let needing_more = self.record(solved, batch);
        self.busy = self.busy & !solved | needing_more;
        dead = dead | needing_more;

        let mut guessing = V::zero();
        if self.for_guess.is_due(stuck, GUESS_COST, self.busy.count()) {
            match is_marked {
                true => self.chooser.choose::<true>(&self.planes, batch.query.order),
                false => self.chooser.choose::<false>(&self.planes, batch.query.order),
            }
            guessing = stuck & self.chooser.choice.lanes();
            dead = dead | stuck & !guessing;
            self.give_up(guessing & self.history.stack().full(), batch);
        }
        self.busy = self.busy & (untried | !dead);

        let turn = Turn {
            guessing: guessing & self.busy,
            backtracking: dead & self.busy,
            ended: self.history.guessed & !self.busy,
        };
        self.is_hard = turn.backtracking.count() * 8 > self.busy.count();
        if (turn.guessing | turn.backtracking).any() || is_docking && turn.ended.any() {
            self.history.take_turn(&mut self.planes, &self.chooser.choice, turn);
        }
        if is_docking {
            self.fill_idle_lanes(batch);
        }
    }

    /// Counts the solutions. Returns the lanes whose puzzle needs more.
    #[inline(always)]
    fn record(&mut self, solved: V, batch: &mut Batch) -> V {
        let mut unloaded = false;
        solved.filter(
            #[inline(always)]
            |lane| {
                let puzzle = self.puzzle[lane];
                let tally = &mut batch.tallies[puzzle];
                if let (Some(answers), 0) = (&mut batch.answers, tally.solutions) {
                    if !std::mem::replace(&mut unloaded, true) {
                        self.dock.unload(&self.planes);
                    }
                    answers[puzzle] = Answer::Unique(self.dock.grid(lane));
                }
                tally.solutions = batch.query.limit.min(tally.solutions + 1);
                tally.fruitless = 0;
                tally.solutions < batch.query.limit
            },
        )
    }

    #[inline(always)]
    fn give_up(&mut self, lanes: V, batch: &mut Batch) {
        if lanes.any() {
            lanes.lanes().for_each(|lane| batch.tallies[self.puzzle[lane]].gave_up = true);
            self.busy = self.busy & !lanes;
        }
    }

    /// Gives up the puzzles that are over budget, and only then charges the others for the last
    /// rounds. So a puzzle goes on for as long as it has a solution between any two polls.
    #[inline(always)]
    fn charge(&self, batch: &mut Batch) {
        for lane in self.busy.lanes() {
            let tally = &mut batch.tallies[self.puzzle[lane]];
            tally.gave_up |= tally.fruitless > batch.query.budget;
        }
        for lane in self.busy.lanes() {
            let tally = &mut batch.tallies[self.puzzle[lane]];
            tally.fruitless = tally.fruitless.saturating_add(ROUNDS_BETWEEN_POLLS);
        }
    }

    /// Frees the lanes whose puzzle has enough solutions, or was given up.
    #[inline(always)]
    fn free_needless_lanes(&mut self, batch: &Batch) {
        self.busy = self.busy.filter(
            #[inline(always)]
            |lane| {
                let tally = &batch.tallies[self.puzzle[lane]];
                tally.solutions < batch.query.limit && !tally.gave_up
            },
        );
    }
}
