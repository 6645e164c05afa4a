//! A position of any size and rules as JavaScript holds it, and a game's hint on one.

use nonet::view::{Level, StepView};
use nonet::{Position, Sudoku};
use nonet_game::Hint;
use serde::{Deserialize, Serialize};

use crate::{PositionData, Result, from_json, invalid, to_json};

/// The type `Variant` of `js/src/types.ts`.
#[derive(Serialize)]
pub struct VariantData {
    size: usize,
    packed: String,
}

impl From<&Sudoku> for VariantData {
    fn from(sudoku: &Sudoku) -> Self {
        Self { size: sudoku.size(), packed: sudoku.pack() }
    }
}

/// What tells a `Variant` from a `Position`.
#[derive(Deserialize)]
struct MaybePacked {
    packed: Option<String>,
}

/// The type `Hint`, with its position as JSON text. Its `kind` is the key of the rest, since with
/// an inner tag there would be a second copy of the code that reads a step.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase", rename_all_fields = "camelCase")]
enum HintData {
    Step { step: Box<StepView>, position: String },
    Mistakes { wrong: Vec<usize>, mismarked: Vec<usize>, moves_back: usize },
}

/// The `Position` or `Variant` in this JSON. Its digits may clash.
pub fn read(json: &str) -> Result<Sudoku> {
    match from_json::<MaybePacked>("position", json)?.packed {
        Some(packed) => unpack(&packed),
        None => Ok((&PositionData::read(json)?).into()),
    }
}

/// The puzzle in the `packed` member of a `Variant`.
pub fn unpack(packed: &str) -> Result<Sudoku> {
    Sudoku::unpack(packed.as_bytes())
        .ok_or_else(|| invalid("the variant is damaged, or of a later release"))
}

/// Its `Position`, if it is classic.
pub fn classic(sudoku: &Sudoku) -> Option<Position> {
    sudoku.to_position().filter(|_| sudoku.is_classic())
}

/// The JSON of a `Position` if it is classic, and else of a `Variant`.
pub fn write(sudoku: &Sudoku) -> Result<String> {
    match classic(sudoku) {
        Some(position) => to_json(&PositionData::from(&position)),
        None => to_json(&VariantData::from(sudoku)),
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
