//! Finding the table that an input's first puzzle stands in: its separator, header and layout.

use std::io;

use super::column::{Layout, SEPARATORS};
use super::fields::Splitter;
use crate::format::names::{Role, role};
use crate::format::source::text::Text;
use crate::format::{line, lines};

pub(in crate::format) struct Table {
    pub layout: Layout,
    /// The offsets of the header and of what follows it. With no header, both are the first row's.
    pub header_start: usize,
    pub rows_start: usize,
}

struct Row {
    start: usize,
    fields: Vec<String>,
    is_comment: bool,
}

impl Row {
    /// The fields up to the last that is not empty.
    fn width(&self) -> usize {
        self.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
    }

    fn is_rule(&self) -> bool {
        !self.fields.iter().any(|field| field.contains(|c: char| c.is_ascii_alphanumeric()))
    }
}

/// The table whose first puzzle is in `line`, which starts `offset` bytes ahead.
pub(in crate::format) fn find(
    text: &mut Text,
    offset: usize,
    line: &str,
) -> io::Result<Option<Table>> {
    let mut headless = None;
    for separator in SEPARATORS.into_iter().filter(|separator| line.as_bytes().contains(separator))
    {
        let rows = rows_through(text, offset, separator)?;
        let Some((row, earlier)) = rows.split_last() else { continue };
        let is_row = |layout: &Layout| !row.is_comment || layout.is_named_like_comment(&row.fields);
        if let Some(nth) = header(earlier, row)
            && let Some(layout) =
                Layout::new(separator, Some(earlier[nth].fields.clone()), &row.fields)
                    .filter(is_row)
        {
            let first = rows[nth + 1..].iter().find(|row| !row.is_rule()).unwrap_or(row);
            let (header_start, rows_start) = (earlier[nth].start, first.start);
            return Ok(Some(Table { layout, header_start, rows_start }));
        }
        let is_just_a_puzzle = |field: &String| {
            field.len() <= 81
                && !field.contains([' ', ',', ';', '\t'])
                && line::resembles_puzzle(field)
        };
        if separator != b'|' && row.width() >= 2 && row.fields.iter().any(is_just_a_puzzle) {
            let layout = Layout::new(separator, None, &row.fields).filter(is_row);
            let table = |layout| Table { layout, header_start: row.start, rows_start: row.start };
            headless = headless.or(layout.map(table));
        }
    }
    Ok(headless)
}

/// The same for a puzzle of another size or with other rules. Its text may be full of separators,
/// so it takes a header in which `layout` finds its place to make a table.
pub(in crate::format) fn named(
    text: &mut Text,
    offset: usize,
    line: &str,
    layout: impl Fn(u8, Vec<String>, &[String]) -> Option<Layout>,
) -> io::Result<Option<Table>> {
    for separator in SEPARATORS.into_iter().filter(|separator| line.as_bytes().contains(separator))
    {
        let rows = rows_through(text, offset, separator)?;
        let Some((row, earlier)) = rows.split_last() else { continue };
        if let Some(nth) = header(earlier, row)
            && let Some(layout) = layout(separator, earlier[nth].fields.clone(), &row.fields)
        {
            let first = rows[nth + 1..].iter().find(|row| !row.is_rule()).unwrap_or(row);
            let (header_start, rows_start) = (earlier[nth].start, first.start);
            return Ok(Some(Table { layout, header_start, rows_start }));
        }
    }
    Ok(None)
}

/// The nearest of the earlier rows that names a grid, or else the one just above, if it fits.
fn header(earlier: &[Row], row: &Row) -> Option<usize> {
    let mut candidates =
        earlier.iter().enumerate().rev().filter(|(_, it)| it.width() >= 2 && !it.is_rule());
    let names_grids = |titles: &Row| {
        titles.fields.iter().any(|title| matches!(role(title), Role::Puzzle | Role::Solution))
    };
    let fits = |titles: &Row| (row.width()..=row.fields.len()).contains(&titles.width());
    // A comment may speak of solutions too, but not in titles of one word.
    let is_plausible = |titles: &Row| match titles.is_comment {
        true => fits(titles) && titles.fields[1..].iter().all(|title| !title.contains(' ')),
        false => fits(titles) || titles.width() > row.fields.len(),
    };
    let named = |is_comment: bool| {
        (candidates.clone())
            .find(|(_, it)| it.is_comment == is_comment && names_grids(it) && is_plausible(it))
    };
    let (plain, commented) = (named(false), named(true));
    let nearest = candidates.find(|(_, it)| !it.is_comment).filter(|(_, it)| fits(it));
    plain.or(nearest).or(commented).map(|(nth, _)| nth)
}

/// The rows that are not empty, up to the one that holds the byte at `offset`.
fn rows_through(text: &mut Text, offset: usize, separator: u8) -> io::Result<Vec<Row>> {
    let (mut splitter, mut rows, mut start) = (Splitter::default(), Vec::new(), 0);
    while start <= offset {
        let length = row_length(text, start, &mut splitter, separator)?;
        let source =
            String::from_utf8_lossy(lines::without_end(&text.held()[start..start + length]));
        if !lines::trim(&source).is_empty() {
            let (fields, is_comment) =
                (splitter.split(&source, separator), lines::is_silent(&source));
            rows.push(Row { start, fields, is_comment });
        }
        start += length;
    }
    Ok(rows)
}

/// Looks at no more lines than the row takes.
fn row_length(
    text: &mut Text,
    start: usize,
    splitter: &mut Splitter,
    separator: u8,
) -> io::Result<usize> {
    let first_line = text.peek_line(start)?.len();
    let mut seen = first_line;
    loop {
        if let Some(length) = splitter.row_length(&text.held()[start..start + seen], separator) {
            return Ok(length);
        }
        // Only a quote can close the row, and only a puzzle can show that it is left open.
        loop {
            let line = text.peek_line(start + seen)?;
            if line.is_empty() || seen > crate::format::LINE_LIMIT {
                let ended = [&text.held()[start..start + seen], b"\n"].concat();
                return Ok(splitter
                    .row_length(&ended, separator)
                    .map_or(first_line, |length| length.min(seen)));
            }
            seen += line.len();
            if line.contains(&b'"') || line::resembles_puzzle(&String::from_utf8_lossy(line)) {
                break;
            }
        }
    }
}
