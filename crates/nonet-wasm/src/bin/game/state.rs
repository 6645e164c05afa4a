//! What a board shows, as the types `GameState` and `CellState`.

use nonet::{Cell, CellSet, Digit, DigitSet};
use nonet_game::{Game, Sheet};
use nonet_wasm::{PositionData, Result, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameState<'a> {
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
        let sheet = game.sheet();
        Self {
            cells: cell_states(sheet, game.wrong()),
            left: Digit::all().map(|digit| sheet.left(digit)).collect(),
            automatic: sheet.is_automatic(),
            finished: game.is_finished(),
            can_undo: game.made() > 0 && !game.is_finished(),
            can_redo: game.undone() > 0,
            cursor: game.cursor.index(),
            puzzle: sheet.board().givens().to_string(),
            grade: game.grade.name(),
            title: &game.title,
            daily: game.daily.map(|date| date.to_string()),
            head_start: game.has_head_start,
        }
    }
}

fn cell_states(sheet: &Sheet, wrong: CellSet) -> Vec<CellState> {
    let clashes = sheet.board().clashes();
    let numbers = |digits: DigitSet| -> Vec<u8> { digits.iter().map(Digit::get).collect() };
    let state = |cell: Cell| {
        let seen = |marks| if sheet.digit(cell).is_none() { numbers(marks) } else { Vec::new() };
        CellState {
            digit: sheet.digit(cell).map_or(0, Digit::get),
            given: sheet.is_given(cell),
            centre: seen(sheet.marks(cell)),
            corner: seen(sheet.corner(cell)),
            colours: numbers(sheet.colours(cell)),
            clash: clashes.contains(cell),
            wrong: wrong.contains(cell),
        }
    };
    Cell::all().map(state).collect()
}

#[wasm_bindgen]
pub fn cells(position: &str) -> Result<String> {
    to_json(&cell_states(&Sheet::from(&PositionData::read(position)?), CellSet::EMPTY))
}

#[wasm_bindgen]
pub fn to_text(position: &str) -> Result<String> {
    Ok(nonet_game::to_text(&PositionData::read(position)?))
}
