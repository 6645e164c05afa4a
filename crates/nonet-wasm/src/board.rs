//! A position of any size and rules as JavaScript holds it, and a game's hint on one.

use nonet::Sudoku;
use nonet::view::{Level, StepView};
use nonet_game::Hint;
use serde::{Deserialize, Serialize};

use crate::{PositionData, Result, from_json, invalid, to_json};

/// The type `Variant` of `js/src/types.ts`, or the part of a `Position` that shows it is none.
#[derive(Serialize, Deserialize)]
struct VariantData {
    size: Option<usize>,
    packed: Option<String>,
}

/// The type `Hint`, with its position as JSON text.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum HintData {
    Step { step: Box<StepView>, position: String },
    Mistakes { wrong: Vec<usize>, mismarked: Vec<usize>, moves_back: usize },
}

/// The `Position` or `Variant` in this JSON. Its digits may clash.
pub fn read(json: &str) -> Result<Sudoku> {
    let Some(packed) = from_json::<VariantData>("position", json)?.packed else {
        return Ok((&PositionData::read(json)?).into());
    };
    Sudoku::unpack(packed.as_bytes())
        .ok_or_else(|| invalid("the variant is damaged, or of a later release"))
}

/// The JSON of a `Position` if it is classic, and else of a `Variant`.
pub fn write(sudoku: &Sudoku) -> Result<String> {
    match sudoku.to_position().filter(|_| sudoku.is_classic()) {
        Some(position) => to_json(&PositionData::from(&position)),
        None => to_json(&VariantData { size: Some(sudoku.size()), packed: Some(sudoku.pack()) }),
    }
}

/// A hint as plain data, which can leave a worker and come back.
pub fn write_hint(hint: Hint) -> Result<String> {
    to_json(&match hint {
        Hint::Step { step, position, .. } => HintData::Step { step, position: write(&position)? },
        Hint::Mistakes { wrong, mismarked, moves_back } => {
            HintData::Mistakes { wrong, mismarked, moves_back }
        }
        _ => return Err(invalid("this kind of hint has no form in JavaScript")),
    })
}

/// What [`write_hint`] wrote.
pub fn read_hint(json: &str) -> Result<Hint> {
    Ok(match from_json("hint", json)? {
        HintData::Step { step, position } => {
            Hint::Step { step, position: Box::new(read(&position)?), level: Level::Full }
        }
        HintData::Mistakes { wrong, mismarked, moves_back } => {
            Hint::Mistakes { wrong, mismarked, moves_back }
        }
    })
}
