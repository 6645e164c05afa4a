//! A picture as one record. The library cannot see, so its caller lends it a [`PictureReader`].

use std::io::Read;
use std::sync::Arc;

use super::scanner::Found;
use super::source::decode::{self, Input, Opened};
use super::{Cause, Fault, ReadError};
use crate::grid::{Cell, CellSet, Position};

/// A position and its doubtful cells, or a whole message.
type Outcome = Result<(Position, CellSet), String>;

/// What finds the puzzle in a picture. The crate `nonet-scan` has one.
#[derive(Clone, Copy, Debug)]
pub struct PictureReader {
    /// It is given the bytes of the file.
    pub read: fn(&[u8]) -> Outcome,
    /// `read` refuses a longer file, so it is given only one byte more than this.
    pub byte_limit: usize,
}

/// Whether the input is a picture of any format, perhaps gzipped.
pub fn is_picture(input: impl Read + Send) -> bool {
    matches!(decode::open(Box::new(input), Arc::new(|| false)), Ok(Opened::Picture(..)))
}

/// What was read in a picture.
pub(super) struct Picture {
    pub position: Position,
    pub doubtful: CellSet,
}

impl PictureReader {
    pub(super) fn look_at(self, input: Input<'_>) -> Result<Picture, ReadError> {
        let mut bytes = Vec::new();
        input.take(self.byte_limit as u64 + 1).read_to_end(&mut bytes)?;
        let (position, doubtful) = (self.read)(&bytes).map_err(ReadError::NotText)?;
        Ok(Picture { position, doubtful })
    }
}

impl Picture {
    /// Its record. If a prediction of this name is wanted, that is the grid as it is filled in.
    pub fn record(&self, prediction: Option<&str>) -> Found {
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

    /// The text that stands for the picture, in which a user can correct it.
    fn to_json(&self) -> String {
        let (givens, entries) = (self.position.givens(), self.position.entries());
        let names: Vec<_> = self.doubtful.iter().map(|cell| format!("\"{cell}\"")).collect();
        let doubtful = names.join(",");
        format!(r#"{{"puzzle":"{givens}","entries":"{entries}","doubtful":[{doubtful}]}}"#)
    }

    /// Names the doubtful cells, if there are any, and what was read in each.
    pub fn warning(&self) -> Option<Fault> {
        let cells: Vec<_> = self.doubtful.iter().map(|cell| self.describe(cell)).collect();
        let cause = Cause::DoubtfulCells(cells.join(", "));
        (!cells.is_empty()).then_some(Fault { line: Fault::NO_LINE, column: 1, cause })
    }

    fn describe(&self, cell: Cell) -> String {
        match (self.position.givens().get(cell), self.position.entries().get(cell)) {
            (Some(digit), _) => format!("{cell} (given {digit})"),
            (None, Some(digit)) => format!("{cell} (entry {digit})"),
            (None, None) => format!("{cell} (blank)"),
        }
    }
}
