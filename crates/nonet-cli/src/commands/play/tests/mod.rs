//! The game without a terminal. `tests/cli/play.rs` plays it through one.

mod actions;
#[cfg(target_os = "linux")]
mod panics;
mod screen;
mod storage;
mod variants;
mod windows;

use nonet_game::{Game, Hint};
use ratatui::crossterm::event::{Event, KeyCode};
use tempfile::TempDir;

use super::app::{Action, App};
use super::keys;
use super::store::Store;
use super::view::Shown;

/// From Peter Norvig's essay, which also gives the solution.
const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const SOLUTION: &str =
    "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

fn store(folder: &TempDir) -> Store {
    Store::at(Some(folder.path().to_owned()))
}

/// A new game of [`PUZZLE`], with the cursor on r1c2.
fn start(folder: &TempDir) -> App {
    let mut app = App::new(store(folder));
    act(&mut app, Action::Paste(PUZZLE.to_owned()));
    app
}

fn act(app: &mut App, action: Action) {
    app.act(action);
    run_job(app);
}

fn run_job(app: &mut App) {
    if let Some(job) = app.job.take() {
        app.receive(Some(job.run(&|| false)));
    }
}

fn press(app: &mut App, typed: &str) {
    for key in typed.chars() {
        let event = Event::Key(KeyCode::Char(key).into());
        act(app, keys::action(&event, &Shown::default()).unwrap());
    }
}

fn game(app: &App) -> &Game {
    app.game.as_ref().unwrap()
}

fn digits(game: &Game) -> String {
    game.sheet()
        .digits()
        .iter()
        .map(|&it| char::from(b".123456789ABCDEFG"[usize::from(it)]))
        .collect()
}

fn finish(app: &mut App) {
    for (cell, digit) in SOLUTION.bytes().enumerate() {
        act(app, Action::Point(cell));
        act(app, Action::Digit(digit - b'0'));
    }
}
