//! Conflict-driven clause learning.
//!
//! A puzzle can hide a small contradiction that a backtracker meets again under each of millions
//! of unrelated guesses. This search learns a clause from every contradiction, so it meets each
//! once. It knows no Sudoku: a [`Theory`] supplies the rules that are too many to list as clauses.

mod activity;
mod analysis;
mod clauses;
mod literal;
mod trail;

pub(crate) use literal::Literal;
pub(crate) use trail::{Conflict, Reason, Trail};

use activity::Activity;
use analysis::Mark;
use clauses::Clauses;

/// How many clauses that may be forgotten are kept: at first, more after each thinning, and at last.
const FIRST_MOST_PASSING: usize = 1500;
const MORE_PASSING: usize = 200;
const LAST_MOST_PASSING: usize = 100_000;

/// How soon the search turns elsewhere. Short searches do best with a quick pace.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// Conflicts in the shortest run between restarts.
    pub restart_unit: u32,
    /// How much more each conflict counts than the one before.
    pub activity_growth: f32,
}

pub(crate) trait Theory {
    /// Draws the cheap consequences of a literal that has become true.
    fn assume(&mut self, literal: Literal, trail: &mut Trail) -> Result<(), Conflict>;

    /// Takes back a literal that it was given.
    fn retract(&mut self, _literal: Literal) {}

    /// Draws costlier consequences, once the cheap ones have run out. It may stop at the first.
    fn settle(&mut self, _trail: &mut Trail) -> Result<(), Conflict> {
        Ok(())
    }

    /// Appends the true literals behind a reason of its own. They were true before `implied`.
    fn explain(&mut self, _implied: Option<Literal>, _: Reason, _: &Trail, _: &mut Vec<Literal>) {}

    /// What it has done besides hearing of literals, in the units of [`Sat::work`].
    fn work(&self) -> u64 {
        0
    }
}

pub(crate) struct Sat<T> {
    theory: T,
    trail: Trail,
    /// How many literals of the trail the theory and the clauses have seen.
    propagated: usize,
    clauses: Clauses,
    activity: Activity,
    pace: Pace,
    is_refuted: bool,
    /// Which run between restarts this is, from 1, and its conflicts so far.
    run: u32,
    conflicts: u32,
    most_passing: usize,
    steps: u64,
    // The memory of the analysis.
    causes: Vec<Literal>,
    marks: Vec<Mark>,
    marked: Vec<usize>,
}

impl<T: Theory> Sat<T> {
    /// Of the variables below `variables`, only those that are `used` get values.
    pub fn new(theory: T, variables: usize, used: impl Iterator<Item = usize>, pace: Pace) -> Self {
        let mut activity = Activity::new(variables);
        used.for_each(|variable| activity.offer(variable));
        Self {
            theory,
            trail: Trail::new(variables),
            propagated: 0,
            clauses: Clauses::new(variables),
            activity,
            pace,
            is_refuted: false,
            run: 1,
            conflicts: 0,
            most_passing: FIRST_MOST_PASSING,
            steps: 0,
            causes: Vec::new(),
            marks: vec![Mark::Unseen; variables],
            marked: Vec::new(),
        }
    }

    pub fn theory(&self) -> &T {
        &self.theory
    }

    /// Whether the literal holds in the model that was just found.
    pub fn is_true(&self, literal: Literal) -> bool {
        self.trail.is_true(literal)
    }

    /// Roughly proportional to the time spent so far, and the same on every machine.
    pub fn work(&self) -> u64 {
        self.steps + self.clauses.visits / 2 + self.theory.work()
    }

    /// Requires one of the literals from now on.
    pub fn require(&mut self, clause: &[Literal]) {
        self.undo_to(0);
        if clause.iter().any(|&literal| self.is_true(literal)) {
            return;
        }
        let open: Vec<_> = clause.iter().copied().filter(|&it| !self.is_true(!it)).collect();
        match open[..] {
            [] => self.is_refuted = true,
            [only] => self.trail.assign(only, Reason::Chosen),
            _ => drop(self.clauses.add(&open, 0)),
        }
    }

    /// Rules out the model just found.
    pub fn forbid_model(&mut self) {
        let other: Vec<_> = self.trail.choices.iter().map(|&at| !self.trail.literals[at]).collect();
        self.require(&other);
    }

    /// Readies it for a new question.
    pub fn start_over(&mut self) {
        self.undo_to(0);
        (self.run, self.conflicts) = (1, 0);
    }

    /// Goes on looking for a model in which `assumption` holds, if one is given. `None` if the
    /// [work](Self::work) reaches `until` first.
    pub fn search(&mut self, assumption: Option<Literal>, until: u64) -> Option<bool> {
        while !self.is_refuted {
            if self.work() >= until {
                return None;
            } else if let Err(conflict) = self.propagate() {
                self.learn_from(conflict);
            } else if self.conflicts >= self.pace.restart_unit * luby(self.run) {
                (self.run, self.conflicts) = (self.run + 1, 0);
                self.undo_to(0);
            } else if self.trail.choices.is_empty() && self.clauses.passing > self.most_passing {
                self.clauses.thin_out(&self.trail);
                self.most_passing = (self.most_passing + MORE_PASSING).min(LAST_MOST_PASSING);
            } else if let Some(assumed) = assumption.filter(|&assumed| !self.is_true(assumed)) {
                if self.is_true(!assumed) {
                    break;
                }
                self.choose(assumed);
            } else if let Some(literal) = self.most_active() {
                self.choose(literal);
            } else {
                return Some(true);
            }
        }
        Some(false)
    }

    fn most_active(&mut self) -> Option<Literal> {
        let variable =
            std::iter::from_fn(|| self.activity.pop()).find(|&it| self.trail.is_open(it))?;
        // Placing a digit settles far more than ruling one out.
        Some(Literal::positive(variable))
    }

    fn choose(&mut self, literal: Literal) {
        self.trail.choices.push(self.trail.literals.len());
        self.trail.assign(literal, Reason::Chosen);
    }

    fn undo_to(&mut self, level: usize) {
        let Some(&length) = self.trail.choices.get(level) else { return };
        for &literal in &self.trail.literals[length..self.propagated.max(length)] {
            self.theory.retract(literal);
        }
        for literal in self.trail.literals.drain(length..) {
            self.trail.truth[literal.index()] = false;
            self.activity.offer(literal.variable());
        }
        self.trail.choices.truncate(level);
        self.propagated = self.propagated.min(length);
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(&literal) = self.trail.literals.get(self.propagated) {
                self.propagated += 1;
                self.steps += 2;
                self.theory.assume(literal, &mut self.trail)?;
                self.clauses.propagate(!literal, &mut self.trail)?;
            }
            self.theory.settle(&mut self.trail)?;
            if self.propagated == self.trail.literals.len() {
                return Ok(());
            }
        }
    }

    /// Learns a clause, and jumps back to use it.
    fn learn_from(&mut self, conflict: Conflict) {
        let learnt = self.analyse(conflict);
        let Some(&asserted) = learnt.first() else { return self.is_refuted = true };
        let level = |&literal: &Literal| self.trail.level(literal);
        let glue = learnt.chunk_by(|a, b| level(a) == level(b)).count() as u32;
        self.undo_to(learnt.get(1).map_or(0, level));
        let reason = match learnt.len() {
            1 => Reason::Chosen,
            _ => Reason::Clause(self.clauses.add(&learnt, glue)),
        };
        self.trail.assign(asserted, reason);
        self.activity.age(self.pace.activity_growth);
        self.conflicts += 1;
    }
}

/// Luby's sequence 1, 1, 2, 1, 1, 2, 4, …, counted from 1.
fn luby(mut nth: u32) -> u32 {
    while !(nth + 1).is_power_of_two() {
        nth -= (1 << nth.ilog2()) - 1;
    }
    nth.div_ceil(2)
}
