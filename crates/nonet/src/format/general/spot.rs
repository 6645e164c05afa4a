//! The part of a line that is in one of the notations.

use std::ops::Range;

use serde::de::IgnoredAny;

use super::{General, Spotted, items, words};
use crate::format::cells::is_fancy_blank;
use crate::format::fault::Flaw;
use crate::format::notation::{is_jigsaw, recognises};
use crate::format::sized::{Certainty, cells};

/// What may set a puzzle off within a word. The notations use some of these themselves.
const MARKS: [char; 11] = [',', ';', '|', '"', '\'', '<', '>', '(', ')', '[', ']'];
/// A link that is shorter holds no packed puzzle. It may well be a title.
const SHORTEST_LINK: usize = 80;
/// Each piece that is tried may cost a pass over its line.
const MOST_PIECES: usize = 8;

pub(super) fn notation(text: &str) -> Option<Spotted> {
    json(text).or_else(|| layout(text)).or_else(|| {
        let mut words = words(text, char::is_whitespace);
        items::span(text)
            .and_then(|span| read(text, span))
            .or_else(|| words.find_map(|word| in_word(text, word)))
    })
}

fn read(text: &str, span: Range<usize>) -> Option<Spotted> {
    let part = &text[span.clone()];
    let content = recognises(part).then(|| General::of_notation(part))??;
    let is_title = content.is_err() && part.contains('/') && part.len() < SHORTEST_LINK;
    (!is_title).then_some(Spotted { span, content, certainty: Certainty::Sure })
}

/// An object, as it stands or as CSV or JSON quote it.
fn json(text: &str) -> Option<Spotted> {
    let start = text.find('{')?;
    let (inside, last) = (&text[start + 1..], text.rfind('}').map_or(0, |last| last + 1));
    let whole = || text.get(start..last);
    let unquoted = match inside.as_bytes() {
        [b'"', b'"', ..] => whole()?.replace("\"\"", "\""),
        [b'\\', b'"', ..] => serde_json::from_str(&format!("\"{}\"", whole()?)).ok()?,
        _ => {
            let mut values =
                serde_json::Deserializer::from_str(&text[start..]).into_iter::<IgnoredAny>();
            let is_closed = values.next()?.is_ok();
            return read(
                text,
                start..if is_closed { start + values.byte_offset() } else { text.len() },
            );
        }
    };
    Some(Spotted { span: start..last, ..read(&unquoted, 0..unquoted.len())? })
}

/// The word, or a piece of it between marks.
fn in_word(text: &str, word: Range<usize>) -> Option<Spotted> {
    let pieces = words(&text[word.clone()], |character| MARKS.contains(&character));
    let pieces = pieces.map(|piece| word.start + piece.start..word.start + piece.end);
    let mut spans = std::iter::once(word.clone()).chain(pieces.take(MOST_PIECES));
    let start = spans.find(|span| recognises(&text[span.clone()]))?.start;
    let piece = text[start..word.end].find(MARKS).map_or(word.end, |length| start + length);
    let mut ends = vec![word.end];
    // What is cut off must not be more of the rules.
    ends.extend(Some(piece).filter(|&end| !text[end..word.end].contains('~')));
    ends.extend(text[start..word.end].rfind(MARKS).map(|length| start + length));
    // Decoding a link as a form turns its `+` into spaces.
    ends.extend(text[start..word.end].contains('/').then_some(text.trim_end().len()));
    ends.dedup();
    let mut readings = ends.into_iter().filter_map(|end| read(text, start..end));
    let first = readings.next()?;
    Some(match first.content {
        Ok(_) => first,
        Err(_) => readings.find(|other| other.content.is_ok()).unwrap_or(first),
    })
}

/// Whether these may be a jigsaw's labels: two far corners differ, and each is beside its like.
/// The cells of a classic puzzle can hardly be so unless they clash.
#[inline(always)]
pub(in crate::format) fn may_be_layout(cells: &[u8]) -> bool {
    let Some(size) = cells::size_of(cells.len()) else { return false };
    let last = cells.len() - 1;
    let is_joined = |corner: usize, beside: usize, across: usize| {
        (cells[corner] == cells[beside]) | (cells[corner] == cells[across])
    };
    (cells[0] != cells[last]) & is_joined(0, 1, size) & is_joined(last, last - 1, last - size)
}

/// A jigsaw's regions, alone or with its givens as another word on either side.
pub(in crate::format) fn layout(text: &str) -> Option<Spotted> {
    let is_break = |byte: &u8| matches!(byte, 0..=b' ' | b',' | b';' | b':' | b'|' | b'"');
    let grids = || {
        let grids = text.as_bytes().split(is_break).filter(|word| word.len() >= 16);
        grids.map(|word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            start..start + word.len()
        })
    };
    let is_layout = |word: &Range<usize>| {
        may_be_layout(text[word.clone()].as_bytes()) && is_jigsaw(&text[word.clone()])
    };
    let layout = grids().find(is_layout)?;
    let blanks =
        |word: &Range<usize>| text[word.clone()].matches(['.', '0', '-', '_', '*']).count();
    let others = grids().filter(|word| 2 * word.len() > layout.len() && *word != layout);
    let Some(givens) = others.filter(|word| blanks(word) * 8 > word.len()).max_by_key(blanks)
    else {
        return read(text, layout);
    };
    let span = givens.start.min(layout.start)..givens.end.max(layout.end);
    let (size, found) = (layout.len().isqrt(), text[givens.clone()].chars().count());
    if found != layout.len() {
        let content = Err(Flaw::at(0, cells::wrong_count(size, found)));
        return Some(Spotted { span, content, certainty: Certainty::Sure });
    }
    let narrow = |cell: char| if is_fancy_blank(cell) { '.' } else { cell };
    let joined = text[givens].chars().map(narrow).collect::<String>() + " " + &text[layout];
    Some(Spotted { span, ..read(&joined, 0..joined.len())? })
}
