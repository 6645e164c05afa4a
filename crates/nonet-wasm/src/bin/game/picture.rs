//! What it takes to show a board.

use nonet::rate::Grade;
use nonet::view::{CellView, Drawing, Mark, StepView};
use nonet_wasm::{Result, board, from_json, invalid, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize)]
pub struct Picture {
    #[serde(flatten)]
    pub drawing: Drawing,
    pub legend: Vec<(Mark, String)>,
}

#[wasm_bindgen]
pub fn grades() -> Result<String> {
    to_json(&Grade::all().map(Grade::name).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn draw(position: &str, step: &str) -> Result<String> {
    let step: Option<StepView> = from_json("step", step)?;
    let marks = step.iter().flat_map(StepView::legend);
    let sudoku = board::read(position)?;
    let drawing = match sudoku.to_position().filter(|_| sudoku.is_classic()) {
        Some(position) => Drawing::of_position(&position, step.as_ref()),
        None => Drawing::of_sudoku_step(&sudoku, step.as_ref()),
    };
    to_json(&Picture { drawing, legend: marks.map(|mark| (mark, mark.meaning())).collect() })
}

#[wasm_bindgen]
pub fn cell_index(name: &str, size: usize) -> Result<usize> {
    let view: CellView = from_json("cell", name)?;
    if view.row > size || view.column > size {
        return Err(invalid(format!("the grid has no cell {view}")));
    }
    Ok((view.row - 1) * size + view.column - 1)
}
