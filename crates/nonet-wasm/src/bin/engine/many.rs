//! The solutions of many puzzles, as flat arrays. JavaScript sends them a chunk at a time.

use nonet::format::Setup;
use nonet::{Answer, AnyPuzzle, Grid, Position, Status};
use nonet_wasm::invalid;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::any::search;
use crate::options::{Given, Options, Thrown};
use crate::{puzzle, with_solver};

const CELLS: usize = 81;
const INVALID: i8 = -1;
const TIMEOUT: i8 = -2;

/// Each puzzle's cells become its solution's, or zeros. Returns the counts.
#[wasm_bindgen]
pub fn solve_cells(cells: &mut [u8], options: Option<Given>) -> Thrown<Vec<i8>> {
    let (rows, options) = (cells.as_chunks_mut::<CELLS>().0, Options::new(options)?);
    if options.setup != Setup::default() {
        return rows.iter_mut().map(|row| solve_row(row, &options)).collect();
    }
    let position = |row: &_| Grid::from_values(*row).map_or_else(clashing, Position::from);
    let positions: Vec<_> = rows.iter().map(position).collect();
    let answers = with_solver(|solver| solver.solve_many(&positions));
    for (row, answer) in rows.iter_mut().zip(&answers) {
        *row = *answer.solution().unwrap_or(&Grid::EMPTY).values();
    }
    Ok(answers.iter().zip(&positions).map(count).collect())
}

fn solve_row(row: &mut [u8; CELLS], options: &Options) -> Thrown<i8> {
    let puzzle = Grid::from_values(*row).map(|grid| AnyPuzzle::Classic(grid.into()));
    let (count, solution) = match puzzle.and_then(|it| it.with_setup(&options.setup).ok()) {
        Some(puzzle) => solve_alone(&puzzle, options, None)?,
        None => (INVALID, None),
    };
    row.copy_from_slice(&solution.map_or_else(|| vec![0; CELLS], |solution| solution.digits()));
    Ok(count)
}

/// Takes a puzzle a line, fills in `counts`, and returns a line for each. The chunk comes at `start`
/// in a batch whose first lines are `head`.
#[wasm_bindgen]
pub fn solve_lines(
    puzzles: &[u8],
    counts: &mut [i8],
    start: usize,
    head: &str,
    options: Option<Given>,
) -> Thrown<Vec<u8>> {
    let options = Options::new(options)?;
    let read = |line: &str, setup: &Setup| puzzle::any(line, setup).ok();
    let setup = options.setup.clone().for_list(head.split('\n'), read);
    let (mut positions, mut variants) = (Vec::with_capacity(counts.len()), Vec::new());
    for (index, line) in str::from_utf8(puzzles).map_err(invalid)?.split('\n').enumerate() {
        let Some((puzzle, warnings)) = read(line, &setup) else {
            positions.push(clashing());
            continue;
        };
        options.warn(warnings, Some(start + index))?;
        positions.push(match puzzle {
            AnyPuzzle::Classic(position) => position,
            variant => {
                variants.push((index, solve_alone(&variant, &options, Some(start + index))?));
                clashing()
            }
        });
    }
    let answers = with_solver(|solver| solver.solve_many(&positions));
    let mut variants = variants.into_iter().peekable();
    let mut lines = Vec::with_capacity(counts.len() * (CELLS + 1));
    for (index, (slot, pair)) in counts.iter_mut().zip(answers.iter().zip(&positions)).enumerate() {
        if let Some((_, (count, solution))) = variants.next_if(|(at, _)| *at == index) {
            *slot = count;
            lines.extend(solution.as_ref().map(AnyPuzzle::cells).unwrap_or_default().bytes());
        } else {
            *slot = count(pair);
            pair.0.solution().into_iter().for_each(|grid| lines.extend(grid.to_ascii()));
        }
        lines.push(b'\n');
    }
    Ok(lines)
}

fn solve_alone(
    puzzle: &AnyPuzzle,
    options: &Options,
    index: Option<usize>,
) -> Thrown<(i8, Option<AnyPuzzle>)> {
    let found = search(options, index, |solver, stop| puzzle.solve(solver, stop))?;
    Ok(found.map_or((TIMEOUT, None), |found| (number_of(found.status), found.value)))
}

/// It stands in for what is malformed, or solved alone.
fn clashing() -> Position {
    Grid::from_values([1; CELLS]).expect("1 is a digit").into()
}

fn count((answer, position): (&Answer, &Position)) -> i8 {
    match answer {
        Answer::None if position.digits().first_clash().is_some() => INVALID,
        _ => number_of(answer.into()),
    }
}

fn number_of(status: Status) -> i8 {
    match status {
        Status::None => 0,
        Status::Unique => 1,
        Status::Multiple => 2,
        _ => INVALID,
    }
}
