//! A puzzle as `js/src/puzzle.ts` sends it: 81 cells, or else the JSON of a text or a position.

use nonet::Position;
use nonet_wasm::{PositionData, Result, from_json, invalid};

/// A position whose digits may clash.
pub fn as_typed(sent: &str) -> Result<Position> {
    match sent.as_bytes().first() {
        Some(b'{') => PositionData::read(sent),
        Some(b'"') => Ok(Position::read(from_json::<String>("puzzle", sent)?)?),
        _ => Ok(Position::read(sent)?),
    }
}

/// A position whose digits do not clash.
pub fn checked(sent: &str) -> Result<Position> {
    let position = as_typed(sent)?;
    refuse_clash(&position)?;
    Ok(position)
}

pub fn refuse_clash(position: &Position) -> Result<()> {
    position.digits().first_clash().map_or(Ok(()), |clash| Err(invalid(clash)))
}
