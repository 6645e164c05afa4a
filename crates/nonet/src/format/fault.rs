//! Why an input cannot be read, and why a record is not a position.

use std::{fmt, io};

use super::{DEPTH_LIMIT, LINE_LIMIT, RECORD_LIMIT};
use crate::grid::Clash;
use crate::variant::Breach;

/// Why a [`Reader`](super::Reader) cannot go on. What is wrong with one record is a [`Fault`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input failed, or its compression is damaged.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The input has ended, and held no record.
    #[error(
        "no puzzle found; write its cells on one line or as a square of rows, with . for a blank, \
         and keep a link on one line"
    )]
    NoPuzzle,
    /// The input is neither text, nor a workbook or a picture that can be read. This says what it
    /// is, and the way out.
    #[error("{0}")]
    NotText(String),
    /// Predictions were wanted beside the puzzles. This says what is there instead.
    #[error("{0}")]
    #[doc(hidden)]
    NoPrediction(String),
    /// Just one position was wanted, and its record is invalid.
    #[error(transparent)]
    Invalid(#[from] Fault),
    /// Just one position was wanted.
    #[error("expected one puzzle, found several")]
    Several,
}

/// What is wrong with a record, and where. It displays as `line:column: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Fault {
    /// The line, from 1.
    pub line: u64,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a record. Control characters from the input are displayed escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There are this many cells instead of 81.
    #[error("expected 81 cells, found {0}")]
    CellCount(usize),
    /// A row with a cell a field has this many fields.
    #[error(
        "expected 81 fields, found {0}; remove those that are no cells, or name them in a header"
    )]
    ExtraFields(usize),
    /// This field has more than one digit.
    #[error("{0:?} is not one cell; put the same separator between all 81")]
    JoinedCells(String),
    /// A grid whose blanks are spaces has a short row.
    #[error("the spaces that end some rows of this grid are missing; write . for each blank")]
    TrimmedSpaces,
    /// This character stands where a cell should.
    #[error("{0:?} is neither a digit from 1 to 9 nor a blank")]
    Character(char),
    /// This character follows the last cell directly.
    #[error("unexpected {0:?} after the 81 cells")]
    Trailing(char),
    /// This byte is not part of a UTF-8 character.
    #[error("byte {0:#04x} is not UTF-8 text")]
    Byte(u8),
    /// This text stands where a cell should.
    #[error("{0:?} is neither a digit from 1 to 9 nor a blank")]
    Cell(String),
    /// A grid has this many rows.
    #[error("expected 9 rows, found {0}")]
    RowCount(usize),
    /// Among grids with nothing between them, a row is missing or extra.
    #[error(
        "a row is missing or extra in this grid or one soon after, so the grids up to the next gap \
         are not read; mend it, or put an empty line between grids"
    )]
    Shifted,
    /// A row of a grid has this many cells.
    #[error("expected 9 cells in the row, found {0}")]
    RowLength(usize),
    /// The puzzle has this many rows and columns.
    #[error("this is a {0}x{0} grid; only 9x9 puzzles are supported here")]
    Size(usize),
    /// The puzzle has cages or regions of its own.
    #[error(
        "this is a killer, jigsaw or other variant puzzle; only classic Sudoku is supported here"
    )]
    Variant,
    /// The puzzle was rounded as a number.
    #[error(
        "a spreadsheet turned the puzzle into a number and lost its digits; import the column as text"
    )]
    SpreadsheetNumber,
    /// The puzzle is a number of only this many digits.
    #[error("expected 81 cells, found {0}; a spreadsheet may have dropped leading zeros")]
    LostZeros(usize),
    /// This character stands in the place of another candidate.
    #[error("{0:?} is not the candidate that belongs in this place")]
    Candidate(char),
    /// The record holds nothing like a puzzle.
    #[error("no puzzle here")]
    NoPuzzle,
    /// The record can be read as different puzzles.
    #[error("this can be read as different puzzles; keep just one, or name the form")]
    Ambiguous,
    /// The record breaks the syntax of its form, in this way.
    #[error("{}", .0.replace(char::is_control, "\u{fffd}"))]
    Syntax(String),
    /// The line is far longer than any puzzle.
    #[error("the line is longer than {LINE_LIMIT} bytes")]
    LongLine,
    /// The record is far longer than any puzzle.
    #[error("the record is longer than {RECORD_LIMIT} bytes")]
    TooLong,
    /// The document is nested far deeper than any collection.
    #[error("nested deeper than {DEPTH_LIMIT} levels")]
    TooDeep,
    /// A filter cannot give the record back as it came, for this reason.
    #[error("this record cannot be passed on unchanged: {0}")]
    Altered(&'static str),
    /// A warning: of this record and the one before, one is the solution of the other.
    #[error("warning: puzzles and their solutions seem to take turns; each is a record of its own")]
    Alternating,
    /// The digits break the rules.
    #[error(transparent)]
    Clash(Clash),
    /// The digits of a puzzle with another size or other rules break one of them.
    #[error(transparent)]
    Breach(Box<Breach>),
    /// A warning: the puzzle that was read may not be the one that its setter meant.
    #[error("warning: {0}")]
    Doubt(String),
    /// A warning: these cells of a picture may have been misread.
    #[error("warning: the reading is doubtful at {0}")]
    #[doc(hidden)]
    DoubtfulCells(String),
    /// A warning: a picture's givens have this in place of one solution.
    #[error(
        "warning: the givens as read have {0}, so a digit may be misread, or givens and entries \
         mixed up"
    )]
    #[doc(hidden)]
    UnsoundGivens(&'static str),
}

/// What a grid's row is told among puzzles on lines.
pub(super) const ROW_AMONG_LINES: &str = "this looks like a row of a grid, but the input began \
    with a puzzle a line; put grids in a file of their own, or name the form (--from grid)";

/// `input:line`, or for a picture just `input`.
pub fn place(input: &str, line: u64) -> String {
    if line == Fault::NO_LINE { input.to_owned() } else { format!("{input}:{line}") }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, cause } = self;
        if *line == Self::NO_LINE { cause.fmt(f) } else { write!(f, "{line}:{column}: {cause}") }
    }
}

impl Fault {
    /// The line of a picture's record. Messages leave it out, and the column too.
    pub(super) const NO_LINE: u64 = 0;

    /// The whole message: `input:line:column: cause`, or for a picture `input: cause`.
    #[doc(hidden)]
    pub fn within(&self, input: &str) -> impl fmt::Display {
        let joint = if self.line == Self::NO_LINE { ": " } else { ":" };
        fmt::from_fn(move |f| write!(f, "{input}{joint}{self}"))
    }

    /// The fault as it is put to a caller that would take a variant, if only it could be read.
    pub(crate) fn of_any_rules(&self) -> Self {
        let advised = |advice: &str| Self {
            cause: Cause::Syntax(format!("{}; {advice}", self.cause)),
            ..*self
        };
        let problem = match self.cause {
            Cause::CellCount(count @ (16 | 36 | 64)) => {
                let size = count.isqrt();
                return advised(&format!("if it is {size}x{size}, state its size (--size {size})"));
            }
            Cause::Variant => "this killer, jigsaw or other variant".into(),
            Cause::Size(size) => format!("this {size}x{size} grid"),
            _ => return self.clone(),
        };
        let cause = format!("{problem} is in a form that is not read; give it as f-puzzles JSON");
        Self { cause: Cause::Syntax(cause), ..*self }
    }
}

/// A fault as a form sees it, which knows one line but not its number.
#[derive(Clone, Debug)]
pub(super) struct Flaw {
    /// Characters before the place.
    pub offset: usize,
    pub cause: Cause,
}

impl Flaw {
    pub fn at(offset: usize, cause: Cause) -> Self {
        Self { offset, cause }
    }

    pub fn on_line(self, line: u64) -> Fault {
        Fault { line, column: self.offset + 1, cause: self.cause }
    }
}
