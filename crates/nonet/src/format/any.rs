//! Reading and writing for the bindings, which take classic puzzles and variants alike.

use super::each::usual_grid;
use super::general::General;
use super::{Cause, Fault, Form, OwnedRecord, ReadError, Reader, Setup, SetupError};
use crate::grid::{Grid, Position};
use crate::variant::rules::Rules;
use crate::variant::{AnyPuzzle, Sudoku};

/// How many items at the start of a list may settle what size its short lines have.
const HEAD: usize = 16;

/// A puzzle, and why it may not be the one that its setter meant.
type Reading = (AnyPuzzle, Vec<String>);

impl AnyPuzzle {
    /// The one puzzle in a text. It is `Classic` whenever a position has all of its rules.
    ///
    /// # Errors
    ///
    /// As for [`Sudoku::read_with`].
    #[inline]
    pub fn read(text: &[u8], setup: &Setup) -> Result<Reading, ReadError> {
        if let Some(givens) = usual_grid(text, setup) {
            return Ok((Self::Classic(givens.into()), Vec::new()));
        }
        reader(text, setup).only(|record| Self::of_record(&record))
    }

    /// The same, but a classic puzzle in a variant's notation keeps its title and the like.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn read_whole(text: &[u8], setup: &Setup) -> Result<Reading, ReadError> {
        reader(text, setup).only(|record| match record.beside {
            Some(_) => Ok((Self::Variant(Box::new(record.sudoku()?)), record.warnings().to_vec())),
            None => Self::of_record(&record),
        })
    }

    /// A record's puzzle. A position keeps no stated solution, so that is compared now.
    ///
    /// # Errors
    ///
    /// The reason why the record is no puzzle.
    pub fn of_record(record: &OwnedRecord) -> Result<Reading, Fault> {
        let mut warnings = record.warnings().to_vec();
        if let Some(sudoku) = record.variant() {
            return Ok((Self::Variant(Box::new(sudoku.clone())), warnings));
        }
        let position = record.position().map_err(Fault::of_any_rules)?;
        let sudoku = record.beside.as_ref().map(|beside| &beside.general.sudoku);
        if let Some(sudoku) = sudoku.filter(|sudoku| sudoku.about.solution.is_some()) {
            let answer = crate::Solver::new().solve(position);
            let digits = answer.solution().map(|grid| &grid.values()[..]);
            warnings.extend(sudoku.solution_warning((&answer).into(), digits).map(String::from));
        }
        Ok((Self::Classic(position.clone()), warnings))
    }

    /// The plain puzzle with these givens in reading order, and 0 for a blank.
    ///
    /// # Errors
    ///
    /// Unless they fill a grid of some size, and are its digits.
    pub fn of_digits(givens: Vec<u8>) -> Result<Self, SetupError> {
        Ok(Self::of_sudoku(Sudoku::new(Rules::new(givens.len().isqrt())?, givens)?))
    }

    fn of_sudoku(sudoku: Sudoku) -> Self {
        let position = sudoku.to_position().filter(|_| sudoku.is_classic());
        position.map_or_else(|| Self::Variant(Box::new(sudoku)), Self::Classic)
    }

    /// The same puzzle with the setup's rules, and with its boxes if it was plain.
    ///
    /// # Errors
    ///
    /// If a rule does not fit the grid.
    pub fn with_setup(self, setup: &Setup) -> Result<Self, Cause> {
        let sudoku = match self {
            Self::Classic(_) if !setup.changes_classic() => return Ok(self),
            Self::Classic(position) => Sudoku::from(&position),
            Self::Variant(sudoku) => *sudoku,
        };
        let mut general = General { is_plain: sudoku.rules.is_plain(), sudoku };
        setup.apply(&mut general)?;
        Ok(Self::Variant(Box::new(general.sudoku)))
    }

    /// What it is to a function that is classic by nature.
    ///
    /// # Errors
    ///
    /// If it has another size or other rules.
    #[inline]
    pub fn into_position(self) -> Result<Position, Cause> {
        match self {
            Self::Classic(position) => Ok(position),
            Self::Variant(sudoku) => General::plain(*sudoku).position(),
        }
    }

    /// As the command's `line` or `link`, or as `fpuzzles` JSON.
    ///
    /// # Errors
    ///
    /// If the format is none of those, or cannot hold the puzzle.
    pub fn write(&self, format: &str) -> Result<String, String> {
        let sudoku = self.sudoku();
        let text = match format {
            "line" if sudoku.is_classic() => Ok(sudoku.cells()),
            "line" => sudoku.to_line(),
            "link" => sudoku.to_link(),
            "fpuzzles" => sudoku.to_json(),
            _ => return Err(format!("format: expected line, link or fpuzzles, not {format:?}")),
        };
        text.map_err(|error| error.to_string())
    }
}

fn reader<'a>(text: &'a [u8], setup: &Setup) -> Reader<'a> {
    Reader::new(text, Form::Argument).with_setup(setup.clone())
}

#[doc(hidden)]
impl Setup {
    /// From a binding's options. An error starts with the name of its option.
    pub fn of_options(
        rules: Option<&str>,
        size: Option<usize>,
        boxes: Option<&str>,
    ) -> Result<Self, String> {
        let named = |name| move |error: SetupError| format!("{name}: {error}");
        let setup = rules.into_iter().try_fold(Self::default(), Self::with_rules);
        let setup = size.into_iter().try_fold(setup.map_err(named("rules"))?, Self::with_size);
        let setup = boxes.into_iter().try_fold(setup.map_err(named("size"))?, Self::with_boxes);
        setup.map_err(named("boxes"))
    }

    /// What [`AnyPuzzle::read`] gives for a text that is just a classic puzzle's 81 cells.
    #[doc(hidden)]
    #[inline]
    pub fn usual_grid(&self, text: &[u8]) -> Option<Grid> {
        usual_grid(text, self)
    }

    /// The setup for each item of a list. As in a file, if the first puzzle is a classic one, a line
    /// of 16, 36 or 64 cells is a damaged one unless a size is stated.
    #[must_use]
    pub fn for_list<Item>(
        self,
        items: impl IntoIterator<Item = Item>,
        read: impl Fn(Item, &Self) -> Option<Reading>,
    ) -> Self {
        let first = items.into_iter().take(HEAD).find_map(|item| read(item, &Self::default()));
        match first {
            Some((AnyPuzzle::Classic(_), _)) if self.size().is_none() => {
                self.with_size(9).expect("9 is a size, and there are no boxes")
            }
            _ => self,
        }
    }
}
