//! Puzzles that stall the single tier. Some are hard, and need the speed of the lanes; others hide
//! a small contradiction, and need the learning tier. Nothing tells them apart beforehand, so the
//! two take turns, and the first to end gives the answer.

use std::cell::RefCell;

use super::learning::{Listing, Lowering};
use super::puzzle::Start;
use super::query::{Found, Query, SearchOrder};
use super::{Answer, Solver};
use crate::grid::{Cell, DigitSet, Grid};
use crate::stop::{Stop, Stopped, poll};

/// The learner's turns shrink by a part in this many, since it wins early or seldom.
const SHRINKING: u64 = 8;
/// The first is this many times the last.
const HEAD_START: u64 = 16;

impl Solver {
    /// Up to `limit` solutions, which must be few.
    pub(super) fn race_for_solutions(
        &mut self,
        start: Start,
        limit: u64,
        stop: Stop,
    ) -> Result<Found, Stopped> {
        let mut listing = Listing::new(&start.candidates(), limit);
        let turn = self.policy.learner_turn;
        race(turn, |work| listing.resume(work), |stop| self.in_all_lanes(start, limit, stop), stop)
    }

    /// The smallest solution, given any.
    pub(super) fn race_for_smallest(
        &mut self,
        start: Start,
        witness: Grid,
        stop: Stop,
    ) -> Result<Grid, Stopped> {
        let mut lowering = Lowering::new(&start.candidates(), witness);
        let turn = self.policy.learner_turn;
        race(turn, |work| lowering.resume(work), |stop| self.lower(start, witness, stop), stop)
    }

    /// `None` if the lanes cannot hold its guesses.
    fn in_all_lanes(
        &mut self,
        start: Start,
        limit: u64,
        stop: Stop,
    ) -> Result<Option<Found>, Stopped> {
        let query = Query { limit, order: SearchOrder::Any, budget: self.policy.racing_budget };
        let mut answer = [Answer::None];
        let tally = self.spread(start, query, Some(&mut answer), stop)?;
        let found = Found { solutions: tally.solutions, first: answer[0].solution().copied() };
        Ok((!tally.gave_up).then_some(found))
    }

    /// Asks, cell by cell, for a solution with a lower digit there than the last one's.
    fn lower(
        &mut self,
        start: Start,
        mut witness: Grid,
        stop: Stop,
    ) -> Result<Option<Grid>, Stopped> {
        let mut rest = start.candidates().into_owned();
        for cell in Cell::all() {
            while let Some(digit) = witness.get(cell) {
                let mut part = rest.clone();
                part[cell] &= DigitSet::from_bits((1 << digit.index()) - 1);
                let part = Start::Candidates(&part);
                let tally = self.alone(part, 1, SearchOrder::Any, Some(&mut witness));
                let mut is_lowered = tally.solutions > 0;
                if tally.gave_up {
                    let Some(found) = self.in_all_lanes(part, 1, stop)? else { return Ok(None) };
                    (is_lowered, witness) = (found.solutions > 0, found.first.unwrap_or(witness));
                }
                if !is_lowered {
                    rest.place(cell, digit);
                    break;
                }
            }
        }
        Ok(Some(witness))
    }
}

/// The learning side of a race.
struct Turns<T, F> {
    /// Does this much more work, and returns the answer if it has one.
    learn: F,
    next_turn: u64,
    last_turn: u64,
    answer: Option<T>,
}

impl<T, F: FnMut(u64) -> Option<T>> Turns<T, F> {
    /// Returns whether it has the answer.
    fn take_one(&mut self) -> bool {
        if self.answer.is_none() {
            self.answer = (self.learn)(self.next_turn);
            self.next_turn = self.last_turn.max(self.next_turn - self.next_turn / SHRINKING);
        }
        self.answer.is_some()
    }
}

/// Gives `learn` a turn at the start, and then whenever `backtrack` asks whether to stop. If that
/// gives up, with `None`, the learner goes on alone.
fn race<T>(
    last_turn: u64,
    learn: impl FnMut(u64) -> Option<T>,
    backtrack: impl FnOnce(Stop) -> Result<Option<T>, Stopped>,
    stop: Stop,
) -> Result<T, Stopped> {
    let turns =
        RefCell::new(Turns { learn, next_turn: last_turn * HEAD_START, last_turn, answer: None });
    let has_learnt = || turns.borrow_mut().take_one();
    poll(stop)?;
    if !has_learnt() {
        match backtrack(&|| stop() || has_learnt()) {
            Ok(Some(answer)) => return Ok(answer),
            Err(Stopped) if turns.borrow().answer.is_none() => return Err(Stopped),
            _ => {}
        }
    }
    let mut turns = turns.into_inner();
    loop {
        if let Some(answer) = turns.answer.take() {
            return Ok(answer);
        }
        poll(stop)?;
        turns.take_one();
    }
}
