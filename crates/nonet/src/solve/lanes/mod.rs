//! The lanes tier: one puzzle per bit of a vector.
//!
//! Work goes in rounds. All lanes are swept a few times; then those that are stuck guess, those
//! that are dead backtrack, and those that have ended take the next puzzles. When no puzzle is
//! left, idle lanes take over untried branches from busy ones.

// The indices are the geometry of the grid, and plain loops unroll where iterators may not.
#![allow(clippy::needless_range_loop)]

mod choose;
mod dock;
mod history;
mod marks;
mod planes;
mod set;
mod stacks;
mod transpose;
mod value;

use std::ops::ControlFlow;

use super::Answer;
use super::puzzle::Start;
use super::query::{Query, SearchOrder, Tally};
use super::simd::Vector;
use crate::grid::Grid;
use crate::stop::{Stop, Stopped, poll};
use choose::Choices;
use dock::Dock;
use history::{History, Turn};
use marks::Marks;
use planes::Planes;
use set::{LaneSet, MAX_LANES};
use stacks::{Move, Stacks};

/// A round ends after this many sweeps, or once two thirds of the busy lanes have stopped.
const MOST_SWEEPS: usize = 4;
/// About a millisecond.
const ROUNDS_BETWEEN_POLLS: usize = 256;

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
    choices: Choices<V>,
    history: History<V>,
    dock: Dock<V>,
    marks: Marks<V>,
    stacks: Stacks,
    /// The index of each lane's puzzle in the batch.
    puzzle: [usize; MAX_LANES],
    next_puzzle: usize,
    /// The lanes that hold a puzzle.
    busy: V,
    /// Lane-rounds lost since the dock was last used.
    waited: usize,
}

/// The busy lanes that the sweeps can take no further.
#[derive(Clone, Copy)]
struct AtRest<V> {
    dead: V,
    solved: V,
    stuck: V,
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
                    let at_rest = self.propagate();
                    self.control(at_rest, batch);
                }
                ControlFlow::Continue(())
            },
        )
    }

    #[inline(always)]
    fn propagate(&mut self) -> AtRest<V> {
        let (mut alive, mut complete, mut moving) = (self.busy, V::zero(), self.busy);
        for _ in 0..MOST_SWEEPS {
            if moving.count() * 3 <= self.busy.count() {
                break;
            }
            let found = self.planes.sweep();
            (alive, complete) = (alive & found.possible, found.complete);
            moving = alive & found.progress & !complete;
        }
        AtRest {
            dead: self.busy & !alive,
            solved: alive & complete,
            stuck: alive & !complete & !moving,
        }
    }

    /// Using the dock costs the same however few lanes need it. So those wait until the wait
    /// has cost about as much.
    #[inline(always)]
    fn dock_is_due(&mut self, waiting: V) -> bool {
        self.waited += waiting.count();
        let due = self.waited >= V::BITS / 4;
        if due {
            self.waited = 0;
        }
        due
    }

    #[inline(always)]
    fn control(&mut self, at_rest: AtRest<V>, batch: &mut Batch) {
        let AtRest { dead, mut solved, stuck } = at_rest;

        let unloading = if batch.answers.is_some() { solved } else { V::zero() };
        let docking = self.dock_is_due(!self.busy | unloading);
        if !docking {
            solved = solved & !unloading;
        }

        let unfinished = dead | self.record(solved, batch);
        let shared = if docking
            && self.next_puzzle == batch.tallies.len()
            && batch.query.order == SearchOrder::Any
        {
            self.share(self.busy & !(dead | solved), batch)
        } else {
            V::zero()
        };
        let backtracking = self.backtrack(unfinished);
        let guessing = if stuck.any() { self.guess(stuck, batch) } else { stuck };
        self.busy = self.busy & !(dead | solved | stuck) | backtracking | guessing;
        let fresh = if docking && self.next_puzzle < batch.tallies.len() {
            self.refill(batch)
        } else {
            shared
        };
        self.busy = self.busy | fresh;

        let turn = Turn { guessing, backtracking, fresh };
        if fresh.any() {
            self.dock.transpose();
            self.history.take_turn::<true>(&mut self.planes, &self.dock, turn);
        } else if (guessing | backtracking).any() {
            self.history.take_turn::<false>(&mut self.planes, &self.dock, turn);
        }
        self.marks.restore(&mut self.planes, fresh, fresh | backtracking);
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

    /// Moves each lane to its next untried branch. Returns those that have one.
    #[inline(always)]
    fn backtrack(&mut self, lanes: V) -> V {
        lanes.filter(
            #[inline(always)]
            |lane| {
                self.stacks.backtrack(lane).map(|next| self.history.set_move(lane, next)).is_some()
            },
        )
    }

    /// Makes a guess in each stuck lane, unless its puzzle has ended. Returns those that guess.
    #[inline(always)]
    fn guess(&mut self, stuck: V, batch: &mut Batch) -> V {
        self.choices.update(&self.planes, batch.query.order);
        let Query { limit, budget, .. } = batch.query;
        stuck.filter(
            #[inline(always)]
            |lane| {
                let tally = &mut batch.tallies[self.puzzle[lane]];
                if tally.solutions == limit || tally.gave_up {
                    return false;
                }
                tally.fruitless += 1;
                match self.stacks.guess(lane, self.choices.get(lane)) {
                    Some(first) if tally.fruitless <= budget => self.history.set_move(lane, first),
                    _ => tally.gave_up = true,
                }
                !tally.gave_up
            },
        )
    }

    /// Gives the idle lanes the next puzzles. Returns those that took one.
    #[inline(always)]
    fn refill(&mut self, batch: &Batch) -> V {
        (!self.busy).filter(
            #[inline(always)]
            |lane| {
                let is_left = self.next_puzzle < batch.tallies.len();
                if is_left {
                    let givens = self.assign(lane, self.next_puzzle, batch);
                    self.dock.set_grid(lane, givens);
                    self.next_puzzle += 1;
                }
                is_left
            },
        )
    }

    /// Starts a lane on a puzzle. Returns the givens, which are yet to be put in the dock.
    #[inline(always)]
    fn assign<'p>(&mut self, lane: usize, puzzle: usize, batch: &Batch<'_, 'p>) -> &'p Grid {
        self.puzzle[lane] = puzzle;
        self.stacks.clear(lane);
        match (batch.puzzle)(puzzle) {
            Start::Givens(givens) => givens,
            start => {
                self.marks.stage(lane, &start.candidates());
                &Grid::EMPTY
            }
        }
    }

    /// Gives idle lanes an untried branch each of one of the donors. Returns those that took one.
    #[inline(always)]
    fn share(&mut self, donors: V, batch: &Batch) -> V {
        let mut gifts: Vec<(usize, Move)> = Vec::new();
        let offers = donors.lanes().filter_map(|donor| Some((donor, self.stacks.give(donor)?)));
        gifts.extend(offers.take((!self.busy).count()));
        if gifts.is_empty() {
            return V::zero();
        }
        for &(donor, gift) in &gifts {
            self.history.set_move(donor, gift);
        }
        self.history.recall(&mut self.dock);
        let mut takers = V::zero();
        for ((donor, gift), taker) in gifts.into_iter().zip((!self.busy).lanes()) {
            let mut start = self.dock.grid(donor);
            start.set(gift.cell(), gift.digit());
            self.assign(taker, self.puzzle[donor], batch);
            self.dock.set_grid(taker, &start);
            takers.toggle(taker);
        }
        takers
    }
}
