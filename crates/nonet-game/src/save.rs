//! Version 1 of a saved game, which every later release must read. `docs/play.md` describes it.
//!
//! A move is stored as what it changed, not as the key that was pressed, so a save means the same
//! however the rules for automatic marks or the hints change.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use chrono::{DateTime, SecondsFormat, Utc};
use nonet::{Cell, Digit, DigitSet, Grid};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Game, OpenError, Sheet};

/// Of a game, and of the best times.
pub(crate) const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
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
    moves: Vec<String>,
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
            moves: self.history.windows(2).map(|pair| describe(&pair[0], &pair[1])).collect(),
        })
    }

    /// The game that this or any earlier release stored, and when it did.
    pub fn open(text: &[u8]) -> Result<(Self, DateTime<Utc>), OpenError> {
        let save: Save = from_text(text)?;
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
pub(crate) fn from_text<T: DeserializeOwned>(text: &[u8]) -> Result<T, OpenError> {
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    match serde_json::from_slice::<Head>(text).map_err(damaged)?.version {
        0 => Err(damaged("there is no version 0")),
        VERSION => serde_json::from_slice(text).map_err(damaged),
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

fn replay(game: &mut Game, moves: &[String], undone: usize) -> Result<(), String> {
    for (number, changes) in (1_u64..).zip(moves) {
        let mut next = game.sheet().clone();
        let changed = changes.split(' ').try_for_each(|change| apply(&mut next, change));
        changed.map_err(|cause| format!("move {number}: {cause}"))?;
        if !game.change(|sheet| *sheet = next) {
            return Err(format!("move {number} is impossible"));
        }
    }
    if undone > 0 && !game.undo(undone) {
        return Err(format!("{undone} moves cannot be undone"));
    }
    Ok(())
}

fn describe(before: &Sheet, after: &Sheet) -> String {
    let mut changes = Vec::new();
    if before.is_automatic != after.is_automatic {
        changes.push(if after.is_automatic { "auto=on" } else { "auto=off" }.to_owned());
    }
    for cell in Cell::all().filter(|&cell| before.digit(cell) != after.digit(cell)) {
        let digit = after.digit(cell).map(|digit| digit.to_string());
        changes.push(format!("{cell}={}", digit.unwrap_or_default()));
    }
    let marks = |sheet: &Sheet, cell: Cell| (sheet.marks(cell), sheet.jotted.contains(cell));
    for cell in Cell::all().filter(|&cell| marks(before, cell) != marks(after, cell)) {
        let sign = if after.jotted.contains(cell) { '~' } else { ':' };
        let marks: String = after.marks(cell).iter().map(|it| it.to_string()).collect();
        changes.push(format!("{cell}{sign}{marks}"));
    }
    changes.join(" ")
}

fn apply(sheet: &mut Sheet, change: &str) -> Result<(), Box<dyn std::error::Error>> {
    if let Some(state @ ("on" | "off")) = change.strip_prefix("auto=") {
        sheet.is_automatic = state == "on";
        return Ok(());
    }
    let (cell, sign, digits) = parse_change(change).ok_or("expected a change such as r1c2=5")?;
    if sheet.is_given(cell) {
        return Err(format!("{cell} is a given").into());
    }
    match (sign, digits.single()) {
        (":", _) => sheet.list(cell, digits),
        ("~", _) if !digits.is_empty() => {
            sheet.marks[cell.index()] = digits;
            sheet.jotted = sheet.jotted.with(cell);
        }
        ("=", Some(digit)) => sheet.board.force(cell, digit)?,
        ("=", None) if digits.is_empty() => sheet.board.erase(cell)?,
        _ => return Err(format!("{cell} needs = and a digit, or : or ~ and marks").into()),
    }
    Ok(())
}

fn parse_change(change: &str) -> Option<(Cell, &str, DigitSet)> {
    let digits = change.get(5..)?.bytes().map(parse_digit).collect::<Option<_>>()?;
    Some((parse_cell(change.get(..4)?)?, change.get(4..5)?, digits))
}

fn parse_cell(name: &str) -> Option<Cell> {
    let &[b'r', row, b'c', column] = name.as_bytes() else { return None };
    Cell::at(parse_digit(row)?.index(), parse_digit(column)?.index())
}

fn parse_digit(character: u8) -> Option<Digit> {
    Digit::new(character.checked_sub(b'0')?)
}
