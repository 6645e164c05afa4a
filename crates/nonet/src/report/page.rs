//! Where reports go, and the one rule for which records are invalid.

use crate::format::{Fault, Record};
use crate::grid::Grid;
use crate::solve::Answer;

/// The text of a report, with what went wrong on the way.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub(super) text: Vec<u8>,
    faults: Vec<Fault>,
    unsolvable: usize,
}

/// What the solver says of one position.
pub(super) trait Finding {
    fn is_unsolvable(&self) -> bool;
}

impl Finding for Answer {
    fn is_unsolvable(&self) -> bool {
        matches!(self, Self::None)
    }
}

impl Finding for u64 {
    fn is_unsolvable(&self) -> bool {
        *self == 0
    }
}

impl Page {
    /// The report.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// A fault for each record that was malformed or had clashing digits, in order.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// How many valid records had no solution.
    pub fn unsolvable(&self) -> usize {
        self.unsolvable
    }

    /// Empties the page and keeps its memory.
    pub fn clear(&mut self) {
        self.text.clear();
        self.faults.clear();
        self.unsolvable = 0;
    }

    /// The record's own among the chunk's `findings`. If it is invalid, notes why instead.
    #[inline]
    pub(super) fn judge<'a, F: Finding>(
        &mut self,
        record: Record<'_>,
        findings: &'a [F],
    ) -> Option<&'a F> {
        match record.position_index().map(|index| &findings[index]) {
            Ok(finding) if !finding.is_unsolvable() => return Some(finding),
            Ok(finding) => match record.clash() {
                Some(fault) => self.faults.push(fault),
                None => {
                    self.unsolvable += 1;
                    return Some(finding);
                }
            },
            Err(fault) => self.faults.push(fault),
        }
        None
    }

    #[inline]
    pub(super) fn put(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
    }

    /// Writes the 81 digits of a full grid.
    #[inline]
    pub(super) fn put_solution(&mut self, solution: &Grid) {
        self.text.extend(solution.values().iter().map(|value| b'0' + value));
    }
}
