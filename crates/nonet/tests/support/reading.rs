//! Seeded puzzles, ways to write them, and reading them back.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::{self, Read};

use nonet::Position;
use nonet::format::{Cause, Chunk, Details, Form, Parser, ReadError, Reader};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

pub const SOLUTION: &str =
    "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

/// Grants a few bytes a read, as a pipe may.
struct Trickle<'a>(&'a [u8], u64);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(self.1).read(buffer)
    }
}

pub type Outcome = (Result<Position, Cause>, Details);

pub fn drain(mut reader: Reader) -> Result<Vec<Outcome>, ReadError> {
    let (mut chunk, mut parser, mut all) = (Chunk::default(), Parser::default(), Vec::new());
    while reader.fill(&mut chunk)? {
        for record in parser.parse(&chunk).iter() {
            all.push((
                record.position().cloned().map_err(|fault| fault.cause.clone()),
                record.details(),
            ));
        }
    }
    Ok(all)
}

/// The records, which must be the same in pieces of any size.
pub fn records(bytes: &[u8]) -> Vec<Outcome> {
    records_in_pieces(bytes, [1, 7])
}

pub fn records_in_pieces(bytes: &[u8], sizes: impl IntoIterator<Item = u64>) -> Vec<Outcome> {
    let whole = drain(Reader::new(bytes, Form::Auto).with_chunk_size(1 << 14)).unwrap_or_default();
    for size in sizes {
        let reader =
            Reader::new(Trickle(bytes, size), Form::Auto).with_chunk_size(7 * size as usize);
        assert_eq!(
            whole,
            drain(reader).unwrap_or_default(),
            "pieces of {size} changed the records"
        );
    }
    whole
}

/// Each record's givens, or `None` if it is invalid.
pub fn givens(bytes: impl AsRef<[u8]>) -> Vec<Option<String>> {
    records(bytes.as_ref())
        .into_iter()
        .map(|(read, _)| Some(read.ok()?.givens().to_string()))
        .collect()
}

pub fn puzzles(seed: u64) -> Vec<String> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut cells: Vec<_> = (0..81).collect();
    let mut puzzle = || {
        cells.shuffle(&mut rng);
        let mut text = SOLUTION.as_bytes().to_vec();
        cells[..rng.random_range(30..56)].iter().for_each(|&cell| text[cell] = b'.');
        String::from_utf8(text).unwrap()
    };
    (0..4).map(|_| puzzle()).collect()
}

/// The rows of `cells`, with `within` between cells and `across` between boxes.
pub fn rows(cells: &str, blank: &str, within: &str, across: &str) -> Vec<String> {
    let cells: Vec<_> = cells.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells
        .chunks(9)
        .map(|row| row.chunks(3).map(|three| three.join(within)).collect::<Vec<_>>().join(across))
        .collect()
}

pub fn banded(rows: Vec<String>, rule: &str) -> String {
    rows.chunks(3).map(|band| band.join("\n") + "\n").collect::<Vec<_>>().join(rule)
}

pub fn each(rows: Vec<String>, line: impl Fn(usize, &str) -> String) -> Vec<String> {
    rows.iter().enumerate().map(|(index, row)| line(index + 1, row)).collect()
}
