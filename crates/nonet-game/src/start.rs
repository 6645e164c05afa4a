//! The ways to begin a game.

use chrono::{Datelike, NaiveDate};
use nonet::explain::Technique;
use nonet::generate::{Generator, Request};
use nonet::rate::{Grade, Rater};
use nonet::{Answer, Grid, Position, Solver, Stop, explain};

use crate::{Error, Game, Sheet};

/// A grid that is nearly full would set a time that no real puzzle could beat.
const MOST_FAIR_GIVENS: usize = 50;

impl Game {
    /// What to [`generate`](Self::generate) for a player. With no wishes, it is a medium puzzle.
    pub fn request(grade: Option<Grade>, needs: Option<Technique>, seed: u64) -> Request {
        let mut request = Request::default();
        request.grade = grade.or(needs.is_none().then_some(Grade::Medium));
        (request.needs, request.seed) = (needs, seed);
        request
    }

    /// A game of the request's first puzzle. A rare one takes long.
    pub fn generate(request: &Request, stop: Stop) -> Result<Self, Error> {
        let made = Generator::new(request)?.puzzles(&mut Solver::new(), 0..1, stop);
        let givens = made[0].ok_or(Error::Stopped)?;
        Self::check(&givens.into())?;
        let title = match request.needs {
            Some(technique) => format!("needs {technique}, seed {}", request.seed),
            None => format!("seed {}", request.seed),
        };
        Ok(Self::new(givens, request.grade.unwrap_or_else(|| grade(givens)), title))
    }

    /// The puzzle of that day and grade, which is the same for everyone.
    pub fn daily(date: NaiveDate, grade: Grade, stop: Stop) -> Result<Self, Error> {
        // The seed is the date's digits and then the grade's number, so no two share a solution.
        let day = u64::from(date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day());
        let number = Grade::all().filter(|&easier| easier <= grade).count() as u64;
        let game = Self::generate(&Self::request(Some(grade), None, day * 10 + number), stop)?;
        Ok(Self { title: format!("daily {date}"), daily: Some(date), ..game })
    }

    /// A game of the player's own puzzle. Its entries and marks are the first move.
    pub fn adopt(position: &Position) -> Result<Self, Error> {
        Self::check(position)?;
        let givens = *position.givens();
        let mut game = Self::new(givens, grade(givens), "your puzzle".to_owned());
        game.has_head_start =
            *position.entries() != Grid::EMPTY || givens.filled().len() > MOST_FAIR_GIVENS;
        game.history.push(Sheet::from(position));
        Ok(game)
    }

    /// Refuses what [`adopt`](Self::adopt) would, without the work of grading.
    pub fn check(position: &Position) -> Result<(), Error> {
        let (mut solver, givens) = (Solver::new(), *position.givens());
        if !matches!(solver.solve(&givens), Answer::Unique(_))
            && let Err(obstacle) = explain::hint(&mut solver, &givens.into(), None)
        {
            return Err(Error::Unplayable(obstacle));
        }
        let digits = position.digits();
        let is_solved = (!digits.filled()).is_empty() && digits.first_clash().is_none();
        if is_solved { Err(Error::Solved) } else { Ok(()) }
    }
}

fn grade(givens: Grid) -> Grade {
    let grade = Rater::new().grade(&mut Solver::new(), &givens.into());
    grade.expect("a puzzle that was made or checked has one solution")
}
