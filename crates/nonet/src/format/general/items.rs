//! How far the Interactive Sudoku Solver's items reach in a line, between a name and a note.

use std::ops::Range;

use super::spot::MARKS;
use super::{General, Spotted, words};
use crate::format::fault::Flaw;
use crate::format::{Cause, notation};

/// The bytes from the first word that may be an item to the last. A word is rather refused as an
/// unknown rule than dropped as a name or a note.
pub(super) fn span(line: &str) -> Option<Range<usize>> {
    let mut words = words(line, is_break).skip_while(|word| !is_item(&line[word.clone()]));
    let mut span = words.next()?;
    for word in words.take_while(|word| !line[word.clone()].starts_with('#')) {
        let (gap, text) = (&line[span.end..word.start], &line[word.clone()]);
        let is_next = gap.chars().all(|it| it == ' ');
        if is_item(text) || is_next && goes_on(&line[span.clone()], text) {
            span.end = word.end;
        }
    }
    Some(span)
}

pub(super) fn is_break(character: char) -> bool {
    character.is_whitespace() || MARKS.contains(&character)
}

/// Such as `.~R1C1_5`, `~R1C2` or `.Or`, but not the cells of a grid, which are in one case.
fn is_item(word: &str) -> bool {
    let is_named = word.trim_start_matches('.').starts_with(char::is_alphabetic);
    let has_both_cases = || word.contains(char::is_lowercase) && word.contains(char::is_uppercase);
    word.contains('~') || word.starts_with('.') && is_named && (word.len() < 16 || has_both_cases())
}

/// Whether the word is more of the items before it, since ISS drops whitespace.
pub(super) fn goes_on(items: &str, word: &str) -> bool {
    let first = word.split(['_', '.']).next().unwrap_or_default();
    items.ends_with(['~', '_'])
        || items.ends_with('.') && word.starts_with(char::is_uppercase)
        || word.starts_with('_')
        || matches!(first.as_bytes(), [b'R', _, b'C', _] | [b'r', b'1'..=b'9', b'c', _])
}

fn is_recognised(text: &str) -> bool {
    text.starts_with('.') && notation::recognises(text)
}

/// Whether the text, or any word of it, can only be ISS's.
pub(super) fn are_plain(text: &str) -> bool {
    is_recognised(text.trim_start()) || text.split(is_break).any(is_recognised)
}

/// `None` unless they [are plain](are_plain). No part of the text is left out.
pub(super) fn read(text: &str) -> Option<Result<General, Flaw>> {
    if is_recognised(text.trim_start()) {
        return General::of_notation(text);
    }
    let problem = "expected an item such as .Cage~3~R1C1~R1C2";
    are_plain(text).then(|| Err(Flaw::at(0, Cause::Syntax(problem.into()))))
}

pub(super) fn each(text: &str) -> impl Iterator<Item = &str> {
    text.split('.').map(str::trim).filter(|item| !item.is_empty())
}

/// Its name, which for givens is empty.
pub(super) fn kind(item: &str) -> &str {
    item.split('~').next().filter(|&name| name != "Given").unwrap_or_default()
}

/// Whether the items are enough for a puzzle.
pub(super) fn look_whole(text: &str) -> bool {
    const LONGEST_PART: usize = 100;
    let count = each(text).count();
    let has_basis = || each(text).any(|item| matches!(kind(item), "" | "Shape"));
    text.starts_with('.') && (count > 2 || text.len() > LONGEST_PART || count > 1 && has_basis())
}

impl Spotted {
    /// For a line that is read with no regard to those around it.
    pub fn apart(mut self, line: &str) -> Self {
        let text = &line[self.span.clone()];
        if let Ok(general) = &mut self.content
            && text.starts_with('.')
            && span(text).is_some_and(|span| span.len() == text.len())
            && !general.is_plain
            && !look_whole(text)
        {
            let warning = "these items are read as a whole puzzle; if it has more, join its lines";
            general.doubt(warning);
        }
        self
    }
}
