//! A puzzle a line, with names, notes and perhaps its solution around it.

pub(super) mod link;
mod run;
mod spaced;
mod written;

use super::fault::{Cause, Flaw};
use super::{Details, cells, lines, notation};
use crate::grid::Position;
pub(super) use written::{Reading, Several};

/// Whether the line is what our own output has in the place of a record with no grid.
pub(super) fn is_placeholder(line: &str) -> bool {
    matches!(line.trim(), "invalid" | "none" | "timeout")
}

/// Reads a line that should hold a puzzle.
pub(super) fn read(text: &str, several: Several) -> Reading {
    find(text, several).unwrap_or_else(|| {
        let narrowed = run::narrow(text);
        let span = run::words(&narrowed).next().unwrap_or(0..0);
        let content = match (text.trim(), link::refusal(text)) {
            (_, Some(flaw)) => Err(flaw),
            ("" | "invalid" | "none" | "timeout", _) => Err(Flaw::at(0, Cause::NoPuzzle)),
            _ if text.contains("://") => Err(Flaw::at(0, Cause::NoPuzzle)),
            _ => run::read(text, &narrowed, span.clone()),
        };
        Reading { content, span }
    })
}

/// The same for a line that is no jigsaw: 81 cells and nothing else are a grid, whatever they show.
pub(super) fn read_alone(text: &str, several: Several) -> Reading {
    match cells::grid::<cells::Common>(text.as_bytes()).filter(|_| text.len() == 81) {
        Some(givens) => Reading { content: Ok(givens.into()), span: 0..81 },
        None => read(text, several),
    }
}

/// Reads a line, unless it holds nothing like a puzzle.
pub(super) fn find(text: &str, several: Several) -> Option<Reading> {
    if notation::is_packed_link(text.trim_end()) {
        return None;
    }
    link::find(text, several).or_else(|| written::find(text, several))
}

/// Reads a field or a string that should be one puzzle.
pub(super) fn read_value(value: &str) -> Result<Position, Cause> {
    read(value, Several::Refuse).content.map_err(|flaw| flaw.cause)
}

/// Whether the text holds a puzzle, or a damaged one.
pub(super) fn resembles_puzzle(text: &str) -> bool {
    find(text, Several::TakeFirst).is_some()
}

/// The text before the puzzle is its name, and that after it a note, or failing a name, its name.
pub(super) fn details(text: &str) -> Details {
    let Some(Reading { span, .. }) = find(text, Several::TakeFirst) else {
        return Details::default();
    };
    let byte = |nth: usize| text.char_indices().nth(nth).map_or(text.len(), |(byte, _)| byte);
    details_around(&text[..byte(span.start)], &text[byte(span.end)..])
}

/// The same, from the text on each side of the puzzle.
pub(super) fn details_around(before: &str, after: &str) -> Details {
    let part = |part: &str| {
        let part =
            lines::trim(part).trim_matches(|c: char| c.is_whitespace() || "#:;,|=\"'".contains(c));
        (!part.is_empty()).then(|| part.to_owned())
    };
    // A solution beside the puzzle is worth keeping, but is no name.
    let mut parts: Vec<_> = [part(before), part(after)].into_iter().flatten().collect();
    let name = parts.iter().position(|part| !resembles_puzzle(part)).map(|at| parts.remove(at));
    let note = (!parts.is_empty()).then(|| (NOTE.to_owned(), parts.join(" ")));
    Details { name, fields: note.into_iter().collect() }
}

/// The one field that a line can have.
pub(super) const NOTE: &str = "note";
