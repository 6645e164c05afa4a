//! The module of `nonet/pdf`.

use nonet::rate::Rater;
use nonet::{Answer, AnyPuzzle, Grid, Outcome, Solver, Stop, Stopped, Sudoku};
use nonet_pdf::{AnyEntry, Book, Design, Entry, Error, MAX_PUZZLES};
use nonet_wasm::clock::timed_out;
use nonet_wasm::options::{Given, Options, Thrown};
use nonet_wasm::{Result, from_json, invalid, named, puzzle};
use serde::Deserialize;
use wasm_bindgen::prelude::{JsCast, JsError, JsValue, wasm_bindgen};

const SEVERAL: &str = "it has several solutions";
const NONE: &str = "it has no solution";

#[wasm_bindgen]
extern "C" {
    /// An `Error`, as JavaScript holds it.
    type Failure;

    #[wasm_bindgen(method, getter)]
    fn message(this: &Failure) -> String;
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layout {
    title: Option<String>,
    paper: Option<String>,
    per_page: Option<String>,
    sections: Option<bool>,
    answers: Option<bool>,
    sheet: Option<bool>,
}

impl Layout {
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

/// The PDF of these puzzles, each in a form of [`puzzle::any`].
#[wasm_bindgen]
pub fn book(puzzles: Vec<String>, layout: &str, given: Option<Given>) -> Thrown<Vec<u8>> {
    let design = from_json::<Layout>("options", layout)?.design()?;
    let book = Book::new(&design).map_err(invalid)?;
    if puzzles.len() > MAX_PUZZLES {
        return Err(invalid(Error::PuzzleCount).into());
    }
    let options = Options::new(given)?;
    let setup =
        options.setup.clone().for_list(&puzzles, |sent, setup| puzzle::any(sent, setup).ok());
    let (mut solver, mut rater, mut entries) = (Solver::new(), Rater::new(), Vec::new());
    for (index, sent) in puzzles.iter().enumerate() {
        let placed = |cause: &str| format!("puzzle {}: {cause}", index + 1);
        let refuse = |cause: String| invalid(placed(&cause));
        let (puzzle, warnings) = puzzle::any(sent, &setup).map_err(message).map_err(refuse)?;
        options.warn(warnings, Some(index))?;
        let entry = match &puzzle {
            AnyPuzzle::Classic(position) => classic(*position.givens(), &mut solver, &mut rater),
            AnyPuzzle::Variant(sudoku) => variant(&sudoku.as_set(), &options.stop())
                .map_err(|Stopped| timed_out(&placed("timed out")))?,
        };
        let entry = entry.map_err(refuse)?;
        if !book.has_room_for(&entry) {
            return Err(refuse(Error::NoRoom.to_string()).into());
        }
        entries.push(entry);
    }
    Ok(book.any_to_pdf(&entries).map_err(invalid)?)
}

fn classic(givens: Grid, solver: &mut Solver, rater: &mut Rater) -> Result<AnyEntry, String> {
    match (solver.solve(&givens), rater.grade(solver, &givens.into())) {
        (Answer::Unique(solution), Some(grade)) => Ok(Entry::new(givens, solution, grade).into()),
        (Answer::Multiple(_), _) => Err(SEVERAL.to_owned()),
        _ => Err(givens.first_clash().map_or(NONE.to_owned(), |it| it.to_string())),
    }
}

fn variant(sudoku: &Sudoku, stop: Stop) -> Result<Result<AnyEntry, String>, Stopped> {
    Ok(match sudoku.solve_until(stop)? {
        Outcome::Unique(solution) => {
            let graded = sudoku.rate_until(stop)?.map_err(|_| NONE.to_owned());
            graded.map(|graded| AnyEntry::new(sudoku, solution, graded.grade))
        }
        Outcome::Multiple(_) => Err(SEVERAL.to_owned()),
        _ => Err(sudoku.breach().map_or(NONE.to_owned(), |it| it.to_string())),
    })
}

fn message(error: JsError) -> String {
    JsValue::from(error).unchecked_into::<Failure>().message()
}

fn main() {}
