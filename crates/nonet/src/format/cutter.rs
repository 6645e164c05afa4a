//! Cuts a stream into chunks of whole lines or rows.

use std::io::{self, ErrorKind, Read};

use memchr::{memchr, memchr_iter, memrchr};

use super::decode::Input;
use super::{Chunk, LINE_LIMIT, fields};

const BOM: &[u8] = b"\xEF\xBB\xBF";

/// A line with no end in this many bytes is overlong even without a BOM and a CR.
const PIECE: usize = LINE_LIMIT + BOM.len() + 2;

/// A record and its answer take memory however short the line, so a chunk holds no more lines
/// than it would if they were this long.
const NOMINAL_LINE: usize = 64;

/// Never reads again while it holds a whole record.
pub(super) struct Cutter<'a> {
    input: Input<'a>,
    pub chunk_size: usize,
    /// For tables, whose quoted fields may hold line ends.
    separator: Option<u8>,
    /// Read, but after the last cut.
    carried: Vec<u8>,
    next_line: u64,
    mid_line: bool,
    ended: bool,
}

impl<'a> Cutter<'a> {
    pub fn new(input: Input<'a>, next_line: u64, chunk_size: usize, separator: Option<u8>) -> Self {
        Self {
            input,
            chunk_size,
            separator,
            carried: Vec::new(),
            next_line,
            mid_line: false,
            ended: false,
        }
    }

    /// Puts the next stretch of input in `chunk`. Returns `false` at the end.
    pub fn fill(&mut self, chunk: &mut Chunk) -> io::Result<bool> {
        let held = self.read_a_line(chunk)?;
        let at_start = self.next_line == 1 && !self.mid_line;
        let start = if at_start && chunk.buffer[..held].starts_with(BOM) { BOM.len() } else { 0 };
        let text = &chunk.buffer[start..held];
        if text.is_empty() && !self.mid_line {
            return Ok(false);
        }

        let (length, lines) = self.cut(text);
        self.carried.extend_from_slice(&text[length..]);
        chunk.text = start..start + length;
        chunk.first_line = self.next_line;
        chunk.starts_mid_line = self.mid_line;
        self.next_line += lines as u64;
        self.mid_line = lines == 0 && !self.ended;
        chunk.ends_mid_line = self.mid_line;
        Ok(true)
    }

    /// Reads until the buffer holds a line end, a piece, or all there is. Returns its length.
    fn read_a_line(&mut self, chunk: &mut Chunk) -> io::Result<usize> {
        let mut held = self.carried.len();
        chunk.room(0, held.max(self.chunk_size))[..held].copy_from_slice(&self.carried);
        self.carried.clear();

        let mut searched = 0;
        while !self.ended && held < PIECE && !self.has_record(&chunk.buffer[..held], searched) {
            searched = held;
            // Topping up to one size lets a chunk keep its buffer.
            let size = (held + 1).next_multiple_of(self.chunk_size);
            match self.input.read(&mut chunk.room(held, size)[held..]) {
                Ok(0) => self.ended = true,
                Ok(count) => held += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.carried.extend_from_slice(&chunk.buffer[..held]);
                    return Err(error);
                }
            }
        }
        if self.ended && self.separator.is_some() && held > 0 && chunk.buffer[held - 1] != b'\n' {
            // A last row that spans lines is only seen to be whole with its line end.
            chunk.room(held, held + 1)[held] = b'\n';
            held += 1;
        }
        Ok(held)
    }

    fn has_record(&self, text: &[u8], searched: usize) -> bool {
        memchr(b'\n', &text[searched..]).is_some()
            && (self.mid_line
                || self
                    .separator
                    .is_none_or(|separator| fields::row_length(text, separator).is_some()))
    }

    /// How many bytes of `text` make the next chunk, and how many line ends are among them.
    fn cut(&self, text: &[u8]) -> (usize, usize) {
        let Some(last) = memrchr(b'\n', text) else {
            // A CR at the edge of a piece may turn out to be half of a line end.
            return (text.len() - usize::from(!self.ended && text.ends_with(b"\r")), 0);
        };
        let most = if self.mid_line { 1 } else { self.chunk_size.div_ceil(NOMINAL_LINE) };
        if let Some(separator) =
            self.separator.filter(|_| !self.mid_line && memchr(b'"', text).is_some())
        {
            let mut length = 0;
            for _ in 0..most {
                let rest = &text[length..];
                let last_rows = || Some(memchr(b'\n', rest)? + 1).filter(|_| self.ended);
                let Some(row) = fields::row_length(rest, separator).or_else(last_rows) else {
                    break;
                };
                length += row;
            }
            return (length, memchr_iter(b'\n', &text[..length]).count());
        }
        let lines = memchr_iter(b'\n', text).count();
        if lines <= most {
            return (last + 1, lines);
        }
        (memchr_iter(b'\n', text).nth(most - 1).unwrap_or(last) + 1, most)
    }
}
