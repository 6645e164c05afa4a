//! Grids in the layouts that other programs read.

use super::Page;
use crate::grid::{Candidates, Cell, Grid, Position};

/// The apps put the games in a folder of this name, and import none without it.
pub(super) const OPENSUDOKU_START: &[u8] =
    b"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>nonet</name>\n";
pub(super) const OPENSUDOKU_END: &[u8] = b"</opensudoku>\n";

pub(super) fn put_ruled(grid: &Grid, page: &mut Page) {
    put_rows(grid, b". . . | . . . | . . .\n", b"------+-------+------\n", page);
}

pub(super) fn put_ss(grid: &Grid, page: &mut Page) {
    const EDGE: &[u8] = b"*-----------*\n";
    page.put(EDGE);
    put_rows(grid, b"|...|...|...|\n", b"|---+---+---|\n", page);
    page.put(EDGE);
}

pub(super) fn put_sdk(position: &Position, page: &mut Page) {
    const ROW: &[u8] = b".........\n";
    if *position.entries() == Grid::EMPTY {
        return put_rows(position.givens(), ROW, b"", page);
    }
    page.put(b"[Puzzle]\n");
    put_rows(position.givens(), ROW, b"", page);
    page.put(b"[State]\n");
    put_rows(&position.digits(), ROW, b"", page);
}

/// Each dot of `row` stands for a cell. The `rule` goes between bands.
fn put_rows(grid: &Grid, row: &[u8], rule: &[u8], page: &mut Page) {
    let mut cells = grid.to_ascii().into_iter();
    for index in 0..9 {
        if matches!(index, 3 | 6) {
            page.put(rule);
        }
        let fill = |&byte| if byte == b'.' { cells.next().unwrap_or(byte) } else { byte };
        page.text.extend(row.iter().map(fill));
    }
}

pub(super) fn put_pencil(candidates: &Candidates, page: &mut Page) {
    let mut widths = [1; 9];
    for cell in Cell::all() {
        widths[cell.column()] = candidates[cell].len().max(widths[cell.column()]);
    }
    let dashes: Vec<_> =
        widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 6)).collect();
    let rule = |end, joint| format!("{end}{}{end}\n", dashes.join(joint));
    let mut text = rule(".", ".");
    for cell in Cell::all() {
        if matches!(cell.index(), 27 | 54) {
            text += &rule(":", "+");
        }
        text += if cell.column() % 3 == 0 { "| " } else { "  " };
        text.extend(candidates[cell].iter().map(|digit| char::from(b'0' + digit.get())));
        text.extend(candidates[cell].is_empty().then_some('∅'));
        text.extend((candidates[cell].len().max(1)..widths[cell.column()]).map(|_| ' '));
        text += match cell.column() {
            8 => " |\n",
            2 | 5 => " ",
            _ => "",
        };
    }
    text += &rule("'", "'");
    page.put(text.as_bytes());
}

/// `data` is 81 characters with `.` for a blank, or the word that stands in for them.
pub(super) fn put_game(data: &str, name: Option<&str>, page: &mut Page) {
    let name = name.map(|name| format!(" name=\"{}\"", quick_xml::escape::escape(name)));
    let (data, name) = (data.replace('.', "0"), name.unwrap_or_default());
    page.put(format!("  <game data=\"{data}\"{name}/>\n").as_bytes());
}
