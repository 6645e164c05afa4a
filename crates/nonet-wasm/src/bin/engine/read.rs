//! The records of a file.

use nonet::AnyPuzzle;
use nonet::format::{OwnedRecord, Reader};
use nonet_wasm::board::VariantData;
use nonet_wasm::{PositionData, invalid, named, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::options::{Given, Options, Thrown};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<VariantData>,
}

impl From<OwnedRecord> for Record {
    fn from(record: OwnedRecord) -> Self {
        let (puzzle, warnings) = AnyPuzzle::of_record(&record).ok().unzip();
        let mut warnings = warnings.unwrap_or_default();
        warnings.extend(record.warning().map(ToString::to_string));
        let variant = match puzzle {
            Some(AnyPuzzle::Variant(it)) => Some(VariantData::from(&*it)),
            _ => None,
        };
        Self {
            variant,
            line: record.line(),
            name: record.details().name,
            warning: (!warnings.is_empty()).then(|| warnings.join("\n")),
            position: record.position().ok().map(PositionData::from),
            error: record.position().err().map(ToString::to_string),
        }
    }
}

/// Positions are as they were typed, so that `check` can show where their digits clash.
#[wasm_bindgen]
pub fn read(input: &[u8], form: Option<String>, options: Option<Given>) -> Thrown<Vec<String>> {
    let reader = Reader::new(input, named("form", form.as_deref())?.unwrap_or_default());
    let records = reader.with_setup(Options::new(options)?.setup).into_iter();
    records.map(|record| Ok(to_json(&Record::from(record.map_err(invalid)?))?)).collect()
}
