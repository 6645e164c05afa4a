//! Answers about one position.

use nonet::rate::{Limits, Outcome, Rater, Rating};
use nonet::view::{self, Drawing, StepView};
use nonet::{Cell, Status, Verdict, equivalence};
use nonet_wasm::{Result, from_json, invalid, to_json};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::clock::{self, Exception};
use crate::puzzle::{as_typed, checked, refuse_clash};
use crate::with_solver;

#[derive(Serialize)]
struct Check {
    clashes: Vec<usize>,
    status: &'static str,
}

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
pub fn solve(puzzle: &str) -> Result<Option<String>> {
    let position = as_typed(puzzle)?;
    match with_solver(|solver| solver.solve(&position)).solution() {
        Some(solution) => Ok(Some(String::from_utf8(solution.to_ascii().into())?)),
        None => refuse_clash(&position).map(|()| None),
    }
}

#[wasm_bindgen]
pub fn count(puzzle: &str, limit: u64) -> Result<f64> {
    let position = checked(puzzle)?;
    Ok(with_solver(|solver| solver.count(&position, limit)) as f64)
}

#[wasm_bindgen]
pub fn check(puzzle: &str) -> Result<String> {
    let position = as_typed(puzzle)?;
    let verdict = with_solver(|solver| Verdict::of_many(solver, &[position]))[0];
    let clashes = match verdict {
        Verdict::Clashing { cells, .. } => cells.iter().map(Cell::index).collect(),
        _ => Vec::new(),
    };
    to_json(&Check { clashes, status: Status::from(verdict).word() })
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
            let message = format!("timed out; the rating is at least {bound}");
            Err(Exception::new(&message, "TimeoutError").into())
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

#[wasm_bindgen]
pub fn svg(puzzle: &str, step: &str) -> Result<String> {
    let (position, step): (_, Option<StepView>) = (as_typed(puzzle)?, from_json("step", step)?);
    if step.is_none() && position.marks().is_none() {
        let entries = (!position.is_plain()).then(|| position.entries());
        return Ok(view::svg(position.givens(), entries));
    }
    let label = step.as_ref().map_or("Sudoku grid", |step| &step.text);
    Ok(Drawing::of_position(&position, step.as_ref()).to_svg(label))
}
