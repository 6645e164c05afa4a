//! The vocabulary of Sudoku: digits, cells, houses, sets of them, and what a board holds.

mod candidate;
mod candidates;
mod cell;
mod digit;
#[allow(clippy::module_inception)]
mod grid;
mod house;
pub(crate) mod mask;
mod position;
pub(crate) mod scan;
mod sets;
mod symmetry;

pub use candidate::Candidate;
pub use candidates::Candidates;
pub use cell::Cell;
pub use digit::Digit;
pub use grid::{Clash, Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use position::Position;
pub use sets::{CellSet, DigitSet};
pub use symmetry::{Symmetry, UnknownSymmetry};
