//! Puzzles from text, in the forms in which people keep them.
//!
//! A [`Reader`] decodes a stream, recognises its form and cuts it into [`Chunk`]s that can be
//! parsed apart, on any thread. A [`Parser`] turns a chunk into [`Records`]. Each record is a
//! position or a [`Fault`], so bad input never shifts or hides the records around it. Where the
//! cuts fall changes no record.
//!
//! ```
//! use nonet::format::{Chunk, Form, Parser, Reader};
//!
//! let text = format!("# two records\n{}\n123\n", ".".repeat(81));
//! let mut reader = Reader::new(text.as_bytes(), Form::Auto);
//! let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
//! let mut faults = Vec::new();
//! while reader.fill(&mut chunk)? {
//!     let records = parser.parse(&chunk);
//!     faults.extend(records.iter().filter_map(|record| record.position().err().cloned()));
//! }
//! assert_eq!(faults[0].to_string(), "3:4: expected 81 cells, found 3");
//! # Ok::<(), nonet::format::ReadError>(())
//! ```

mod alternation;
mod binary;
mod cells;
mod charset;
mod chunk;
mod code;
mod column;
mod course;
mod cutter;
mod decode;
mod detect;
mod drawing;
mod fault;
mod fields;
mod grid;
mod header;
mod item;
mod json;
mod line;
mod lines;
mod link;
mod loose;
mod marks;
mod names;
mod opening;
mod pair;
mod parser;
mod reader;
mod record;
mod scanner;
#[cfg(feature = "workbooks")]
mod sheet;
mod text;
#[cfg(feature = "workbooks")]
mod workbook;
mod wrapping;
mod xml;

pub(crate) use charset::{BOM, Charset};
pub use chunk::Chunk;
pub use drawing::{DrawingError, read_drawing};
pub use fault::{Cause, Fault};
pub use loose::read_cells;
pub use parser::Parser;
pub use reader::{ReadError, Reader};
pub use record::{Details, Record, Records};
pub(crate) use wrapping::Wrapping;

/// How many bytes of a line are looked at. The rest may pass through in pieces.
pub(crate) const LINE_LIMIT: usize = 1 << 16;
/// The most bytes in one JSON or XML record, and before an input's first puzzle decides its form.
const RECORD_LIMIT: usize = 1 << 20;
/// The deepest nesting of JSON or XML.
const DEPTH_LIMIT: usize = 64;

/// A way of writing puzzles. All but [`Form::Course`] may be gzipped, in any usual encoding,
/// and have any line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Whichever of the next five the content shows.
    #[default]
    Auto,
    /// A puzzle a line: 81 cells, 729 candidates or a HoDoKu library line, with any text before
    /// or after it. Of two unrelated puzzles on a line, the first is read.
    Line,
    /// Nine rows of cells or of pencil marks, with any rules and titles.
    Grid,
    /// CSV or TSV: a column of puzzles, or a cell a field.
    Csv,
    /// JSON or JSON Lines.
    Json,
    /// OpenSudoku's XML.
    Xml,
    /// The strict form of the course's filter: every line is a record, and must be exactly 81
    /// characters, each `1` to `9` or `.`. CRLF and a leading BOM are accepted.
    Course,
    /// As [`Form::Auto`], for text that was given as a puzzle: if it holds none, it is a faulty
    /// record.
    Argument,
}
