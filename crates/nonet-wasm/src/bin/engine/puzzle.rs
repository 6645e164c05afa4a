//! A puzzle as `js/src/puzzle.ts` sends it: the JSON of a text, or of a position.

use nonet::Position;
use nonet_wasm::{PositionData, Result, from_json, invalid};

/// A position whose digits may clash.
pub fn as_typed(json: &str) -> Result<Position> {
    if json.starts_with('"') {
        return Ok(Position::read(from_json::<String>("puzzle", json)?)?);
    }
    PositionData::read(json)
}

/// A position whose digits do not clash.
pub fn checked(json: &str) -> Result<Position> {
    let position = as_typed(json)?;
    refuse_clash(&position)?;
    Ok(position)
}

pub fn refuse_clash(position: &Position) -> Result<()> {
    position.digits().first_clash().map_or(Ok(()), |clash| Err(invalid(clash)))
}
