//! Work that may take long enough to be shown, and stopped.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, bail};
use chrono::{Datelike, Local, NaiveDate};
use nonet::explain::Technique;
use nonet::generate::{Generator, Request};
use nonet::rate::{Grade, Limits, Outcome, Rater};
use nonet::{Grid, Position, Solver};

use super::game::{self, Game, Hint, Puzzle};

/// A grid that is nearly full would set a time that no real puzzle could beat.
const MOST_FAIR_GIVENS: usize = 50;

/// Drawn seeds are short enough to pass to a friend.
const DRAWN_SEEDS: u64 = 1_000_000_000;

pub enum Job {
    Generate {
        request: Request,
        daily: Option<NaiveDate>,
    },
    /// Makes a game of the player's own puzzle.
    Adopt(Position),
    Hint(Box<Game>),
}

pub enum Done {
    Game(Box<Game>),
    Hint(Hint),
}

pub fn today() -> NaiveDate {
    Local::now().date_naive()
}

pub fn request(grade: Option<Grade>, needs: Option<Technique>, seed: Option<u64>) -> Request {
    let mut request = Request::default();
    request.grade = grade.or(needs.is_none().then_some(Grade::Medium));
    request.needs = needs;
    request.seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % DRAWN_SEEDS);
    request
}

impl Job {
    /// The seed is the date's digits and then the grade's number, so no two share a solution.
    pub fn daily(date: NaiveDate, grade: Grade) -> Self {
        let day = u64::from(date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day());
        let number = Grade::all().filter(|&easier| easier <= grade).count() as u64;
        let request = request(Some(grade), None, Some(day * 10 + number));
        Self::Generate { request, daily: Some(date) }
    }

    pub fn label(&self) -> String {
        match self {
            Self::Generate { request: Request { needs: Some(technique), .. }, .. } => {
                format!("Looking for a puzzle that needs {technique}")
            }
            Self::Generate { .. } => "Making a puzzle".to_owned(),
            Self::Adopt(_) => "Grading the puzzle".to_owned(),
            Self::Hint(_) => "Looking for the simplest step".to_owned(),
        }
    }

    pub fn run(self, gives_up: &dyn Fn() -> bool) -> Result<Done> {
        let solver = &mut Solver::new();
        let game = match self {
            Self::Generate { request, daily } => generate(solver, &request, daily, gives_up)?,
            Self::Adopt(position) => adopt(solver, &position)?,
            Self::Hint(game) => return Hint::find(solver, &game).map(Done::Hint),
        };
        Ok(Done::Game(Box::new(game)))
    }
}

fn generate(
    solver: &mut Solver,
    request: &Request,
    daily: Option<NaiveDate>,
    gives_up: &dyn Fn() -> bool,
) -> Result<Game> {
    let givens = Generator::new(request)?.puzzles(solver, 0..1, gives_up)[0].context("stopped")?;
    let grade = request.grade.map_or_else(|| grade(solver, givens), Ok)?;
    let title = match (daily, request.needs) {
        (Some(date), _) => format!("daily {date}"),
        (None, Some(technique)) => format!("needs {technique}, seed {}", request.seed),
        (None, None) => format!("seed {}", request.seed),
    };
    Ok(Game::new(Puzzle { givens, grade, title, daily, has_head_start: false }))
}

/// Entries and marks that came with the puzzle are the first move.
fn adopt(solver: &mut Solver, position: &Position) -> Result<Game> {
    game::check_puzzle(solver, position)?;
    let givens = *position.givens();
    let mut game = Game::new(Puzzle {
        givens,
        grade: grade(solver, givens)?,
        title: "your puzzle".to_owned(),
        daily: None,
        has_head_start: *position.entries() != Grid::EMPTY
            || position.givens().filled().len() > MOST_FAIR_GIVENS,
    });
    game.play(|sheet| {
        position.entries().digits().for_each(|(cell, digit)| sheet.write(cell, Some(digit)));
        if let Some(marks) = position.marks() {
            sheet.set_marks(marks);
        }
    });
    Ok(game)
}

fn grade(solver: &mut Solver, givens: Grid) -> Result<Grade> {
    // How extreme a puzzle is takes long to learn, and does not matter here.
    let mut limits = Limits::default();
    limits.max = Some(*Grade::Expert.ratings().end());
    match Rater::new().rate_within(solver, &givens.into(), limits) {
        Outcome::Rated(rated) => Ok(rated.grade()),
        Outcome::AtLeast(_) => Ok(Grade::Extreme),
        _ => bail!("the puzzle has not exactly one solution"),
    }
}
