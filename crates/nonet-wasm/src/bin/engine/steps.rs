//! Hints and explanations, in the command's own words.

use nonet::explain::{self, Obstacle, Selection, Technique};
use nonet::rate::Rater;
use nonet::view::{Explanation, Level, Listing, StepView};
use nonet::{Position, Solver};
use nonet_wasm::{PositionData, Result, named, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::puzzle::as_typed;
use crate::with_solver;

type Found = Result<Selection, Obstacle>;

#[derive(Serialize)]
struct Lesson {
    steps: Vec<StepView>,
    positions: Vec<PositionData>,
    text: String,
    /// If there are no steps, the command's JSON, which tells why.
    obstacle: Option<Explanation>,
}

#[derive(Serialize)]
struct Described {
    name: &'static str,
    description: &'static str,
}

struct Question {
    listing: Listing,
    level: Level,
    tells_rating: bool,
}

#[wasm_bindgen]
pub fn techniques() -> Result<String> {
    let describe = |it: Technique| Described { name: it.name(), description: it.description() };
    to_json(&Technique::all().map(describe).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn hint(
    puzzle: &str,
    board: Option<String>,
    level: u8,
    technique: Option<String>,
    all: bool,
) -> Result<String> {
    let only = named("technique", technique.as_deref())?;
    let level = match level {
        1 => Level::Technique,
        2 => Level::Place,
        _ => Level::Full,
    };
    let listing = if all { Listing::Choices } else { Listing::Hint };
    Question { listing, level, tells_rating: false }.answer(puzzle, board, &|solver, position| {
        if all {
            explain::simplest_available(solver, position, only)
        } else {
            explain::hint(solver, position, only).map(Selection::from)
        }
    })
}

#[wasm_bindgen]
pub fn explain(puzzle: &str, board: Option<String>, tells_rating: bool) -> Result<String> {
    let question = Question { listing: Listing::Path, level: Level::Full, tells_rating };
    question.answer(puzzle, board, &|solver, position| {
        let steps = if tells_rating {
            Rater::new().path(solver, position)
        } else {
            explain::path(solver, position)
        };
        steps.map(Selection::from)
    })
}

impl Question {
    fn answer(
        &self,
        puzzle: &str,
        board: Option<String>,
        find: &dyn Fn(&mut Solver, &Position) -> Found,
    ) -> Result<String> {
        let (puzzle, board) = (as_typed(puzzle)?, board.as_deref().map(as_typed).transpose()?);
        let (mut positions, mut found) = (Vec::new(), None);
        let mut explanation = |level| {
            Explanation::new(&puzzle, board.as_ref(), self.listing, level, |start| {
                let found = found.get_or_insert_with(|| with_solver(|solver| find(solver, start)));
                positions = self.positions(start, found);
                found.clone()
            })
        };
        let told = explanation(self.level);
        let told = if self.tells_rating { told.with_rating() } else { told };
        let steps = told.steps();
        let obstacle = steps.is_empty().then(|| explanation(Level::Full));
        to_json(&Lesson { steps, positions, text: told.to_text().trim_end().to_owned(), obstacle })
    }

    fn positions(&self, start: &Position, found: &Found) -> Vec<PositionData> {
        let (mut position, mut positions) = (start.clone(), vec![start.into()]);
        for step in found.iter().flat_map(|selection| &selection.steps) {
            if self.listing != Listing::Choices {
                position = step.apply_to(&position);
            }
            positions.push((&position).into());
        }
        positions
    }
}
