//! Puzzles whose answers are known, and short ways to name things.

use nonet::format::{Chunk, Form, Parser, Reader, Records};
use nonet::{Cell, Digit, Grid, Position};

/// It has 17 clues and rates 2.6/1.2/1.2.
pub const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
pub const SOLUTION: &str =
    "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
/// Its two solutions differ in r1c2, r1c4, r2c2 and r2c4. [`SOLUTION`] is the smaller.
pub const TWO: &str =
    "4.7.698256.2.58947958724316825437169791586432346912758289643571573291684164875293";
/// No digit is left for r1c9.
pub const NONE: &str =
    "12345678.........9...............................................................";
pub const CLASH: &str =
    "5..5.............................................................................";
/// It rates above 8, so it needs chains.
pub const EXTREME: &str =
    ".25.7.1....91..6.......8....6.....41.91...36.85.....7....4.......8..54....7.3.91.";

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

pub fn position(text: &str) -> Position {
    Position::from(grid(text))
}

pub fn cell(index: usize) -> Cell {
    Cell::new(index).unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// Calls `visit` with the records of each chunk.
pub fn read(text: &str, form: Form, mut visit: impl FnMut(&Records<'_>)) {
    let mut reader = Reader::new(text.as_bytes(), form);
    let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
    let mut chunks = 0;
    while reader.fill(&mut chunk).unwrap() {
        visit(&parser.parse(&chunk));
        chunks += 1;
    }
    assert!(chunks > 0);
}

/// Each of the patterns has to compile. It is for variants that no lasting input gives.
macro_rules! variants {
    ($type:ty: $($pattern:pat),+ $(,)?) => {
        let _ = |value: $type| [$(matches!(value, $pattern)),+];
    };
}
pub(crate) use variants;

/// The variant has to hold one value, of this type.
macro_rules! holds {
    ($type:ty: $($variant:path => $field:ty),+ $(,)?) => {
        $(let _: fn($field) -> $type = $variant;)+
    };
}
pub(crate) use holds;
