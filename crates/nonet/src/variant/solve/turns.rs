//! The two stages take turns, and the first to finish has the answer.
//!
//! Turns are measured in work, not in time, so the result is the same on every machine.

use super::Stages;
use super::backtrack::Backtracker;
use super::learn::Learner;
use super::mask::Mask;
use super::model::Model;
use super::search::{Search, Tally};
use crate::stop::{Stop, Stopped, poll};

/// About a millisecond. The stop is asked after each.
const TURN: u64 = 50_000;
/// The learner keeps a clause for each solution, so it helps to count only so many.
const MOST_LEARNT_SOLUTIONS: u64 = 1000;

/// A backtracker for whichever size of grid.
pub(super) trait FirstStage: Search {
    fn start(&mut self, masks: &[Mask], limit: u64);
    /// What the start leaves before any guess.
    fn root(&self) -> &[Mask];
}

impl<const W: usize> FirstStage for Backtracker<'_, W> {
    fn start(&mut self, masks: &[Mask], limit: u64) {
        Backtracker::start(self, masks, limit)
    }
    fn root(&self) -> &[Mask] {
        Backtracker::root(self)
    }
}

pub(super) struct Turns<'a> {
    model: &'a Model,
    stages: Stages,
    backtracker: Box<dyn FirstStage + 'a>,
    /// The work of the learners that have ended.
    learnt: u64,
}

impl<'a> Turns<'a> {
    pub fn new(model: &'a Model, stages: Stages) -> Self {
        let backtracker: Box<dyn FirstStage> = match model.start.len() {
            ..=128 => Box::new(Backtracker::<2>::new(model)),
            129..=256 => Box::new(Backtracker::<4>::new(model)),
            _ => Box::new(Backtracker::<10>::new(model)),
        };
        Self { model, stages, backtracker, learnt: 0 }
    }

    pub fn work(&self) -> u64 {
        self.backtracker.work() + self.learnt
    }

    /// What these candidates leave before any guess. They must have a solution.
    pub fn narrowed(&mut self, masks: &[Mask]) -> &[Mask] {
        self.backtracker.start(masks, 0);
        self.backtracker.root()
    }

    /// Counts the solutions within these candidates, however long that takes.
    pub fn count(&mut self, masks: &[Mask], limit: u64, stop: Stop) -> Result<Tally, Stopped> {
        Ok(self.search(masks, limit, u64::MAX, stop)?.expect("the work has no end"))
    }

    /// The same, but `None` if the work reaches `until` first.
    pub fn search(
        &mut self,
        masks: &[Mask],
        limit: u64,
        until: u64,
        stop: Stop,
    ) -> Result<Option<Tally>, Stopped> {
        self.backtracker.start(masks, limit);
        let mut learner: Option<Learner> = None;
        let (start, head_start) = (self.backtracker.work(), 4_i64 as u64 * TURN);
        let share = (if self.model.size > 16 {
            2000
        } else if self.model.constraints.iter().any(|it| !it.is_implied) {
            20
        } else {
            100
        }) as u64;
        while self.work() < until {
            let learnt = learner.as_ref().map_or(0, Search::work);
            let guessed = self.backtracker.work() - start;
            let is_learning = match self.stages {
                Stages::Both => {
                    limit <= MOST_LEARNT_SOLUTIONS
                        && guessed > head_start
                        && learnt * 100 < (guessed - head_start) * share
                }
                Stages::Backtracking => false,
                Stages::Learning => true,
            };
            let stage: &mut dyn Search = if is_learning {
                let root =
                    if self.stages == Stages::Learning { masks } else { self.backtracker.root() };
                learner.get_or_insert_with(|| Learner::new(self.model, root, limit))
            } else {
                &mut *self.backtracker
            };
            let tally = stage.run(stage.work() + TURN).cloned();
            self.learnt += learner.as_ref().map_or(0, Search::work) - learnt;
            if tally.is_some() {
                return Ok(tally);
            }
            poll(stop)?;
        }
        Ok(None)
    }
}
