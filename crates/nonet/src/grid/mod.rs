//! The vocabulary of Sudoku: digits, cells, houses, sets of them, and what a board holds.

mod candidate;
mod candidates;
mod cell;
mod digit;
mod digits;
mod house;
mod position;
mod sets;

pub use candidate::Candidate;
pub use candidates::Candidates;
pub use cell::Cell;
pub use digit::Digit;
pub use digits::{Clash, Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use position::Position;
pub use sets::{CellSet, DigitSet};
