//! The records of a file.

use nonet::format::{OwnedRecord, Reader};
use nonet_wasm::{PositionData, Result, named, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize)]
struct Record {
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<PositionData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl From<OwnedRecord> for Record {
    fn from(record: OwnedRecord) -> Self {
        Self {
            line: record.line(),
            name: record.details().name,
            warning: record.warning().map(ToString::to_string),
            position: record.position().ok().map(PositionData::from),
            error: record.position().err().map(ToString::to_string),
        }
    }
}

/// Positions are as they were typed, so that `check` can show where their digits clash.
#[wasm_bindgen]
pub fn read(input: &[u8], form: Option<String>) -> Result<Vec<String>> {
    let reader = Reader::new(input, named("form", form.as_deref())?.unwrap_or_default());
    reader.into_iter().map(|record| to_json(&Record::from(record?))).collect()
}
