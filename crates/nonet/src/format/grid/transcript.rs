//! The text that has been read, until the record that it belongs to is handed on.

use std::collections::VecDeque;
use std::ops::Range;

use crate::format::lines::Ends;

/// Offsets count from the start of the input.
#[derive(Default)]
pub(super) struct Transcript {
    bytes: VecDeque<u8>,
    start: u64,
}

impl Transcript {
    pub fn end(&self) -> u64 {
        self.start + self.bytes.len() as u64
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
    }

    pub fn forget(&mut self) {
        self.start = self.end();
        self.bytes.clear();
    }

    /// The text of these rows, with the titles and rules since the record before.
    pub fn take(&mut self, rows: Range<u64>) -> Vec<u8> {
        let [first_row, end] =
            [rows.start, rows.end].map(|at| at.saturating_sub(self.start) as usize);
        let mut source: Vec<u8> = self.bytes.drain(..end).collect();
        self.start += end as u64;
        let gap = source[..first_row].iter().take_while(|byte| b",; \t\r\n".contains(byte)).count();
        source.drain(..Ends::Any.whole(&source[..gap]).len());
        source
    }
}
