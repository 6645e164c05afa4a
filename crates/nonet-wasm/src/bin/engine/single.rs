//! Answers about one classic position.

use nonet::equivalence;
use nonet::rate::{Limits, Outcome, Rater, Rating};
use nonet_wasm::{Result, invalid, to_json};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::clock;
use crate::puzzle::checked;
use crate::with_solver;

#[derive(Serialize)]
struct Difficulty {
    er: f64,
    ep: f64,
    ed: f64,
    grade: &'static str,
    hardest: Option<&'static str>,
    #[serde(serialize_with = "as_map")]
    techniques: Vec<(&'static str, u32)>,
}

fn as_map<S: Serializer>(pairs: &[(&str, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

#[wasm_bindgen]
pub fn rate(puzzle: &str, timeout: Option<f64>) -> Result<String, JsValue> {
    let position = checked(puzzle)?;
    let (gives_up, mut limits) = (clock::after(timeout), Limits::default());
    limits.gives_up = Some(&gives_up);
    let number = |rating: Rating| f64::from(rating.tenths()) / 10.0;
    match with_solver(|solver| Rater::new().rate_within(solver, &position, limits)) {
        Outcome::Rated(rated) => Ok(to_json(&Difficulty {
            er: number(rated.rating),
            ep: number(rated.pearl),
            ed: number(rated.diamond),
            grade: rated.grade().name(),
            hardest: rated.hardest.map(|technique| technique.name()),
            techniques: rated.steps.iter().map(|&(it, steps)| (it.name(), steps)).collect(),
        })?),
        Outcome::AtLeast(bound) => {
            Err(clock::timed_out(&format!("timed out; the rating is at least {bound}")))
        }
        Outcome::Multiple => Err(invalid("the puzzle has several solutions").into()),
        _ => Err(invalid("the puzzle has no solution").into()),
    }
}

#[wasm_bindgen]
pub fn canon(puzzle: &str) -> Result<String> {
    Ok(equivalence::canon(checked(puzzle)?.givens()).to_string())
}

#[wasm_bindgen]
pub fn shuffle(puzzle: &str, seed: u64, n: u32) -> Result<Vec<String>> {
    let position = checked(puzzle)?;
    let form = |number| equivalence::shuffle(position.givens(), seed, number).to_string();
    Ok((0..n.into()).map(form).collect())
}
