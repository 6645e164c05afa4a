//! Which rows belong together.
//!
//! Rows with nothing between them make a run. Runs are joined across gaps and rules for as long
//! as they fit in one grid, so a grid with a row too few or too many never borrows from the next.

use std::mem;

use super::block::{self, Piece, Row};
use crate::format::{Cause, RECORD_LIMIT};

/// A run is read when it has this many rows, to keep memory flat. Grids that take 9, 10, 11 or 12
/// rows each, with their numbers and rules, all come out even.
const LONGEST_RUN: usize = 8 * 1980;
/// The same for very long rows, in bytes.
const LARGEST_RUN: usize = 16 * RECORD_LIMIT;
/// The last grids of such a run wait for its next part, which may show them to be shifted.
const GRIDS_KEPT_BACK: usize = 88;

#[derive(Default)]
pub(super) struct Runs {
    run: Vec<Row>,
    run_size: usize,
    /// The run has a shift, so the rest of it is not read.
    is_abandoned: bool,
    /// Earlier runs that do not yet make a grid.
    joined: Vec<Row>,
    /// The length of each of those runs.
    parts: Vec<usize>,
    /// Lines since the last row, and the most between two joined runs.
    gap: usize,
    widest_gap: usize,
    /// Whether text stands after the last row, and whether any stands among the joined runs.
    after_text: bool,
    is_interrupted: bool,
    /// The grids that are complete.
    pub pieces: Vec<Piece>,
}

impl Runs {
    pub fn is_empty(&self) -> bool {
        self.run.is_empty() && self.joined.is_empty()
    }

    pub fn is_abandoned(&self) -> bool {
        self.is_abandoned
    }

    /// Whether the rows so far are one good grid, if no more follow.
    pub fn make_a_grid(&self) -> bool {
        const MOST_ROWS_AND_RULES: usize = 13;
        if self.joined.len() + self.run.len() > MOST_ROWS_AND_RULES {
            return false;
        }
        let mut rows = [&self.joined[..], &self.run].concat();
        block::drop_rules(&mut rows, &[]);
        let may_be_labels = rows.len() == 9
            && rows[0].counts_up()
            && rows[1..].iter().any(|row| row.items.len() > 9);
        !may_be_labels && matches!(&block::resolve(&rows)[..], [only] if only.content.is_ok())
    }

    pub fn add_row(&mut self, row: Row) {
        if self.is_abandoned {
            return;
        }
        self.run_size += (row.span.end - row.span.start) as usize + size_of_val(&row.items[..]);
        self.run.push(row);
        if self.run.len() == LONGEST_RUN || self.run_size > LARGEST_RUN {
            self.read_long_run();
        }
    }

    /// A line that is no row. Text is what is neither a gap, a rule nor a comment.
    pub fn add_gap(&mut self, is_text: bool) {
        self.end_run();
        self.gap += 1;
        self.after_text |= is_text;
    }

    /// Reads all rows so far, for what follows cannot belong to them.
    pub fn close(&mut self) {
        self.end_run();
        self.read_joined();
    }

    fn read_long_run(&mut self) {
        self.read_joined();
        let mut rows = self.run.clone();
        block::drop_rules(&mut rows, &[]);
        // A grid's rows may be cut off at the end, and that is no shift.
        if rows.len() < LONGEST_RUN {
            rows.truncate(rows.len() / 9 * 9);
        }
        let mut pieces = block::resolve(&rows);
        self.is_abandoned = pieces.last().is_some_and(Piece::is_shifted);
        if !self.is_abandoned && pieces.len() > 2 * GRIDS_KEPT_BACK {
            pieces.truncate(pieces.len() - GRIDS_KEPT_BACK);
        }
        let read_to = pieces.last().filter(|_| !self.is_abandoned).map(|last| last.span.end);
        self.run.retain(|row| read_to.is_some_and(|end| row.span.start >= end));
        self.run_size = 0;
        self.pieces.extend(pieces);
    }

    /// Joins the run to those before it if it fits, and reads them once they make a grid.
    fn end_run(&mut self) {
        (self.run_size, self.is_abandoned) = (0, false);
        let mut run = mem::take(&mut self.run);
        block::drop_rules(&mut run, &self.joined);
        if run.is_empty() {
            return;
        }
        if self.joined.iter().all(Row::is_faint) {
            block::drop_rules(&mut self.joined, &run);
        }
        if let [heading] = &self.joined[..]
            && (run.len() == 3 || run.len() >= 9)
            && (heading.counts_up() || !heading.is_substantial())
        {
            self.joined.clear();
            self.parts.clear();
        }
        let size = block::size(if self.joined.is_empty() { &run } else { &self.joined });
        let is_band = |rows: &usize| (2..=4).contains(rows);
        let is_last_band = size == 9
            && self.parts.len() == 2
            && self.parts.iter().chain([&run.len()]).all(is_band);
        let follows_wider_gap =
            self.joined.len() >= 7 && self.parts.len() > 3 && self.gap > self.widest_gap;
        if self.joined.is_empty()
            || follows_wider_gap
            || (self.joined.len() + run.len() > size && !is_last_band)
        {
            self.read_joined();
        } else {
            self.widest_gap = self.widest_gap.max(self.gap);
            self.is_interrupted |= self.after_text;
        }
        (self.gap, self.after_text) = (0, false);
        self.parts.push(run.len());
        self.joined.append(&mut run);
        if self.joined.len() >= block::size(&self.joined) || (is_last_band && self.parts.len() == 3)
        {
            self.read_joined();
        }
    }

    fn read_joined(&mut self) {
        let mut pieces = block::resolve(&mem::take(&mut self.joined));
        if mem::take(&mut self.is_interrupted) {
            for piece in pieces.iter_mut().filter(|piece| piece.content.is_ok()) {
                piece.refuse(
                    piece.line,
                    Cause::Syntax("text stands among the rows of the grid".into()),
                );
            }
        }
        self.parts.clear();
        self.widest_gap = 0;
        self.pieces.extend(pieces);
    }
}
