//! A position as one short line, for a link.

use nonet::{Candidates, Cell, Digit, Position};

/// SudokuWiki's packing has a pair of base-36 digits for a cell: a given, an entry plus the first
/// of these, or a mask of marks plus the second.
const ENTRY_BASE: u32 = 9;
const MARKS_BASE: u32 = 18;
const RADIX: u32 = 36;

/// The shortest of three forms that nonet reads: 81 cells, HoDoKu's line and SudokuWiki's packing.
///
/// Reading it gives the same givens, entries and candidates.
///
/// ```
/// let position = format!("{:.<81}", "4.7").parse::<nonet::Grid>()?.into();
/// assert_eq!(nonet_game::to_text(&position), format!("{:0<81}", "407"));
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
pub fn to_text(position: &Position) -> String {
    let (fitting, left) = (Candidates::from(&position.digits()), position.candidates());
    if fitting == left && position.digits() == *position.givens() {
        return position.givens().to_string().replace('.', "0");
    }
    let line = hodoku(position, &fitting, &left);
    // A link spells a space with three characters.
    let in_link = line.len() + 2 * line.matches(' ').count();
    packed(position, &fitting, &left).filter(|packed| packed.len() < in_link).unwrap_or(line)
}

fn hodoku(position: &Position, fitting: &Candidates, left: &Candidates) -> String {
    let (mut cells, mut removed) = (String::new(), Vec::new());
    for cell in Cell::all() {
        cells += &match (position.givens().get(cell), position.entries().get(cell)) {
            (Some(given), _) => given.to_string(),
            (None, Some(entry)) => format!("+{entry}"),
            (None, None) => ".".to_owned(),
        };
        let name = |digit| format!("{digit}{}{}", cell.row() + 1, cell.column() + 1);
        removed.extend((fitting[cell] - left[cell]).iter().map(name));
    }
    format!(":0000:x:{cells}:{}::", removed.join(" "))
}

/// `None` if a cell has lost every candidate, because an empty mask means a cell without marks.
fn packed(position: &Position, fitting: &Candidates, left: &Candidates) -> Option<String> {
    let mut text = "S9B".to_owned();
    for cell in Cell::all() {
        let bit = |digit: Digit| 1_u32 << digit.index();
        let number = match (position.givens().get(cell), position.entries().get(cell)) {
            (Some(given), _) => given.get().into(),
            (None, Some(entry)) => ENTRY_BASE + u32::from(entry.get()),
            _ if left[cell] == fitting[cell] => 0,
            _ if left[cell].is_empty() => return None,
            _ => MARKS_BASE + left[cell].iter().map(bit).sum::<u32>(),
        };
        text.push(char::from_digit(number / RADIX, RADIX)?);
        text.push(char::from_digit(number % RADIX, RADIX)?);
    }
    Some(text)
}
