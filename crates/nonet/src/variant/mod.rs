//! Puzzles of any size, with any rules.

mod alphabet;
mod any;
mod breach;
mod check;
mod named;
mod packed;
pub(crate) mod rule;
pub(crate) mod rules;
mod solve;
mod statement;
mod sudoku;
#[cfg(test)]
mod tests;

pub(crate) use alphabet::Alphabet;
pub use any::{AnyPuzzle, Finding};
pub use breach::Breach;
pub use check::Check;
pub use named::{GridRule, GridRuleError};
pub use solve::{Outcome, Solution};
pub(crate) use sudoku::About;
pub use sudoku::Sudoku;
