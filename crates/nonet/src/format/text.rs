//! Decoded input that knows its line and column, and can be looked into without being read.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use memchr::{memchr, memchr_iter, memrchr};

use super::LINE_LIMIT;
use super::decode::{Decoded, Input};

const READ_SIZE: usize = 1 << 16;

/// The bytes as UTF-8, or if they are not, as Latin-1.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => bytes.iter().copied().map(char::from).collect(),
    }
}

pub(super) struct Text<'a> {
    input: Decoded<'a>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is unread.
    start: usize,
    end: usize,
    ended: bool,
    line: u64,
    column: usize,
}

impl<'a> Text<'a> {
    pub fn new(input: Input<'a>) -> io::Result<Self> {
        let input = Decoded::new(input)?;
        Ok(Self { input, buffer: Vec::new(), start: 0, end: 0, ended: false, line: 1, column: 1 })
    }

    /// The line of the next byte, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The character of the next byte in its line, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// Whether the first line ended with CRLF, if it has been looked at.
    pub fn has_crlf(&self) -> bool {
        self.input.has_crlf == Some(true)
    }

    /// What has been taken from the input but not yet read.
    pub fn held(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Whether the next record would have to wait for the input.
    pub fn is_drained(&self) -> bool {
        self.held().iter().all(u8::is_ascii_whitespace)
    }

    /// The line that starts `offset` bytes ahead, with its end. An overlong one is cut to one
    /// byte more than the limit. It is empty at the end of the input.
    pub fn peek_line(&mut self, offset: usize) -> io::Result<&[u8]> {
        let mut searched = 0;
        let length = loop {
            let rest = &self.held()[offset..];
            let rest = &rest[..rest.len().min(LINE_LIMIT + 1)];
            if let Some(at) = memchr(b'\n', &rest[searched..]) {
                break searched + at + 1;
            }
            searched = rest.len();
            if searched > LINE_LIMIT || !self.hold_more()? {
                break searched;
            }
        };
        Ok(&self.held()[offset..offset + length])
    }

    fn hold_more(&mut self) -> io::Result<bool> {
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
        let mut taken = &self.buffer[self.start..self.end][..amount];
        self.start += amount;
        if let Some(last) = memrchr(b'\n', taken) {
            self.line += memchr_iter(b'\n', taken).count() as u64;
            (self.column, taken) = (1, &taken[last + 1..]);
        }
        let characters = taken.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
        self.column = self.column.saturating_add(characters);
    }
}
