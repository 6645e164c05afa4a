//! What the player brings: a puzzle, or a game that was saved elsewhere.

use std::io::{self, Cursor, Read};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use nonet::Sudoku;
use nonet::format::{Form, Setup};
use nonet_game::{Error, Game, LARGEST_SAVE};

use super::chart::Chart;
use super::job::Job;
use crate::message;
use crate::stream::input::{self, Input};

/// Every save has this key. A damaged one is refused by it, and not played as a bare puzzle.
const KEY_OF_SAVES: &str = "\"head_start\"";
/// What messages call a paste.
const PASTED: &str = "<pasted>";
/// A check that takes longer is left to the job, which is shown and can be stopped.
const UNSEEN_SEARCH: Duration = Duration::from_secs(1);

/// The job that starts a game of the input, and any notices about a picture's reading.
pub fn from_input(input: Input, setup: &Setup) -> Result<(Job, Vec<String>)> {
    let name = input.name();
    let (sudoku, notices) = if matches!(input, Input::Puzzle(_)) {
        (input.read_sudoku(setup)?, Vec::new())
    } else {
        let mut bytes = input.open().context(name.clone())?.bytes;
        let start = read_save(&mut bytes).context(name.clone())?;
        if let Some(job) = from_save(&name, &start)? {
            ensure!(*setup == Setup::default(), "{name}: a saved game has its own size and rules");
            return Ok((job, Vec::new()));
        }
        let reader = input::reader(Cursor::new(start).chain(bytes), Form::Auto);
        input::read_board(&name, reader.with_setup(setup.clone()), |_| true)?
    };
    Chart::new(&sudoku).check().context(name)?;
    let started = Instant::now();
    match Game::check_any(&sudoku, &|| started.elapsed() > UNSEEN_SEARCH) {
        Ok(()) | Err(Error::Stopped) => Ok((Job::Adopt(Box::new(sudoku)), notices)),
        Err(error) => Err(error.into()),
    }
}

/// The job that starts a game of what was pasted.
pub fn from_paste(text: &str) -> Result<Job> {
    // Terminals paste line ends as carriage returns.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(job) = from_save(PASTED, text.as_bytes())? {
        return Ok(job);
    }
    let sudoku = Sudoku::read(&text).map_err(|error| message::of_board(PASTED, &error))?;
    Chart::new(&sudoku).check().context(PASTED)?;
    Ok(Job::Adopt(Box::new(sudoku)))
}

/// The job that goes on with a saved game, or `None` if the text is no save.
fn from_save(name: &str, text: &[u8]) -> Result<Option<Job>> {
    if !String::from_utf8_lossy(text).contains(KEY_OF_SAVES) {
        return Ok(None);
    }
    let (game, _) = Game::open(text).with_context(|| format!("{name}: the game does not open"))?;
    Chart::new(game.puzzle().sudoku()).check().context(name.to_owned())?;
    Ok(Some(Job::Import(Box::new(game))))
}

/// All of a save, or enough of a larger file for it to be refused.
pub fn read_save(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
