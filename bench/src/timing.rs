//! Finds how much work each program needs, then times the programs in turn.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::program::Program;
use crate::set::{Repeated, Set};

/// A program, and how many copies of the set it gets.
pub struct Trial<'a> {
    pub program: &'a Program,
    pub copies: usize,
}

impl<'a> Trial<'a> {
    /// Chooses the copies that keep the program busy for about `target`. This also warms it up.
    pub fn calibrate(program: &'a Program, set: &Set, target: Duration) -> Result<Self> {
        let mut file = Repeated::new(set)?;
        // A shorter run would mostly measure the start of the process.
        let long_enough = target / 10;
        let mut copies = 1;
        loop {
            let elapsed = program.run(file.resize(copies)?)?.elapsed;
            let copies_for = |goal| scale(copies, elapsed, goal).min(set.max_copies());
            if elapsed >= long_enough || copies == set.max_copies() {
                return Ok(Self { program, copies: copies_for(target) });
            }
            copies = copies_for(2 * long_enough);
        }
    }
}

/// The copies that would take `goal`, given that `copies` took `elapsed`.
fn scale(copies: usize, elapsed: Duration, goal: Duration) -> usize {
    ((copies as f64 * goal.div_duration_f64(elapsed)).round() as usize).max(1)
}

/// Microseconds a puzzle, in the fastest and the slowest run.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub best: f64,
    pub worst: f64,
}

impl Timing {
    const NO_RUNS: Self = Self { best: f64::INFINITY, worst: 0.0 };

    fn record(&mut self, microseconds: f64) {
        self.best = self.best.min(microseconds);
        self.worst = self.worst.max(microseconds);
    }

    /// How much longer the slowest run took than the fastest, as a fraction.
    pub fn spread(self) -> f64 {
        self.worst / self.best - 1.0
    }
}

/// Times every trial once a round, so that a busy spell on the machine falls on all alike.
/// `check` sees the output of each run after the clock has stopped.
pub fn interleave(
    set: &Set,
    trials: &[Trial],
    rounds: NonZeroUsize,
    mut check: impl FnMut(&Trial, &[u8]) -> Result<()>,
) -> Result<Vec<Timing>> {
    let mut file = Repeated::new(set)?;
    let mut timings = vec![Timing::NO_RUNS; trials.len()];
    for _ in 0..rounds.get() {
        for (trial, timing) in trials.iter().zip(&mut timings) {
            let run = trial.program.run(file.resize(trial.copies)?)?;
            check(trial, &run.output)?;
            let puzzles = trial.copies * set.puzzle_count();
            timing.record(run.elapsed.as_secs_f64() * 1e6 / puzzles as f64);
        }
    }
    Ok(timings)
}

/// The fastest of at least three runs, and of as many as fit in half a second.
pub fn best_seconds(mut work: impl FnMut()) -> f64 {
    let (started, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
    while runs < 3 || started.elapsed() < Duration::from_millis(500) {
        let run = Instant::now();
        work();
        (best, runs) = (best.min(run.elapsed()), runs + 1);
    }
    best.as_secs_f64()
}

pub fn parse_seconds(text: &str) -> Result<Duration> {
    let duration = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!duration.is_zero(), "must be more than 0");
    Ok(duration)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_scale_to_the_goal_but_never_to_none() {
        let second = Duration::from_secs(1);
        assert_eq!(scale(3, second / 4, second), 12);
        assert_eq!(scale(1, second * 5, second), 1);
    }

    #[test]
    fn a_timing_keeps_the_extremes() {
        let mut timing = Timing::NO_RUNS;
        for microseconds in [4.5, 4.0, 5.0, 4.2] {
            timing.record(microseconds);
        }
        assert_eq!((timing.best, timing.spread()), (4.0, 0.25));
    }
}
