//! Puzzles that were made, and so have no record in any input.

use super::table::Table;
use super::value::Value;
use super::{Format, Page};
use crate::grid::{Grid, Position};
use crate::rate::{Outcome, Rater};
use crate::solve::Solver;

const COLUMNS: [&str; 4] = ["number", "clues", "rating", "grade"];

/// Adds puzzles, each given with its number, as a [generator](crate::generate) makes them.
///
/// CSV and JSON have the columns `number`, `clues`, `rating` and `grade`. The other formats hold
/// just the puzzle, and spend no time on rating it.
pub fn generated(solver: &mut Solver, puzzles: &[(u64, Grid)], format: Format, page: &mut Page) {
    let mut table = Table::without_input(&COLUMNS, format, page);
    let mut rater = matches!(format, Format::Csv | Format::Json).then(Rater::new);
    for &(number, puzzle) in puzzles {
        let position = Position::from(puzzle);
        let mut values = [Value::Absent; COLUMNS.len()];
        if let Some(rater) = &mut rater {
            values[0] = Value::Number(number);
            values[1] = Value::Number(puzzle.filled().len() as u64);
            if let Outcome::Rated(rated) = rater.rate(solver, &position) {
                values[2] = Value::Rating(rated.rating);
                values[3] = Value::Text(rated.grade().name());
            }
        }
        table.put_puzzle(&position, &values, page);
    }
}
