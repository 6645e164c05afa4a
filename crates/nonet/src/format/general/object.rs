//! How far an object of f-puzzles JSON reaches, on one long line or on many.

use std::io;

use super::{General, Passage};
use crate::format::fault::Flaw;
use crate::format::source::text::Text;
use crate::format::{Cause, LINE_LIMIT, RECORD_LIMIT, line, lines, notation};

/// Counts brackets outside strings.
#[derive(Default)]
struct Nesting {
    depth: usize,
    in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Whether this byte closes the outermost bracket.
    fn is_closed_by(&mut self, byte: u8) -> bool {
        match byte {
            _ if std::mem::take(&mut self.is_escaped) => {}
            b'\\' => self.is_escaped = true,
            b'"' => self.in_string = !self.in_string,
            _ if self.in_string => {}
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => {
                self.depth = self.depth.saturating_sub(1);
                return self.depth == 0;
            }
            _ => {}
        }
        false
    }
}

/// The puzzle whose first line starts `start` bytes ahead. What follows it on its last line is a
/// note, unless it is another object.
pub(super) fn peek(text: &mut Text, start: usize) -> io::Result<Option<Passage>> {
    let Some((end, is_closed)) = reach(text, start)? else { return Ok(None) };
    let object = String::from_utf8_lossy(&text.held()[start..end]).into_owned();
    if !notation::recognises(&object) {
        return Ok(None);
    }
    if !is_closed && end - start > RECORD_LIMIT {
        return Ok(Some(Passage::new(end - start, Err(Flaw::at(0, Cause::TooLong)))));
    }
    let Some(content) = General::of_notation(&object) else { return Ok(None) };
    let rest = if is_closed { text.peek_line(end)? } else { &[] };
    let is_another = |rest: &&[u8]| rest.iter().find(|it| !b", \t".contains(it)) == Some(&b'{');
    let gap = Some(rest).filter(is_another).and_then(|rest| memchr::memchr(b'{', rest));
    let note = &rest[..gap.unwrap_or(rest.len())];
    let details = line::details_around("", &String::from_utf8_lossy(note));
    Ok(Some(Passage { length: end + note.len() - start, content, details }))
}

/// Where the object ends, and whether it is closed there. `None` if it has no key.
fn reach(text: &mut Text, start: usize) -> io::Result<Option<(usize, bool)>> {
    let first = text.peek_line(start)?;
    let inside = first.trim_ascii().get(1..).unwrap_or_default().trim_ascii_start();
    if !matches!(inside, [] | [b'"', ..]) {
        return Ok(None);
    }
    let is_spread = lines::without_end(first).len() < LINE_LIMIT && inside.is_empty();
    let (mut nesting, mut end, mut starts_line) = (Nesting::default(), start, false);
    while end - start <= RECORD_LIMIT {
        let piece = text.peek_line(end)?;
        // A line that was cut short does not swallow the records below it.
        let goes_on =
            matches!(piece, [b' ' | b'\t' | b'"' | b'}' | b']' | b'[' | b'\r' | b'\n', ..])
                || (piece.starts_with(b"{") && (is_spread || !piece.starts_with(b"{\"size")));
        if piece.is_empty() || (starts_line && !goes_on) {
            break;
        }
        if let Some(last) = piece.iter().position(|&byte| nesting.is_closed_by(byte)) {
            return Ok(Some((end + last + 1, true)));
        }
        starts_line = piece.ends_with(b"\n") || piece.ends_with(b"\r");
        let is_cut = piece.len() > LONGEST_SPREAD_LINE && !is_spread;
        end += piece.len();
        if starts_line && (nesting.in_string || (is_cut && !is_indented(text, end)?)) {
            break;
        }
    }
    Ok(Some((end, false)))
}

/// A longer line that leaves its object open was cut short, unless an indented one follows.
const LONGEST_SPREAD_LINE: usize = 24;

fn is_indented(text: &mut Text, offset: usize) -> io::Result<bool> {
    let is_paused = text.is_paused_at(offset);
    Ok(!is_paused
        && matches!(text.peek_line(offset)?, [b' ' | b'\t' | b'"' | b'[' | b']' | b'}', ..]))
}
