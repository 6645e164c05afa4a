//! Why a record is not a position.

use super::LINE_LIMIT;
use crate::grid::Clash;

/// What is wrong with a record, and where. It displays as `line:column: cause`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There are this many cells instead of 81.
    #[error("expected 81 cells, found {0}")]
    CellCount(usize),
    /// This character stands where a cell should.
    #[error("{0:?} is neither a digit from 1 to 9 nor a blank")]
    Character(char),
    /// This character follows the last cell directly.
    #[error("unexpected {0:?} after the 81 cells")]
    Trailing(char),
    /// This byte is not part of a UTF-8 character.
    #[error("byte {0:#04x} is not UTF-8 text")]
    Byte(u8),
    /// A carriage return stands inside a line, so that what follows it may be another puzzle.
    #[error("carriage return inside a line: lines must end in LF or CRLF")]
    CarriageReturn,
    /// The line is far longer than any puzzle.
    #[error("the line is longer than {LINE_LIMIT} bytes")]
    TooLong,
    /// The digits break the rules.
    #[error(transparent)]
    Clash(Clash),
}

/// A fault as a form sees it, which knows one line but not its number.
pub(super) struct Flaw {
    /// Characters before the place.
    pub offset: usize,
    pub cause: Cause,
}

impl Flaw {
    pub fn on_line(self, line: u64) -> Fault {
        Fault { line, column: self.offset + 1, cause: self.cause }
    }
}
