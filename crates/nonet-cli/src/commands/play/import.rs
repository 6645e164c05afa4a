//! What the player brings: a puzzle, or a game that was saved elsewhere.

use std::io::{self, Cursor, Read};

use anyhow::{Context, Result};
use nonet::format::{Form, Reader};
use nonet_game::{Game, LARGEST_SAVE};

use super::job::Job;
use crate::message;
use crate::stream::input::Input;

/// Every save has this key. A damaged one is refused by it, and not played as a bare puzzle.
const KEY_OF_SAVES: &str = "\"head_start\"";

/// The job that starts a game of the input.
pub fn from_input(input: Input) -> Result<Job> {
    let name = input.name();
    let position = if matches!(input, Input::Puzzle(_)) {
        input.read_board()?
    } else {
        let mut bytes = input.open().context(name.clone())?.bytes;
        let start = read_save(&mut bytes).context(name.clone())?;
        if let Some(job) = from_save(&name, &start)? {
            return Ok(job);
        }
        let reader = Reader::new(Cursor::new(start).chain(bytes), Form::Auto);
        reader.only_position().map_err(|error| message::of_board(&name, &error))?
    };
    Game::check(&position)?;
    Ok(Job::Adopt(position))
}

/// The job that goes on with a saved game, or `None` if the text is no save.
pub fn from_save(name: &str, text: &[u8]) -> Result<Option<Job>> {
    if !String::from_utf8_lossy(text).contains(KEY_OF_SAVES) {
        return Ok(None);
    }
    let (game, _) = Game::open(text).with_context(|| format!("{name}: the game does not open"))?;
    Ok(Some(Job::Import(Box::new(game))))
}

/// All of a save, or enough of a larger file for it to be refused.
pub fn read_save(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
