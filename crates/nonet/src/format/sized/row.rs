//! One line of a grid of any size.

use std::ops::RangeInclusive;

use super::cells::{self, Symbol};
use crate::format::{code, lines};
use crate::variant::rules::usual_boxes;

const BARS: [char; 5] = ['|', '│', '┃', '║', '!'];
/// The cells of a row that may have one too few, or one too many.
const WIDTHS: RangeInclusive<usize> = 3..=26;
/// No row, however it is spaced, takes more bytes.
const LONGEST_ROW: usize = 400;

/// A field with nothing in it.
pub(super) const EMPTY: Symbol = Symbol::Blank(' ');

pub(super) enum Line {
    Empty,
    Rule,
    Row(Row),
    Text,
}

pub(super) struct Row {
    pub symbols: Vec<Symbol>,
    /// The cells between two bars, if bars part the row evenly.
    pub box_width: Option<usize>,
}

impl Row {
    /// Whether it may be a rule or a gap as well as an empty row.
    pub fn is_faint(&self) -> bool {
        self.symbols.iter().all(|it| matches!(it, Symbol::Blank(' ' | '-' | '_' | '*' | '—' | '–')))
    }
}

/// Reads a line with its end.
pub(super) fn of_bytes(line: &[u8]) -> Line {
    read(&String::from_utf8_lossy(lines::without_end(line)))
}

pub(super) fn read(line: &str) -> Line {
    let is_stroke = |c: char| "+=:'─═━┼╋╬".contains(c);
    if lines::trim(line).is_empty() && !line.contains('\t') {
        return Line::Empty;
    }
    if lines::is_comment(line) {
        return Line::Text;
    }
    let has_cells = line.contains(char::is_alphanumeric);
    let is_rule =
        !has_cells && (line.contains(is_stroke) || line.contains("-.") && line.contains("--"));
    let row = (!is_rule && line.len() <= LONGEST_ROW).then(|| row(line)).flatten();
    match row.filter(|row| WIDTHS.contains(&row.symbols.len())) {
        Some(row) => Line::Row(row),
        None if has_cells => Line::Text,
        None => Line::Rule,
    }
}

fn row(line: &str) -> Option<Row> {
    let line = code::without_comment(line).trim_start_matches(crate::format::BOM);
    // The first row of an array in a program follows its name.
    let line = line.rsplit_once('=').map_or(line, |(_, value)| value);
    let row = delimited(line).or_else(|| barred(line))?;
    let is_word = line.contains(char::is_lowercase)
        && line.contains(char::is_uppercase)
        && !row.symbols.iter().any(|symbol| symbol.is_blank());
    let count = row.symbols.len();
    let is_number = |symbol: &&Symbol| matches!(symbol, Symbol::Number(_));
    let numbers: Vec<_> = row.symbols.iter().filter(is_number).copied().collect();
    // A digit that is too large makes a damaged row, but many letters make a title.
    let strays = cells::misfits(&row.symbols, count) - cells::misfits(&numbers, count);
    (!is_word && strays * 4 <= count).then_some(row)
}

/// The fields of a sheet, or the values of an array.
fn delimited(line: &str) -> Option<Row> {
    let line = match line.find(['[', '{']) {
        Some(start) => line[start..].trim_end().trim_end_matches([',', ';']),
        None => line,
    };
    let separator = [';', '\t', ','].into_iter().find(|&it| line.matches(it).count() >= 3)?;
    let field = |field: &str| Symbol::of_field(field.trim().trim_matches(code::BRACKETS));
    let symbols = line.split(separator).map(field).collect::<Option<_>>()?;
    Some(Row { symbols, box_width: None })
}

/// Words or characters, with or without bars between the boxes or the cells.
fn barred(line: &str) -> Option<Row> {
    let is_break =
        |c: char| c.is_whitespace() || code::BRACKETS.contains(&c) || "\"',;".contains(c);
    let inside = lines::trim(line).trim_matches(BARS);
    let parts: Vec<_> = inside.split(BARS).filter(|part| !part.is_empty()).collect();
    let fields: Option<Vec<_>> = parts.iter().map(|part| Symbol::of_field(part)).collect();
    let is_pairs = parts.iter().all(|part| part.trim().len() == 2) && parts.len() < 9;
    if let Some(symbols) = fields.filter(|fields| fields.len() >= 4 && !is_pairs) {
        return Some(Row { symbols, box_width: None });
    }
    let words: Vec<_> =
        parts.iter().flat_map(|part| part.split(is_break)).filter(|it| !it.is_empty()).collect();
    let length = words.first()?.chars().count();
    let is_even = words.iter().all(|word| word.chars().count() == length);
    let as_fields = || words.iter().map(|word| Symbol::of_field(word)).collect::<Option<Vec<_>>>();
    let as_characters = || Some(words.concat().chars().map(Symbol::of_character).collect());
    let symbols = if words.len() >= 9 {
        as_fields().or_else(|| in_two_columns(&parts))
    } else if is_even || (parts.len() > 1 && parts.len() == words.len()) {
        as_characters()
    } else {
        in_two_columns(&parts)
    }?;
    let groups = if parts.len() > 1 { parts.len() } else { symbols.len() / length };
    let width = symbols.len().checked_div(groups)?;
    // Without bars, groups may be only for the eye, unless they are as wide as boxes can be tall.
    let is_box = parts.len() > 1 || width == usual_boxes(symbols.len()).0;
    let is_parted = is_box && groups > 1 && width > 1 && width * groups == symbols.len();
    Some(Row { symbols, box_width: is_parted.then_some(width) })
}

/// Numbers that take two columns each, and so run together: ` .1015 3`.
fn in_two_columns(parts: &[&str]) -> Option<Vec<Symbol>> {
    let mut symbols = Vec::new();
    for part in parts {
        let cells = part.trim_end().as_bytes().rchunks(2).rev();
        for cell in cells.skip_while(|cell| cell.trim_ascii().is_empty()) {
            let is_number = matches!(cell, [.., b'0'..=b'9' | b'.']);
            symbols.push(Symbol::of_field(str::from_utf8(cell).ok()?).filter(|_| is_number)?);
        }
    }
    (symbols.len() > 9).then_some(symbols)
}
