//! How far a puzzle in the Interactive Sudoku Solver's text reaches.
//!
//! That text has no end mark, and people keep both a puzzle a line and an item a line. So lines
//! go on until one states something again, unless both sides [look whole](is_whole).

use std::collections::HashSet;
use std::io;
use std::ops::Range;

use super::{General, Passage, words};
use crate::format::fault::Flaw;
use crate::format::source::text::Text;
use crate::format::{Cause, LINE_LIMIT, RECORD_LIMIT, lines, notation};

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

fn kind(item: &str) -> &str {
    item.split('~').next().unwrap_or_default()
}

/// Whether the line has more than anyone puts on one line of several.
fn is_whole(line: &str) -> bool {
    const LONGEST_PART: usize = 100;
    let count = items(line).count();
    let is_basis = |item: &str| is_givens(item) || kind(item) == "Shape";
    line.starts_with('.')
        && (count > 2 || line.len() > LONGEST_PART || (count > 1 && items(line).any(is_basis)))
}

/// Whether it may be a section of a puzzle, such as its cages.
fn is_of_one_kind(text: &str) -> bool {
    items(text).map(kind).min() == items(text).map(kind).max()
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

/// The puzzle whose first line starts `start` bytes ahead, if that line has nothing but items.
pub(super) fn peek(text: &mut Text, start: usize) -> io::Result<Option<Passage>> {
    let (mut joined, mut claimed) = (String::new(), HashSet::new());
    let (mut offset, mut end) = (start, start);
    let (mut has_rules, mut are_whole, mut follows_gap, mut is_guess) = (false, true, false, false);
    while offset == start || (offset - start < RECORD_LIMIT && !text.is_paused_at(offset)) {
        let bytes = text.peek_line(offset)?;
        let is_overlong = lines::without_end(bytes).len() > LINE_LIMIT;
        let whole = String::from_utf8_lossy(bytes);
        let line = lines::trim(&whole);
        offset += bytes.len();
        if joined.is_empty() && (!is_items(line) || is_overlong) {
            return Ok(None);
        } else if !bytes.is_empty() && lines::is_silent(line) && !is_overlong {
            follows_gap |= line.is_empty();
            // So that the place of a flaw is still its place in the input.
            joined.extend(whole.chars().map(|_| ' '));
            continue;
        } else if !is_items(line) || is_overlong {
            break;
        }
        // Within a puzzle, cages may overlap and a given may have candidates too.
        let may_start = follows_gap || !has_rules || is_whole(line) || line.starts_with(".Shape");
        if may_start && claims(line).any(|claim| claimed.contains(&claim)) {
            break;
        }
        let is_parted = is_whole(line) || (follows_gap && are_whole && !is_of_one_kind(&joined));
        if end > start && are_whole && is_parted {
            is_guess = is_of_one_kind(&joined) || is_of_one_kind(line);
            break;
        }
        claimed.extend(claims(line));
        has_rules |= !items(line).all(is_givens);
        are_whole &= is_whole(line);
        joined.push_str(&whole);
        (end, follows_gap) = (offset, false);
    }
    let mut content = match end - start {
        RECORD_LIMIT.. => Some(Err(Flaw::at(0, Cause::TooLong))),
        _ => notation::recognises(&joined).then(|| General::of_notation(&joined)).flatten(),
    };
    if let Some(Ok(General { sudoku, .. })) = content.as_mut().filter(|_| is_guess) {
        let warning =
            "the next line of items is read as another puzzle; if it is not, join the lines";
        sudoku.about.warnings.push(warning.into());
    }
    Ok(content.map(|content| Passage::new(end - start, content)))
}
