//! What it takes to show a board.

use nonet::rate::Grade;
use nonet::view::{CellView, Drawing, Mark, StepView};
use nonet::{Cell, Digit};
use nonet_wasm::{PositionData, Result, from_json, invalid, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize)]
struct Frame {
    size: usize,
    boxes: Vec<usize>,
    peers: Vec<Vec<usize>>,
}

#[derive(Serialize)]
struct Picture {
    #[serde(flatten)]
    drawing: Drawing,
    legend: Vec<(Mark, String)>,
}

#[wasm_bindgen]
pub fn grades() -> Result<String> {
    to_json(&Grade::all().map(Grade::name).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn frame() -> Result<String> {
    let peers = |cell: Cell| cell.peers().iter().map(Cell::index).collect();
    to_json(&Frame {
        size: Digit::all().count(),
        boxes: Cell::all().map(Cell::box_index).collect(),
        peers: Cell::all().map(peers).collect(),
    })
}

#[wasm_bindgen]
pub fn draw(position: &str, step: &str) -> Result<String> {
    let step: Option<StepView> = from_json("step", step)?;
    let marks = step.iter().flat_map(StepView::legend);
    to_json(&Picture {
        drawing: Drawing::of_position(&PositionData::read(position)?, step.as_ref()),
        legend: marks.map(|mark| (mark, mark.meaning())).collect(),
    })
}

#[wasm_bindgen]
pub fn cell_index(name: &str) -> Result<usize> {
    let view: CellView = from_json("cell", name)?;
    view.to_cell().map(Cell::index).ok_or_else(|| invalid(format!("the grid has no cell {view}")))
}

#[wasm_bindgen]
pub fn cell_name(index: usize) -> Result<String> {
    let cell = Cell::new(index).ok_or_else(|| invalid(format!("the grid has no cell {index}")))?;
    Ok(cell.to_string())
}
