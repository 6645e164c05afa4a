//! The work on puzzles that may be slow: how long each gets, and on which threads.

use std::time::{Duration, Instant};
use std::vec;

use crate::format::{Record, Records};
use crate::pipeline::Crew;
use crate::stop::{Stop, Stopped};
use crate::variant::Sudoku;

/// What a report may spend. The default is one thread, for as long as it takes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Effort {
    /// When to give up on one puzzle. It needs a platform with a clock.
    pub timeout: Option<Duration>,
    /// The threads that a chunk's variants are spread over.
    pub crew: Crew,
}

/// What was found for each of a chunk's variants, unless its time ran out.
pub(super) struct Variants<T>(vec::IntoIter<Result<T, Stopped>>);

impl Effort {
    /// Does the work on one puzzle.
    pub fn timed<T>(&self, work: impl FnOnce(Stop) -> T) -> T {
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        work(&|| deadline.is_some_and(|deadline| Instant::now() >= deadline))
    }

    /// Does the work on each of these puzzles.
    pub fn on_each<I: Sync, T: Send + Sync>(
        &self,
        puzzles: &[I],
        work: impl Fn(&I, Stop) -> T + Sync,
    ) -> Vec<T> {
        self.crew.map(puzzles, |puzzle| self.timed(|stop| work(puzzle, stop)))
    }

    pub(super) fn on_variants<T: Send + Sync>(
        &self,
        records: &Records<'_>,
        work: impl Fn(&Sudoku, Stop) -> Result<T, Stopped> + Sync,
    ) -> Variants<T> {
        let variants: Vec<_> = records.generals().filter_map(|record| record.variant()).collect();
        Variants(self.on_each(&variants, |sudoku, stop| work(sudoku, stop)).into_iter())
    }
}

impl<T> Variants<T> {
    /// The record's puzzle with its finding, if it is a variant. Records must come in order.
    #[inline(always)]
    pub fn next<'a>(&mut self, record: Record<'a>) -> Option<(&'a Sudoku, Result<T, Stopped>)> {
        if self.0.len() == 0 {
            return None;
        }
        Some((record.variant()?, self.0.next()?))
    }
}
