//! The shell's commands, and reading one.

use std::fmt;
use std::io::{self, BufRead};

use nonet::{Cell, Digit};

use super::words::{self, LONGEST_WORD, Within};

/// Each command's name, its numbers, and what it does.
pub const USAGE: [(&str, &str, &str); 10] = [
    ("fill", "ROW COLUMN DIGIT", "put a digit in a cell"),
    ("erase", "ROW COLUMN", "empty a cell"),
    ("choices", "ROW COLUMN", "list the digits that fit a cell"),
    ("hint", "", "name a cell with only one choice"),
    ("solve", "", "finish the puzzle from here"),
    ("reset", "", "go back to the givens"),
    ("undo", "", "take back the last change"),
    ("print", "", "show the board"),
    ("help", "", "show this list"),
    ("bye", "", "leave"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// The course's protocol, to the byte.
    Course,
    /// The same with reasons, `help` and `undo`, and no end at a typo.
    Friendly,
}

pub enum Command {
    Fill(Place, Number),
    Erase(Place),
    Choices(Place),
    Hint,
    Solve,
    Reset,
    Undo,
    Print,
    Help,
    Bye,
}

/// Why no command was read.
pub enum Unread {
    End,
    /// The input, or on a terminal the line, ended inside a command.
    Incomplete,
    Invalid(Vec<u8>),
    Failed(io::Error),
}

/// An integer of any size, as C would print it.
pub struct Number(String);

/// A row and a column as typed, perhaps off the board.
pub struct Place(pub Number, pub Number);

impl Number {
    fn parse(word: &[u8]) -> Option<Self> {
        let word = str::from_utf8(word).ok().filter(|word| word.len() < LONGEST_WORD)?;
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        Some(Self(match digits.trim_start_matches('0') {
            "" => "0".to_owned(),
            size if word.starts_with('-') => format!("-{size}"),
            size => size.to_owned(),
        }))
    }

    pub fn digit(&self) -> Option<Digit> {
        Digit::new(self.0.parse().ok()?)
    }
}

impl Place {
    pub fn cell(&self) -> Option<Cell> {
        Cell::at(self.0.0.parse().ok()?, self.1.0.parse().ok()?)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.0, self.1)
    }
}

pub fn read(input: &mut impl BufRead, manner: Manner) -> Result<Command, Unread> {
    let friendly = manner == Manner::Friendly;
    let name = words::next(input, Within::Input).map_err(Unread::Failed)?.ok_or(Unread::End)?;
    let mut number = || {
        let within = if friendly { Within::Line } else { Within::Input };
        let word = words::next(input, within).map_err(Unread::Failed)?.ok_or(Unread::Incomplete)?;
        Number::parse(&word).ok_or(Unread::Invalid(word))
    };
    Ok(match &name[..] {
        b"fill" => Command::Fill(Place(number()?, number()?), number()?),
        b"erase" => Command::Erase(Place(number()?, number()?)),
        b"choices" => Command::Choices(Place(number()?, number()?)),
        b"hint" => Command::Hint,
        b"solve" => Command::Solve,
        b"reset" => Command::Reset,
        b"print" => Command::Print,
        b"bye" => Command::Bye,
        b"undo" if friendly => Command::Undo,
        b"help" if friendly => Command::Help,
        _ => return Err(Unread::Invalid(name)),
    })
}
