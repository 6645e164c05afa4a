//! Splitting input into words.

use std::io::{self, BufRead};

/// A word is cut at this many bytes, which makes it no command and no number.
pub const LONGEST_WORD: usize = 1 << 16;

/// C's `isspace`, which the course's client reads by.
fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == b'\x0b'
}

/// Where to stop looking for a word.
#[derive(Clone, Copy, PartialEq)]
pub enum Within {
    Input,
    Line,
}

/// The next word. It takes nothing after it, so it never waits for a further line.
pub fn next(input: &mut impl BufRead, within: Within) -> io::Result<Option<Vec<u8>>> {
    let mut word = Vec::new();
    while let Some(&byte) = input.fill_buf()?.first() {
        let ends = is_space(byte) && (!word.is_empty() || (byte, within) == (b'\n', Within::Line));
        if ends || word.len() == LONGEST_WORD {
            break;
        }
        word.extend((!is_space(byte)).then_some(byte));
        input.consume(1);
    }
    Ok((!word.is_empty()).then_some(word))
}
