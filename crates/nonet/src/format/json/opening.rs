//! Telling JSON from other text that opens with a bracket: `[Puzzle]`, `[12] …`, and arrays as
//! programs have or print them.

use std::io;

use serde::de::IgnoredAny;

use crate::format::source::text::Text;
use crate::format::{LINE_LIMIT, line, lines};

/// An array that is JSON for this many commas has got to the end of its first grid.
const COMMAS_OF_A_GRID: usize = 80;
/// A grid with a value a line takes fewer lines than this. Each line has the start parsed anew.
const MOST_LINES: usize = 200;
/// A flat list with no more values than this is a row or a number, and no grid.
const LONGEST_ROW: usize = 30;

/// Whether the text that starts `offset` bytes ahead is JSON. It is if it soon shows a key or a
/// word, or else if its first grid is flawless.
pub(in crate::format) fn is_json(text: &mut Text, offset: usize) -> io::Result<bool> {
    let (mut start, mut length) = (String::new(), 0);
    for _ in 0..MOST_LINES {
        let bytes = text.peek_line(offset + length)?;
        length += bytes.len();
        let line = String::from_utf8_lossy(bytes);
        // Python writes `NaN` for the empty cells of a data frame.
        start.push_str(&line.replace("NaN", "null"));
        let is_last = line.is_empty() || length > LINE_LIMIT;
        if (is_last || !line.trim().is_empty())
            && let Some(verdict) = judge(lines::trim(&start)).or(is_last.then_some(true))
        {
            return Ok(verdict);
        }
    }
    Ok(true)
}

/// `None` if it takes more lines to tell.
fn judge(start: &str) -> Option<bool> {
    let first = start.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let has_key = first.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let string = first.strip_prefix('"').and_then(|rest| rest.split('"').next());
    if has_key || string.is_some_and(|string| string.chars().count() > 1) {
        return Some(true);
    }
    let mut values = serde_json::Deserializer::from_str(start).into_iter::<IgnoredAny>();
    match values.next()? {
        Ok(_) => Some(!is_row(&start[..values.byte_offset()])),
        Err(error) if error.is_eof() => {
            (commas(start.as_bytes()) >= COMMAS_OF_A_GRID).then_some(true)
        }
        Err(error) => {
            let line_start: usize =
                start.split_inclusive('\n').take(error.line() - 1).map(str::len).sum();
            let flawless = &start.as_bytes()[..(line_start + error.column()).min(start.len())];
            // Only JSON is printed with a value a line.
            let is_indented = (1..error.line()).contains(&commas(flawless));
            Some(commas(flawless) >= COMMAS_OF_A_GRID || is_indented)
        }
    }
}

fn commas(text: &[u8]) -> usize {
    memchr::memchr_iter(b',', text).count()
}

fn is_row(value: &str) -> bool {
    let is_flat = value.starts_with('[') && !value[1..].contains(['[', '{']) && value != "[]";
    is_flat && commas(value.as_bytes()) < LONGEST_ROW && !line::resembles_puzzle(value)
}
