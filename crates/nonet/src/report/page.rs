//! Where reports go, and the one rule for which records are invalid.

use crate::check::Status;
use crate::format::{Cause, Charset, Fault, Record};
use crate::grid::Grid;
use crate::solve::Answer;

/// A report that can grow without bound hands its page over at this many bytes of text.
pub(super) const FULL_PAGE: usize = 1 << 18;

/// The text of a report, with what went wrong on the way.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub(super) text: Vec<u8>,
    pub(super) header: Vec<u8>,
    pub(super) joint: &'static [u8],
    pub(super) footer: &'static [u8],
    pub(super) charset: Charset,
    pub(super) faults: Vec<Fault>,
    unsolvable: usize,
    pub(super) ambiguous: usize,
    pub(super) undecided: usize,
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
    /// Ends the line with the status.
    pub(super) fn put_status(&mut self, status: Status) {
        self.put(status.word().as_bytes());
        self.put(b"\n");
    }

    /// The report.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// What goes before the text, unless the page before had the same: CSV's header, XML's start.
    pub fn header(&self) -> &[u8] {
        &self.header
    }

    /// Whether the text may stand in a document that will end with `footer`, whatever its header.
    /// XML can have only one start.
    pub fn fits_before(&self, footer: &[u8]) -> bool {
        [self.footer, footer].iter().all(|footer| footer.starts_with(b"</"))
    }

    /// What goes between two pages that have text under the same header: a JSON array's comma.
    pub fn joint(&self) -> &'static [u8] {
        self.joint
    }

    /// What goes after the text of the last page with this header.
    pub fn footer(&self) -> &'static [u8] {
        self.footer
    }

    /// A fault for each record that was malformed or had clashing digits, in order.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// How many valid records had no solution.
    pub fn unsolvable(&self) -> usize {
        self.unsolvable
    }

    /// How many records had several solutions, in a report that needs exactly one.
    pub fn ambiguous(&self) -> usize {
        self.ambiguous
    }

    /// How many records a filter left out because their time ran out before it could tell.
    pub fn undecided(&self) -> usize {
        self.undecided
    }

    /// Empties the page and keeps its memory.
    pub fn clear(&mut self) {
        self.text.clear();
        self.faults.clear();
        self.header.clear();
        self.joint = b"";
        self.footer = b"";
        self.charset = Charset::default();
        self.unsolvable = 0;
        self.ambiguous = 0;
        self.undecided = 0;
    }

    /// The record's own among the chunk's `findings`. If it is invalid, notes why instead.
    #[inline(always)]
    pub(super) fn judge<'a, F: Finding>(
        &mut self,
        record: Record<'_>,
        findings: &'a [F],
    ) -> Option<&'a F> {
        let finding = record.position_index().ok().map(|index| &findings[index]);
        if finding.is_none_or(F::is_unsolvable) {
            let is_valid = self.note_failure(record);
            return finding.filter(|_| is_valid);
        }
        finding
    }

    /// Notes why a record has no solution, and returns whether it is valid all the same.
    #[cold]
    fn note_failure(&mut self, record: Record<'_>) -> bool {
        let fault = fault_of(record);
        let is_valid = fault.is_none();
        self.faults.extend(fault);
        self.unsolvable += usize::from(is_valid);
        is_valid
    }

    #[inline]
    pub(super) fn put(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
    }

    /// Writes the 81 digits of a full grid.
    #[inline]
    pub(super) fn put_solution(&mut self, solution: &Grid) {
        // A fixed length lets this be whole vectors; `extend` would leave a scalar tail.
        let mut digits = *solution.values();
        for digit in &mut digits {
            *digit += b'0';
        }
        self.put(&digits);
    }
}

/// What the command adds to a cause, since the library knows no flags.
pub fn advice(cause: &Cause) -> &'static str {
    if *cause == Cause::Ambiguous { " with --from" } else { "" }
}

pub(super) fn fault_of(record: Record<'_>) -> Option<Fault> {
    record.position().err().cloned().or_else(|| record.clash())
}
