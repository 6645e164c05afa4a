//! What the two stages have in common.

use super::mask::Mask;

/// A count of solutions that can be paused.
pub(super) trait Search {
    /// Roughly proportional to the time spent so far, and the same on every machine.
    fn work(&self) -> u64;

    /// Goes on until it has the answer, or has done this much work in all.
    fn run(&mut self, until: u64) -> Option<&Tally>;
}

/// The solutions that were found.
#[derive(Clone)]
pub(super) struct Tally {
    pub count: u64,
    /// The first of them, as a single digit for each cell.
    pub first: Option<Vec<Mask>>,
    limit: u64,
}

impl Tally {
    pub fn new(limit: u64) -> Self {
        Self { count: 0, first: None, limit }
    }

    /// Finding the first solution again does not count.
    pub fn add(&mut self, solution: &[Mask]) {
        if self.first.as_deref() != Some(solution) {
            self.count += 1;
            self.first.get_or_insert_with(|| solution.to_vec());
        }
    }

    /// Whether a search may begin again, and count nothing twice.
    pub fn allows_restart(&self) -> bool {
        self.count < 2
    }

    pub fn is_full(&self) -> bool {
        self.count >= self.limit
    }
}
