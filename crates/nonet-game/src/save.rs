//! A saved game. `docs/play.md` describes the format.
//!
//! Version 2 only adds kinds of change to version 1, and version 3 a variant's rules and solution,
//! so one reader serves all. A classic game needs nothing of version 3, and is written in 2.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use chrono::{DateTime, SecondsFormat, Utc};
use nonet::rate::Grade;
use nonet::{Grid, Sudoku};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::change::{Change, read_cell, read_digits, write_digits};
use crate::{Error, Game, OpenError, Sheet};

const CLASSIC_VERSION: u64 = 2;
const VERSION: u64 = 3;

/// The most bytes that a save may have. That is room for a hundred thousand ordinary moves.
pub const LARGEST_SAVE: usize = 8 << 20;
/// The most of them that a variant may take before it is quoted, which can double it.
pub(crate) const LARGEST_RULES: usize = LARGEST_SAVE / 16;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save<'a> {
    version: u64,
    saved: String,
    title: String,
    grade: String,
    daily: Option<String>,
    head_start: bool,
    puzzle: String,
    /// Where the moves lead: for people to read, and a check on the moves.
    digits: String,
    /// A variant's, so that opening it needs no search.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    /// All of a variant, packed.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    elapsed_ms: u64,
    hints: u32,
    cursor: String,
    pencil: bool,
    undone: usize,
    moves: Vec<Cow<'a, str>>,
}

impl Game {
    /// The text to store, as of `now`.
    pub fn save(&self, now: DateTime<Utc>) -> String {
        let (sudoku, is_variant) = (self.puzzle().sudoku(), !self.puzzle().is_classic());
        to_text(&Save {
            version: if is_variant { VERSION } else { CLASSIC_VERSION },
            saved: now.to_rfc3339_opts(SecondsFormat::Micros, true),
            title: self.title.clone(),
            grade: self.grade.to_string(),
            daily: self.daily.map(|date| date.to_string()),
            head_start: self.has_head_start,
            puzzle: write_digits(sudoku.givens()),
            digits: write_digits(&self.sheet().digits()),
            solution: is_variant.then(|| write_digits(&self.solution)),
            rules: is_variant.then(|| sudoku.pack()),
            elapsed_ms: milliseconds(self.elapsed),
            hints: self.hints,
            cursor: sudoku.cell_name(self.cursor),
            pencil: self.is_pencil,
            undone: self.undone(),
            moves: self.history.texts().map(Cow::from).collect(),
        })
    }

    /// The game that this or any earlier release stored, and when it did.
    pub fn open(text: &[u8]) -> Result<(Self, DateTime<Utc>), OpenError> {
        let save: Save = from_text(text, VERSION)?;
        let grade = field("grade", &save.grade)?;
        let mut game = match (save.version, &save.rules, &save.solution) {
            (..=CLASSIC_VERSION, None, None) => classic(&save, grade)?,
            (VERSION, Some(rules), Some(solution)) => variant(&save, rules, solution, grade)?,
            _ => return Err(damaged("version 3 has rules and a solution, and no earlier one has")),
        };
        game.daily = save.daily.map(|date| field("daily", &date)).transpose()?;
        replay(&mut game, &save.moves, save.undone).map_err(damaged)?;
        if save.digits.replace('0', ".") != write_digits(&game.sheet().digits()) {
            return Err(damaged("the moves do not lead to the digits"));
        }
        game.cursor = read_cell(&save.cursor, game.puzzle())
            .ok_or_else(|| damaged("the cursor is not on a cell"))?;
        game.has_head_start = save.head_start;
        game.is_pencil = save.pencil;
        game.hints = save.hints;
        game.elapsed = Duration::from_millis(save.elapsed_ms);
        Ok((game, field("saved", &save.saved)?))
    }
}

fn classic(save: &Save, grade: Grade) -> Result<Game, OpenError> {
    let givens: Grid = field("puzzle", &save.puzzle)?;
    Game::check(&givens.into()).map_err(damaged)?;
    Ok(Game::classic(givens, grade, save.title.clone()))
}

/// The solution is checked against the rules. That it is the only one would take a search.
fn variant(save: &Save, rules: &str, solution: &str, grade: Grade) -> Result<Game, OpenError> {
    let packed = Some(rules.as_bytes()).filter(|it| it.len() <= LARGEST_RULES);
    let sudoku = packed.and_then(Sudoku::unpack).filter(|sudoku| !sudoku.is_classic());
    let sudoku = sudoku.ok_or_else(|| damaged("the rules are not those of a variant"))?;
    if save.puzzle != write_digits(sudoku.givens()) {
        return Err(damaged("the puzzle is not that of the rules"));
    }
    let is_full = |digits: &Vec<u8>| digits.len() == sudoku.givens().len() && !digits.contains(&0);
    let solution = read_digits(solution, sudoku.size()).filter(is_full);
    let solution = solution.ok_or_else(|| damaged("the solution does not fill the grid"))?;
    let game = Game::new(&sudoku, solution, grade, save.title.clone());
    let mut solved = game.sheet().clone();
    game.solution.iter().enumerate().for_each(|(cell, &digit)| solved.enter(cell, digit));
    if solved.digits() != game.solution || !solved.clashes().is_empty() {
        return Err(damaged("the solution does not solve the puzzle"));
    }
    if game.is_finished() { Err(damaged(Error::Solved)) } else { Ok(game) }
}

pub(crate) fn to_text(save: &impl Serialize) -> String {
    serde_json::to_string_pretty(save).expect("a save has only strings for keys") + "\n"
}

/// The version is read first, because a newer file may have any shape.
pub(crate) fn from_text<T: DeserializeOwned>(text: &[u8], newest: u64) -> Result<T, OpenError> {
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    if text.len() > LARGEST_SAVE {
        return Err(damaged(format!("a save has at most {} MiB", LARGEST_SAVE >> 20)));
    }
    // Some editors put a byte order mark on whatever they save.
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    match serde_json::from_slice::<Head>(text).map_err(damaged)?.version {
        0 => Err(damaged("there is no version 0")),
        known if known <= newest => serde_json::from_slice(text).map_err(damaged),
        newer => Err(OpenError::Newer(newer)),
    }
}

pub(crate) fn damaged(cause: impl Display) -> OpenError {
    OpenError::Damaged(cause.to_string())
}

pub(crate) fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

fn field<T: FromStr<Err: Display>>(key: &str, text: &str) -> Result<T, OpenError> {
    text.parse().map_err(|cause| damaged(format!("{key}: {cause}")))
}

fn replay(game: &mut Game, moves: &[Cow<str>], undone: usize) -> Result<(), String> {
    for (number, changes) in (1_u64..).zip(moves) {
        let mut next = game.sheet().clone();
        let changed = changes.split(' ').try_for_each(|change| apply(&mut next, change));
        changed.map_err(|cause| format!("move {number}: {cause}"))?;
        if !game.push(next) {
            return Err(format!("move {number} is impossible"));
        }
    }
    if undone > 0 && !game.undo(undone) {
        return Err(format!("{undone} moves cannot be undone"));
    }
    Ok(())
}

fn apply(sheet: &mut Sheet, change: &str) -> Result<(), String> {
    let change = Change::read(change, sheet.puzzle())?;
    if let Some(cell) = change.written_cell().filter(|&cell| sheet.is_given(cell)) {
        return Err(format!("{} is a given", sheet.puzzle().sudoku().cell_name(cell)));
    }
    change.apply(sheet);
    Ok(())
}
