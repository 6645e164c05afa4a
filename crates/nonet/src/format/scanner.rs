//! Forms whose records span lines. They are parsed as they are read, and not by the workers.

use std::io;

use super::source::text::Text;
use super::{Fault, Wrapping};
use crate::grid::Position;

/// A record that a [`Scanner`] has parsed.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub line: u64,
    pub content: Result<Position, Fault>,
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
}
