//! A position as JavaScript holds it.

use nonet::{Candidates, Cell, Digit, Grid, Position};
use serde::{Deserialize, Serialize};

use crate::{Result, from_json, invalid};

const MARKS: usize = 729;

/// The type `Position` of `js/src/types.ts`.
#[derive(Debug, Serialize, Deserialize)]
pub struct PositionData {
    puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<String>,
}

impl PositionData {
    /// The position in this JSON. Its digits may clash.
    pub fn read(json: &str) -> Result<Position> {
        from_json::<Self>("position", json)?.to_position().map_err(invalid)
    }

    /// The position, or what is wrong with it. Its digits may clash.
    pub fn to_position(&self) -> Result<Position, String> {
        let grid = |name, text: &str| text.parse::<Grid>().map_err(|it| format!("{name}: {it}"));
        let givens = grid("puzzle", &self.puzzle)?;
        let mut position = Position::from(givens);
        if let Some(entries) = &self.entries {
            let entries = grid("entries", entries)?;
            let is_changed = |&(cell, entry): &_| givens.get(cell).is_some_and(|it| it != entry);
            if let Some((cell, entry)) = entries.digits().find(is_changed) {
                return Err(format!("entries: {entry} in {cell} is not the puzzle's digit there"));
            }
            position = position.with_entries(&entries);
        }
        if let Some(candidates) = &self.candidates {
            let marks = read_marks(candidates).map_err(|cause| format!("candidates: {cause}"))?;
            position = position.with_marks(marks);
        }
        Ok(position)
    }
}

impl From<&Position> for PositionData {
    fn from(position: &Position) -> Self {
        let entries = Some(position.entries()).filter(|&&entries| entries != Grid::EMPTY);
        Self {
            puzzle: position.givens().to_string(),
            entries: entries.map(Grid::to_string),
            candidates: position.marks().map(|_| write_marks(&position.candidates())),
        }
    }
}

fn places() -> impl Iterator<Item = (Cell, Digit)> {
    Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)))
}

fn character(digit: Digit) -> char {
    char::from(b'0' + digit.get())
}

fn write_marks(marks: &Candidates) -> String {
    let write = |(cell, digit)| if marks[cell].contains(digit) { character(digit) } else { '.' };
    places().map(write).collect()
}

fn read_marks(text: &str) -> Result<Candidates, String> {
    let length = text.chars().count();
    if length != MARKS {
        return Err(format!("expected {MARKS} characters, found {length}"));
    }
    let mut marks = Candidates::ALL;
    for ((cell, digit), found) in places().zip(text.chars()) {
        match found {
            '.' | '0' => marks[cell] = marks[cell].without(digit),
            _ if found == character(digit) => {}
            _ => return Err(format!("expected {digit} or . in {cell}, found {found:?}")),
        }
    }
    Ok(marks)
}
