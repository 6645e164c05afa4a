//! What a chunk holds: for each record, where it came from, and a position or a fault.

use std::cell::RefCell;
use std::ops::Range;

use super::chunk::Kind;
use super::general::General;
use super::lines::{self, Ends};
use super::scanner::Found;
use super::table::fields::Splitter;
use super::{Cause, Charset, Chunk, Details, Fault, Wrapping, line};
use crate::grid::Position;
use crate::variant::Sudoku;

/// The records of one chunk.
#[derive(Clone, Copy, Debug)]
pub struct Records<'a> {
    pub(super) chunk: &'a Chunk,
    pub(super) entries: &'a [Entry],
    pub(super) positions: &'a [Position],
    pub(super) faults: &'a [Fault],
    pub(super) generals: &'a [Beside],
    pub(super) splitter: &'a RefCell<Splitter>,
}

/// A puzzle in the input, or something that stands in the place of one.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub(super) records: &'a Records<'a>,
    pub(super) entry: &'a Entry,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub line: u64,
    /// In the chunk's text, or for a scanned record, starting at its index among those found.
    source: Range<u32>,
    pub content: Content,
}

/// The puzzle of a record that the classic readers did not read.
#[derive(Clone, Debug)]
pub(super) struct Beside {
    /// That of its entry's source.
    pub start: usize,
    pub general: Box<General>,
    /// Known if it stands on a line, whose name and note only its own reader can tell.
    pub details: Option<Details>,
}

impl Beside {
    pub fn variant(&self) -> Option<&Sudoku> {
        Some(&self.general.sudoku).filter(|sudoku| !sudoku.is_classic())
    }

    pub fn breach(&self, line: u64) -> Option<Fault> {
        Some(Fault { line, column: 1, cause: Cause::Breach(self.variant()?.breach()?.into()) })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Content {
    /// `indent` is the characters before the first cell, if all 81 follow it directly.
    Position {
        index: u32,
        indent: Option<u16>,
    },
    Fault {
        index: u32,
    },
}

impl Entry {
    #[inline]
    pub fn new(line: u64, source: Range<usize>, content: Content) -> Self {
        Self { line, source: source.start as u32..source.end as u32, content }
    }

    pub fn source(&self) -> Range<usize> {
        self.source.start as usize..self.source.end as usize
    }

    pub fn clash(&self, position: &Position) -> Option<Fault> {
        let Content::Position { indent, .. } = self.content else { return None };
        let clash = position.digits().first_clash()?;
        let column = indent.map_or(0, |indent| usize::from(indent) + clash.cells[1].index()) + 1;
        Some(Fault { line: self.line, column, cause: Cause::Clash(clash) })
    }
}

impl<'a> Records<'a> {
    /// Every record, in order.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Record<'_>> {
        self.entries.iter().map(|entry| Record { records: self, entry })
    }

    /// The positions of the records that have one, in order, ready to be solved together.
    pub fn positions(&self) -> &'a [Position] {
        self.positions
    }

    /// The names of the [fields](Details::fields), from the input's header or its first record.
    pub fn columns(&self) -> &'a [String] {
        &self.chunk.shape.columns
    }

    /// What the user should be told about one of these records, though it is valid.
    pub fn warning(&self) -> Option<&'a Fault> {
        self.chunk.warning.as_ref()
    }

    /// The same about the reading of a picture.
    pub(crate) fn picture_warnings(&self) -> &'a [Fault] {
        &self.chunk.shape.picture_warnings
    }

    /// The records that have a [`Record::general`]. Usually there are none, and this costs nothing.
    pub(crate) fn generals(&self) -> impl Iterator<Item = Record<'_>> {
        self.iter().filter(|record| record.beside().is_some()).take(self.generals.len())
    }

    /// The encoding that the input was saved in.
    pub(crate) fn charset(&self) -> Charset {
        self.chunk.shape.charset.get().copied().unwrap_or_default()
    }

    /// What stood around the records in the input.
    pub(crate) fn wrapping(&self) -> &'a Wrapping {
        &self.chunk.shape.wrapping
    }

    /// Whether the input's first line ended with CRLF.
    pub(crate) fn has_crlf(&self) -> bool {
        self.chunk.shape.has_crlf
    }

    /// More source text of the last record of the chunks before, if its line is overlong.
    pub(crate) fn continuation(&self) -> Option<&'a [u8]> {
        let text = self.chunk.text();
        let piece = if self.is_unfinished() { text } else { lines::without_end(text) };
        self.chunk.starts_mid_line.then_some(piece)
    }

    /// Whether the source text here has a continuation in the next chunk.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.chunk.ends_mid_line
    }
}

impl<'a> Record<'a> {
    /// The line that the record starts on, from 1.
    pub fn line(&self) -> u64 {
        self.entry.line
    }

    /// The text as it was read, without its line end. Of a line over 64 KiB it may be the start.
    #[inline]
    pub fn source(&self) -> &'a [u8] {
        let Range { start, end } = self.entry.source;
        match self.found() {
            Some(found) => lines::without_end(&found.source),
            None => &self.records.chunk.text()[start as usize..end as usize],
        }
    }

    /// What followed the [source](Self::source): a line end, or nothing.
    pub(crate) fn line_end(&self) -> &'a [u8] {
        let after = match self.found() {
            Some(found) => &found.source[self.source().len()..],
            None => &self.records.chunk.text()[self.entry.source.end as usize..],
        };
        &after[..Ends::Any.first(after).unwrap_or(0)]
    }

    /// The name and other fields. They are parsed only now, so this is far slower than the rest.
    pub fn details(&self) -> Details {
        let splitter = &mut self.records.splitter.borrow_mut();
        details(self.records.chunk, self.entry, self.beside(), splitter)
    }

    /// The puzzle, if a [position](Self::position) cannot say all of it.
    pub fn variant(&self) -> Option<&'a Sudoku> {
        self.beside()?.variant()
    }

    /// The puzzle, if it is a variant or is classic but came in a variant's notation.
    pub(crate) fn general(&self) -> Option<&'a Sudoku> {
        self.beside().map(|beside| &beside.general.sudoku)
    }

    /// Whether the puzzle's cells on a line would be read back among the others that are written.
    pub(crate) fn reads_back(&self, sudoku: &Sudoku) -> bool {
        self.records.chunk.company.reads_back(sudoku)
    }

    #[inline]
    pub(super) fn beside(&self) -> Option<&'a Beside> {
        let (generals, start) = (self.records.generals, self.entry.source.start as usize);
        generals.binary_search_by_key(&start, |beside| beside.start).ok().map(|at| &generals[at])
    }

    /// Whether it was read from a picture. Its [source](Self::source) is then the reading as JSON.
    pub(crate) fn is_picture(&self) -> bool {
        self.records.chunk.shape.doubtful.is_some()
    }

    /// The JSON key that names the record, and is no part of its source.
    pub(crate) fn key(&self) -> Option<&'a str> {
        self.found()?.key.as_deref()
    }

    #[inline]
    pub(super) fn found(&self) -> Option<&'a Found> {
        self.records.chunk.found.get(self.entry.source.start as usize)
    }

    /// The position as typed. Its digits may [clash](Self::clash).
    ///
    /// # Errors
    ///
    /// The reason why the text is not a position.
    pub fn position(&self) -> Result<&'a Position, &'a Fault> {
        self.position_index().map(|index| &self.records.positions[index])
    }

    /// The first clash among the position's digits, placed at the later of its cells, or the first
    /// rule that a [variant](Self::variant)'s digits break.
    ///
    /// Looking costs as much as solving, so it is best left until no solution has been found.
    pub fn clash(&self) -> Option<Fault> {
        let breach = self.beside().and_then(|beside| beside.breach(self.line()));
        breach.or_else(|| self.entry.clash(self.position().ok()?))
    }

    /// The place in [`Records::positions`].
    #[inline]
    pub(crate) fn position_index(&self) -> Result<usize, &'a Fault> {
        match self.entry.content {
            Content::Position { index, .. } => Ok(index as usize),
            Content::Fault { index } => Err(&self.records.faults[index as usize]),
        }
    }
}

pub(super) fn details(
    chunk: &Chunk,
    entry: &Entry,
    beside: Option<&Beside>,
    splitter: &mut Splitter,
) -> Details {
    let known = beside.and_then(|beside| beside.details.clone());
    let mut details = known.unwrap_or_else(|| written_details(chunk, entry.source(), splitter));
    let title = beside.and_then(|beside| beside.general.sudoku.title());
    details.name = details.name.or(title.map(String::from));
    details
}

fn written_details(chunk: &Chunk, source: Range<usize>, splitter: &mut Splitter) -> Details {
    if let Some(Found { name, fields, .. }) = chunk.found.get(source.start) {
        return Details { name: name.clone(), fields: fields.clone() };
    }
    let text = || String::from_utf8_lossy(&chunk.text()[source.clone()]);
    match &chunk.shape.kind {
        _ if source.len() > super::LINE_LIMIT => Details::default(),
        Kind::Lines(_) if source.len() != 81 => line::details(&text()),
        Kind::Column(layout) | Kind::Predicted(layout, _) => layout.details(&text(), splitter),
        Kind::Pairs => super::prediction::pairs::details(&text()),
        _ => Details::default(),
    }
}
