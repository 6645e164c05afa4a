//! Unbroken runs of cells in a line, whole or damaged.

use std::ops::Range;

use crate::format::cells::{self, Alphabet, Common};
use crate::format::fault::{Cause, Flaw};
use crate::format::{marks, pair};
use crate::grid::{Grid, Position};

/// A word with fewer cells than this is a name or a number, and no damaged puzzle.
const FEWEST_CELLS: usize = 30;

pub(in crate::format) struct Run {
    /// In characters.
    pub span: Range<usize>,
    pub reading: Result<Position, Flaw>,
}

/// A byte for each character: itself, `.` for a fancy blank, or a stand-in of its kind.
pub(super) fn narrow(text: &str) -> Vec<u8> {
    if text.is_ascii() {
        return text.into();
    }
    let narrowed = text.chars().map(|character| match character {
        _ if character.is_ascii() => character as u8,
        _ if cells::is_fancy_blank(character) => b'.',
        _ if character.is_alphanumeric() || character.is_control() || character == '\u{fffd}' => {
            b'z'
        }
        _ => b' ',
    });
    narrowed.collect()
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric()
        || cells::of_character(byte.into()).is_some()
        || (byte.is_ascii_control() && !byte.is_ascii_whitespace())
}

/// The words of a narrowed line.
pub(super) fn words(line: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].iter().position(|&byte| is_in_word(byte))?;
        end = start + line[start..].iter().take_while(|&&byte| is_in_word(byte)).count();
        Some(start..end)
    })
}

/// Each word of the line that is a puzzle or looks like a damaged one.
pub(super) fn find(text: &str, line: &[u8]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for span in words(line) {
        if runs.last().is_some_and(|last| line[last.span.end..span.start].contains(&b'#')) {
            break;
        }
        let reading = if is_rounded(line, &span) {
            Err(Flaw::at(span.start, Cause::SpreadsheetNumber))
        } else if pair::is_region_map(&line[span.clone()]) {
            Err(Flaw::at(span.start, Cause::Variant))
        } else if resembles_puzzle(&line[span.clone()]) {
            read(text, line, span.clone())
        } else {
            continue;
        };
        runs.push(Run { span, reading });
    }
    runs
}

/// Whether the word starts a number such as `8.1E+80`.
fn is_rounded(line: &[u8], word: &Range<usize>) -> bool {
    matches!(line[word.clone()], [.., b'0'..=b'9', b'E' | b'e'])
        && matches!(
            line[word.end..],
            [b'+', b'5'..=b'8', b'0'..=b'9', ..] | [b'+', b'0', b'5'..=b'8', b'0'..=b'9', ..]
        )
}

fn resembles_puzzle(word: &[u8]) -> bool {
    if word.len() < FEWEST_CELLS {
        return false;
    }
    if !word.iter().any(u8::is_ascii_digit) {
        // Rules are drawn with the same characters as empty grids.
        let is_uniform = word.iter().all(|&byte| byte == word[0]);
        let is_empty_grid =
            is_uniform && word.len() == 81 && cells::of_character(word[0].into()).is_some();
        return is_empty_grid || word.iter().filter(|&&byte| byte == b'.').count() >= 70;
    }
    let cells = word.iter().filter(|&&byte| cells::of_character(byte.into()).is_some()).count();
    // A hash in hexadecimal is five eighths digits.
    cells * 10 >= word.len() * 9 || word.len() == 256 || word.len() == 625
}

/// Reads the word in `span` as a puzzle.
pub(super) fn read(text: &str, line: &[u8], span: Range<usize>) -> Result<Position, Flaw> {
    let word = &line[span.clone()];
    if let Ok(candidates) = word.try_into() {
        return marks::read_candidates(candidates)
            .map_err(|flaw| Flaw::at(span.start + flaw.offset, flaw.cause));
    }
    let common = word.iter().take_while(|&&byte| Common::is_cell(byte)).count();
    let blank = word.get(common).filter(|&&byte| cells::is_rare_blank(byte.into()));
    let sole_blank = blank.filter(|_| !word.iter().take(81).any(|byte| b".0-".contains(byte)));
    let is_cell = |byte: &&u8| Common::is_cell(**byte) || Some(*byte) == sole_blank;
    let count = word.iter().take_while(is_cell).count();

    let stray = word.get(count).and_then(|_| text.chars().nth(span.start + count));
    let cause = match (count, stray) {
        (81, None | Some('_' | '*' | '?')) => {
            let value = |cell: usize| cells::of_character(word[cell].into()).unwrap_or(0);
            return Ok(Grid::from_trusted_values(std::array::from_fn(value)).into());
        }
        _ if word.len() == 256 => return Err(Flaw::at(span.start, Cause::Size(16))),
        _ if word.len() == 625 => return Err(Flaw::at(span.start, Cause::Size(25))),
        (81, Some(stray)) => Cause::Trailing(stray),
        (..81, Some(stray)) => Cause::Character(stray),
        (60..81, None) if has_lost_zeros(word) => Cause::LostZeros(count),
        _ => Cause::CellCount(count),
    };
    Err(Flaw::at(span.start + count.min(81), cause))
}

fn has_lost_zeros(word: &[u8]) -> bool {
    word[0] != b'0' && word.contains(&b'0') && word.iter().all(u8::is_ascii_digit)
}
