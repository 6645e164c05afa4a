//! Forms whose records span lines. They are parsed as they are read, and not by the workers.

use std::io;

use super::detect::Detected;
use super::general::General;
use super::sized::Sizes;
use super::source::text::Text;
use super::{Fault, Wrapping};
use crate::grid::Position;

/// A record that a [`Scanner`] has parsed.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub line: u64,
    pub content: Result<Position, Fault>,
    /// The puzzle, if the classic readers did not read it.
    pub general: Option<Box<General>>,
    pub name: Option<String>,
    /// The record's other members.
    pub fields: Vec<(String, String)>,
    pub source: Vec<u8>,
    /// The JSON key that names it, and stands outside its source.
    pub key: Option<String>,
}

pub(super) trait Scanner<'a>: Send {
    /// Reads a little, and adds the records that this completes. Returns `false` at the end.
    fn step(&mut self, found: &mut Vec<Found>) -> io::Result<bool>;

    fn text(&self) -> &Text<'a>;

    /// Known once the first record is found.
    fn wrapping(&self) -> Wrapping;

    /// The names of the fields, given the first record.
    fn columns(&self, first: &Found) -> Vec<String> {
        first.fields.iter().map(|(key, _)| key.clone()).collect()
    }

    /// Whether the next record would have to wait for the input.
    fn is_drained(&self) -> bool {
        self.text().is_drained()
    }

    /// What it has left for another reader, if it ended before its input.
    fn into_rest(self: Box<Self>) -> Option<(Text<'a>, Detected, Sizes)> {
        None
    }
}
