//! The ways to begin a game.
//!
//! Those for classic puzzles never call the others, so a program that uses only them leaves out the
//! solver, the hints and the generator of variants. Of them, only [`Game::generate`] links the
//! finders of classic hints.

use chrono::NaiveDate;
use nonet::explain::Technique;
use nonet::generate::{Generator, Kind, Request, VariantGenerator, VariantRequest};
use nonet::rate::{Grade, Rater};
use nonet::{Grid, Outcome, Position, Solver, Stop, Sudoku, explain};

use crate::save::LARGEST_RULES;
use crate::{Error, Game, daily};

/// A grid that is nearly full would set a time that no real puzzle could beat.
const MOST_FAIR_GIVENS_IN_81: usize = 50;
const YOURS: &str = "your puzzle";

impl Game {
    /// What to [`generate`](Self::generate) for a player. With no wishes, it is a medium puzzle.
    pub fn request(grade: Option<Grade>, needs: Option<Technique>, seed: u64) -> Request {
        let mut request = Request::default();
        request.grade = grade.or(needs.is_none().then_some(Grade::Medium));
        (request.needs, request.seed) = (needs, seed);
        request
    }

    /// A game of the request's first puzzle. A rare one takes long, and with 20 givens or fewer
    /// or a rating from 9.0, it is not the one that [`Generator::new`] gives.
    pub fn generate(request: &Request, stop: Stop) -> Result<Self, Error> {
        Self::first_of(Generator::digging(request)?, request, stop)
    }

    /// The same for a request of just a grade and a seed, in a smaller program.
    pub fn of_grade(grade: Grade, seed: u64, stop: Stop) -> Result<Self, Error> {
        Self::first_of(
            Generator::of_grade(grade, seed)?,
            &Self::request(Some(grade), None, seed),
            stop,
        )
    }

    fn first_of(mut generator: Generator, request: &Request, stop: Stop) -> Result<Self, Error> {
        let givens =
            generator.puzzles(&mut Solver::small(), 0..1, stop)[0].ok_or(Error::Stopped)?;
        Self::check(&givens.into())?;
        let title = match request.needs {
            Some(technique) => format!("needs {technique}, seed {}", request.seed),
            None => format!("seed {}", request.seed),
        };
        Ok(Self::classic(givens, request.grade.unwrap_or_else(|| grade(givens)), title))
    }

    /// The puzzle of that day and grade, which is the same for everyone.
    pub fn daily(date: NaiveDate, grade: Grade, stop: Stop) -> Result<Self, Error> {
        let givens = daily::puzzle_of(date, grade, &mut Solver::small(), stop)?;
        Ok(Self { daily: Some(date), ..Self::classic(givens, grade, format!("daily {date}")) })
    }

    /// A game of the player's own classic puzzle. Its entries and marks are the first move, and
    /// any that are wrong the second.
    pub fn adopt(position: &Position) -> Result<Self, Error> {
        Self::check(position)?;
        let givens = *position.givens();
        Ok(Self::classic(givens, grade(givens), YOURS.to_owned()).begun_as(&position.into()))
    }

    /// Refuses what [`adopt`](Self::adopt) would, without the work of grading.
    pub fn check(position: &Position) -> Result<(), Error> {
        let givens = Position::from(*position.givens());
        explain::examine(&mut Solver::small(), &givens).map_err(Error::Unplayable)?;
        let digits = position.digits();
        let is_solved = (!digits.filled()).is_empty() && digits.first_clash().is_none();
        if is_solved { Err(Error::Solved) } else { Ok(()) }
    }

    /// The givens must have been checked.
    pub(crate) fn classic(givens: Grid, grade: Grade, title: String) -> Self {
        let answer = Solver::small().solve(&givens);
        let solution = answer.solution().expect("a puzzle that was checked has a solution");
        Self::new(&(&Position::from(givens)).into(), solution.values().to_vec(), grade, title)
    }

    fn begun_as(mut self, sudoku: &Sudoku) -> Self {
        let is_nearly_full =
            sudoku.given_count() * 81 > MOST_FAIR_GIVENS_IN_81 * sudoku.givens().len();
        self.has_head_start = is_nearly_full || sudoku.entries().iter().any(|&digit| digit > 0);
        let sheet = self.sheet().clone().with_progress(sudoku);
        // The way back from a mistake then keeps all that was right.
        self.push(sheet.clone().without_mistakes(&self.solution));
        self.push(sheet);
        self
    }
}

impl Game {
    /// What to [generate](Self::generate_any) for a player who wants this size and these rules.
    /// Without a grade it is medium, or easy where there are no medium ones.
    pub fn request_any(
        size: usize,
        rules: Vec<Kind>,
        grade: Option<Grade>,
        seed: u64,
    ) -> VariantRequest {
        let mut request = VariantRequest::default();
        (request.size, request.rules, request.seed) = (size, rules, seed);
        request.grade = grade.or(Some(Grade::Medium));
        if grade.is_none() && VariantGenerator::new(&request).is_err() {
            request.grade = Some(Grade::Easy);
        }
        request
    }

    /// A game of the request's first puzzle, of any size and rules.
    pub fn generate_any(request: &VariantRequest, stop: Stop) -> Result<Self, Error> {
        if request.size == 9 && request.rules.is_empty() {
            return Self::generate(&Self::request(request.grade, None, request.seed), stop);
        }
        let sudoku = VariantGenerator::new(request)?.puzzle(0, stop)?;
        let solution = solution(&sudoku, stop)?;
        let grade = request.grade.map_or_else(|| variant_grade(&sudoku, stop), Ok)?;
        Ok(Self::new(&sudoku, solution, grade, format!("seed {}", request.seed)))
    }

    /// As [`adopt`](Self::adopt), for a puzzle of any size and rules. A hard one takes long.
    pub fn adopt_any(sudoku: &Sudoku, stop: Stop) -> Result<Self, Error> {
        if let Some(position) = as_classic(sudoku) {
            return Self::adopt(&position);
        }
        let (solution, grade) = (solution(sudoku, stop)?, variant_grade(sudoku, stop)?);
        let title = sudoku.title().filter(|title| !title.trim().is_empty()).unwrap_or(YOURS);
        Ok(Self::new(sudoku, solution, grade, title.to_owned()).begun_as(sudoku))
    }

    /// Refuses what [`adopt_any`](Self::adopt_any) would, without the work of grading.
    pub fn check_any(sudoku: &Sudoku, stop: Stop) -> Result<(), Error> {
        match as_classic(sudoku) {
            Some(position) => Self::check(&position),
            None => solution(sudoku, stop).map(drop),
        }
    }
}

pub(crate) fn as_classic(sudoku: &Sudoku) -> Option<Position> {
    sudoku.to_position().filter(|_| sudoku.is_classic())
}

fn grade(givens: Grid) -> Grade {
    let grade = Rater::new().grade(&mut Solver::small(), &givens.into());
    grade.expect("a puzzle that was made or checked has one solution")
}

/// The only solution of a variant's givens, unless there is nothing to play.
fn solution(sudoku: &Sudoku, stop: Stop) -> Result<Vec<u8>, Error> {
    let bare = sudoku.bare();
    if bare.pack().len() > LARGEST_RULES {
        return Err(Error::TooLarge);
    }
    let Outcome::Unique(solution) = bare.solve_until(stop)? else {
        // Only a hint puts the reason into words.
        return Err(bare.hint_until(None, stop)?.err().map_or(Error::NoStep, Error::Hindered));
    };
    let solution = solution.digits().to_vec();
    let written = sudoku.givens().iter().zip(sudoku.entries());
    let is_solved = written.map(|(given, entry)| given.max(entry)).eq(&solution);
    if is_solved { Err(Error::Solved) } else { Ok(solution) }
}

fn variant_grade(sudoku: &Sudoku, stop: Stop) -> Result<Grade, Error> {
    Ok(sudoku.bare().rate_until(stop)??.grade)
}
