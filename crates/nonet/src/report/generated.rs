//! Puzzles that were made, and so have no record in any input.

use std::ops::Range;

use super::table::Table;
use super::value::Value;
use super::{Format, Page};
use crate::generate::VariantGenerator;
use crate::grid::{Grid, Position};
use crate::rate::{Outcome, Rater};
use crate::solve::Solver;
use crate::stop::Stop;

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

/// Makes and adds the puzzles with these numbers until it is stopped, and returns how many they
/// were. The columns are the same, but a variant has no rating.
pub fn generated_variants(
    generator: &mut VariantGenerator,
    numbers: Range<u64>,
    format: Format,
    stop: Stop,
    page: &mut Page,
) -> u64 {
    let (mut table, mut count) = (Table::without_input(&COLUMNS, format, page), 0);
    for number in numbers {
        let Ok(puzzle) = generator.puzzle(number, stop) else { break };
        let mut grade = generator.grade();
        if grade.is_none() && matches!(format, Format::Csv | Format::Json) {
            grade = puzzle.rate().ok().map(|graded| graded.grade);
        }
        let grade = grade.map_or(Value::Absent, |grade| Value::Text(grade.name()));
        let clues = Value::Number(puzzle.given_count() as u64);
        table.put_sudoku(&puzzle, &[Value::Number(number), clues, Value::Absent, grade], page);
        count += 1;
    }
    count
}
