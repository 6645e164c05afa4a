//! Choosing givens that make a puzzle of the grade.
//!
//! Orbits are given until the techniques fill the grid, and then each is dropped if they can do
//! without it. The trials go by halves, so that they share most of their deductions.

use super::judge::{Judge, Verdict};
use super::request::Plan;
use super::rivals::Rivals;
use crate::random::Random;
use crate::rate::Grade;
use crate::stop::{Stop, Stopped, poll};
use crate::variant::rule::{Rule, Spot};

/// How many sets of givens are tried on one full grid.
const TRIES: usize = 12;

type Orbit<'a> = &'a [Spot];

pub(super) struct Dig<'a> {
    plan: &'a Plan,
    judge: &'a mut Judge,
    solution: &'a [u8],
    /// The orbits that may be given, in the order of choice. The first `unmarked` have no clue on
    /// them: a given under a line or a dot takes its work away.
    orbits: Vec<Orbit<'a>>,
    unmarked: usize,
    kept: Vec<Orbit<'a>>,
}

impl<'a> Dig<'a> {
    /// No given may spoil a rival, or hide a mark of parity.
    pub fn new(plan: &'a Plan, judge: &'a mut Judge, solution: &'a [u8], rivals: &Rivals) -> Self {
        let (mut is_marked, mut is_barred) = ([false; 256], [false; 256]);
        for rule in judge.rules().extra() {
            match *rule {
                Rule::Even(cell) | Rule::Odd(cell) => is_barred[cell] = true,
                Rule::ExtraRegion(_) => {}
                _ => rule.named_cells().into_iter().for_each(|cell| is_marked[cell] = true),
            }
        }
        let may_be_given = |&cell: &Spot| !is_barred[cell] && rivals.agree(cell, solution[cell]);
        let mut orbits: Vec<Orbit> = plan.orbits.iter().map(Vec::as_slice).collect();
        orbits.retain(|orbit| orbit.iter().all(may_be_given));
        let has_marks = |orbit: &Orbit| orbit.iter().any(|&cell| is_marked[cell]);
        orbits.sort_by_key(has_marks);
        let unmarked = orbits.partition_point(|orbit| !has_marks(orbit));
        Self { plan, judge, solution, kept: Vec::with_capacity(orbits.len()), orbits, unmarked }
    }

    /// Givens of the grade, and no fewer than `floor` if there is room, if they are found soon.
    pub fn run(
        mut self,
        floor: usize,
        random: &mut Random,
        stop: Stop,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        for _ in 0..TRIES {
            poll(stop)?;
            let (unmarked, marked) = self.orbits.split_at_mut(self.unmarked);
            random.shuffle(unmarked);
            random.shuffle(marked);
            let Some(enough) = self.enough() else { break };
            self.kept.clear();
            self.judge.deducer.clear();
            self.keep_needed(&enough, stop)?;
            let mut givens = self.givens(floor);
            if self.judge.verdict(&givens) == Verdict::Right || self.deepen(&mut givens, stop)? {
                return Ok(Some(givens));
            } else if self.kept.is_empty() {
                break;
            }
        }
        Ok(None)
    }

    /// Orbits with which the techniques fill the grid, the last chosen first.
    fn enough(&mut self) -> Option<Vec<Orbit<'a>>> {
        let (reach, mut chosen) = (self.judge.reach(), Vec::with_capacity(self.orbits.len()));
        self.judge.deducer.clear();
        for index in 0..self.orbits.len() {
            let orbit = self.orbits[index];
            if !self.judge.deducer.has_filled(orbit) {
                chosen.push(orbit);
                self.give(orbit);
                self.judge.deducer.skims(reach);
            }
        }
        chosen.reverse();
        self.judge.deducer.fills(reach, &[]).then_some(chosen)
    }

    /// Keeps those of the orbits that are needed beside what the deducer has, trying each in turn.
    fn keep_needed(&mut self, orbits: &[Orbit<'a>], stop: Stop) -> Result<(), Stopped> {
        let reach = self.judge.reach();
        if let [orbit] = *orbits {
            self.kept.extend((!self.judge.deducer.soon_fills(reach, orbit)).then_some(orbit));
        } else if !orbits.is_empty() && !self.judge.deducer.skims(reach) {
            if orbits.len() > 8 {
                poll(stop)?;
            }
            let ((first, second), before) = (orbits.split_at(orbits.len() / 2), self.kept.len());
            self.judge.deducer.save();
            second.iter().for_each(|orbit| self.give(orbit));
            self.keep_needed(first, stop)?;
            self.judge.deducer.restore();
            (before..self.kept.len()).for_each(|index| self.give(self.kept[index]));
            self.keep_needed(second, stop)?;
        }
        Ok(())
    }

    fn give(&mut self, orbit: Orbit) {
        orbit.iter().for_each(|&cell| self.judge.deducer.give(cell, self.solution[cell]));
    }

    /// Those that are kept, and others up to the floor.
    fn givens(&self, floor: usize) -> Vec<u8> {
        let (mut givens, mut count) = (vec![0; self.solution.len()], 0);
        for (index, orbit) in self.kept.iter().chain(&self.orbits[..self.unmarked]).enumerate() {
            if index >= self.kept.len() && count >= floor {
                break;
            } else if givens[orbit[0]] == 0 {
                orbit.iter().for_each(|&cell| givens[cell] = self.solution[cell]);
                count += orbit.len();
            }
        }
        givens
    }

    /// Drops more, for the grades beyond the quick techniques. Returns whether that is met.
    fn deepen(&mut self, givens: &mut [u8], stop: Stop) -> Result<bool, Stopped> {
        let Some(wanted) = self.plan.grade.filter(|&it| it > Grade::Hard) else { return Ok(false) };
        for orbit in &self.kept {
            poll(stop)?;
            orbit.iter().for_each(|&cell| givens[cell] = 0);
            if self.judge.verdict(givens) != Verdict::Stuck {
                continue;
            }
            match self.judge.grade(givens, stop)? {
                Some(grade) if grade == wanted => return Ok(true),
                Some(grade) if grade < wanted => {}
                _ => orbit.iter().for_each(|&cell| givens[cell] = self.solution[cell]),
            }
        }
        Ok(false)
    }
}
