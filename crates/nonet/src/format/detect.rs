//! Recognising the form, from no more lines than it takes.

use std::io::{self, BufRead};

use super::column::{Layout, SEPARATORS};
use super::fields::Splitter;
use super::line::{self, Several};
use super::names::{Role, role};
use super::text::{Text, decode};
use super::{Form, LINE_LIMIT, RECORD_LIMIT, grid};

/// Lines that look like a grid's rows, before the input is taken to hold grids.
const ROWS_OF_A_GRID: usize = 3;

pub(super) enum Detected {
    /// Each of these two has the text of its header, which may be empty.
    Lines(Several, Vec<u8>),
    Column(Layout, Vec<u8>),
    Grid,
    Json,
    Xml,
    Nothing,
}

/// Decides the form, and skips what comes before the first record.
pub(super) fn detect(text: &mut Text, form: Form) -> io::Result<Detected> {
    if form == Form::Grid {
        return Ok(Detected::Grid);
    }
    // The offset and text of each line so far that is neither empty nor a comment.
    let mut earlier: Vec<(usize, Vec<u8>)> = Vec::new();
    let (mut offset, mut rows) = (0, 0);
    while offset < RECORD_LIMIT {
        let line = text.peek_line(offset)?.to_vec();
        let is_overlong = line.len() > LINE_LIMIT && !line.ends_with(b"\n");
        if line.is_empty() {
            break;
        } else if line::is_silent(&line) && is_overlong {
            text.consume(offset);
            text.skip_until(b'\n')?;
            (offset, rows, earlier) = (0, 0, Vec::new());
            continue;
        } else if line::is_silent(&line) {
            offset += line.len();
            continue;
        }
        if let Some(document) = document(text, offset, &line, form)? {
            text.consume(offset);
            return Ok(document);
        }
        if !matches!(form, Form::Json | Form::Xml) {
            if is_overlong || (line::resembles_puzzle(&line) && !is_numbered_header(&line)) {
                return Ok(rows_from(text, &earlier, (offset, &line), form, rows));
            }
            rows += usize::from(grid::is_row(&line));
            if rows == ROWS_OF_A_GRID && form != Form::Line {
                return Ok(Detected::Grid);
            }
            earlier.push((offset, line.clone()));
        }
        offset += line.len();
    }
    Ok(without_puzzle(text, &earlier, form, rows))
}

/// A header of 81 numbered columns has as many digits as a puzzle, but fields that are no cells.
fn is_numbered_header(line: &[u8]) -> bool {
    line.windows(8).any(|part| matches!(part, [b'7', b'8', _, b'7', b'9', _, b'8', b'0'] if !part[2].is_ascii_digit() && part[2] != b'.'))
}

/// The start holds no puzzle on a line and no grid.
fn without_puzzle(
    text: &mut Text,
    earlier: &[(usize, Vec<u8>)],
    form: Form,
    rows: usize,
) -> Detected {
    let is_placeholder = |(_, line): &&(usize, Vec<u8>)| is_placeholder(line);
    let first = match form {
        Form::Json | Form::Xml => return Detected::Nothing,
        Form::Argument if rows < ROWS_OF_A_GRID && earlier.len() == 1 => earlier.first(),
        _ => earlier.iter().find(is_placeholder),
    };
    match first {
        Some(&(offset, _)) => {
            text.consume(offset);
            Detected::Lines(Several::Refuse, Vec::new())
        }
        None if form == Form::Line => Detected::Nothing,
        None => Detected::Grid,
    }
}

/// What our own output has in the place of a record with no grid.
pub(super) fn is_placeholder(line: &[u8]) -> bool {
    matches!(line.trim_ascii(), b"invalid" | b"none")
}

/// JSON or XML, if that starts on this line.
fn document(
    text: &mut Text,
    offset: usize,
    line: &[u8],
    form: Form,
) -> io::Result<Option<Detected>> {
    let start = line.trim_ascii();
    Ok(match (form, start) {
        (Form::Json, [b'[' | b'{' | b'"', ..]) => Some(Detected::Json),
        (Form::Xml, [b'<', ..]) => Some(Detected::Xml),
        (Form::Auto | Form::Argument, [b'<', tag @ ..]) => {
            let tags = [&b"?xml"[..], b"opensudoku", b"!DOCTYPE opensudoku", b"!--", b"game "];
            tags.iter().any(|name| tag.starts_with(name)).then_some(Detected::Xml)
        }
        (Form::Auto | Form::Argument, [b'[' | b'{']) => {
            let next = text.peek_line(offset + line.len())?;
            // Grids in C or Java open with a brace too.
            let is_code = start == b"{" && next.trim_ascii().starts_with(b"{");
            (!is_code).then_some(Detected::Json)
        }
        (Form::Auto | Form::Argument, [b'{', rest @ ..]) => {
            matches!(rest.trim_ascii(), [b'"' | b'}', ..]).then_some(Detected::Json)
        }
        (Form::Auto | Form::Argument, [b'[', rest @ ..]) => {
            opens_array(rest.trim_ascii(), line).then_some(Detected::Json)
        }
        _ => None,
    })
}

/// Tells JSON from `[Puzzle]`, `[12] …`, and a grid's rows as Python or NumPy prints them.
fn opens_array(inside: &[u8], line: &[u8]) -> bool {
    let first = inside.iter().position(|byte| !b"[ \t".contains(byte)).unwrap_or(inside.len());
    let is_lone_row = first == 0 && line.len() < 64 && grid::is_row(line) && inside.contains(&b']');
    let after_number = inside[first..]
        .iter()
        .find(|byte| !byte.is_ascii_digit() && **byte != b'.' && **byte != b' ');
    !is_lone_row
        && match &inside[first..] {
            [] | [b'{' | b'"' | b']', ..] | [b'n', b'u', b'l', b'l', ..] => {
                !line.windows(4).any(|word| word == b"None")
            }
            [b'0'..=b'9', ..] => {
                after_number.is_none_or(|&byte| byte == b',')
                    && !line.windows(4).any(|word| word == b"None")
            }
            _ => false,
        }
}

/// The form of an input whose first puzzle is on one line.
fn rows_from(
    text: &mut Text,
    earlier: &[(usize, Vec<u8>)],
    (offset, line): (usize, &[u8]),
    form: Form,
    rows: usize,
) -> Detected {
    let table = if form == Form::Line { None } else { table(earlier, line) };
    if let Some((layout, header)) = table {
        let first_row =
            header.and_then(|nth| earlier[nth + 1..].iter().find(|(_, row)| !is_rule(row)));
        let start = first_row.map_or(offset, |&(offset, _)| offset);
        let header = text.held()[header.map_or(start, |nth| earlier[nth].0)..start].to_vec();
        text.consume(start);
        return Detected::Column(layout, header);
    }
    // The top rule of a wide grid may be 81 dashes, and its rows may be damaged.
    let is_blank_rule = is_rule(line) && !line.contains(&b'.') && line.trim_ascii().len() != 81;
    if form != Form::Line && (is_blank_rule || rows >= 2) {
        return Detected::Grid;
    }
    let placeholder = earlier.iter().find(|(_, line)| is_placeholder(line));
    text.consume(placeholder.map_or(offset, |&(offset, _)| offset));
    // A table of one column is read as lines.
    let is_title = |line: &&Vec<u8>| role(decode(line).trim().trim_matches('"')) == Role::Puzzle;
    let header = earlier.first().map(|(_, line)| line).filter(is_title);
    let several = if form == Form::Line { Several::TakeFirst } else { Several::Refuse };
    Detected::Lines(several, header.cloned().unwrap_or_default())
}

fn is_rule(line: &[u8]) -> bool {
    !line.iter().any(u8::is_ascii_alphanumeric)
}

/// The layout of a table with this row, and which earlier line is its header.
fn table(earlier: &[(usize, Vec<u8>)], line: &[u8]) -> Option<(Layout, Option<usize>)> {
    let mut splitter = Splitter::default();
    let width = |fields: &[String]| {
        fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
    };
    let mut headless = None;
    for separator in SEPARATORS.into_iter().filter(|separator| line.contains(separator)) {
        let row = splitter.split(line, separator);
        let candidates: Vec<_> = (0..earlier.len())
            .rev()
            .filter(|&nth| !is_rule(&earlier[nth].1))
            .map(|nth| (nth, splitter.split(&earlier[nth].1, separator)))
            .filter(|(_, titles)| width(titles) >= 2)
            .collect();
        let names_grids = |titles: &[String]| {
            titles.iter().any(|title| matches!(role(title), Role::Puzzle | Role::Solution))
        };
        let fits = |titles: &[String]| (width(&row)..=row.len()).contains(&width(titles));
        let header = (candidates.iter().find(|(_, titles)| {
            names_grids(titles) && (fits(titles) || width(titles) > row.len())
        }))
        .or(candidates.first().filter(|(_, titles)| fits(titles)));
        if let Some((nth, titles)) = header
            && let Some(layout) = Layout::new(separator, Some(titles.clone()), &row)
        {
            return Some((layout, Some(*nth)));
        }
        let is_just_a_puzzle = |field: &String| {
            field.len() <= 81
                && !field.contains([' ', ',', ';', '\t'])
                && line::resembles_puzzle(field.as_bytes())
        };
        if headless.is_none()
            && separator != b'|'
            && width(&row) >= 2
            && row.iter().any(is_just_a_puzzle)
        {
            headless = Layout::new(separator, None, &row);
        }
    }
    headless.map(|layout| (layout, None))
}
