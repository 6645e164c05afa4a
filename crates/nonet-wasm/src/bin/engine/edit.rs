//! A puzzle while it is being set.

use nonet::format::Setup;
use nonet::view::Drawing;
use nonet::{Draft, DraftView, Edit};
use nonet_wasm::{PositionData, Result, from_json, invalid, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::puzzle;

/// `js/src/edit.ts` makes its type `Draft` of this.
#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    view: DraftView,
    saved: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    packed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<PositionData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prose: Option<&'a str>,
    statements: Vec<String>,
    drawing: Drawing,
}

fn show(draft: &Draft) -> Result<String> {
    let (puzzle, sketch) = (draft.puzzle().ok(), draft.sketch());
    let position = puzzle.as_ref().filter(|it| it.is_classic()).and_then(|it| it.to_position());
    let (author, prose) = sketch.author_and_prose();
    to_json(&Shown {
        view: draft.view(),
        saved: draft.save(),
        packed: puzzle.map(|puzzle| puzzle.pack()),
        position: position.as_ref().map(PositionData::from),
        title: sketch.title(),
        author,
        prose,
        statements: sketch.statements(),
        drawing: Drawing::of_sudoku(&sketch, None),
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
