//! Exercises on a technique.

use nonet::Candidate;
use nonet::explain::Technique;
use nonet::view::{CandidateView, StepView};
use nonet_game::{Exercise, Judgement};
use nonet_wasm::{PositionData, Result, from_json, invalid, to_json};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize)]
struct ExerciseData {
    position: PositionData,
    step: StepView,
}

#[derive(Deserialize)]
struct Answer {
    placements: Vec<CandidateView>,
    eliminations: Vec<CandidateView>,
}

#[derive(Serialize)]
struct JudgementData {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<StepView>,
}

#[wasm_bindgen]
pub fn practice(technique: &str, seed: u64) -> Result<String> {
    let Exercise { position, step, .. } = nonet_game::practice(technique.parse()?, seed)?;
    to_json(&ExerciseData { step: StepView::new(&step, &position), position: (&position).into() })
}

#[wasm_bindgen]
pub fn judge(position: &str, technique: &str, answer: &str) -> Result<String> {
    let (position, technique) = (PositionData::read(position)?, technique.parse::<Technique>()?);
    let answer: Answer = from_json("answer", answer)?;
    let (placed, removed) = (candidates(&answer.placements)?, candidates(&answer.eliminations)?);
    let (verdict, step) = match nonet_game::judge(&position, technique, &placed, &removed)? {
        Judgement::Right(step) => ("right", Some(step)),
        Judgement::Partial(step) => ("partial", Some(step)),
        Judgement::Wrong => ("wrong", None),
        _ => ("other", None),
    };
    to_json(&JudgementData { verdict, step: step.map(|step| StepView::new(&step, &position)) })
}

fn candidates(views: &[CandidateView]) -> Result<Vec<Candidate>> {
    let missing =
        |it: &CandidateView| invalid(format!("the grid has no {} in {}", it.digit, it.cell));
    views.iter().map(|it| it.to_candidate().ok_or_else(|| missing(it))).collect()
}
