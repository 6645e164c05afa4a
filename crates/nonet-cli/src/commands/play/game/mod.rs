//! A game's state and rules. Nothing here knows of terminals or files.

mod hint;
mod sheet;

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use chrono::NaiveDate;
use nonet::rate::Grade;
use nonet::{Answer, Cell, Grid, Position, Solver, explain};

pub use hint::{Hint, Stage};
pub use sheet::Sheet;

/// What a game is played on, and where that came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub givens: Grid,
    pub grade: Grade,
    pub title: String,
    pub daily: Option<NaiveDate>,
    /// Whether it came with entries or nearly full, which bars it from the best times.
    pub has_head_start: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub puzzle: Puzzle,
    /// The bare puzzle, and then the sheet after each move, undone moves included.
    history: Vec<Sheet>,
    /// The present sheet's place in `history`.
    at: usize,
    pub cursor: Cell,
    /// Whether digits go in as pencil marks.
    pub is_pencil: bool,
    pub elapsed: Duration,
    pub hints: u32,
}

/// Refuses a position that makes no game, and says why.
pub fn check_puzzle(solver: &mut Solver, position: &Position) -> Result<()> {
    let givens = *position.givens();
    if !matches!(solver.solve(&givens), Answer::Unique(_))
        && let Err(obstacle) = explain::hint(solver, &givens.into(), None)
    {
        bail!("this puzzle cannot be played. {obstacle}");
    }
    let digits = position.digits();
    let is_solved = digits.filled().len() == 81 && digits.first_clash().is_none();
    ensure!(!is_solved, "this puzzle is solved already");
    Ok(())
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        let first_empty = (!puzzle.givens.filled()).first();
        Self {
            history: vec![Sheet::new(puzzle.givens)],
            at: 0,
            cursor: first_empty.expect("a puzzle that was checked has an empty cell"),
            is_pencil: false,
            elapsed: Duration::ZERO,
            hints: 0,
            puzzle,
        }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.history[self.at]
    }

    pub fn history(&self) -> &[Sheet] {
        &self.history
    }

    /// How many moves can be redone.
    pub fn undone(&self) -> usize {
        self.history.len() - 1 - self.at
    }

    pub fn is_finished(&self) -> bool {
        self.sheet().board.is_solved()
    }

    /// Makes a move, unless it changes nothing or the game is over. Returns whether it did.
    pub fn play(&mut self, change: impl FnOnce(&mut Sheet)) -> bool {
        let mut sheet = self.sheet().clone();
        change(&mut sheet);
        if self.is_finished() || sheet == *self.sheet() {
            return false;
        }
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push(sheet);
        true
    }

    /// Takes back this many moves, if there are so many and the game is not over.
    pub fn undo(&mut self, moves: usize) -> bool {
        let is_possible = moves <= self.at && !self.is_finished();
        if is_possible {
            self.go_to(self.at - moves);
        }
        is_possible
    }

    pub fn redo(&mut self) -> bool {
        let is_possible = self.undone() > 0;
        if is_possible {
            self.go_to(self.at + 1);
        }
        is_possible
    }

    /// Moves the cursor, round the edges.
    pub fn step_cursor(&mut self, down: isize, right: isize) {
        let moved = |place: usize, by| (place + 9).wrapping_add_signed(by) % 9;
        let cell = Cell::at(moved(self.cursor.row(), down), moved(self.cursor.column(), right));
        self.cursor = cell.unwrap_or(self.cursor);
    }

    /// The cursor follows, so that the player sees what changed.
    fn go_to(&mut self, at: usize) {
        let (from, to) = (self.sheet(), &self.history[at]);
        let written = Cell::all().find(|&cell| from.digit(cell) != to.digit(cell));
        let mut marked = Cell::all().filter(|it| from.marks[it.index()] != to.marks[it.index()]);
        let only_marked = marked.next().filter(|_| marked.next().is_none());
        self.cursor = written.or(only_marked).unwrap_or(self.cursor);
        self.at = at;
    }
}
