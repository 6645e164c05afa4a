//! Puzzles from text.
//!
//! A [`Reader`] cuts a stream into [`Chunk`]s that can be parsed apart, on any thread, and a
//! [`Parser`] turns a chunk into [`Records`]. Each record is a position or a [`Fault`], so bad
//! input never shifts or hides the records around it. Where the cuts fall changes no record.
//!
//! ```
//! use nonet::format::{Chunk, Form, Parser, Reader};
//!
//! let text = format!("# two records\n{}\n123\n", ".".repeat(81));
//! let mut reader = Reader::new(text.as_bytes(), Form::Line);
//! let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
//! let mut faults = Vec::new();
//! while reader.fill(&mut chunk)? {
//!     let records = parser.parse(&chunk);
//!     faults.extend(records.iter().filter_map(|record| record.position().err()));
//! }
//! assert_eq!(faults[0].to_string(), "3:4: expected 81 cells, found 3");
//! # Ok::<(), std::io::Error>(())
//! ```

mod cells;
mod chunk;
mod course;
mod fault;
mod line;
mod loose;
mod parser;
mod reader;
mod record;

pub use chunk::Chunk;
pub use fault::{Cause, Fault};
pub use loose::read_cells;
pub use parser::Parser;
pub use reader::Reader;
pub use record::{Record, Records};

/// How many bytes of a line are looked at. The rest may pass through in pieces.
const LINE_LIMIT: usize = 1 << 16;

/// A way of writing puzzles. Every form accepts CRLF, a leading BOM and a missing last newline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// A puzzle a line, with `.`, `0` or `-` for a blank. Text after it is ignored if a space or
    /// punctuation sets it off. Empty lines and `#` comments are no records.
    #[default]
    Line,
    /// The strict form of the course's filter: every line is a record, and must be exactly 81
    /// characters, each `1` to `9` or `.`.
    Course,
}
