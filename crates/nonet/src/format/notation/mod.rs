//! The notations of puzzles with other sizes, regions and rules.
//!
//! Each is told by its own marks and read strictly: what is not understood is refused by name,
//! since a puzzle that lacks a rule is another puzzle.

mod fpuzzles;
mod iss;
mod jigsaw;
mod killer;
mod link;
mod lz;
mod refusal;
mod solo;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use jigsaw::{damage as jigsaw_damage, recognises as is_jigsaw};
pub(crate) use link::is_packed_link;
pub(crate) use refusal::Refusal;

use super::{LINE_LIMIT, RECORD_LIMIT};
use crate::variant::Sudoku;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub sudoku: Sudoku,
    /// Why it may not be all of the puzzle that the setter meant.
    pub warnings: Vec<String>,
}

impl From<Sudoku> for Reading {
    fn from(sudoku: Sudoku) -> Self {
        Self { sudoku, warnings: Vec::new() }
    }
}

/// Why a puzzle cannot be written as f-puzzles JSON or as a link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unwritable {
    #[error("f-puzzles JSON cannot express {0}")]
    Rules(String),
    #[error("the puzzle would take more than {0} bytes, and could not be read back")]
    Length(usize),
}

struct Notation {
    recognises: fn(&str) -> bool,
    read: fn(&str) -> Result<Reading, Refusal>,
}

const NOTATIONS: [Notation; 8] = [
    Notation { recognises: fpuzzles::recognises, read: fpuzzles::read },
    Notation { recognises: link::recognises, read: link::read },
    Notation { recognises: iss::recognises, read: iss::read },
    Notation { recognises: killer::is_jsudoku, read: killer::read_jsudoku },
    Notation { recognises: killer::is_sumocue, read: killer::read_sumocue },
    Notation { recognises: killer::is_arrows, read: killer::read_arrows },
    Notation { recognises: solo::recognises, read: solo::read },
    Notation { recognises: jigsaw::recognises, read: jigsaw::read },
];

/// Whether a line, a link, a JSON object or ISS's lines are in one of the notations. It is cheap,
/// and never true of a classic record.
///
/// Nor is it true of a link that cannot be opened, such as a short id, which may be the title of a
/// classic record. [`read`] says what is wrong with those.
pub(crate) fn recognises(text: &str) -> bool {
    let text = text.trim();
    NOTATIONS.iter().any(|notation| (notation.recognises)(text))
}

/// `None` if the text is in none of the notations.
pub(crate) fn read(text: &str) -> Option<Result<Reading, Refusal>> {
    let indent = text.chars().take_while(|c| c.is_whitespace()).count();
    let text = text.trim();
    let reading = match NOTATIONS.iter().find(|notation| (notation.recognises)(text)) {
        Some(_) if text.len() > RECORD_LIMIT => {
            Err(format!("the puzzle takes more than {RECORD_LIMIT} bytes").into())
        }
        Some(notation) => (notation.read)(text),
        None => Err(link::why_closed(text)?.into()),
    };
    Some(reading.map_err(|refusal| refusal.after(indent)))
}

/// One line of f-puzzles JSON.
pub(crate) fn write_json(sudoku: &Sudoku) -> Result<String, Unwritable> {
    within(RECORD_LIMIT, fpuzzles::write(sudoku)?)
}

/// A link that opens the puzzle in SudokuPad.
pub(crate) fn write_link(sudoku: &Sudoku) -> Result<String, Unwritable> {
    within(LINE_LIMIT, link::write(&write_json(sudoku)?))
}

fn within(limit: usize, text: String) -> Result<String, Unwritable> {
    if text.len() < limit { Ok(text) } else { Err(Unwritable::Length(limit)) }
}
