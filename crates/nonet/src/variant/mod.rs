//! Puzzles of any size, with any rules.

mod alphabet;
mod breach;
pub(crate) mod rule;
pub(crate) mod rules;
mod solve;
mod sudoku;

pub(crate) use alphabet::Alphabet;
pub use breach::Breach;
pub use solve::{Outcome, Solution};
pub(crate) use sudoku::About;
pub use sudoku::Sudoku;
