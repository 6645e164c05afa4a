//! The module of `nonet/pdf`.

use nonet::rate::Rater;
use nonet::{Answer, Grid, Solver};
use nonet_pdf::{Book, Design, Entry, Error, MAX_PUZZLES};
use nonet_wasm::{Result, from_json, invalid, named};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Options {
    title: Option<String>,
    paper: Option<String>,
    per_page: Option<String>,
    sections: Option<bool>,
    answers: Option<bool>,
    sheet: Option<bool>,
}

impl Options {
    fn design(self) -> Result<Design> {
        let mut design = Design::default();
        design.title = self.title.unwrap_or(design.title);
        design.paper = named("paper", self.paper.as_deref())?.unwrap_or(design.paper);
        design.per_page = named("perPage", self.per_page.as_deref())?.unwrap_or(design.per_page);
        design.sections = self.sections.unwrap_or(design.sections);
        design.answers = self.answers.unwrap_or(design.answers);
        design.front_matter = self.sheet != Some(true);
        Ok(design)
    }
}

/// The PDF of these puzzles, each of 81 characters.
#[wasm_bindgen]
pub fn book(puzzles: Vec<String>, options: &str) -> Result<Vec<u8>> {
    let design = from_json::<Options>("options", options)?.design()?;
    let book = Book::new(&design)?;
    if puzzles.len() > MAX_PUZZLES {
        return Err(Error::PuzzleCount.into());
    }
    let (mut solver, mut rater, mut entries) = (Solver::new(), Rater::new(), Vec::new());
    for (text, number) in puzzles.iter().zip(1..) {
        let entry = entry(text, &mut solver, &mut rater);
        entries.push(entry.map_err(|cause| invalid(format!("puzzle {number}: {cause}")))?);
    }
    Ok(book.to_pdf(&entries)?)
}

fn entry(text: &str, solver: &mut Solver, rater: &mut Rater) -> Result<Entry, String> {
    let givens = text.parse::<Grid>().map_err(|cause| cause.to_string())?;
    match (solver.solve(&givens), rater.grade(solver, &givens.into())) {
        (Answer::Unique(solution), Some(grade)) => Ok(Entry::new(givens, solution, grade)),
        (Answer::Multiple(_), _) => Err("it has several solutions".to_owned()),
        _ => Err(givens.first_clash().map_or("it has no solution".to_owned(), |it| it.to_string())),
    }
}

fn main() {}
