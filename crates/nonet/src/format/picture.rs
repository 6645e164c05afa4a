//! A picture as one record. The library cannot see, so its caller lends it a [`PictureReader`].

use std::io::Read;
use std::sync::Arc;

use super::scanner::Found;
use super::source::decode::{self, Input, Opened};
use super::{Cause, Fault, ReadError, Setup};
use crate::grid::{Cell, CellSet, Position};
use crate::solve::Solver;

const SEVERAL_GRIDS: &str = "there are several grids, and the one nearest the middle was read; \
    crop the picture to choose another";

/// What finds the puzzle in a picture. The crate `nonet-scan` has one.
#[derive(Clone, Copy, Debug)]
pub struct PictureReader {
    /// It is given the bytes of the file. An error is a whole message.
    pub read: fn(&[u8]) -> Result<Picture, String>,
    /// `read` refuses a longer file, so it is given only one byte more than this.
    pub byte_limit: usize,
}

/// Whether the input is a picture of any format, perhaps gzipped.
pub fn is_picture(input: impl Read + Send) -> bool {
    matches!(decode::open(Box::new(input), Arc::new(|| false)), Ok(Opened::Picture(..)))
}

/// What was read in a picture.
#[derive(Clone, Debug)]
pub struct Picture {
    /// The givens and the entries.
    pub position: Position,
    /// The cells that may have been misread.
    pub doubtful: CellSet,
    /// Whether another grid could as well have been meant.
    pub is_one_of_several: bool,
}

impl PictureReader {
    pub(super) fn look_at(self, input: Input<'_>) -> Result<Picture, ReadError> {
        let mut bytes = Vec::new();
        input.take(self.byte_limit as u64 + 1).read_to_end(&mut bytes)?;
        (self.read)(&bytes).map_err(ReadError::NotText)
    }
}

impl Picture {
    /// Its record. If a prediction of this name is wanted, that is the grid as it is filled in.
    pub(super) fn record(&self, prediction: Option<&str>) -> Found {
        let filled_in = |name: &str| (name.to_owned(), self.position.digits().to_string());
        Found {
            line: Fault::NO_LINE,
            content: Ok(self.position.clone()),
            general: None,
            name: None,
            fields: prediction.map(filled_in).into_iter().collect(),
            source: self.to_json().into_bytes(),
            key: None,
        }
    }

    /// The text that stands for the picture.
    fn to_json(&self) -> String {
        let (givens, entries) = (self.position.givens(), self.position.entries());
        let names: Vec<_> = self.doubtful.iter().map(|cell| format!("\"{cell}\"")).collect();
        let doubtful = names.join(",");
        format!(r#"{{"puzzle":"{givens}","entries":"{entries}","doubtful":[{doubtful}]}}"#)
    }

    /// Each reason to compare the reading with the picture.
    pub(super) fn warnings(&self, setup: &Setup) -> Vec<Fault> {
        let choice = self.is_one_of_several.then(|| Cause::Doubt(SEVERAL_GRIDS.into()));
        // A variant's givens need not settle a classic puzzle.
        let givens = if setup.changes_classic() { None } else { self.unsound_givens() };
        let causes = [choice, self.doubtful_cells(), givens].into_iter().flatten();
        causes.map(|cause| Fault { line: Fault::NO_LINE, column: 1, cause }).collect()
    }

    fn unsound_givens(&self) -> Option<Cause> {
        match Solver::small().count(self.position.givens(), 2) {
            0 => Some(Cause::UnsoundGivens("no solution")),
            1 => None,
            _ => Some(Cause::UnsoundGivens("several solutions")),
        }
    }

    fn doubtful_cells(&self) -> Option<Cause> {
        let cells: Vec<_> = self.doubtful.iter().map(|cell| self.describe(cell)).collect();
        (!cells.is_empty()).then(|| Cause::DoubtfulCells(cells.join(", ")))
    }

    fn describe(&self, cell: Cell) -> String {
        match (self.position.givens().get(cell), self.position.entries().get(cell)) {
            (Some(digit), _) => format!("{cell} (given {digit})"),
            (None, Some(digit)) => format!("{cell} (entry {digit})"),
            (None, None) => format!("{cell} (blank)"),
        }
    }
}
