//! Noticing a list in which puzzles and their solutions take turns.
//!
//! The solutions stay records, since rows never shift, but the user is told once.

use super::lines::Ends;
use super::{Cause, Chunk, Fault, Parser, pair};
use crate::grid::Grid;

/// Such a list shows itself at once, so only its start is parsed a second time.
const WATCHED_RECORDS: usize = 100;
const WATCHED_LINES: u64 = 1000;

#[derive(Default)]
pub(super) struct Alternation {
    records_seen: usize,
    previous: Option<Grid>,
}

impl Alternation {
    /// The warning, if the first solution beside its puzzle is in this chunk.
    pub fn watch(&mut self, chunk: &Chunk) -> Option<Fault> {
        if self.records_seen >= WATCHED_RECORDS {
            return None;
        }
        let lines = WATCHED_LINES.saturating_sub(chunk.first_line) as usize;
        let text = &chunk.text()[..Ends::Any.span(chunk.text(), lines)];
        let start = Chunk {
            buffer: text.to_vec(),
            text: 0..text.len(),
            shape: chunk.shape.clone(),
            found: chunk.found.iter().take(WATCHED_RECORDS).cloned().collect(),
            warning: None,
            ..*chunk
        };
        let mut parser = Parser::default();
        for record in parser.parse(&start).iter().take(WATCHED_RECORDS - self.records_seen) {
            self.records_seen += 1;
            let grid = record.position().ok().map(|position| *position.givens());
            if let Some((one, other)) = std::mem::replace(&mut self.previous, grid).zip(grid)
                && (pair::solves(&one, &other) || pair::solves(&other, &one))
            {
                self.records_seen = WATCHED_RECORDS;
                return Some(Fault { line: record.line(), column: 1, cause: Cause::Alternating });
            }
        }
        None
    }
}
