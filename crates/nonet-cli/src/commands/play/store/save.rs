//! Version 1 of a saved game, which every later release must read. `docs/play.md` describes it.
//!
//! A move is stored as what it changed, not as the key that was pressed, so a save means the same
//! however the rules for automatic marks or the hints change.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use chrono::{DateTime, SecondsFormat, Utc};
use nonet::{Cell, Digit, DigitSet, Grid, Solver};
use serde::{Deserialize, Serialize};

use super::{VERSION, parse};
use crate::commands::play::game::{self, Game, Puzzle, Sheet};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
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

pub fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

pub fn encode(game: &Game, now: DateTime<Utc>) -> Save {
    let puzzle = &game.puzzle;
    Save {
        version: VERSION,
        saved: now.to_rfc3339_opts(SecondsFormat::Micros, true),
        title: puzzle.title.clone(),
        grade: puzzle.grade.to_string(),
        daily: puzzle.daily.map(|date| date.to_string()),
        head_start: puzzle.has_head_start,
        puzzle: puzzle.givens.to_string(),
        digits: game.sheet().board.digits().to_string(),
        elapsed_ms: milliseconds(game.elapsed),
        hints: game.hints,
        cursor: game.cursor.to_string(),
        pencil: game.is_pencil,
        undone: game.undone(),
        moves: game.history().windows(2).map(|pair| describe(&pair[0], &pair[1])).collect(),
    }
}

/// The game, and when it was saved.
pub fn decode(bytes: &[u8]) -> Result<(Game, DateTime<Utc>)> {
    replay(parse(bytes)?).context("it is damaged")
}

fn replay(save: Save) -> Result<(Game, DateTime<Utc>)> {
    let givens: Grid = save.puzzle.parse().context("puzzle")?;
    game::check_puzzle(&mut Solver::new(), &givens.into())?;
    let mut game = Game::new(Puzzle {
        givens,
        grade: save.grade.parse().context("grade")?,
        title: save.title,
        daily: save.daily.map(|date| date.parse()).transpose().context("daily")?,
        has_head_start: save.head_start,
    });
    for (number, changes) in (1_u64..).zip(&save.moves) {
        let mut next = game.sheet().clone();
        let changed = changes.split(' ').try_for_each(|change| apply(&mut next, change));
        changed.with_context(|| format!("move {number}"))?;
        ensure!(game.play(|sheet| *sheet = next), "move {number} is impossible");
    }
    ensure!(save.undone == 0 || game.undo(save.undone), "{} moves cannot be undone", save.undone);
    let digits: Grid = save.digits.parse().context("digits")?;
    ensure!(digits == *game.sheet().board.digits(), "the moves do not lead to the digits");
    game.cursor = parse_cell(&save.cursor).context("the cursor is not on a cell")?;
    (game.is_pencil, game.hints) = (save.pencil, save.hints);
    game.elapsed = Duration::from_millis(save.elapsed_ms);
    Ok((game, save.saved.parse().context("saved")?))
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
    let marks =
        |sheet: &Sheet, cell: Cell| (sheet.marks[cell.index()], sheet.jotted.contains(cell));
    for cell in Cell::all().filter(|&cell| marks(before, cell) != marks(after, cell)) {
        let sign = if after.jotted.contains(cell) { '~' } else { ':' };
        let marks: String = after.marks[cell.index()].iter().map(|it| it.to_string()).collect();
        changes.push(format!("{cell}{sign}{marks}"));
    }
    changes.join(" ")
}

fn apply(sheet: &mut Sheet, change: &str) -> Result<()> {
    if let Some(state @ ("on" | "off")) = change.strip_prefix("auto=") {
        sheet.is_automatic = state == "on";
        return Ok(());
    }
    let (cell, sign, digits) = parse_change(change).context("expected a change such as r1c2=5")?;
    ensure!(!sheet.is_given(cell), "{cell} is a given");
    match (sign, digits.single()) {
        (":", _) => sheet.list(cell, digits),
        ("~", _) if !digits.is_empty() => {
            sheet.marks[cell.index()] = digits;
            sheet.jotted = sheet.jotted.with(cell);
        }
        ("=", Some(digit)) => sheet.board.force(cell, digit)?,
        ("=", None) if digits.is_empty() => sheet.board.erase(cell)?,
        _ => bail!("{cell} needs = and a digit, or : or ~ and marks"),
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
