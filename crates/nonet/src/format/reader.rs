//! Cuts a stream into chunks of whole lines.

use std::io::{self, ErrorKind, Read};

use memchr::{memchr, memchr_iter, memrchr};

use super::{Chunk, Form, LINE_LIMIT};

const BOM: &[u8] = b"\xEF\xBB\xBF";

/// A line with no end in this many bytes is overlong even without a BOM and a CR.
const PIECE: usize = LINE_LIMIT + BOM.len() + 2;

/// A record and its answer take memory however short the line, so a chunk holds no more lines
/// than it would if they were this long.
const NOMINAL_LINE: usize = 64;

/// Cuts a stream into [`Chunk`]s, in memory that depends on the chunk size alone.
///
/// It never reads again while it holds a whole record, so it does not keep a waiting writer from
/// its answer. Chunks are therefore no larger than the reads that the input grants.
#[derive(Debug)]
pub struct Reader<R> {
    input: R,
    form: Form,
    chunk_size: usize,
    /// Read, but after the last cut.
    carried: Vec<u8>,
    next_line: u64,
    mid_line: bool,
    ended: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of puzzles in this form, with chunks of about a megabyte.
    pub fn new(input: R, form: Form) -> Self {
        let (chunk_size, carried) = (1 << 20, Vec::new());
        Self { input, form, chunk_size, carried, next_line: 1, mid_line: false, ended: false }
    }

    /// The reader with chunks of about this many bytes, held between 1 and 2<sup>30</sup>.
    #[must_use]
    pub fn with_chunk_size(self, bytes: usize) -> Self {
        Self { chunk_size: bytes.clamp(1, 1 << 30), ..self }
    }

    /// Puts the next stretch of input in `chunk`. At the end, empties it and returns `false`.
    ///
    /// # Errors
    ///
    /// Those of the input. What it says is never an error here, but a [`Fault`](super::Fault).
    pub fn fill(&mut self, chunk: &mut Chunk) -> io::Result<bool> {
        (chunk.text, chunk.starts_mid_line, chunk.ends_mid_line) = (0..0, false, false);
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
        chunk.form = self.form;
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
        while !self.ended && held < PIECE && memchr(b'\n', &chunk.buffer[searched..held]).is_none()
        {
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
        Ok(held)
    }

    /// How many bytes of `text` make the next chunk, and how many line ends are among them.
    fn cut(&self, text: &[u8]) -> (usize, usize) {
        let Some(last) = memrchr(b'\n', text) else {
            // A CR at the edge of a piece may turn out to be half of a line end.
            return (text.len() - usize::from(!self.ended && text.ends_with(b"\r")), 0);
        };
        let most = if self.mid_line { 1 } else { self.chunk_size.div_ceil(NOMINAL_LINE) };
        let lines = memchr_iter(b'\n', text).count();
        if lines <= most {
            return (last + 1, lines);
        }
        (memchr_iter(b'\n', text).nth(most - 1).unwrap_or(last) + 1, most)
    }
}
