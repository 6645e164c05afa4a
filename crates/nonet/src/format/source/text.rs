//! Decoded input that knows its line and column, and can be looked into without being read.

use std::cell::Cell;
use std::io::{self, BufRead, Read};
use std::sync::{Arc, OnceLock};

use super::charset::Charset;
use super::decode::{Decoded, Input};
use crate::format::LINE_LIMIT;
use crate::format::lines::Ends;

const READ_SIZE: usize = 1 << 16;
/// More white space than this is not the end of a record, and is not searched again at each step.
const LONGEST_GAP: usize = 16;

pub(in crate::format) struct Text<'a> {
    input: Decoded<'a>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is unread.
    start: usize,
    end: usize,
    ended: bool,
    line: u64,
    column: usize,
    after_cr: bool,
    has_crlf: bool,
    /// A silence has been waited out since the last read, and need not be again.
    has_paused: Cell<bool>,
}

impl<'a> Text<'a> {
    pub fn new(input: Decoded<'a>) -> io::Result<Self> {
        let (buffer, start, end, ended, after_cr, has_crlf, has_paused) = Default::default();
        let mut text = Self {
            input,
            buffer,
            start,
            end,
            ended,
            line: 1,
            column: 1,
            after_cr,
            has_crlf,
            has_paused,
        };
        text.has_crlf = text.peek_line(0)?.ends_with(b"\r\n");
        Ok(text)
    }

    /// The line of the next byte, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The character of the next byte in its line, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// Whether the first line ends with CRLF.
    pub fn has_crlf(&self) -> bool {
        self.has_crlf
    }

    /// Empty for as long as the input has been ASCII.
    pub fn charset(&self) -> Arc<OnceLock<Charset>> {
        Arc::clone(&self.input.charset)
    }

    /// What has been taken from the input but not yet read.
    pub fn held(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Whether the next record would have to wait for the input.
    pub fn is_drained(&self) -> bool {
        self.held().len() <= LONGEST_GAP && self.held().trim_ascii().is_empty()
    }

    /// Whether just `offset` bytes are left to read, and the writer may be waiting for an answer.
    pub fn is_paused_at(&self, offset: usize) -> bool {
        if self.held().len() != offset || self.ended {
            return false;
        }
        self.has_paused.set(self.has_paused.get() || (self.input.is_paused)());
        self.has_paused.get()
    }

    /// The line that starts `offset` bytes ahead, with its end. An overlong one is cut a few bytes
    /// after the limit. It is empty at the end of the input.
    pub fn peek_line(&mut self, offset: usize) -> io::Result<&[u8]> {
        const LONGEST: usize = LINE_LIMIT + 2;
        let mut searched = 0;
        let length = loop {
            let rest = &self.held()[offset..];
            let rest = &rest[..rest.len().min(LONGEST)];
            let end = Ends::Any.first(&rest[searched..]).map(|length| searched + length);
            let (seen, may_be_half) = (rest.len(), rest.ends_with(b"\r"));
            if let Some(end) = end.filter(|&end| end < seen || !may_be_half) {
                break end;
            }
            searched = seen.saturating_sub(1);
            if seen == LONGEST || !self.hold_more()? {
                break seen;
            }
        };
        Ok(&self.held()[offset..offset + length])
    }

    /// Reads the next line, however long it is, and hands it over in pieces.
    pub fn take_line(&mut self, mut take: impl FnMut(&[u8])) -> io::Result<()> {
        loop {
            let line = self.peek_line(0)?;
            let is_last = crate::format::lines::without_end(line).len() <= LINE_LIMIT;
            let length = if is_last { line.len() } else { LINE_LIMIT };
            take(&line[..length]);
            self.consume(length);
            if is_last {
                return Ok(());
            }
        }
    }

    /// Takes more from the input, and reads none. Returns `false` at its end.
    pub fn hold_more(&mut self) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end == self.buffer.len() {
            self.buffer.resize(self.end + READ_SIZE, 0);
        }
        let count = self.input.read(&mut self.buffer[self.end..])?;
        self.has_paused.set(false);
        self.end += count;
        self.ended = count == 0;
        Ok(!self.ended)
    }

    /// The rest, for a reader that counts lines itself and needs no second buffer.
    pub fn into_rest(self) -> Input<'a> {
        let held = io::Cursor::new(self.held().to_vec());
        if self.ended { Box::new(held) } else { Box::new(held.chain(self.input)) }
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Text<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.start == self.end {
            self.hold_more()?;
        }
        Ok(self.held())
    }

    fn consume(&mut self, amount: usize) {
        let taken = &self.buffer[self.start..self.end][..amount];
        self.start += amount;
        let lines = Ends::Any.whole(taken);
        if !lines.is_empty() {
            let is_second_half = self.after_cr && lines[0] == b'\n';
            self.line += (Ends::Any.count(lines) - usize::from(is_second_half)) as u64;
            self.column = 1;
        }
        self.after_cr = taken.last().map_or(self.after_cr, |&last| last == b'\r');
        let characters = taken[lines.len()..].iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
        self.column = self.column.saturating_add(characters);
    }
}
