//! Turns a chunk into records, a line at a time.

use super::cells::{self, Alphabet};
use super::chunk::without_line_end;
use super::course::Course;
use super::fault::{Cause, Fault, Flaw};
use super::line::Line;
use super::record::{Content, Entry};
use super::{Chunk, Form, LINE_LIMIT, Records};
use crate::grid::{Grid, Position};

/// A form with at most one record a line, in which 81 cells by themselves are a puzzle.
pub(super) trait LineForm: Alphabet {
    /// What a line holds, given without its line end.
    fn read(line: &[u8]) -> Reading;
}

pub(super) enum Reading {
    Empty,
    Comment,
    Puzzle { givens: Grid, indent: usize },
    Flawed(Flaw),
}

/// Parses [`Chunk`]s. It owns the memory of their records, so keep one for each thread.
#[derive(Clone, Debug, Default)]
pub struct Parser {
    entries: Vec<Entry>,
    positions: Vec<Position>,
    faults: Vec<Fault>,
}

impl Parser {
    /// The records that start in `chunk`.
    pub fn parse<'a>(&'a mut self, chunk: &'a Chunk) -> Records<'a> {
        self.entries.clear();
        self.positions.clear();
        self.faults.clear();
        if !chunk.starts_mid_line {
            match chunk.form {
                Form::Line => self.parse_lines::<Line>(chunk),
                Form::Course => self.parse_lines::<Course>(chunk),
            }
        }
        Records { chunk, entries: &self.entries, positions: &self.positions, faults: &self.faults }
    }

    fn parse_lines<F: LineForm>(&mut self, chunk: &Chunk) {
        let text = chunk.text();
        // Growing by steps would copy, and fault in every page twice.
        self.entries.reserve(text.len() / 81);
        self.positions.reserve(text.len() / 81);

        let (mut start, mut line) = (0, chunk.first_line);
        while start < text.len() {
            let rest = &text[start..];
            let plain_length = match rest.get(81..) {
                Some([b'\n', ..]) => Some(82),
                Some([b'\r', b'\n', ..]) => Some(83),
                _ => None,
            };
            if let Some(length) = plain_length
                && let Some(givens) = cells::grid::<F>(rest)
            {
                let content = self.add_puzzle(givens, 0);
                self.entries.push(Entry::new(line, start..start + 81, content));
                start += length;
            } else {
                let length = memchr::memchr(b'\n', rest).map_or(rest.len(), |end| end + 1);
                let source =
                    if chunk.ends_mid_line { rest } else { without_line_end(&rest[..length]) };
                if let Some(content) = self.add_line::<F>(source, line) {
                    self.entries.push(Entry::new(line, start..start + source.len(), content));
                }
                start += length;
            }
            line += 1;
        }
    }

    #[inline(always)]
    fn add_puzzle(&mut self, givens: Grid, indent: usize) -> Content {
        let index = self.positions.len() as u32;
        self.positions.push(givens.into());
        Content::Position { index, indent: indent as u16 }
    }

    #[inline(never)]
    fn add_line<F: LineForm>(&mut self, source: &[u8], line: u64) -> Option<Content> {
        // Only the start of an overlong line counts, so that it reads the same whole or in pieces.
        let flaw = match F::read(&source[..source.len().min(LINE_LIMIT)]) {
            Reading::Puzzle { givens, indent }
                if indent + 81 < LINE_LIMIT || source.len() <= LINE_LIMIT =>
            {
                return Some(self.add_puzzle(givens, indent));
            }
            Reading::Comment => return None,
            Reading::Empty if source.len() <= LINE_LIMIT => return None,
            Reading::Flawed(flaw) if source.len() <= LINE_LIMIT => flaw,
            Reading::Flawed(flaw @ Flaw { cause: Cause::CarriageReturn, .. }) => flaw,
            _ => Flaw { offset: LINE_LIMIT, cause: Cause::TooLong },
        };
        self.faults.push(flaw.on_line(line));
        Some(Content::Fault { index: self.faults.len() as u32 - 1 })
    }
}
