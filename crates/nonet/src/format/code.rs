//! Arrays pasted from a program, in any language.
//!
//! There is one rule: **a list of cells between brackets, semicolons or quotes is a row, or several
//! if it has 18, 27 and so on.** Whatever else is on the line, such as names, types and sizes, is ignored.

use super::item::{self, Item};

pub(super) const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];
/// A shorter list is a size or a call's arguments, and no damaged row.
const SHORTEST_ROW: usize = 7;
/// A list with more values than this that are no cells is no damaged row either.
const MOST_STRAYS: usize = 2;

/// The rows in a line of code.
pub(super) fn rows(line: &str) -> Vec<Vec<Item>> {
    let line = without_calls(without_comment(line));
    let in_brackets = lists_in(line.split(|c| BRACKETS.contains(&c) || c == '<' || c == '>'));
    if !in_brackets.is_empty() || !line.contains('"') {
        return in_brackets;
    }
    // Within a string, spaces only group the cells.
    lists_in(line.replace("\\n", "").replace(' ', "").split('"'))
}

fn lists_in<'a>(parts: impl Iterator<Item = &'a str>) -> Vec<Vec<Item>> {
    let mut rows = Vec::new();
    for between in parts {
        let between = between.rsplit('=').next().unwrap_or(between);
        // Semicolons part the rows in some languages, and the cells in others.
        let mut lists: Vec<_> = between.split(';').filter_map(list).collect();
        if lists.is_empty() {
            lists.extend(list(&between.replace(';', ",")));
        }
        for list in lists {
            let row_length = if list.len().is_multiple_of(9) { 9 } else { list.len() };
            rows.extend(list.chunks(row_length).map(<[_]>::to_vec));
        }
    }
    rows
}

/// How many cells the line ends with, if they are followed by a comma and so by more.
pub(super) fn open_cells(line: &str) -> Option<usize> {
    let open = without_comment(line).trim_end().strip_suffix(',')?.rsplit(BRACKETS).next()?;
    let is_cell = |value| !cell(value).is_padding() && cell(value).other().is_none();
    open.split(',').all(is_cell).then(|| open.split(',').count())
}

/// The line less a comment after its code.
pub(super) fn without_comment(line: &str) -> &str {
    if !line.contains(['#', '/', '%', '-']) {
        return line;
    }
    let before = |line: &'_ str, mark| line.find(mark).unwrap_or(line.len());
    // These are blanks in some grids, so only a word makes them a comment's.
    let worded = [" -- ", " % ", " /* "].map(|mark| {
        let start = before(line, mark);
        let has_word = line
            .get(start + mark.len()..)
            .is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        if has_word { start } else { line.len() }
    });
    &line[..worded.into_iter().fold(before(line, " #").min(before(line, "//")), usize::min)]
}

/// Makes `Some(5)` into `Some 5 `, for its brackets end no list.
fn without_calls(line: &str) -> String {
    let mut bytes = line.as_bytes().to_vec();
    for start in 0..bytes.len() {
        if let [name, open @ b'(', b'0'..=b'9', close @ b')', ..] = &mut bytes[start..]
            && name.is_ascii_alphabetic()
        {
            (*open, *close) = (b' ', b' ');
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The cells of a text with no bracket, if it is a list of about nine or more.
fn list(text: &str) -> Option<Vec<Item>> {
    // What ends a line that goes on, and the inner halves of `[|…|]` and `(/…/)`.
    let text = text.trim().trim_matches(['\\', '&', '|', '/', ' ']);
    let text = text.strip_suffix(" ...").or(text.strip_suffix(",...")).unwrap_or(text).trim();
    let words = || {
        text.split(|c: char| c.is_whitespace() || ",+\"'`".contains(c))
            .filter(|word| !word.is_empty())
    };
    let mut cells: Vec<_> = if words().all(|word| word.chars().count() == 9) {
        words().flat_map(str::chars).map(Item::of_character).collect()
    } else if text.matches(',').count() >= SHORTEST_ROW - 1 {
        text.split(',').map(cell).collect()
    } else {
        text.split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty() && *word != "|")
            .map(cell)
            .collect()
    };
    // A last comma is a habit, unless it has an empty cell after it.
    let has_empty_cells = cells.iter().filter(|cell| cell.is_padding()).count() > 1;
    if text.ends_with(',') && !(has_empty_cells && cells.len().is_multiple_of(9)) {
        cells.pop_if(|last| last.is_padding());
    }
    let strays = cells.iter().filter_map(Item::other).count();
    let is_list = strays <= MOST_STRAYS || item::sole_symbol(&cells).is_some();
    (cells.len() >= SHORTEST_ROW && is_list).then_some(cells)
}

/// A value, which may have a type before or after its digit: `Some 5`, `@5`, `5u8`.
fn cell(value: &str) -> Item {
    let value = value.trim();
    let item = Item::of_field(value);
    let mut parts =
        value.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|part| !part.is_empty());
    match parts.next_back().map(str::as_bytes) {
        Some([digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', b'A'..=b'z', ..])
            if item.other().is_some() && !parts.any(|part| part.starts_with(char::is_numeric)) =>
        {
            Item::of_character(char::from(*digit))
        }
        _ => item,
    }
}
