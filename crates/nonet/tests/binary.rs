//! Input that is not text gets one error, and text is never taken for it.

use std::io::{self, Read};

use nonet::format::{Chunk, Form, Parser, ReadError, Reader};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

/// Grants so many bytes a read, and fails where a waiting writer would leave its reader hanging.
struct Pipe<'a>(&'a [u8], u64);

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.0.is_empty(), "the reader waits for more");
        self.0.by_ref().take(self.1).read(buffer)
    }
}

/// The puzzles in the first chunk, or what the input is.
fn verdict(bytes: &[u8]) -> Result<usize, String> {
    let [whole, cut] = [u64::MAX, 7].map(|piece| {
        let mut chunk = Chunk::default();
        match Reader::new(Pipe(bytes, piece), Form::Auto).live().fill(&mut chunk) {
            Ok(_) => Ok(Parser::default().parse(&chunk).positions().len()),
            Err(ReadError::NotText(what)) => Err(what),
            Err(error) => panic!("{error}"),
        }
    });
    assert_eq!(whole, cut);
    whole
}

fn noise(start: &[u8], seed: u64) -> Vec<u8> {
    let mut bytes = vec![0; 5000];
    Xoshiro256PlusPlus::seed_from_u64(seed).fill_bytes(&mut bytes);
    [start, &bytes].concat()
}

#[test]
fn random_bytes_are_refused_however_they_start() {
    for start in [&b"?"[..], b"\n", b"a\r\n", b"\xFF\xFE", b"\xFE\xFF", b"a\0b\0", b"\xEF\xBB\xBF"]
    {
        for seed in 0..100 {
            assert!(verdict(&noise(start, seed)).is_err(), "{start:?} {seed}");
        }
    }
}

#[test]
fn known_kinds_are_named() {
    for (start, word) in [
        (&b"%PDF-1.7\n1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj\n"[..], "PDF"),
        (b"%PDF-1.4\n", "screenshot"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture (png)"),
        (b"\xFF\xD8\xFF\xE0", "picture (jpg)"),
        (b"BM6\x10\0\0\0\0", "picture (bmp)"),
        (b"\xFD7zXZ\0", "(xz); unpack"),
        (b"BZh91AY&SY", "(bz2); unpack"),
        (b"\x28\xB5\x2F\xFD", "(zst); unpack"),
        (b"PAR1\x15\x04", "Parquet"),
        (b"\x93NUMPY\x01\0v\0{'descr': '<i8', 'fortran_order': False, }", "NumPy"),
        (b"SQLite format 3\0", "SQLite"),
    ] {
        let what = verdict(&noise(start, 1)).unwrap_err();
        assert!(what.contains(word), "{what}");
    }
}

#[test]
fn text_is_answered_without_waiting_for_more() {
    let long = "数独の問題集、".repeat(400);
    for title in ["", "BMW club", "MZ", "BZh", "ID3", "PAR1", "BM\0", "\x1a", "Судоку", &long]
    {
        for puzzle in [PUZZLE.to_owned(), PUZZLE.replace('.', "·")] {
            let text = format!("{title}\n{puzzle}\n");
            assert_eq!(verdict(text.as_bytes()), Ok(1), "{title}");
            let utf_16 = format!("\u{feff}{text}");
            let utf_16: Vec<_> = utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!(verdict(&utf_16), Ok(1), "{title} in UTF-16");
        }
    }
}
