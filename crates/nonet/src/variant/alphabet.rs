//! The characters that stand for digits.

use serde::{Deserialize, Serialize};

/// How a puzzle's digits were written, and so how its solution is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Alphabet {
    /// `1-9A-P`
    #[default]
    FromOne,
    /// `0-9A-O`
    FromZero,
    /// `A-Y`
    Letters,
}

impl Alphabet {
    /// The characters of the digits 1 to 25.
    pub fn symbols(self) -> &'static [u8; 25] {
        match self {
            Self::FromOne => b"123456789ABCDEFGHIJKLMNOP",
            Self::FromZero => b"0123456789ABCDEFGHIJKLMNO",
            Self::Letters => b"ABCDEFGHIJKLMNOPQRSTUVWXY",
        }
    }

    /// A character for each digit, and `.` for 0.
    pub fn write(self, digits: &[u8]) -> String {
        let symbol = |&digit: &u8| match digit {
            0 => '.',
            _ => char::from(self.symbols()[usize::from(digit) - 1]),
        };
        digits.iter().map(symbol).collect()
    }
}
