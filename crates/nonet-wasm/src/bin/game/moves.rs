//! A move as JavaScript gives it.

use nonet_game::{Layer, Move, Puzzle};
use nonet_wasm::{Result, from_json, invalid};
use serde::Deserialize;

#[derive(Deserialize)]
struct MoveData {
    kind: String,
    cells: Option<Vec<usize>>,
    value: Option<u8>,
}

pub fn read(json: &str, puzzle: &Puzzle) -> Result<Move> {
    let data: MoveData = from_json("move", json)?;
    let cells = || -> Result<Vec<usize>> {
        let indices = data.cells.as_ref().ok_or_else(|| invalid("move: missing field `cells`"))?;
        indices.iter().map(|&index| cell(index, puzzle)).collect()
    };
    let toggle = |layer: Layer| -> Result<Move> {
        let highest = layer.highest(puzzle);
        let value = data.value.filter(|&value| (1..=highest).contains(&value.into()));
        let value =
            value.ok_or_else(|| invalid(format!("move: the value must be from 1 to {highest}")))?;
        Ok(Move::Toggle(layer, cells()?, value))
    };
    match data.kind.as_str() {
        "digit" => toggle(Layer::Digit),
        "centre" => toggle(Layer::Centre),
        "corner" => toggle(Layer::Corner),
        "colour" => toggle(Layer::Colour),
        "erase" => Ok(Move::EraseLayer(cells()?)),
        "fill-marks" => Ok(Move::FillMarks),
        "clear-marks" => Ok(Move::ClearAllMarks),
        "automatic" => Ok(Move::Automatic),
        "restart" => Ok(Move::Restart),
        "undo" => Ok(Move::Undo),
        "redo" => Ok(Move::Redo),
        other => Err(invalid(format!("move: unknown kind {other:?}"))),
    }
}

pub fn cell(index: usize, puzzle: &Puzzle) -> Result<usize> {
    let cell = Some(index).filter(|index| puzzle.cells().contains(index));
    cell.ok_or_else(|| invalid(format!("the grid has no cell {index}")))
}
