//! From bytes as they were saved to text with LF line ends.

use std::io::{self, Cursor, ErrorKind, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use memchr::{memchr, memchr2};

pub(super) type Input<'a> = Box<dyn Read + Send + 'a>;

/// Undoes gzip, UTF-16 and a BOM, and makes every CRLF or CR an LF.
pub(super) struct Decoded<'a> {
    input: Input<'a>,
    after_cr: bool,
    /// Of the first line, once its end has been read.
    pub has_crlf: Option<bool>,
}

impl<'a> Decoded<'a> {
    pub fn new(mut input: Input<'a>) -> io::Result<Self> {
        let mut start = first_bytes(&mut input)?;
        if start.starts_with(b"\x1f\x8b") {
            input = Box::new(MultiGzDecoder::new(Cursor::new(start).chain(input)));
            start = first_bytes(&mut input)?;
        }
        let utf_16 = match start[..] {
            [0xFF, 0xFE, ..] | [1..=0xFF, 0, 1..=0xFF, 0] => Some(UTF_16LE),
            [0xFE, 0xFF, ..] | [0, 1..=0xFF, 0, 1..=0xFF] => Some(UTF_16BE),
            _ => None,
        };
        if start.starts_with(b"\xEF\xBB\xBF") {
            start.drain(..3);
        }
        input = Box::new(Cursor::new(start).chain(input));
        if utf_16.is_some() {
            input = Box::new(
                DecodeReaderBytesBuilder::new().encoding(utf_16).strip_bom(true).build(input),
            );
        }
        Ok(Self { input, after_cr: false, has_crlf: None })
    }

    /// Rewrites the line ends in place, and returns the new length.
    fn normalize(&mut self, text: &mut [u8]) -> usize {
        if self.has_crlf.is_none() {
            // A CR that ends a read is most likely half of a CRLF.
            let end = memchr2(b'\r', b'\n', text);
            self.has_crlf = end.map(|at| matches!(text[at..], [b'\r'] | [b'\r', b'\n', ..]));
        }
        let mut from = usize::from(self.after_cr && text[0] == b'\n');
        self.after_cr = text.ends_with(b"\r");
        let mut to = 0;
        while from < text.len() {
            let cr = memchr(b'\r', &text[from..]).map(|at| from + at);
            let end = cr.map_or(text.len(), |cr| cr + 1);
            if from != to {
                text.copy_within(from..end, to);
            }
            (from, to) = (end, to + end - from);
            if cr.is_some() {
                text[to - 1] = b'\n';
                from += usize::from(text.get(from) == Some(&b'\n'));
            }
        }
        to
    }
}

impl Read for Decoded<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.input.read(buffer) {
                Ok(0) => return Ok(0),
                Ok(count) => match self.normalize(&mut buffer[..count]) {
                    0 => {}
                    length => return Ok(length),
                },
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }
}

fn first_bytes(input: &mut Input) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    input.take(4).read_to_end(&mut start)?;
    Ok(start)
}
