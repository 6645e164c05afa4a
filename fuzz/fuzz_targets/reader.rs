//! Any bytes read without a panic, and give the same records however they are cut. What is
//! written of a variant is read back, and solving it can be stopped.
//!
//! `cargo fuzz run -s none reader -- -dict=fuzz/reader.dict -max_total_time=600`

#![no_main]

use std::cell::Cell;
use std::io::{self, Read};

use libfuzzer_sys::fuzz_target;
use nonet::format::{Chunk, Details, Form, Parser, Reader, Setup};
use nonet::{Position, Sudoku};

/// Grants at most `most` bytes a read, as a pipe may.
struct Trickle<'a> {
    bytes: &'a [u8],
    most: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.most);
        self.bytes.read(&mut buffer[..length])
    }
}

type Summary = (u64, Details, Result<Position, String>, Option<Sudoku>);

/// `None` if the input fails, as broken gzip does, after a number of records that may vary.
fn records(bytes: &[u8], setup: &Setup, chunk_size: usize, most: usize) -> Option<Vec<Summary>> {
    let mut reader = Reader::new(Trickle { bytes, most }, Form::default())
        .with_setup(setup.clone())
        .with_chunk_size(chunk_size);
    let (mut chunk, mut parser, mut all) = (Chunk::default(), Parser::default(), Vec::new());
    while reader.fill(&mut chunk).ok()? {
        for record in parser.parse(&chunk).iter() {
            let position = record.position().cloned().map_err(|fault| fault.to_string());
            all.push((record.line(), record.details(), position, record.variant().cloned()));
        }
    }
    Some(all)
}

fn write_and_solve(sudoku: &Sudoku) {
    for text in [sudoku.to_line(), sudoku.to_link()].into_iter().flatten() {
        let back = Sudoku::read(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(back.size(), sudoku.size(), "{text}");
        // A player's entries come back as givens.
        let is_kept = |(given, back): (&u8, &u8)| [0, *back].contains(given);
        assert!(sudoku.givens().iter().zip(back.givens()).all(is_kept), "{text}");
    }
    let polls = Cell::new(0);
    sudoku.check_until(&|| polls.replace(polls.get() + 1) >= 1).ok();
}

fuzz_target!(|bytes: &[u8]| {
    // The sizes come from the content, so that any puzzle file can seed the corpus.
    let sum: usize = bytes.iter().map(|&byte| usize::from(byte)).sum();
    let setup = match sum % 16 {
        0 => Setup::default().with_rules("x,windoku").unwrap(),
        1 => Setup::default().with_boxes("3x2").unwrap(),
        _ => Setup::default(),
    };
    let whole = records(bytes, &setup, 1 << 16, usize::MAX);
    assert_eq!(whole, records(bytes, &setup, 1 + sum % 251, 1 + sum % 97));
    whole.iter().flatten().filter_map(|record| record.3.as_ref()).take(2).for_each(write_and_solve);
});
