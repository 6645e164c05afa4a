//! The game behind the class `Game`.

use std::time::Duration;

use nonet::explain::Obstacle;
use nonet::rate::Grade;
use nonet_game::chrono::DateTime;
use nonet_game::{Error, Game, LARGEST_SAVE, OpenError};
use nonet_wasm::{PositionData, Result, board, hint, invalid, named, to_json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::state::GameState;
use crate::{moves, rules};

#[wasm_bindgen]
pub struct Held(Game);

/// Why a save does not open. It is thrown, and `js/src/play.ts` makes a `SaveError` of it.
#[wasm_bindgen(getter_with_clone)]
pub struct Refusal {
    pub is_newer: bool,
    pub message: String,
}

#[wasm_bindgen]
pub fn largest_save() -> usize {
    LARGEST_SAVE
}

#[wasm_bindgen]
impl Held {
    pub fn daily(date: &str, grade: Option<String>) -> Result<Held> {
        let date = date.parse().map_err(|_| invalid("date must be a day such as 2027-01-04"))?;
        let grade = named("grade", grade.as_deref())?.unwrap_or(Grade::Medium);
        Ok(Self(Game::daily(date, grade, &|| false)?))
    }

    pub fn generate(grade: Option<String>, seed: u64) -> Result<Held> {
        let grade = named("grade", grade.as_deref())?.unwrap_or(Grade::Medium);
        Ok(Self(Game::of_grade(grade, seed, &|| false)?))
    }

    pub fn adopt(position: &str) -> Result<Held> {
        Ok(Self(Game::adopt(&PositionData::read(position)?)?))
    }

    pub fn check(position: &str) -> Result<String> {
        let status = match Game::check(&PositionData::read(position)?) {
            Ok(()) => "unique",
            Err(Error::Solved) => "solved",
            Err(Error::Unplayable(Obstacle::Multiple { .. })) => "multiple",
            Err(_) => "none",
        };
        Ok(status.to_owned())
    }

    pub fn open(save: &str) -> Result<Held, Refusal> {
        Game::open(save.as_bytes()).map(|(game, _)| Self(game)).map_err(|fault| Refusal {
            is_newer: matches!(fault, OpenError::Newer(_)),
            message: format!("the save does not open: {fault}"),
        })
    }

    pub fn save(&self, now_ms: f64) -> Result<String> {
        let now = DateTime::from_timestamp_millis(now_ms as i64);
        Ok(self.0.save(now.ok_or_else(|| invalid("now is out of range"))?))
    }

    pub fn state(&self) -> Result<String> {
        to_json(&GameState::of(&self.0))
    }

    pub fn play(&mut self, next: &str) -> Result<bool> {
        let next = moves::read(next, self.0.puzzle())?;
        Ok(self.0.play(next))
    }

    pub fn position(&self) -> Result<String> {
        board::write(&self.0.sheet().progress())
    }

    pub fn puzzle(&self) -> Result<String> {
        board::write(self.0.puzzle().sudoku())
    }

    pub fn frame(&self) -> Result<String> {
        rules::frame_of(self.0.puzzle())
    }

    pub fn rules(&self) -> Result<String> {
        rules::of(self.0.puzzle().sudoku())
    }

    pub fn combinations(&self, cell: usize) -> Result<String> {
        rules::combinations(self.0.sheet(), moves::cell(cell, self.0.puzzle())?)
    }

    pub fn apply(&mut self, found: &str) -> Result<bool> {
        Ok(self.0.apply(&hint::read(found)?))
    }

    pub fn elapsed(&self) -> f64 {
        self.0.elapsed.as_millis() as f64
    }

    pub fn set_elapsed(&mut self, milliseconds: f64) {
        self.0.elapsed = Duration::from_millis(milliseconds.round() as u64);
    }

    pub fn hints(&self) -> u32 {
        self.0.hints
    }

    pub fn set_hints(&mut self, hints: u32) {
        self.0.hints = hints;
    }

    pub fn cursor(&self) -> usize {
        self.0.cursor()
    }

    pub fn set_cursor(&mut self, index: usize) -> Result<()> {
        let cell = moves::cell(index, self.0.puzzle())?;
        self.0.point_at(cell);
        Ok(())
    }
}
