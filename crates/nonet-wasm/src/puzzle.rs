//! A puzzle as `js/src/puzzle.ts` sends it: 81 cells, or else the JSON of a text, of a position, of
//! the digits of another size, or after a `#` of a packed variant.

use nonet::format::Setup;
use nonet::{AnyPuzzle, Position};

use crate::options::log;
use crate::{PositionData, Result, board, from_json, invalid};

/// A puzzle whose digits may break its rules, and the warnings of its reading.
pub fn any(sent: &str, setup: &Setup) -> Result<(AnyPuzzle, Vec<String>)> {
    let puzzle = match sent.as_bytes().first() {
        Some(b'{') => AnyPuzzle::Classic(PositionData::read(sent)?),
        Some(b'[') => AnyPuzzle::of_digits(from_json("puzzle", sent)?)?,
        Some(b'#') => {
            let sudoku = board::unpack(&from_json::<String>("puzzle", &sent[1..])?)?;
            AnyPuzzle::Variant(Box::new(sudoku))
        }
        Some(b'"') => {
            return Ok(AnyPuzzle::read(from_json::<String>("puzzle", sent)?.as_bytes(), setup)?);
        }
        _ => return Ok(AnyPuzzle::read(sent.as_bytes(), setup)?),
    };
    Ok((puzzle.with_setup(setup)?, Vec::new()))
}

/// The same, where a classic puzzle too keeps what its setter wrote.
pub fn whole(sent: &str, setup: &Setup) -> Result<(AnyPuzzle, Vec<String>)> {
    if !sent.starts_with('"') {
        return any(sent, setup);
    }
    Ok(AnyPuzzle::read_whole(from_json::<String>("puzzle", sent)?.as_bytes(), setup)?)
}

/// A classic position whose digits may clash.
pub fn as_typed(sent: &str) -> Result<Position> {
    let (puzzle, warnings) = any(sent, &Setup::default())?;
    let position = puzzle.into_position()?;
    warnings.iter().for_each(|warning| log(warning, None));
    Ok(position)
}

/// A classic position whose digits do not clash.
pub fn checked(sent: &str) -> Result<Position> {
    let position = as_typed(sent)?;
    position.digits().first_clash().map_or(Ok(position), |clash| Err(invalid(clash)))
}
