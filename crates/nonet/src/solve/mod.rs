//! How many solutions a puzzle has, and which.
//!
//! [`Solver`] passes each puzzle through up to three tiers: `lanes` for many at once, `single`
//! for one, and `learning` for those that stall a backtracker. A tier that gives up hands on
//! only candidates, and the answer never depends on the tier.

mod backend;
mod kernels;
mod lanes;
mod learning;
mod puzzle;
mod query;
pub(crate) mod simd;
mod single;
#[cfg(test)]
mod tests;

use std::fmt;

pub use backend::{Backend, BackendError};
pub use puzzle::Puzzle;

use crate::grid::{Candidates, DigitSet, Grid};
use crate::stop::{Stop, Stopped, poll, to_the_end};
use kernels::Kernels;
use lanes::Batch;
use learning::Learner;
use puzzle::Start;
use query::{Query, SearchOrder, Tally};

/// Whether a puzzle has no solution, one or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// There is no solution, perhaps because the puzzle itself breaks the rules.
    None,
    /// This is the only solution.
    Unique(Grid),
    /// There are several solutions, and this is the smallest in reading order.
    Multiple(Grid),
}

impl Answer {
    /// The only solution, or the smallest of several.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::None => None,
            Self::Unique(grid) | Self::Multiple(grid) => Some(grid),
        }
    }
}

/// When one tier hands over to the next. Tests change it to force each tier.
#[derive(Clone, Copy, Debug)]
struct Policy {
    /// Fewer puzzles than this are faster one by one.
    smallest_batch: usize,
    /// Past this many solutions of one puzzle, the lanes count faster.
    most_single_solutions: u64,
    /// Up to this many solutions, the learning tier lists them itself.
    most_learnt_solutions: u64,
    /// The single tier finds at most this many solutions between two polls of a [`Stop`].
    solutions_between_polls: u64,
    /// Guesses in a row that may find no solution, in the lanes and in the single tier.
    lanes_budget: u32,
    single_budget: u32,
}

impl Policy {
    const TUNED: Self = Self {
        smallest_batch: 48,
        most_single_solutions: 2000,
        lanes_budget: 5000,
        single_budget: 1500,
        most_learnt_solutions: 16,
        solutions_between_polls: 1 << 14,
    };
}

/// Solves and counts, on the calling thread.
///
/// It keeps its working memory between calls, so make one for each thread and reuse it. Many
/// puzzles in one call are much faster than one at a time; ten thousand reach full speed.
///
/// ```
/// use nonet::{Answer, Grid, Solver};
///
/// let mut solver = Solver::new();
/// let clash: Grid = format!("{:.<81}", "11").parse()?;
/// let answers = solver.solve_many(&[Grid::EMPTY, clash]);
/// assert!(matches!(answers[..], [Answer::Multiple(_), Answer::None]));
/// assert_eq!(solver.count(&Grid::EMPTY, 1000), 1000);
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
pub struct Solver {
    backend: Backend,
    kernels: Box<dyn Kernels>,
    policy: Policy,
}

type Starts<'a, 'p> = &'a dyn Fn(usize) -> Start<'p>;

impl Solver {
    /// A solver on the backend that `NONET_BACKEND` names, or failing that, on the fastest.
    pub fn new() -> Self {
        Self::with_backend(Backend::from_env().unwrap_or_default())
    }

    /// A solver on this backend.
    pub fn with_backend(backend: Backend) -> Self {
        Self { backend, kernels: backend.0.build(), policy: Policy::TUNED }
    }

    /// The backend in use.
    pub fn backend(&self) -> Backend {
        self.backend
    }

    /// Solves one puzzle.
    pub fn solve(&mut self, puzzle: &impl Puzzle) -> Answer {
        self.solve_one(puzzle.start())
    }

    /// The number of solutions, or `limit` if there are that many or more.
    pub fn count(&mut self, puzzle: &impl Puzzle, limit: u64) -> u64 {
        to_the_end(|stop| self.count_until(puzzle, limit, stop))
    }

    /// Solves each puzzle.
    pub fn solve_many<P: Puzzle>(&mut self, puzzles: &[P]) -> Vec<Answer> {
        to_the_end(|stop| self.solve_many_until(puzzles, stop))
    }

    /// Counts the solutions of each puzzle, as [`Solver::count`] does.
    pub fn count_many<P: Puzzle>(&mut self, puzzles: &[P], limit: u64) -> Vec<u64> {
        to_the_end(|stop| self.count_many_until(puzzles, limit, stop))
    }

    /// As [`Solver::count`], unless it is stopped.
    pub fn count_until(
        &mut self,
        puzzle: &impl Puzzle,
        limit: u64,
        stop: Stop,
    ) -> Result<u64, Stopped> {
        self.count_one(puzzle.start(), limit, stop)
    }

    /// As [`Solver::solve_many`], unless it is stopped.
    pub fn solve_many_until<P: Puzzle>(
        &mut self,
        puzzles: &[P],
        stop: Stop,
    ) -> Result<Vec<Answer>, Stopped> {
        self.solve_batch(puzzles.len(), &|index| puzzles[index].start(), stop)
    }

    /// As [`Solver::count_many`], unless it is stopped.
    pub fn count_many_until<P: Puzzle>(
        &mut self,
        puzzles: &[P],
        limit: u64,
        stop: Stop,
    ) -> Result<Vec<u64>, Stopped> {
        self.count_batch(puzzles.len(), &|index| puzzles[index].start(), limit, stop)
    }

    /// Whether singles and locked candidates alone settle it.
    pub(crate) fn needs_no_guess(&mut self, puzzle: &impl Puzzle) -> bool {
        let query = Query { limit: 1, order: SearchOrder::Any, budget: 0 };
        !self.kernels.single(puzzle.start(), query, None).gave_up
    }

    /// Where singles and locked candidates leave it, unless they settle it.
    pub(crate) fn stuck(&mut self, puzzle: &impl Puzzle) -> Option<Candidates> {
        if self.needs_no_guess(puzzle) { None } else { self.kernels.unexplored().pop() }
    }

    fn solve_batch(
        &mut self,
        length: usize,
        puzzle: Starts,
        stop: Stop,
    ) -> Result<Vec<Answer>, Stopped> {
        if length < self.policy.smallest_batch {
            return Ok((0..length).map(|index| self.solve_one(puzzle(index))).collect());
        }
        let mut answers = vec![Answer::None; length];
        let mut several = Vec::new();
        let tallies =
            self.in_lanes(length, puzzle, 2, SearchOrder::Any, Some(&mut answers), stop)?;
        for (index, tally) in tallies.iter().enumerate() {
            if tally.solutions == 2 {
                several.push(index);
            } else if tally.gave_up {
                poll(stop)?;
                answers[index] = self.solve_one(puzzle(index));
            }
        }

        let mut smallest = vec![Answer::None; several.len()];
        if several.len() >= self.policy.smallest_batch {
            self.in_lanes(
                several.len(),
                &|nth| puzzle(several[nth]),
                1,
                SearchOrder::Reading,
                Some(&mut smallest),
                stop,
            )?;
        }
        for (index, found) in several.into_iter().zip(smallest) {
            answers[index] = match found.solution() {
                Some(&grid) => Answer::Multiple(grid),
                None => {
                    poll(stop)?;
                    self.smallest_of_several(puzzle(index))
                }
            };
        }
        Ok(answers)
    }

    fn count_batch(
        &mut self,
        length: usize,
        puzzle: Starts,
        limit: u64,
        stop: Stop,
    ) -> Result<Vec<u64>, Stopped> {
        if length < self.policy.smallest_batch || limit == 0 {
            return (0..length).map(|index| self.count_one(puzzle(index), limit, stop)).collect();
        }
        let tallies = self.in_lanes(length, puzzle, limit, SearchOrder::Any, None, stop)?;
        let finish = |(index, tally): (usize, &Tally)| match tally.gave_up {
            true => poll(stop).and_then(|()| self.count_guarded(puzzle(index), limit, stop)),
            false => Ok(tally.solutions),
        };
        tallies.iter().enumerate().map(finish).collect()
    }

    fn in_lanes(
        &mut self,
        length: usize,
        puzzle: Starts,
        limit: u64,
        order: SearchOrder,
        answers: Option<&mut [Answer]>,
        stop: Stop,
    ) -> Result<Vec<Tally>, Stopped> {
        let mut tallies = vec![Tally::default(); length];
        let query = Query { limit, order, budget: self.policy.lanes_budget };
        self.kernels.lanes(Batch { puzzle, query, tallies: &mut tallies, answers }, stop)?;
        Ok(tallies)
    }

    fn alone(
        &mut self,
        start: Start,
        limit: u64,
        order: SearchOrder,
        first: Option<&mut Grid>,
    ) -> Tally {
        self.kernels.single(start, Query { limit, order, budget: self.policy.single_budget }, first)
    }

    fn solve_one(&mut self, start: Start) -> Answer {
        let mut first = Grid::EMPTY;
        match self.alone(start, 2, SearchOrder::Any, Some(&mut first)) {
            Tally { gave_up: true, .. } => {
                let mut solutions = Learner::new(&start.candidates());
                match (solutions.next(), solutions.next()) {
                    (None, _) => Answer::None,
                    (Some(only), None) => Answer::Unique(only),
                    _ => self.smallest_of_several(start),
                }
            }
            Tally { solutions: 0, .. } => Answer::None,
            Tally { solutions: 1, .. } => Answer::Unique(first),
            _ => self.smallest_of_several(start),
        }
    }

    fn smallest_of_several(&mut self, start: Start) -> Answer {
        let mut first = Grid::EMPTY;
        if self.alone(start, 1, SearchOrder::Reading, Some(&mut first)).gave_up {
            return Learner::new(&start.candidates())
                .smallest()
                .map_or(Answer::None, Answer::Multiple);
        }
        Answer::Multiple(first)
    }

    fn count_one(&mut self, start: Start, limit: u64, stop: Stop) -> Result<u64, Stopped> {
        let few = limit.min(self.policy.most_single_solutions);
        let found = self.count_guarded(start, few, stop)?;
        if found < few || found == limit {
            return Ok(found);
        }
        match self.in_lanes(1, &|_| start, limit, SearchOrder::Any, None, stop)?[0] {
            Tally { gave_up: true, .. } => self.count_guarded(start, limit, stop),
            tally => Ok(tally.solutions),
        }
    }

    /// Counts in the single tier. Where that stalls, the puzzle is cut into parts, and the
    /// learning tier drops those with no solution and leads the way into the others.
    fn count_guarded(&mut self, start: Start, limit: u64, stop: Stop) -> Result<u64, Stopped> {
        let mut parts = Vec::new();
        let mut found = if limit == 0 { 0 } else { self.count_part(start, limit, &mut parts) };
        while found < limit
            && let Some(part) = parts.pop()
        {
            poll(stop)?;
            found += self.count_part(Start::Candidates(&part), limit - found, &mut parts);
        }
        Ok(found)
    }

    /// Counts some of the solutions, and adds to `parts` disjoint puzzles that hold the rest.
    fn count_part(&mut self, start: Start, limit: u64, parts: &mut Vec<Candidates>) -> u64 {
        let most = limit.min(self.policy.solutions_between_polls);
        let tally = self.alone(start, most, SearchOrder::Any, None);
        if !tally.gave_up {
            if tally.solutions == most && most < limit {
                parts.extend(self.kernels.unexplored());
            }
            return tally.solutions;
        }
        if limit <= self.policy.most_learnt_solutions {
            return Learner::new(&start.candidates()).take(limit as usize).count() as u64;
        }
        if tally.solutions > 0 {
            parts.extend(self.kernels.unexplored());
            return tally.solutions;
        }
        let mut rest = start.candidates().into_owned();
        let Some(witness) = Learner::new(&rest).next() else { return 0 };
        // Each part agrees with the witness up to some cell, and differs from it there.
        for (cell, digit) in witness.digits() {
            if rest[cell] != DigitSet::only(digit) {
                let mut part = rest.clone();
                part[cell] = part[cell].without(digit);
                parts.push(part);
            }
            rest.place(cell, digit);
        }
        1
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("backend", &self.backend).finish_non_exhaustive()
    }
}
