//! The one place where bytes become text.

use std::io::{self, Cursor, ErrorKind, Read};
use std::mem;
use std::str::Utf8Chunk;
use std::sync::{Arc, OnceLock};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::binary;
use super::charset::Charset;
use crate::format::ReadError;

pub(in crate::format) type Input<'a> = Box<dyn Read + Send + 'a>;

/// Says whether the writer has stopped, and may be waiting for an answer. It may take its time.
pub(in crate::format) type IsPaused<'a> = Arc<dyn Fn() -> bool + Send + Sync + 'a>;

/// The bytes from which an encoding is guessed, starting at the first that is not ASCII.
const SAMPLE: usize = 1 << 16;

/// With fewer different bytes beyond ASCII, a guess is chance: it takes `£5` for Polish.
const FEWEST_LETTERS: usize = 4;

/// An input as UTF-8. ASCII passes as it is, so the encoding need not be known before it matters.
pub(in crate::format) struct Decoded<'a> {
    input: Input<'a>,
    pub is_paused: IsPaused<'a>,
    pub charset: Arc<OnceLock<Charset>>,
    /// What has been read from the first byte beyond ASCII on, while the encoding is unknown.
    sample: Vec<u8>,
    /// The byte before the sample, which tells an accent in a Latin word from another script.
    before: u8,
}

pub(in crate::format) enum Opened<'a> {
    Text(Decoded<'a>),
    /// The name and CSV of each sheet.
    #[cfg_attr(not(feature = "workbooks"), expect(dead_code))]
    Workbook(Vec<(String, Vec<u8>)>),
    /// All of its bytes, and the error for a caller that cannot read them.
    Picture(Input<'a>, ReadError),
}

/// Undoes gzip, and takes the encoding from the first bytes if they show it.
pub(in crate::format) fn open<'a>(
    mut input: Input<'a>,
    is_paused: IsPaused<'a>,
) -> Result<Opened<'a>, ReadError> {
    let mut start = peek(&mut input)?;
    if start.starts_with(b"\x1f\x8b") {
        input = Box::new(MultiGzDecoder::new(input));
        start = peek(&mut input)?;
    }
    let sample = binary::read_start(&mut input)?;
    let kind = binary::kind(&sample);
    unread(&mut input, sample);
    match kind {
        #[cfg(feature = "workbooks")]
        Some(kind @ (binary::Kind::Zip | binary::Kind::Office)) => {
            return super::workbook::sheets(input, kind).map(Opened::Workbook);
        }
        Some(kind @ binary::Kind::Picture(_)) => {
            return Ok(Opened::Picture(input, ReadError::NotText(kind.to_string())));
        }
        Some(kind) => return Err(ReadError::NotText(kind.to_string())),
        None => {}
    }
    let charset = Arc::default();
    let mut decoded = Decoded { input, is_paused, charset, sample: Vec::new(), before: b' ' };
    match (Encoding::for_bom(&start), &start[..]) {
        (Some((encoding, _)), _) => decoded.settle(Charset { encoding, has_bom: true }),
        (_, [1..=255, 0, 1..=255, 0]) => {
            decoded.settle(Charset { encoding: UTF_16LE, has_bom: false })
        }
        (_, [0, 1..=255, 0, 1..=255]) => {
            decoded.settle(Charset { encoding: UTF_16BE, has_bom: false })
        }
        _ => {}
    }
    Ok(Opened::Text(decoded))
}

/// The first four bytes, which stay to be read.
fn peek(input: &mut Input) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    input.take(4).read_to_end(&mut start)?;
    unread(input, start.clone());
    Ok(start)
}

fn unread(input: &mut Input, bytes: Vec<u8>) {
    *input = Box::new(Cursor::new(bytes).chain(mem::replace(input, Box::new(io::empty()))));
}

impl Decoded<'_> {
    fn settle(&mut self, charset: Charset) {
        self.charset.get_or_init(|| charset);
        unread(&mut self.input, mem::take(&mut self.sample));
        // UTF-8 passes unchecked, so that a filter can give back even a damaged byte.
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(charset.encoding).filter(|&encoding| encoding != UTF_8))
            .utf8_passthru(true)
            .strip_bom(charset.has_bom)
            .bom_sniffing(false)
            .build(mem::replace(&mut self.input, Box::new(io::empty())));
        self.input = Box::new(decoder);
    }

    /// UTF-8 if the rest of the line is that, and else the likeliest of the older encodings.
    fn guess(&mut self) -> io::Result<&'static Encoding> {
        let mut searched = 0;
        let line_length = loop {
            let end = memchr::memchr2(b'\n', b'\r', &self.sample[searched..]);
            let end = end.map(|at| searched + at + 1);
            searched = self.sample.len();
            if end.is_some() || !self.extend_sample()? {
                break end.unwrap_or(searched).min(SAMPLE);
            }
        };
        let is_cut = |error: std::str::Utf8Error| error.error_len().is_none();
        if str::from_utf8(&self.sample[..line_length]).map_or_else(is_cut, |_| true) {
            return Ok(UTF_8);
        }
        while self.sample.len() < SAMPLE && !(self.is_paused)() && self.extend_sample()? {}
        let sample = [&[self.before], &self.sample[..self.sample.len().min(SAMPLE)]].concat();
        Ok(likeliest(&sample))
    }

    /// Returns `false` if the sample is full or the input has ended.
    fn extend_sample(&mut self) -> io::Result<bool> {
        let mut piece = [0; 4096];
        let count = if self.sample.len() < SAMPLE { self.read_input(&mut piece)? } else { 0 };
        self.sample.extend(&piece[..count]);
        Ok(count > 0)
    }

    fn read_input(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.input.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

/// The encoding of a sample that is not flawless UTF-8.
fn likeliest(sample: &[u8]) -> &'static Encoding {
    let beyond_ascii = |chunk: Utf8Chunk| chunk.valid().chars().filter(|it| !it.is_ascii()).count();
    let flaws = sample.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    if sample.utf8_chunks().map(beyond_ascii).sum::<usize>() >= flaws {
        return UTF_8;
    }
    let words = sample.split_inclusive(|byte| byte.is_ascii_whitespace() || b",;".contains(byte));
    let words: Vec<u8> = words.filter(|word| !is_made_of_cells(word)).flatten().copied().collect();
    if (0x80..=0xFF).filter(|byte| words.contains(byte)).count() < FEWEST_LETTERS {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&words, false);
    detector.guess(None, Utf8Detection::Deny)
}

/// The blanks `·`, `•`, `–` and `—` of Windows' encodings are no language, but would pass for one.
fn is_made_of_cells(word: &[u8]) -> bool {
    let is_blank = |byte: &u8| matches!(byte, 0xB7 | 0x95..=0x97);
    word.iter().all(|byte| is_blank(byte) || (byte.is_ascii() && !byte.is_ascii_alphabetic()))
}

/// Every plain file passes through here. With no early exit, it is several times the library's speed.
fn is_ascii(bytes: &[u8]) -> bool {
    bytes.iter().fold(0, |all, byte| all | byte).is_ascii()
}

impl Read for Decoded<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.charset.get().is_none() && self.sample.is_empty() {
            let count = self.read_input(buffer)?;
            let read = &buffer[..count];
            let length = if is_ascii(read) { count } else { Encoding::ascii_valid_up_to(read) };
            let (ascii, rest) = read.split_at(length);
            self.before = ascii.last().copied().unwrap_or(self.before);
            self.sample.extend(rest);
            if !ascii.is_empty() || rest.is_empty() {
                return Ok(ascii.len());
            }
        }
        if self.charset.get().is_none() {
            let encoding = self.guess()?;
            self.settle(Charset { encoding, has_bom: false });
        }
        self.read_input(buffer)
    }
}
