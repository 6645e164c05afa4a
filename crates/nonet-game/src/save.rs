//! A saved game. `docs/play.md` describes the format.
//!
//! Version 2 only adds kinds of change to version 1, so one reader serves both.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use chrono::{DateTime, SecondsFormat, Utc};
use nonet::Grid;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::change::{Change, parse_cell};
use crate::{Game, OpenError, Sheet};

const VERSION: u64 = 2;

/// The most bytes that a save may have. That is room for a hundred thousand ordinary moves.
pub const LARGEST_SAVE: usize = 8 << 20;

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
        let board = self.sheet().board;
        to_text(&Save {
            version: VERSION,
            saved: now.to_rfc3339_opts(SecondsFormat::Micros, true),
            title: self.title.clone(),
            grade: self.grade.to_string(),
            daily: self.daily.map(|date| date.to_string()),
            head_start: self.has_head_start,
            puzzle: board.givens().to_string(),
            digits: board.digits().to_string(),
            elapsed_ms: milliseconds(self.elapsed),
            hints: self.hints,
            cursor: self.cursor.to_string(),
            pencil: self.is_pencil,
            undone: self.undone(),
            moves: self.history.texts().map(Cow::from).collect(),
        })
    }

    /// The game that this or any earlier release stored, and when it did.
    pub fn open(text: &[u8]) -> Result<(Self, DateTime<Utc>), OpenError> {
        let save: Save = from_text(text, VERSION)?;
        let givens: Grid = field("puzzle", &save.puzzle)?;
        Self::check(&givens.into()).map_err(damaged)?;
        let mut game = Self::new(givens, field("grade", &save.grade)?, save.title);
        game.daily = save.daily.map(|date| field("daily", &date)).transpose()?;
        replay(&mut game, &save.moves, save.undone).map_err(damaged)?;
        if field::<Grid>("digits", &save.digits)? != *game.sheet().board.digits() {
            return Err(damaged("the moves do not lead to the digits"));
        }
        game.cursor =
            parse_cell(&save.cursor).ok_or_else(|| damaged("the cursor is not on a cell"))?;
        game.has_head_start = save.head_start;
        game.is_pencil = save.pencil;
        game.hints = save.hints;
        game.elapsed = Duration::from_millis(save.elapsed_ms);
        Ok((game, field("saved", &save.saved)?))
    }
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
        if !game.history.push(next) {
            return Err(format!("move {number} is impossible"));
        }
    }
    if undone > 0 && !game.undo(undone) {
        return Err(format!("{undone} moves cannot be undone"));
    }
    Ok(())
}

fn apply(sheet: &mut Sheet, change: &str) -> Result<(), String> {
    let change: Change = change.parse()?;
    if let Some(cell) = change.written_cell().filter(|&cell| sheet.is_given(cell)) {
        return Err(format!("{cell} is a given"));
    }
    change.apply(sheet);
    Ok(())
}
