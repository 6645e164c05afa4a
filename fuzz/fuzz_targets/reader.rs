//! Any bytes read without a panic, and give the same records however they are cut.
//!
//! `cargo fuzz run -s none reader -- -dict=fuzz/reader.dict -max_total_time=600`

#![no_main]

use std::io::{self, Read};

use libfuzzer_sys::fuzz_target;
use nonet::Position;
use nonet::format::{Chunk, Details, Form, Parser, Reader};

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

type Summary = (u64, Details, Result<Position, String>);

/// `None` if the input fails, as broken gzip does, after a number of records that may vary.
fn records(bytes: &[u8], chunk_size: usize, most: usize) -> Option<Vec<Summary>> {
    let mut reader =
        Reader::new(Trickle { bytes, most }, Form::default()).with_chunk_size(chunk_size);
    let (mut chunk, mut parser, mut all) = (Chunk::default(), Parser::default(), Vec::new());
    while reader.fill(&mut chunk).ok()? {
        for record in parser.parse(&chunk).iter() {
            let position = record.position().cloned().map_err(|fault| fault.to_string());
            all.push((record.line(), record.details(), position));
        }
    }
    Some(all)
}

fuzz_target!(|bytes: &[u8]| {
    // The sizes come from the content, so that any puzzle file can seed the corpus.
    let sum: usize = bytes.iter().map(|&byte| usize::from(byte)).sum();
    let whole = records(bytes, 1 << 16, usize::MAX);
    assert_eq!(whole, records(bytes, 1 + sum % 251, 1 + sum % 97));
});
