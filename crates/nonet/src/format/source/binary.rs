//! Telling text from other bytes, and saying what those are.
//!
//! The verdict rests on the input up to its first stretch of plain text. Any puzzle is such a
//! stretch, so a writer that waits for its answer has always sent enough.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8};
use infer::MatcherType;

/// Plain bytes in a row that show text: fewer than the shortest link to a puzzle has, and more
/// than the start of one random file in ten million.
const STRETCH: usize = 40;
/// The smallest puzzle is shorter, so whole lines with its cells show text too, at the very start.
const FEWEST_CELLS: usize = 16;
const LONGEST_BOM: usize = 3;
/// How far to look for that stretch.
const SAMPLE_LIMIT: usize = 4096;
/// Random bytes have a control character in every ten; text has a stray one at most.
const BYTES_PER_CONTROL: usize = 50;

/// What an input is, if it is not text. It displays as that, and the way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::format) enum Kind {
    /// It may be a workbook.
    #[error("this is a zip archive or a workbook; unpack it, or save the sheet as CSV")]
    Zip,
    /// It may be a workbook.
    #[error("this is an Office document; save it as text or CSV")]
    Office,
    #[error(
        "this is a PDF document; copy its puzzles into a text file, or take a screenshot of one"
    )]
    Pdf,
    #[error(
        "this is a picture ({0}), not text; read it with the nonet command, or with nonet-scan"
    )]
    Picture(&'static str),
    #[error("this is an archive or a compressed file ({0}); unpack it first")]
    Archive(&'static str),
    #[error("this is a data file ({0}); export its puzzles as CSV")]
    Data(&'static str),
    #[error("this is a binary file ({0}), not text; save the puzzles as text or CSV")]
    Other(&'static str),
    #[error("this is binary data, not text; save the puzzles as text or CSV")]
    Unknown,
}

/// Starts that no title has, whatever follows them.
const SIGNATURES: [(&[u8], Kind); 10] = [
    (b"PK\x03\x04", Kind::Zip),
    (b"\xD0\xCF\x11\xE0", Kind::Office),
    (b"%PDF-", Kind::Pdf),
    (b"\xFF\xD8\xFF", Kind::Picture("jpg")),
    (b"\x89PNG", Kind::Picture("png")),
    (b"\x28\xB5\x2F\xFD", Kind::Archive("zst")),
    (b"\x93NUMPY", Kind::Data("NumPy")),
    (b"PAR1\x15", Kind::Data("Parquet")),
    (b"\x89HDF", Kind::Data("HDF5")),
    (b"SQLite format 3\0", Kind::Data("SQLite")),
];

/// What a HEIF file may call itself: by its codec, or as any image or sequence of them.
const HEIF_BRANDS: [&[u8; 4]; 11] = [
    b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"hevm", b"hevs", b"mif1", b"mif2",
    b"msf1",
];

/// Reads as much as [`kind`] needs, and does not wait for more.
pub(in crate::format) fn read_start(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let (mut start, mut length) = (vec![0; SAMPLE_LIMIT], 0);
    while length < SAMPLE_LIMIT && end_of_stretch(&start[..length]).is_none() {
        match input.read(&mut start[length..]) {
            Ok(0) => break,
            Ok(count) => length += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    start.truncate(length);
    Ok(start)
}

/// What the input with this [start](read_start) is. `None` for text.
pub(in crate::format) fn kind(start: &[u8]) -> Option<Kind> {
    if let Some(&(_, kind)) = SIGNATURES.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Some(kind);
    }
    if let Some(extension) = picture_in_container(start) {
        return Some(Kind::Picture(extension));
    }
    let stretch = end_of_stretch(start);
    let sample = &start[..stretch.unwrap_or(start.len())];
    let is_noise = stretch.is_none() && is_noise(sample);
    // A title may start with `BM` or `MZ`, but it has no header of small binary numbers.
    let has_header = sample.windows(2).any(|pair| pair == [0, 0]);
    let known = infer::get(sample).filter(|_| is_noise || has_header);
    match known.map(|known| (known.matcher_type(), known.extension())) {
        None | Some((MatcherType::Text, _)) => is_noise.then_some(Kind::Unknown),
        Some((MatcherType::Image, extension)) => Some(Kind::Picture(extension)),
        Some((MatcherType::Archive, extension)) => Some(Kind::Archive(extension)),
        Some((_, extension)) => Some(Kind::Other(extension)),
    }
}

/// These name their kind after a length, and may go on with metadata that would pass for text.
fn picture_in_container(start: &[u8]) -> Option<&'static str> {
    let [first, second, brand, ..] = start.as_chunks::<4>().0 else { return None };
    match (first, second, brand) {
        (b"RIFF", _, b"WEBP") => Some("webp"),
        ([0, 0, ..], b"ftyp", b"avif" | b"avis") => Some("avif"),
        ([0, 0, ..], b"ftyp", _) if HEIF_BRANDS.contains(&brand) => Some("heic"),
        _ => None,
    }
}

fn end_of_stretch(bytes: &[u8]) -> Option<usize> {
    let (mut length, mut cells) = (0, Some(0));
    for (index, &byte) in bytes.iter().enumerate() {
        match byte {
            // Beyond ASCII, these make up blanks and rules such as `·` and `│`.
            b' '..=b'~' | b'\t' | b'\n' | b'\r' | 0x80..=0xA2 | 0xB7 | 0xC2 | 0xE2 => length += 1,
            // Half of a character in UTF-16.
            0 if index > 0 && bytes[index - 1] != 0 => {}
            _ if index < LONGEST_BOM => length = 0,
            _ => (length, cells) = (0, None),
        }
        cells = cells.map(|cells| cells + usize::from(!b" \r\n\0".contains(&byte)));
        if length == STRETCH || byte == b'\n' && cells >= Some(FEWEST_CELLS) {
            return Some(index + 1);
        }
    }
    None
}

/// Whether bytes without a stretch of plain text are no text in another script either.
fn is_noise(bytes: &[u8]) -> bool {
    let (encoding, _) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (text, _) = encoding.decode_with_bom_removal(bytes);
    let is_control = |character: &char| match character {
        // An old encoding is not UTF-8, but UTF-16 has no excuse.
        '\u{fffd}' | '\u{e000}'..='\u{f8ff}' => encoding != UTF_8,
        '\u{1b}' => false,
        _ => character.is_ascii_control() && !character.is_ascii_whitespace(),
    };
    text.chars().filter(is_control).count() > 1 + bytes.len() / BYTES_PER_CONTROL
}
