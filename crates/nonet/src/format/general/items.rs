//! How far a puzzle in the Interactive Sudoku Solver's text reaches.
//!
//! That text has no end mark, and people keep both a puzzle a line and an item a line. So a line
//! that [looks whole](is_whole) is a puzzle. Other lines go on until one states something again.

use std::collections::HashSet;
use std::io;
use std::ops::Range;

use super::{General, Passage, words};
use crate::format::fault::Flaw;
use crate::format::source::text::Text;
use crate::format::{Cause, RECORD_LIMIT, lines, notation};

/// The bytes from a line's first item to its last, if there are spaces between them.
pub(super) fn span(line: &str) -> Option<Range<usize>> {
    let is_item = |word: &Range<usize>| starts_item(&line[word.clone()]);
    let mut words = words(line, char::is_whitespace).skip_while(|word| !is_item(word));
    let start = words.next()?.start;
    let last = words.filter(|word| is_item(word) || line[word.clone()].contains('~')).last()?;
    Some(start..last.end)
}

/// Such as `.~R1C1_5`, `.Cage~…` or `.AntiKnight`, but not cells such as `.A3..`.
fn starts_item(word: &str) -> bool {
    let name = word.strip_prefix('.').and_then(|rest| rest.split('.').next()).unwrap_or_default();
    name.contains('~') || matches!(name.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', _, _, _, ..])
}

/// Whether the line holds nothing but items, or goes on with the arguments of one.
fn is_items(line: &str) -> bool {
    let is_part = |word: &str| starts_item(word) || word.contains('~');
    line.starts_with(['.', '~']) && line.split_whitespace().all(is_part)
}

fn items(line: &str) -> impl Iterator<Item = &str> {
    line.split('.').map(str::trim).filter(|item| !item.is_empty())
}

fn is_givens(item: &str) -> bool {
    item.starts_with('~') || item.starts_with("Given~")
}

/// Givens with a rule, or more rules than anyone puts on one line of several.
fn is_whole(line: &str) -> bool {
    let count = items(line).count();
    line.starts_with('.') && (count > 3 || (count > 1 && items(line).any(is_givens)))
}

/// What a puzzle states just once: each given's or cage's cell, its shape, and any item as a whole.
fn claims(line: &str) -> impl Iterator<Item = String> {
    items(line).flat_map(|item| {
        let mut parts = item.split('~');
        let kind = parts.next().unwrap_or_default();
        let cell = |part: &str| format!("{kind}~{}", part.split('_').next().unwrap_or(part));
        match kind {
            "" | "Given" if line.starts_with('.') => parts.map(cell).collect(),
            "Cage" | "LittleKiller" | "Sandwich" => parts.skip(1).map(cell).collect(),
            "Shape" | "Jigsaw" => vec![kind.to_owned()],
            _ => vec![item.to_owned()],
        }
    })
}

/// The puzzle whose first line starts `start` bytes ahead, unless that line looks whole.
pub(super) fn peek(text: &mut Text, start: usize) -> io::Result<Option<Passage>> {
    let (mut joined, mut claimed) = (String::new(), HashSet::new());
    let (mut offset, mut end) = (start, start);
    let (mut has_rules, mut follows_gap) = (false, false);
    while offset == start || (offset - start < RECORD_LIMIT && !text.is_paused_at(offset)) {
        let bytes = text.peek_line(offset)?;
        let whole = String::from_utf8_lossy(bytes);
        let line = lines::trim(&whole);
        offset += bytes.len();
        if joined.is_empty() && (!is_items(line) || is_whole(line) || !line.starts_with('.')) {
            return Ok(None);
        } else if !bytes.is_empty() && lines::is_silent(line) {
            follows_gap |= line.is_empty();
            joined.extend(whole.chars().map(|_| ' '));
            continue;
        }
        let is_again = claims(line).any(|claim| claimed.contains(&claim));
        // Within a puzzle, cages may overlap and a given may have candidates too.
        let may_start = follows_gap || !has_rules || is_whole(line) || line.starts_with(".Shape");
        let follows_classic = !has_rules && is_whole(line);
        if !is_items(line) || (is_again && may_start) || follows_classic {
            break;
        }
        claimed.extend(claims(line));
        has_rules |= !items(line).all(is_givens);
        joined.push_str(&whole);
        (end, follows_gap) = (offset, false);
    }
    let content = match end - start {
        RECORD_LIMIT.. => Some(Err(Flaw::at(0, Cause::TooLong))),
        _ => notation::recognises(&joined).then(|| General::of_notation(&joined)).flatten(),
    };
    Ok(content.map(|content| Passage::new(end - start, content)))
}
