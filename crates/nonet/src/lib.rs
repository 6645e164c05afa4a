//! A very fast Sudoku engine.
//!
//! ```
//! use nonet::{Answer, Grid, Solver};
//!
//! let puzzle: Grid =
//!     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
//! let Answer::Unique(solution) = Solver::new().solve(&puzzle) else {
//!     panic!("this puzzle has one solution");
//! };
//! assert!(solution.to_string().starts_with("417369825"));
//! # Ok::<(), nonet::ParseGridError>(())
//! ```

mod board;
mod check;
pub mod explain;
pub mod format;
pub mod generate;
mod grid;
pub mod pipeline;
mod random;
pub mod rate;
pub mod report;
mod solve;
mod stop;
pub mod symmetry;
pub mod view;

pub use board::{Board, EraseError, FillError};
pub use check::{Symmetry, Verdict};
pub use format::read;
pub use grid::{
    Candidate, Candidates, Cell, CellSet, Clash, Digit, DigitSet, Grid, House, HouseKind,
    ParseGridError, Position,
};
pub use solve::{Answer, Backend, BackendError, Puzzle, Solver};
pub use stop::{Stop, Stopped};
