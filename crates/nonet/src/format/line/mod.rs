//! A puzzle a line, with names, notes and perhaps its solution around it.

mod run;
mod spaced;

use std::ops::Range;

use super::fault::{Cause, Flaw};
use super::record::Details;
use super::{lines, link, marks, pair};
use crate::grid::Position;
pub(super) use run::Run;

/// What to make of a line with two unrelated puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Several {
    #[default]
    Refuse,
    TakeFirst,
}

/// The puzzle in a line, or what is wrong with it.
pub(super) struct Reading {
    pub content: Result<Position, Flaw>,
    /// The characters that it takes.
    pub span: Range<usize>,
}

/// Whether the line is what our own output has in the place of a record with no grid.
pub(super) fn is_placeholder(line: &str) -> bool {
    matches!(line.trim(), "invalid" | "none")
}

/// Reads a line that should hold a puzzle.
pub(super) fn read(text: &str, several: Several) -> Reading {
    find(text, several).unwrap_or_else(|| {
        let narrowed = run::narrow(text);
        let span = run::words(&narrowed).next().unwrap_or(0..0);
        let content = match (text.trim(), link::refusal(text)) {
            (_, Some(flaw)) => Err(flaw),
            ("" | "invalid" | "none", _) => Err(Flaw::at(0, Cause::NoPuzzle)),
            _ if text.contains("://") => Err(Flaw::at(0, Cause::NoPuzzle)),
            _ => run::read(text, &narrowed, span.clone()),
        };
        Reading { content, span }
    })
}

/// Reads a line, unless it holds nothing like a puzzle.
pub(super) fn find(text: &str, several: Several) -> Option<Reading> {
    if text.contains("SumoCueV") || text.starts_with("3x3:") {
        return Some(Reading { content: Err(Flaw::at(0, Cause::Variant)), span: 0..0 });
    }
    if let Some(reading) = link::find(text, several) {
        return Some(reading);
    }
    let narrowed = run::narrow(text);
    if let Some(content) = marks::read_hodoku(text) {
        return Some(Reading { content, span: 0..narrowed.len() });
    }
    let mut runs = run::find(text, &narrowed);
    if runs.is_empty() {
        runs = spaced::find(text, &narrowed);
    }
    of_runs(runs, several)
}

/// The reading of a line with these runs.
pub(super) fn of_runs(mut runs: Vec<Run>, several: Several) -> Option<Reading> {
    let start = runs.first()?.span.start;
    Some(match choose(&runs, several) {
        Some(index) => {
            let Run { span, reading } = runs.swap_remove(index);
            Reading { content: reading, span }
        }
        None => Reading { content: Err(Flaw::at(start, Cause::Ambiguous)), span: 0..0 },
    })
}

/// The run that stands for the line. A solution never stands in for a damaged puzzle.
fn choose(runs: &[Run], several: Several) -> Option<usize> {
    let is_variant = |run: &Run| matches!(run.reading, Err(Flaw { cause: Cause::Variant, .. }));
    if runs.len() == 1 || runs.iter().any(is_variant) {
        return Some(runs.iter().position(is_variant).unwrap_or(0));
    }
    let (indices, open): (Vec<_>, Vec<_>) = runs
        .iter()
        .enumerate()
        .filter_map(|(index, run)| Some((index, run.reading.as_ref().ok()?.clone())))
        .filter(|(_, position)| !pair::is_full(position.givens()))
        .unzip();
    if open.is_empty() {
        return Some(runs.iter().position(|run| run.reading.is_err()).unwrap_or(0));
    }
    pair::choose(&open).or((several == Several::TakeFirst).then_some(0)).map(|nth| indices[nth])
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
    let part = |range: Range<usize>| {
        let part: String = text.chars().take(range.end).skip(range.start).collect();
        let part =
            lines::trim(&part).trim_matches(|c: char| c.is_whitespace() || "#:;,|=\"'".contains(c));
        (!part.is_empty()).then(|| part.to_owned())
    };
    // A solution beside the puzzle is worth keeping, but is no name.
    let mut parts: Vec<_> =
        [part(0..span.start), part(span.end..text.len())].into_iter().flatten().collect();
    let name = parts.iter().position(|part| !resembles_puzzle(part)).map(|at| parts.remove(at));
    let note = (!parts.is_empty()).then(|| (NOTE.to_owned(), parts.join(" ")));
    Details { name, fields: note.into_iter().collect() }
}

/// The one field that a line can have.
pub(super) const NOTE: &str = "note";
