//! Plain puzzles of other sizes than 9×9: on a line, or as rows.
//!
//! A few cells may be anything: a date, a row of a larger grid, or what is left of a classic
//! puzzle. So each reading says how [sure](Certainty) it is, and [`Sizes`] says what an input admits.

pub(super) mod cells;
pub(super) mod grid;
pub(super) mod line;
mod row;
mod sheet;

use super::Cause;
use super::fault::Flaw;
use crate::variant::Sudoku;

/// How plainly some cells are a puzzle of their size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// They are as many as such a puzzle has.
    Doubtful,
    /// They look like a real puzzle, but are so few that a damaged classic one might too.
    Likely,
    /// They can be nothing else.
    Sure,
}

/// What is known of the sizes in one input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sizes {
    /// What the user has said.
    stated: Option<usize>,
    first: First,
}

/// An input's first puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum First {
    #[default]
    Unseen,
    Classic,
    /// Any other, with its size.
    Other(usize),
    /// It is being looked for, and may have any size.
    Any,
}

/// What decides how a line of cells is read back, where records are written one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Company {
    /// What the first puzzle of all says, whichever input it came from.
    lead: Sizes,
    /// Whether there are other inputs, which may bring classic puzzles.
    is_mixed: bool,
}

impl Company {
    /// That of one of several inputs, after another if it is not the first.
    pub(super) fn among(earlier: Option<Self>) -> Self {
        let lead = earlier.map_or_else(Sizes::default, |it| it.lead.after(None));
        Self { lead, is_mixed: true }
    }

    /// Notes what an input has shown so far.
    #[must_use]
    pub(super) fn with(self, sizes: Sizes) -> Self {
        let is_news = self.lead.is_open() && sizes.first != First::Any;
        if is_news { Self { lead: Sizes { stated: None, ..sizes }, ..self } } else { self }
    }

    /// Whether the puzzle's cells, on a line of their own, would be read as that puzzle here.
    pub(super) fn reads_back(self, sudoku: &Sudoku) -> bool {
        let sizes = if self.lead.is_open() { Sizes::ANY } else { self.lead };
        let is_safe = |certainty| certainty > Certainty::Doubtful || !self.is_mixed;
        sudoku.size() == 9
            || line::find(&sudoku.cells(), sizes).is_some_and(|it| is_safe(it.certainty))
    }
}

impl Sizes {
    /// Admits whatever has a square number of cells.
    pub(super) const ANY: Self = Self { stated: None, first: First::Any };

    pub(super) fn stated(stated: Option<usize>) -> Self {
        Self { stated, first: First::Unseen }
    }

    /// The stated size, or else any.
    pub(super) fn or_any(self) -> Self {
        if self.stated.is_some() { self } else { Self::ANY }
    }

    pub(super) fn is_open(self) -> bool {
        self == Self::default()
    }

    pub(super) fn admits(self, size: usize, certainty: Certainty) -> bool {
        match (certainty, self.stated) {
            (Certainty::Sure, _) => true,
            (_, Some(stated)) => stated == size,
            (Certainty::Likely, _) => self.first != First::Classic,
            (Certainty::Doubtful, _) => [First::Other(size), First::Any].contains(&self.first),
        }
    }

    /// Puts a classic reader's count of cells in terms of the size that is expected.
    pub(super) fn explain(self, flaw: Flaw) -> Flaw {
        match (self.expected(), &flaw.cause) {
            (Some(size), &(Cause::CellCount(found) | Cause::LostZeros(found))) => {
                Flaw::at(flaw.offset, cells::wrong_count(size, found))
            }
            _ => flaw,
        }
    }

    /// The size that a damaged puzzle is taken to have, unless that is 9.
    pub(super) fn expected(self) -> Option<usize> {
        let first = if let First::Other(size) = self.first { Some(size) } else { None };
        self.stated.or(first).filter(|&size| size != 9)
    }

    /// Notes a puzzle, of which a classic one need not be given.
    #[must_use]
    pub(super) fn after(self, sudoku: Option<&Sudoku>) -> Self {
        let first = match sudoku {
            _ if self.first != First::Unseen => self.first,
            Some(sudoku) if sudoku.to_position().is_none() => First::Other(sudoku.size()),
            _ => First::Classic,
        };
        Self { first, ..self }
    }
}
