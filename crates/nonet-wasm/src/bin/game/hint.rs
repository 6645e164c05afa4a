//! A game's hint as plain data, which can leave a worker and come back.

use nonet::Cell;
use nonet::view::{CellView, Level, StepView};
use nonet_game::Hint;
use nonet_wasm::{PositionData, Result, from_json, invalid, to_json};
use serde::{Deserialize, Serialize};

use crate::moves::cell;

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum HintData {
    Step { step: Box<StepView>, position: PositionData },
    Mistakes { wrong: Vec<usize>, mismarked: Vec<usize>, moves_back: usize },
}

pub fn write(hint: Hint) -> Result<String> {
    let indices = |cells: Vec<CellView>| -> Vec<usize> {
        cells.into_iter().filter_map(CellView::to_cell).map(Cell::index).collect()
    };
    to_json(&match hint {
        Hint::Step { step, position, .. } => HintData::Step { step, position: (&position).into() },
        Hint::Mistakes { wrong, mismarked, moves_back } => {
            HintData::Mistakes { wrong: indices(wrong), mismarked: indices(mismarked), moves_back }
        }
        _ => return Err(invalid("this kind of hint has no form in JavaScript")),
    })
}

pub fn read(json: &str) -> Result<Hint> {
    let views = |indices: Vec<usize>| -> Result<Vec<CellView>> {
        indices.into_iter().map(|index| cell(index).map(CellView::from)).collect()
    };
    Ok(match from_json("hint", json)? {
        HintData::Step { step, position } => {
            let position = position.to_position().map_err(invalid)?;
            Hint::Step { step, position, level: Level::Full }
        }
        HintData::Mistakes { wrong, mismarked, moves_back } => {
            Hint::Mistakes { wrong: views(wrong)?, mismarked: views(mismarked)?, moves_back }
        }
    })
}
