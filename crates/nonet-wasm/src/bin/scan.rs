//! The module of `nonet/scan`. The browser decodes pictures, so this takes pixels.

use nonet_scan::{BYTE_LIMIT, Picture, ScanError};
use nonet_wasm::{PositionData, from_json, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Why a picture is not read. It is thrown, and becomes a `ScanError`.
#[wasm_bindgen(getter_with_clone)]
pub struct Refusal {
    /// A word such as `no-grid`.
    pub kind: String,
    /// The cause, for a person.
    pub message: String,
}

fn refusal(error: ScanError) -> JsValue {
    Refusal { kind: error.kind().to_owned(), message: error.to_string() }.into()
}

/// The type `Reading` of `js/src/scan.ts`, but for its picture.
#[derive(Serialize)]
struct ReadingData {
    position: PositionData,
    doubtful: Vec<usize>,
    corners: [[f32; 2]; 4],
    several: bool,
}

/// What a picture holds.
#[wasm_bindgen(getter_with_clone)]
pub struct Scanned {
    /// The reading.
    pub json: String,
    /// The grid as a square of RGBA, if that was asked for.
    pub straightened: Option<Vec<u8>>,
}

/// Reads RGBA pixels, within the corners of this JSON if there is any.
#[wasm_bindgen]
pub fn scan(
    width: u32,
    height: u32,
    pixels: &[u8],
    corners: Option<String>,
    side: Option<u32>,
) -> Result<Scanned, JsValue> {
    let picture = Picture::from_rgba(width, height, pixels).map_err(refusal)?;
    let reading = match corners {
        Some(json) => picture.read_within(from_json("corners", &json)?),
        None => picture.read(),
    };
    let reading = reading.map_err(refusal)?;
    let data = ReadingData {
        position: reading.position().into(),
        doubtful: reading.doubtful().iter().map(|cell| cell.index()).collect(),
        corners: reading.corners(),
        several: reading.is_one_of_several(),
    };
    let straightened = side.map(|side| picture.straighten(&reading, side));
    Ok(Scanned { json: to_json(&data)?, straightened })
}

/// Refuses a file for its format or its size.
#[wasm_bindgen]
pub fn check(bytes: &[u8]) -> Result<(), JsValue> {
    nonet_scan::check(bytes).map_err(refusal)
}

/// The most bytes that a picture's file may have.
#[wasm_bindgen]
pub fn byte_limit() -> usize {
    BYTE_LIMIT
}

fn main() {}
