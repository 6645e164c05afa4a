//! Puzzles from text, in the forms in which people keep them.
//!
//! [`read`] gives an input's records one by one, and [`Position::read`](crate::Position::read) the
//! only one in a text; [`Sudoku::read`](crate::Sudoku::read) takes any size and rules. The rest is for work on many threads.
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
mod any;
mod cells;
mod chunk;
mod code;
mod course;
mod cutter;
mod details;
mod detect;
mod drawing;
mod each;
mod fault;
mod form;
mod general;
mod grid;
mod hints;
mod item;
mod json;
mod line;
mod lines;
mod loose;
mod marks;
mod names;
pub(crate) mod notation;
mod pair;
mod parser;
mod picture;
pub(crate) mod prediction;
mod prose;
mod reader;
mod record;
mod scanner;
mod setup;
mod sized;
mod source;
mod table;
mod wrapping;
mod writing;
mod xml;

pub use chunk::Chunk;
pub use details::Details;
pub use drawing::{DrawingError, read_drawing};
pub use each::{IntoRecords, OwnedRecord, read};
#[doc(hidden)]
pub use fault::place;
pub use fault::{Cause, Fault, ReadError};
pub use form::{Form, UnknownForm};
pub use general::resembles_variant;
pub use loose::read_cells;
pub(crate) use names::names_a_solution;
pub(crate) use pair::is_telling;
pub use parser::Parser;
#[doc(hidden)]
pub use picture::{Picture, PictureReader, is_picture};
#[doc(hidden)]
pub use prediction::PREDICTION;
pub use prose::read_prose;
pub use reader::Reader;
pub use record::{Record, Records};
pub use setup::{Setup, SetupError};
pub(crate) use source::charset::{BOM, Charset};
pub(crate) use wrapping::Wrapping;
pub use writing::WriteError;

/// How many bytes of a line are looked at. The rest may pass through in pieces.
pub(crate) const LINE_LIMIT: usize = 1 << 16;
/// The most bytes in one JSON or XML record, and before an input's first puzzle decides its form.
const RECORD_LIMIT: usize = 1 << 20;
/// The deepest nesting of JSON or XML.
const DEPTH_LIMIT: usize = 64;
