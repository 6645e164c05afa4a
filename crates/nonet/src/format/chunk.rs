//! A stretch of input that can be parsed by itself.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::line::Several;
use super::scanner::Found;
use super::sized::{Company, Sizes};
use super::table::column::Layout;
use super::{Charset, Fault, Setup, Wrapping};
use crate::grid::CellSet;

/// Source text that a [`Reader`](super::Reader) has cut between records, or one piece of an
/// overlong line. Refilling a chunk reuses its memory.
#[derive(Clone, Debug, Default)]
pub struct Chunk {
    /// Never shortened, so that it need not be zeroed again before each read.
    pub(super) buffer: Vec<u8>,
    pub(super) text: Range<usize>,
    pub(super) first_line: u64,
    pub(super) shape: Arc<Shape>,
    /// The records, if the reader has parsed them itself.
    pub(super) found: Vec<Found>,
    pub(super) warning: Option<Fault>,
    pub(super) company: Company,
    /// The text is a later piece of an overlong line, and holds nothing else.
    pub(super) starts_mid_line: bool,
    /// The text is a piece of an overlong line that goes on in the next chunk.
    pub(super) ends_mid_line: bool,
}

/// What all chunks of one input have in common.
#[derive(Debug, Default)]
pub(super) struct Shape {
    pub kind: Kind,
    /// The names of the fields that a record has besides its puzzle and its name.
    pub columns: Vec<String>,
    pub wrapping: Wrapping,
    pub has_crlf: bool,
    pub setup: Setup,
    pub sizes: Sizes,
    /// Known by the time that a chunk holds anything but ASCII.
    pub charset: Arc<OnceLock<Charset>>,
    /// Set if the input is a picture, and so has one record.
    pub doubtful: Option<CellSet>,
    pub picture_warnings: Vec<Fault>,
}

#[derive(Debug, Default)]
pub(super) enum Kind {
    #[default]
    Course,
    Lines(Several),
    Column(Layout),
    /// Lines of a puzzle and its prediction.
    Pairs,
    /// A table with predictions in this column.
    Predicted(Layout, usize),
    Scanned,
}

impl Chunk {
    pub(super) fn clear(&mut self) {
        (self.text, self.starts_mid_line, self.ends_mid_line) = (0..0, false, false);
        self.found.clear();
        self.warning = None;
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.buffer[self.text.clone()]
    }

    /// The buffer up to `size`, with its first `kept` bytes as they were.
    pub(super) fn room(&mut self, kept: usize, size: usize) -> &mut [u8] {
        if self.buffer.len() < size {
            // Unlike `resize`, this touches no page that the input does not reach.
            let mut larger = vec![0; size.max(2 * kept)];
            larger[..kept].copy_from_slice(&self.buffer[..kept]);
            self.buffer = larger;
        }
        &mut self.buffer[..size]
    }
}
