//! Digging givens until a puzzle has its grade.

use super::judge::Judge;
use super::request::Plan;
use super::rivals::Rivals;
use crate::random::Random;
use crate::rate::Grade;
use crate::stop::{Stop, Stopped, poll};
use crate::variant::rule::{Rule, Spot};

/// How often a puzzle that is too easy gets some givens back and is dug again.
const WALKS: usize = 12;
/// How many orbits it gets back.
const RESTORED: usize = 2;

pub(super) struct Dig<'a> {
    plan: &'a Plan,
    judge: &'a mut Judge,
    solution: &'a [u8],
    givens: Vec<u8>,
    /// The orbits that are given, and those that could be.
    kept: Vec<&'a [Spot]>,
    dug: Vec<&'a [Spot]>,
}

impl<'a> Dig<'a> {
    /// Starts with every given that spoils no rival, and hides no mark of parity.
    pub fn new(plan: &'a Plan, judge: &'a mut Judge, solution: &'a [u8], rivals: &Rivals) -> Self {
        let mut givens = solution.to_vec();
        for rule in judge.rules.extra() {
            if let Rule::Even(cell) | Rule::Odd(cell) = *rule {
                givens[cell] = 0;
            }
        }
        let mut kept = Vec::with_capacity(plan.orbits.len());
        for orbit in &plan.orbits {
            if orbit.iter().all(|&cell| givens[cell] != 0 && rivals.agree(cell, givens[cell])) {
                kept.push(&orbit[..]);
            } else {
                orbit.iter().for_each(|&cell| givens[cell] = 0);
            }
        }
        Self { plan, judge, solution, givens, kept, dug: Vec::with_capacity(plan.orbits.len()) }
    }

    /// Givens of the grade, and no fewer than `floor`, if they are found soon.
    pub fn run(
        mut self,
        floor: usize,
        random: &mut Random,
        stop: Stop,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        if self.givens.contains(&0) && !self.judge.is_within_reach(&self.givens, &[]) {
            return Ok(None);
        }
        self.order(random);
        for _ in 0..WALKS {
            self.dig(floor, stop)?;
            if self.judge.is_hard_enough(&self.givens) || self.dig_deeper(stop)? {
                return Ok(Some(self.givens));
            }
            if self.kept.is_empty() {
                break;
            }
            random.shuffle(&mut self.kept);
            for _ in 0..RESTORED.min(self.dug.len()) {
                let orbit = self.dug.swap_remove(random.below(self.dug.len()));
                self.restore(orbit);
                self.kept.push(orbit);
            }
        }
        Ok(None)
    }

    /// Cells under lines and dots go first: a given there takes the clue's work away.
    fn order(&mut self, random: &mut Random) {
        random.shuffle(&mut self.kept);
        let rules = self.judge.rules.extra().iter();
        let clues = rules.filter(|rule| !matches!(rule, Rule::ExtraRegion(_)));
        let marked: Vec<_> = clues.flat_map(Rule::named_cells).collect();
        if !marked.is_empty() {
            self.kept.sort_by_cached_key(|orbit| !orbit.iter().all(|cell| marked.contains(cell)));
        }
    }

    /// Removes, in order, each orbit that the quick techniques can do without.
    fn dig(&mut self, floor: usize, stop: Stop) -> Result<(), Stopped> {
        let mut count = self.kept.iter().map(|orbit| orbit.len()).sum::<usize>();
        for orbit in std::mem::take(&mut self.kept) {
            poll(stop)?;
            self.remove(orbit);
            if count >= floor + orbit.len() && self.judge.is_within_reach(&self.givens, orbit) {
                count -= orbit.len();
                self.dug.push(orbit);
            } else {
                self.restore(orbit);
                self.kept.push(orbit);
            }
        }
        Ok(())
    }

    /// For the grades that are out of the quick techniques' reach. Returns whether one is met.
    fn dig_deeper(&mut self, stop: Stop) -> Result<bool, Stopped> {
        let Some(wanted) = self.plan.grade.filter(|&it| it > Grade::Hard) else { return Ok(false) };
        let before = self.givens.clone();
        for index in 0..self.kept.len() {
            poll(stop)?;
            let orbit = self.kept[index];
            self.remove(orbit);
            self.judge.is_within_reach(&self.givens, &[]);
            match self.judge.grade(&self.givens, stop)? {
                Some(grade) if grade == wanted => return Ok(true),
                Some(grade) if grade < wanted => {}
                _ => self.restore(orbit),
            }
        }
        self.givens = before;
        Ok(false)
    }

    fn remove(&mut self, orbit: &[Spot]) {
        orbit.iter().for_each(|&cell| self.givens[cell] = 0);
    }

    fn restore(&mut self, orbit: &[Spot]) {
        orbit.iter().for_each(|&cell| self.givens[cell] = self.solution[cell]);
    }
}
