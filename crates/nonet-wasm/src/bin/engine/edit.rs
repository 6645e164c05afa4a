//! A puzzle while it is being set.

use nonet::format::Setup;
use nonet::view::Drawing;
use nonet::{Draft, DraftView, Edit};
use nonet_wasm::board::{self, VariantData};
use nonet_wasm::{Description, Picture, PositionData, Result, from_json, invalid, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::puzzle;

/// The type `Draft` of `js/src/edit.ts`.
#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    view: DraftView,
    #[serde(flatten)]
    description: Description<'a>,
    saved: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<VariantData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<PositionData>,
}

fn show(draft: &Draft) -> Result<String> {
    let (puzzle, sketch) = (draft.puzzle().ok(), draft.sketch());
    let picture = Picture::new(Drawing::of_sudoku(&sketch, None), None);
    to_json(&Shown {
        view: draft.view(),
        description: Description::new(&sketch, picture),
        saved: draft.save(),
        variant: puzzle.as_ref().map(VariantData::from),
        position: puzzle.as_ref().and_then(board::classic).as_ref().map(PositionData::from),
    })
}

#[wasm_bindgen]
pub fn draft(sent: &str) -> Result<String> {
    let (puzzle, _) = puzzle::whole(sent, &Setup::default())?;
    show(&puzzle.sudoku().into_owned().into())
}

#[wasm_bindgen]
pub fn edit(saved: &str, edits: &str) -> Result<String> {
    let damaged = || invalid("the draft is damaged, or of a later release");
    let draft = Draft::open(saved).ok_or_else(damaged)?;
    let edits: Vec<Edit> = from_json("edits", edits)?;
    show(&edits.iter().try_fold(draft, Draft::edited)?)
}
