//! Whether a puzzle's rating lies in a range, with as little of the rater's work as will show it.
//!
//! The shortcuts rest on one fact. A step that can be taken at some position can be taken, or is
//! needless, at any position with fewer candidates. So if some techniques finish a puzzle in any
//! order, the rater needs none harder, whatever it does on the way.

use std::ops::RangeInclusive;

use super::givens::Givens;
use crate::explain::State;
use crate::explain::forcing::linear;
use crate::grid::{Candidates, Cell, CellSet, Grid, Position};
use crate::rate::{Grade, Limits, Outcome, Rater, Rating};
use crate::solve::Solver;
use crate::stop::Stop;

/// In tenths, the price of the simplest step past hidden singles, and past locked candidates.
const LOWEST_MEDIUM: u8 = 17;
const LOWEST_HARD: u8 = 30;

pub(super) struct Gauge {
    /// The range, in tenths.
    lowest: u8,
    highest: u8,
    /// Whether it may pass over the medium puzzles that need a hidden pair or triple. They are one
    /// in twenty, and only the rater can tell them from hard ones.
    may_skip_direct_subsets: bool,
    rater: Rater,
    chains: linear::Workspace,
}

fn top(grade: Grade) -> u8 {
    grade.ratings().end().tenths()
}

impl Gauge {
    /// `is_all` says that the request asks nothing else of the puzzle's steps.
    pub fn new(wanted: &RangeInclusive<Rating>, is_all: bool) -> Self {
        Self {
            lowest: wanted.start().tenths(),
            highest: wanted.end().tenths(),
            may_skip_direct_subsets: is_all && *wanted == Grade::Medium.ratings(),
            rater: Rater::new(),
            chains: linear::Workspace::default(),
        }
    }

    /// About how many tenths the rating is above the range, or below it. It is 0 only within it.
    pub fn tenths_off(&mut self, puzzle: &Grid, solver: &mut Solver, stop: Stop) -> i16 {
        let stuck = if self.highest > top(Grade::Easy) { solver.stuck(puzzle) } else { None };
        match stuck {
            None => self.unless_stuck(puzzle, stop),
            Some(stuck) => self.if_stuck(puzzle, stuck, solver, stop),
        }
    }

    /// For a puzzle that singles and locked candidates finish, or any if an easy one is wanted.
    fn unless_stuck(&mut self, puzzle: &Grid, stop: Stop) -> i16 {
        let [easy, medium] = [Grade::Easy, Grade::Medium].map(top);
        if self.lowest > medium {
            return self.short_of(medium);
        }
        let filled = Givens::new(puzzle).with_hidden_singles();
        match filled.filled() == CellSet::ALL {
            true if self.lowest > easy => self.short_of(easy),
            true if self.lowest == 0 && self.highest >= easy => 0,
            false if self.highest <= easy => i16::from(LOWEST_MEDIUM - self.highest),
            false if self.lowest <= LOWEST_MEDIUM && self.highest >= medium => 0,
            _ => self.rated(&(*puzzle).into(), self.highest, stop),
        }
    }

    fn if_stuck(
        &mut self,
        puzzle: &Grid,
        stuck: Candidates,
        solver: &mut Solver,
        stop: Stop,
    ) -> i16 {
        let [hard, expert] = [Grade::Hard, Grade::Expert].map(top);
        if self.may_skip_direct_subsets {
            return i16::from(LOWEST_HARD - self.highest);
        }
        // Most are too hard, and that shows sooner from where the solver's reasoning ends.
        if self.highest <= hard
            && let off @ 1.. = self.rated(&settled(stuck.clone()), self.highest, stop)
        {
            return off;
        }
        if self.lowest > expert && self.chains_finish(stuck.clone(), solver) {
            return self.short_of(expert);
        }
        // The rater takes hidden singles first, so its harder steps are the same after them.
        let start =
            Position::from(*puzzle).with_entries(&Givens::new(puzzle).with_hidden_singles());
        if self.highest >= expert && self.lowest <= hard + 1 && !self.is_open() {
            let off = self.rated(&start, self.lowest.saturating_sub(1), stop);
            if off != 0 || self.chains_finish(stuck, solver) {
                return off;
            }
        }
        self.rated(&start, self.highest, stop)
    }

    /// Further than a puzzle that is a little too hard, whose neighbours are likelier to do.
    fn short_of(&self, at_most: u8) -> i16 {
        -i16::from(self.lowest - at_most + 1)
    }

    fn is_open(&self) -> bool {
        self.highest >= top(Grade::Extreme)
    }

    /// How far off the range the rater finds the position, if it stops at the first step past `max`.
    fn rated(&mut self, position: &Position, max: u8, stop: Stop) -> i16 {
        // With no upper end, it is enough to get past the lower.
        let max = if self.is_open() { self.lowest.saturating_sub(1) } else { max };
        let limits = Limits { max: Some(Rating::from_tenths(max)), gives_up: Some(stop) };
        let tenths = match self.rater.rate_unique(position, limits) {
            Outcome::Rated(rated) => rated.rating.tenths(),
            Outcome::AtLeast(bound) if bound.tenths() > max => bound.tenths(),
            _ => return -i16::from(u8::MAX),
        };
        i16::from(tenths) - i16::from(tenths.clamp(self.lowest, self.highest))
    }

    /// Whether singles, locked candidates and expert chains finish it. It takes all the chains at
    /// once, where the rater searches anew for the best one at each step.
    fn chains_finish(&mut self, mut stuck: Candidates, solver: &mut Solver) -> bool {
        loop {
            let state = State::new(&settled(stuck.clone()));
            let refuted = linear::refuted_by_short(&state, &mut self.chains);
            if refuted.is_empty() {
                return false;
            }
            for fact in refuted {
                stuck[fact.candidate.cell] -= fact.opposite().removes(&state);
            }
            let Some(further) = solver.stuck(&stuck) else { return true };
            stuck = further;
        }
    }
}

/// The position in which each cell with one candidate is filled.
pub(super) fn settled(candidates: Candidates) -> Position {
    Position::from(sole_digits(&candidates)).with_marks(candidates)
}

/// The digits of the cells that have one candidate.
pub(super) fn sole_digits(candidates: &Candidates) -> Grid {
    let mut digits = Grid::EMPTY;
    Cell::all().for_each(|cell| digits.set(cell, candidates[cell].single()));
    digits
}

impl std::fmt::Debug for Gauge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Gauge").finish_non_exhaustive()
    }
}
