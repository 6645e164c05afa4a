//! A puzzle on one line, with separators between its cells, rows or mini-rows.

use std::ops::Range;

use super::run::{self, Run};
use crate::format::fault::{Cause, Flaw};
use crate::format::item::{self, Item};
use crate::format::{cells, code};
use crate::grid::{Grid, Position};

/// Fewer cells than this in a line may be one row of a larger grid.
const FEWEST_CELLS: usize = 54;

type Values = Result<Vec<u8>, Cause>;

/// The puzzle, or the puzzle and its solution. Empty if the line holds no such thing.
pub(super) fn find(text: &str, line: &[u8]) -> Vec<Run> {
    let Some((values, span)) = in_code(text)
        .or_else(|| delimited(text))
        .map(|values| (values, 0..line.len()))
        .or_else(|| grouped(line))
    else {
        return Vec::new();
    };
    let fault = |cause| vec![Run { span: span.clone(), reading: Err(Flaw::at(span.start, cause)) }];
    let run = |values: &[u8; 81]| Run {
        span: span.clone(),
        reading: Ok(Position::from(Grid::from_trusted_values(*values))),
    };
    match values {
        Ok(values) if values.len() == 81 || values.len() == 162 => {
            values.as_chunks().0.iter().map(run).collect()
        }
        Ok(values) if values.len() == 256 => fault(Cause::Size(16)),
        Ok(values) => fault(Cause::CellCount(values.len())),
        Err(cause) => fault(cause),
    }
}

/// An array of a program's, with its rows in brackets or not.
fn in_code(text: &str) -> Option<Values> {
    let rows = if text.contains(code::BRACKETS) { code::rows(text) } else { return None };
    let has_own_blank = item::sole_symbol(rows.iter().flatten()).is_some();
    let value = |item: &Item| match item {
        Item::Digit(digit) => Some(Ok(*digit)),
        Item::Blank(_) => Some(Ok(0)),
        Item::Other(_) if has_own_blank => Some(Ok(0)),
        Item::Other(text) => Some(Err(Cause::Cell(text.clone()))),
        Item::Entry(_) | Item::Marks(_) => None,
    };
    let values: Vec<_> = rows.iter().flatten().map(value).collect::<Option<_>>()?;
    match rows.iter().find(|row| row.len() != 9) {
        _ if values.len() < FEWEST_CELLS => None,
        Some(odd) if rows.len() == 9 => Some(Err(Cause::RowLength(odd.len()))),
        _ => Some(values.into_iter().collect()),
    }
}

/// A cell a field, of which some may be empty.
fn delimited(text: &str) -> Option<Values> {
    let separator = [',', ';', '\t']
        .into_iter()
        .find(|&separator| text.matches(separator).count() >= FEWEST_CELLS)?;
    let fields: Vec<_> = text
        .split(separator)
        .map(|field| field.trim_matches(['[', ']', '(', ')', '{', '}', ' ']))
        .collect();
    let is_trailing = fields.len() % 81 == 1 && fields.last() == Some(&"");
    let fields = &fields[..fields.len() - usize::from(is_trailing)];
    let cells = fields.iter().filter(|field| cells::value(field).is_some()).count();
    let value = |field: &&str| {
        let is_joined = field.matches(|c: char| c.is_ascii_digit()).count() > 1;
        let cause = if is_joined { Cause::JoinedCells } else { Cause::Cell };
        cells::value(field).ok_or_else(|| cause(field.chars().take(20).collect()))
    };
    match fields.len() {
        _ if cells < FEWEST_CELLS => None,
        count @ 82..=90 => Some(Err(Cause::ExtraFields(count))),
        _ => Some(fields.iter().map(value).collect()),
    }
}

/// The longest stretch of words that are all cells. They must be of one length.
fn grouped(line: &[u8]) -> Option<(Values, Range<usize>)> {
    let words: Vec<_> = run::words(line).collect();
    let values = |word: &Range<usize>| {
        line[word.clone()].iter().map(|&byte| cells::of_character(byte.into()))
    };
    let size = |words: &[Range<usize>]| words.iter().map(Range::len).sum::<usize>();
    let stretch = words
        .split(|word| values(word).any(|value| value.is_none()))
        .max_by_key(|words| size(words))?;
    let length = stretch.get(stretch.len() / 2)?.len();
    // A row of pencil marks has nine groups too, but each is ascending and has no blank.
    let is_marks = |word: &Range<usize>| {
        let word = &line[word.clone()];
        word.is_sorted_by(|a, b| a < b) && (b'1'..=b'9').contains(&word[0])
    };
    let is_rule = !line.iter().any(|&byte| byte.is_ascii_digit())
        && line.iter().any(|byte| b"-_*".contains(byte));
    if size(stretch) < FEWEST_CELLS
        || ![1, 3, 9].contains(&length)
        || is_rule
        || (stretch.len() <= 10 && stretch.iter().all(is_marks))
    {
        return None;
    }
    // A number before the puzzle or a rating after it is not of the groups' length.
    let groups = stretch
        .chunk_by(|a, b| a.len() == b.len())
        .find(|groups| [81, 162].contains(&size(groups)));
    let words = groups.unwrap_or(stretch);
    let span = words[0].start..words[words.len() - 1].end;
    Some(match words.iter().find(|word| word.len() != length) {
        Some(odd) if size(words) == 81 => (Err(Cause::RowLength(odd.len())), span),
        _ => (Ok(words.iter().flat_map(values).flatten().collect()), span),
    })
}
