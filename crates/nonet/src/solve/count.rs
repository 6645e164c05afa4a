//! Counting solutions, with any limit.

use super::puzzle::Start;
use super::query::{SearchOrder, Tally};
use super::{Solver, Starts};
use crate::grid::{Candidates, DigitSet};
use crate::stop::{Stop, Stopped, poll};

impl Solver {
    pub(super) fn count_batch(
        &mut self,
        length: usize,
        puzzle: Starts,
        limit: u64,
        stop: Stop,
    ) -> Result<Vec<u64>, Stopped> {
        if length < self.policy.smallest_batch || limit == 0 {
            return (0..length).map(|index| self.count_one(puzzle(index), limit, stop)).collect();
        }
        let query = self.batch_query(limit, SearchOrder::Any);
        let tallies = self.in_lanes(length, puzzle, query, None, stop)?;
        let mut counts: Vec<_> = tallies.iter().map(|tally| tally.solutions).collect();
        for (index, _) in tallies.iter().enumerate().filter(|(_, tally)| tally.gave_up) {
            counts[index] = self.count_guarded(puzzle(index), limit, stop)?;
        }
        Ok(counts)
    }

    pub(super) fn count_one(
        &mut self,
        start: Start,
        limit: u64,
        stop: Stop,
    ) -> Result<u64, Stopped> {
        let few = limit.min(self.policy.most_single_solutions);
        let found = self.count_guarded(start, few, stop)?;
        if found < few || found == limit {
            return Ok(found);
        }
        let query = self.batch_query(limit, SearchOrder::Any);
        match self.spread(start, query, None, stop)? {
            Tally { gave_up: true, .. } => self.count_guarded(start, limit, stop),
            tally => Ok(tally.solutions),
        }
    }

    /// Counts in the single tier. Where that stalls, the puzzle is cut into parts. A race settles
    /// those with few solutions, and leads the way into the others.
    fn count_guarded(&mut self, start: Start, limit: u64, stop: Stop) -> Result<u64, Stopped> {
        let mut parts = Vec::new();
        let mut found =
            if limit == 0 { 0 } else { self.count_part(start, limit, &mut parts, stop)? };
        while found < limit
            && let Some(part) = parts.pop()
        {
            poll(stop)?;
            found += self.count_part(Start::Candidates(&part), limit - found, &mut parts, stop)?;
        }
        Ok(found)
    }

    /// Counts some of the solutions, and adds to `parts` disjoint puzzles that hold the rest.
    fn count_part(
        &mut self,
        start: Start,
        limit: u64,
        parts: &mut Vec<Candidates>,
        stop: Stop,
    ) -> Result<u64, Stopped> {
        let most = limit.min(self.policy.solutions_between_polls);
        let tally = self.alone(start, most, SearchOrder::Any, None);
        let few = limit.min(self.policy.most_raced_solutions);
        if !tally.gave_up || (tally.solutions > 0 && few < limit) {
            if tally.gave_up || (tally.solutions == most && most < limit) {
                parts.extend(self.kernels.unexplored());
            }
            return Ok(tally.solutions);
        }
        let found = self.race_for_solutions(start, few, stop)?;
        let Some(witness) = found.first.filter(|_| found.solutions == few && few < limit) else {
            return Ok(found.solutions);
        };
        // Each part agrees with the witness up to some cell, and differs from it there.
        let mut rest = start.candidates().into_owned();
        for (cell, digit) in witness.digits() {
            if rest[cell] != DigitSet::only(digit) {
                let mut part = rest.clone();
                part[cell] = part[cell].without(digit);
                parts.push(part);
            }
            rest.place(cell, digit);
        }
        Ok(1)
    }
}
