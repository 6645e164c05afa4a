//! The lanes tier: one puzzle per bit of a vector.
//!
//! Work goes in rounds. All lanes are swept a few times; then those that are stuck guess, those
//! that are dead backtrack, and those that have ended take the next puzzles. When no puzzle is
//! left, idle lanes take over untried branches from busy ones.

// The indices are the geometry of the grid, and plain loops unroll where iterators may not.
#![allow(clippy::needless_range_loop)]

mod choose;
mod dock;
mod planes;
mod set;
mod trails;
mod transpose;

use super::Answer;
use super::puzzle::Start;
use super::query::{Order, Query, Tally};
use super::simd::Vector;
use choose::Choices;
use dock::Dock;
use planes::Planes;
use set::LaneSet;
use trails::{MAX_LANES, Trails};

const SWEEPS_PER_ROUND: usize = 3;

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
    trails: Trails<V>,
    dock: Dock<V>,
    /// The index of each lane's puzzle in the batch.
    puzzle: [usize; MAX_LANES],
    next_puzzle: usize,
    /// The lanes that hold a puzzle.
    busy: V,
    /// The busy lanes that have a trail.
    searching: V,
    /// Lane-rounds lost since the last service.
    waited: usize,
}

/// The busy lanes that the sweeps can take no further.
#[derive(Clone, Copy)]
struct Stopped<V> {
    dead: V,
    solved: V,
    stuck: V,
}

impl<V: Vector> Lanes<V> {
    pub fn new() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    pub fn search(&mut self, mut batch: Batch) {
        V::enter(
            #[inline(always)]
            || {
                (self.next_puzzle, self.busy, self.searching) = (0, V::zero(), V::zero());
                loop {
                    let stopped = self.propagate();
                    self.control(stopped, &mut batch);
                    if self.next_puzzle == batch.tallies.len() && !self.busy.any() {
                        break;
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn propagate(&mut self) -> Stopped<V> {
        let (mut alive, mut complete, mut moving) = (self.busy, V::zero(), self.busy);
        for _ in 0..SWEEPS_PER_ROUND {
            if !moving.any() {
                break;
            }
            let verdict = self.planes.sweep();
            (alive, complete) = (alive & verdict.possible, verdict.complete);
            moving = alive & verdict.progress & !complete;
        }
        Stopped {
            dead: self.busy & !alive,
            solved: alive & complete,
            stuck: alive & !complete & !moving,
        }
    }

    /// Loading, unloading and beginning a trail each cost a pass over all planes, however few
    /// lanes need them. So those lanes wait until the wait has cost about as much.
    #[inline(always)]
    fn service_is_due(&mut self, waiting: V) -> bool {
        self.waited += waiting.count();
        let due = self.waited >= V::BITS / 4;
        if due {
            self.waited = 0;
        }
        due
    }

    #[inline(always)]
    fn control(&mut self, stopped: Stopped<V>, batch: &mut Batch) {
        let Stopped { dead, mut solved, mut stuck } = stopped;
        let unloading = if batch.answers.is_some() { solved } else { V::zero() };
        let beginning = stuck & !self.searching;
        let service = self.service_is_due(!self.busy | unloading | beginning);
        if !service {
            (solved, stuck) = (solved & !unloading, stuck & !beginning);
        } else if beginning.any() {
            self.trails.begin(&self.planes, beginning);
            self.searching = self.searching | beginning;
        }

        let mut ended = self.record(solved, batch);
        let mut restarted = (dead | solved) & self.searching & !ended;
        ended = ended | self.trails.backtrack(restarted) | (dead | solved) & !self.searching;
        if stuck.any() {
            ended = ended | self.guess(stuck, batch);
        }
        (self.busy, self.searching) = (self.busy & !ended, self.searching & !ended);

        if service && self.next_puzzle < batch.tallies.len() {
            self.refill(batch);
        } else if service && batch.query.order == Order::Any {
            restarted = restarted | self.share(batch);
        }
        if ((restarted | stuck) & self.searching).any() {
            self.trails.apply(&mut self.planes, self.searching, restarted & self.searching);
        }
    }

    /// Counts the solutions. Returns the lanes whose puzzle needs no more.
    #[inline(always)]
    fn record(&mut self, solved: V, batch: &mut Batch) -> V {
        let mut ended = V::zero();
        let mut unloaded = false;
        for lane in solved.lanes() {
            let puzzle = self.puzzle[lane];
            let tally = &mut batch.tallies[puzzle];
            if let (0, Some(answers)) = (tally.solutions, &mut batch.answers) {
                if !std::mem::replace(&mut unloaded, true) {
                    self.dock.unload(&self.planes);
                }
                answers[puzzle] = Answer::Unique(self.dock.solution(lane));
            }
            tally.solutions = batch.query.limit.min(tally.solutions + 1);
            tally.fruitless = 0;
            if tally.solutions == batch.query.limit {
                ended.toggle(lane);
            }
        }
        ended
    }

    /// Makes a guess in each stuck lane. Returns the lanes that end instead.
    #[inline(always)]
    fn guess(&mut self, stuck: V, batch: &mut Batch) -> V {
        let mut ended = V::zero();
        self.choices.update(&self.planes, batch.query.order);
        for lane in stuck.lanes() {
            let tally = &mut batch.tallies[self.puzzle[lane]];
            let (cell, digits) = self.choices.get(lane);
            if tally.solutions == batch.query.limit || tally.gave_up {
                ended.toggle(lane);
            } else if tally.fruitless < batch.query.budget
                && digits != 0
                && self.trails.guess(lane, cell, digits)
            {
                tally.fruitless += 1;
            } else {
                tally.gave_up = true;
                ended.toggle(lane);
            }
        }
        ended
    }

    /// Gives the idle lanes the next puzzles.
    #[inline(always)]
    fn refill(&mut self, batch: &Batch) {
        let mut fresh = !self.busy;
        for lane in fresh.lanes() {
            if self.next_puzzle == batch.tallies.len() {
                fresh.toggle(lane);
                continue;
            }
            self.puzzle[lane] = self.next_puzzle;
            self.dock.stage(lane, (batch.puzzle)(self.next_puzzle));
            self.next_puzzle += 1;
        }
        self.dock.load(&mut self.planes, fresh);
        self.busy = self.busy | fresh;
    }

    /// Gives idle lanes an untried branch each of a searching lane. Returns those that took one.
    #[inline(always)]
    fn share(&mut self, batch: &Batch) -> V {
        let mut takers = V::zero();
        let mut idle = (!self.busy).lanes();
        let mut gifts = Vec::new();
        for donor in self.searching.lanes() {
            let Some(depth) = self.trails.spare_branch(donor) else { continue };
            let Some(taker) = idle.next() else { break };
            self.puzzle[taker] = self.puzzle[donor];
            self.dock.stage(taker, (batch.puzzle)(self.puzzle[donor]));
            takers.toggle(taker);
            gifts.push((donor, depth, taker));
        }
        if takers.any() {
            self.dock.load(&mut self.planes, takers);
            self.trails.begin(&self.planes, takers);
            for (donor, depth, taker) in gifts {
                self.trails.hand_over(donor, depth, taker);
            }
            (self.busy, self.searching) = (self.busy | takers, self.searching | takers);
        }
        takers
    }
}
