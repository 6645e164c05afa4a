//! What a board shows, as the types `GameState` and `CellState`.

use nonet_game::{Digits, Game, Sheet};
use nonet_wasm::{PositionData, Result, board, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameState<'a> {
    size: usize,
    kind: &'a str,
    cells: Vec<CellState>,
    left: Vec<usize>,
    automatic: bool,
    finished: bool,
    can_undo: bool,
    can_redo: bool,
    cursor: usize,
    puzzle: String,
    grade: &'static str,
    title: &'a str,
    daily: Option<String>,
    head_start: bool,
}

#[derive(Serialize)]
struct CellState {
    digit: u8,
    given: bool,
    centre: Vec<u8>,
    corner: Vec<u8>,
    colours: Vec<u8>,
    clash: bool,
    wrong: bool,
}

impl<'a> GameState<'a> {
    pub fn of(game: &'a Game) -> Self {
        let (sheet, puzzle) = (game.sheet(), game.puzzle());
        Self {
            size: puzzle.size(),
            kind: puzzle.kind(),
            cells: cell_states(sheet, &game.wrong()),
            left: puzzle.digits().iter().map(|digit| sheet.left(digit)).collect(),
            automatic: sheet.is_automatic(),
            finished: game.is_finished(),
            can_undo: game.made() > 0 && !game.is_finished(),
            can_redo: game.undone() > 0,
            cursor: game.cursor(),
            puzzle: puzzle.sudoku().cells(),
            grade: game.grade.name(),
            title: &game.title,
            daily: game.daily.map(|date| date.to_string()),
            head_start: game.has_head_start,
        }
    }
}

fn cell_states(sheet: &Sheet, wrong: &[usize]) -> Vec<CellState> {
    let clashes = sheet.clashes();
    let numbers = |digits: Digits| -> Vec<u8> { digits.iter().collect() };
    let state = |cell: usize| {
        let seen = |marks| if sheet.digit(cell).is_none() { numbers(marks) } else { Vec::new() };
        CellState {
            digit: sheet.digit(cell).unwrap_or(0),
            given: sheet.is_given(cell),
            centre: seen(sheet.marks(cell)),
            corner: seen(sheet.corner(cell)),
            colours: numbers(sheet.colours(cell)),
            clash: clashes.contains(&cell),
            wrong: wrong.contains(&cell),
        }
    };
    sheet.puzzle().cells().map(state).collect()
}

#[wasm_bindgen]
pub fn cells(position: &str) -> Result<String> {
    to_json(&cell_states(&Sheet::from(&board::read(position)?), &[]))
}

#[wasm_bindgen]
pub fn to_text(position: &str) -> Result<String> {
    Ok(nonet_game::to_text(&PositionData::read(position)?))
}
