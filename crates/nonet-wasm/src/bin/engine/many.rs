//! The solutions of many puzzles, as flat arrays. JavaScript sends them a chunk at a time.

use nonet::{Answer, Grid, Position};
use nonet_wasm::Result;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::puzzle::as_typed;
use crate::with_solver;

const CELLS: usize = 81;
const INVALID: i8 = -1;

/// Each puzzle's cells become its solution's, or zeros. Returns the counts.
#[wasm_bindgen]
pub fn solve_cells(cells: &mut [u8]) -> Vec<i8> {
    let rows = cells.as_chunks_mut::<CELLS>().0;
    let position = |row: &_| Grid::from_values(*row).map_or_else(clashing, Position::from);
    let positions: Vec<_> = rows.iter().map(position).collect();
    let answers = with_solver(|solver| solver.solve_many(&positions));
    for (row, answer) in rows.iter_mut().zip(&answers) {
        *row = *answer.solution().unwrap_or(&Grid::EMPTY).values();
    }
    answers.iter().zip(&positions).map(count).collect()
}

/// Takes a puzzle a line, fills in `counts`, and returns 81 characters for each.
#[wasm_bindgen]
pub fn solve_lines(puzzles: &[u8], counts: &mut [i8]) -> Result<Vec<u8>> {
    let position = |line| as_typed(line).unwrap_or_else(|_| clashing());
    let positions: Vec<_> = str::from_utf8(puzzles)?.split('\n').map(position).collect();
    let answers = with_solver(|solver| solver.solve_many(&positions));
    for (slot, pair) in counts.iter_mut().zip(answers.iter().zip(&positions)) {
        *slot = count(pair);
    }
    let text = |answer: &Answer| answer.solution().unwrap_or(&Grid::EMPTY).to_ascii();
    Ok(answers.iter().map(text).collect::<Vec<_>>().into_flattened())
}

/// It stands in for what is malformed.
fn clashing() -> Position {
    Grid::from_values([1; CELLS]).expect("1 is a digit").into()
}

fn count((answer, position): (&Answer, &Position)) -> i8 {
    match answer {
        Answer::None if position.digits().first_clash().is_some() => INVALID,
        Answer::None => 0,
        Answer::Unique(_) => 1,
        Answer::Multiple(_) => 2,
    }
}
