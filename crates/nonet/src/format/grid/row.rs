//! One line of a grid: a row of cells, a rule, or other text.

use crate::format::cells;
use crate::grid::{Digit, DigitSet};

/// Stands for the blank of an empty field.
const EMPTY_FIELD: char = '\0';
const BARS: [char; 7] = ['|', '│', '┃', '║', '╎', '┆', '!'];
const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    /// With the character that it was written as.
    Blank(char),
    Digit(u8),
    Marks(DigitSet),
    Other(String),
}

pub(super) enum Line {
    /// Empty, or a rule.
    Gap,
    Text,
    Row(Vec<Item>),
}

impl Item {
    fn of_character(character: char) -> Self {
        match cells::of_character(character) {
            Some(0) => Self::Blank(character),
            Some(digit) => Self::Digit(digit),
            None if character == ' ' => Self::Blank(' '),
            None if character == '∅' => Self::Marks(DigitSet::EMPTY),
            None => Self::Other(character.into()),
        }
    }

    fn of_field(field: &str) -> Self {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        let digits = field.bytes().filter_map(|byte| Digit::new(byte.wrapping_sub(b'0')));
        let marks: DigitSet = digits.collect();
        match (cells::value(field), field.chars().next()) {
            (_, None) => Self::Blank(EMPTY_FIELD),
            (Some(0), Some(first)) => Self::Blank(first),
            (Some(digit), _) => Self::Digit(digit),
            _ if marks.len() == field.len() || field == "∅" => Self::Marks(marks),
            _ => Self::Other(field.chars().take(20).collect()),
        }
    }

    /// A blank that an empty line, a rule or a spreadsheet's padding could be made of.
    pub fn is_faint(&self) -> bool {
        matches!(self, Self::Blank(EMPTY_FIELD | ' ' | '-' | '_' | '*' | '—' | '–'))
    }

    pub fn is_padding(&self) -> bool {
        *self == Self::Blank(EMPTY_FIELD)
    }

    /// Whether this can label the row or column with this index, counting from `first`.
    pub fn labels(&self, index: usize, first: usize) -> bool {
        match self {
            Self::Blank('0') => index + first == 0,
            Self::Digit(digit) => usize::from(*digit) == index + first,
            Self::Other(label) => is_label(label),
            _ => false,
        }
    }
}

/// `A`, `r1` or `Row 1`.
fn is_label(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let numbered = text.strip_prefix("row").or(text.strip_prefix('r')).map(str::trim_start);
    matches!(text.as_bytes(), [b'a'..=b'j'])
        || matches!(numbered.map(str::as_bytes), Some([b'0'..=b'9']))
}

pub(super) fn read(line: &str) -> Line {
    let line = without_surroundings(line);
    let is_rule = !line.contains(char::is_alphanumeric) && !line.contains('∅');
    let items = delimited(line)
        .or_else(|| with_spaces_for_blanks(line))
        .unwrap_or_else(|| undelimited(line));
    if is_rule {
        let is_row = items.len() >= 9 && items.iter().all(|item| matches!(item, Item::Blank(_)));
        let is_uniform = items.iter().all(|item| *item == items[0] || item.is_padding());
        let is_nine = items.len() == 9 || items.last().is_some_and(Item::is_padding);
        return if is_row && is_uniform && is_nine && !line.contains('+') {
            Line::Row(items)
        } else {
            Line::Gap
        };
    }
    let others = || {
        items.iter().filter_map(|item| if let Item::Other(text) = item { Some(text) } else { None })
    };
    let digits =
        items.iter().filter(|item| matches!(item, Item::Digit(_) | Item::Marks(_))).count();
    let is_large = [12, 16, 25].contains(&items.len())
        && others().count() < items.len()
        && others()
            .all(|text| text.parse::<u8>().is_ok() || matches!(text.as_bytes(), [b'A'..=b'G']));
    let is_title = others().any(|text| text.len() > 2 && !is_label(text)) && digits < 2;
    let is_row =
        items.len() - others().count() >= 4 && others().count() <= 2 && !is_title && !is_date(line);
    if is_large || is_row { Line::Row(items) } else { Line::Text }
}

/// The line less a trailing comment, and the `board =` of source code.
fn without_surroundings(line: &str) -> &str {
    let line = line.trim_start_matches('\u{feff}').trim_end_matches('\n');
    let line =
        [" #", "//", "<-"].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line));
    match line.find(['[', '{']) {
        Some(at) if line[..at].contains(['=', '(']) => &line[at..],
        _ => line,
    }
}

fn is_date(line: &str) -> bool {
    let parts: Vec<_> = line.trim().split(['-', '.', '/']).collect();
    let lengths: Vec<_> = parts.iter().map(|part| part.len()).collect();
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
        && parts.iter().all(|part| part.parse::<u16>().is_ok())
}

/// The fields of a sheet, or of a table with a bar after every cell.
fn delimited(line: &str) -> Option<Vec<Item>> {
    let separator =
        [';', '\t', ','].into_iter().max_by_key(|&separator| line.matches(separator).count())?;
    if line.matches(separator).count() >= 3 {
        let is_code = line.contains(BRACKETS);
        let line = if is_code { line.trim().trim_end_matches([',', ';']) } else { line };
        let fields = line
            .split(separator)
            .map(|field| field.trim_matches(|c| BRACKETS.contains(&c) || c == ' '));
        // Some put a bar between boxes, as a field or within one.
        let fields = fields
            .filter(|field| !matches!(*field, "|" | "│"))
            .map(|field| field.trim_matches(BARS));
        let items: Vec<_> = fields.map(Item::of_field).collect();
        let is_indent = separator == '\t'
            && line.trim().matches('\t').count() < 3
            && line.trim().len() >= 9
            && !line.contains(char::is_alphabetic);
        return (!is_indent).then_some(items);
    }
    let inside = line.trim();
    let inside = inside.strip_prefix(BARS).unwrap_or(inside);
    let inside = inside.strip_suffix(BARS).unwrap_or(inside);
    // Double bars mark boxes.
    let fields: Vec<_> =
        inside.split(BARS).filter(|field| !field.is_empty() || !inside.contains(' ')).collect();
    (fields.len() >= 9).then(|| fields.into_iter().map(Item::of_field).collect())
}

/// A row in which only their places tell the blanks.
fn with_spaces_for_blanks(line: &str) -> Option<Vec<Item>> {
    let line: String = line.chars().map(|c| if BARS.contains(&c) { '|' } else { c }).collect();
    let digits = line.bytes().filter(u8::is_ascii_digit).count();
    if digits >= 9 || !line.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|')) {
        return None;
    }
    let groups: Vec<_> = line.split('|').collect();
    let boxes = match groups[..] {
        [row] if row.len() == 9 => return Some(row.chars().map(Item::of_character).collect()),
        [row] if row.len() == 17 || row.len() == 18 => {
            return at_places(&format!("{row:<18}"), 0, 2, 9);
        }
        [left, middle, right] => [left, middle, right],
        [before, left, middle, right, after]
            if before.trim().is_empty() && after.trim().is_empty() =>
        {
            [left, middle, right]
        }
        _ => return None,
    };
    let width = boxes[1].len();
    let (first, step) = [(3, (0, 1)), (5, (0, 2)), (7, (1, 2)), (9, (1, 3))]
        .into_iter()
        .find(|kind| kind.0 == width)?
        .1;
    let padded =
        [format!("{:>width$}", boxes[0]), boxes[1].to_owned(), format!("{:<width$}", boxes[2])];
    padded
        .iter()
        .map(|group| at_places(group, first, step, 3))
        .collect::<Option<Vec<_>>>()
        .map(|boxes| boxes.concat())
}

/// The `count` characters at even steps, if nothing stands between or after them.
fn at_places(text: &str, first: usize, step: usize, count: usize) -> Option<Vec<Item>> {
    let cells: String = text.chars().skip(first).step_by(step).take(count).collect();
    let is_all = cells.len() == count && cells.replace(' ', "") == text.replace(' ', "");
    is_all.then(|| cells.chars().map(Item::of_character).collect())
}

/// A cell a word if there are about nine words, or else a cell a character.
fn undelimited(line: &str) -> Vec<Item> {
    let is_break = |c: char| {
        c.is_whitespace() || BARS.contains(&c) || BRACKETS.contains(&c) || ",;:+\"'`".contains(c)
    };
    let words: Vec<_> = line.split(is_break).filter(|word| !word.is_empty()).collect();
    match words[..] {
        _ if words.len() >= 7 => words.into_iter().map(Item::of_field).collect(),
        [label, ref cells @ ..] if is_label(label) => {
            let cells = cells.iter().flat_map(|word| word.chars()).map(Item::of_character);
            std::iter::once(Item::Other(label.into())).chain(cells).collect()
        }
        _ => words.iter().flat_map(|word| word.chars()).map(Item::of_character).collect(),
    }
}
