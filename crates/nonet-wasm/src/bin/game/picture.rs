//! What it takes to show a board.

use nonet::rate::Grade;
use nonet::view::{CellView, Drawing, StepView};
use nonet_wasm::{Picture, Result, board, from_json, invalid, to_json};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn grades() -> Result<String> {
    to_json(&Grade::all().map(Grade::name).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn draw(position: &str, step: &str) -> Result<String> {
    let step: Option<StepView> = from_json("step", step)?;
    let sudoku = board::read(position)?;
    let drawing = match board::classic(&sudoku) {
        Some(position) => Drawing::of_position(&position, step.as_ref()),
        None => Drawing::of_sudoku_step(&sudoku, step.as_ref()),
    };
    to_json(&Picture::new(drawing, step.as_ref()))
}

#[wasm_bindgen]
pub fn cell_index(name: &str, size: usize) -> Result<usize> {
    let view: CellView = from_json("cell", name)?;
    if view.row > size || view.column > size {
        return Err(invalid(format!("the grid has no cell {view}")));
    }
    Ok((view.row - 1) * size + view.column - 1)
}
