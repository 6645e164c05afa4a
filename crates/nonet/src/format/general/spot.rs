//! The part of a line that is in one of the notations.

use std::ops::Range;

use serde::de::IgnoredAny;

use super::{General, Spotted, items, layout, words};
use crate::format::notation::recognises;
use crate::grid::Position;

/// What may set a puzzle off within a word. The notations use some of these themselves.
pub(super) const MARKS: [char; 11] = [',', ';', '|', '"', '\'', '<', '>', '(', ')', '[', ']'];
/// A shorter link to a packed puzzle holds none. It may well be a title.
const SHORTEST_LINK: usize = 80;
/// Each piece that is tried may cost a pass over its line.
const MOST_PIECES: usize = 8;

pub(super) fn notation(text: &str, classic: Option<&Position>) -> Option<Spotted> {
    json(text)
        .or_else(|| layout::find(text, classic))
        .or_else(|| spaced_items(text))
        .or_else(|| words(text, char::is_whitespace).find_map(|word| in_word(text, word)))
}

pub(super) fn read(text: &str, span: Range<usize>) -> Option<Spotted> {
    let part = &text[span.clone()];
    let content = recognises(part).then(|| General::of_notation(part))??;
    let is_packed = || part.contains("load=") || part.contains("/fpuz");
    let is_title = content.is_err() && part.len() < SHORTEST_LINK && is_packed();
    (!is_title).then(|| Spotted::sure(span, content))
}

fn spaced_items(text: &str) -> Option<Spotted> {
    let span = items::span(text).filter(|span| text[span.clone()].contains(items::is_break))?;
    items::read(&text[span.clone()]).map(|content| Spotted::sure(span, content))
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
