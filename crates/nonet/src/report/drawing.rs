//! A grid drawn for a person to read.

use super::Page;
use crate::grid::{Cell, Grid};

/// What goes before and after a given. Each side takes one column, as a space does.
pub(super) type Emphasis = [&'static str; 2];

pub(super) const BRACKETS: Emphasis = ["[", "]"];
pub(super) const COLOR: Emphasis = [" \x1b[1;36m", "\x1b[0m "];

const TOP: &str = "┌─────────┬─────────┬─────────┐\n";
const MIDDLE: &str = "├─────────┼─────────┼─────────┤\n";
const BOTTOM: &str = "└─────────┴─────────┴─────────┘\n";

pub(super) fn draw(grid: &Grid, givens: &Grid, emphasis: Emphasis, page: &mut Page) {
    for (cell, character) in Cell::all().zip(grid.to_ascii()) {
        match (cell.row(), cell.column()) {
            (0, 0) => page.put(TOP.as_bytes()),
            (3 | 6, 0) => page.put(MIDDLE.as_bytes()),
            _ => {}
        }
        if cell.column() % 3 == 0 {
            page.put("│".as_bytes());
        }
        let [before, after] = if givens.get(cell).is_some() { emphasis } else { [" ", " "] };
        page.put(before.as_bytes());
        page.put(&[character]);
        page.put(after.as_bytes());
        if cell.column() == 8 {
            page.put("│\n".as_bytes());
        }
    }
    page.put(BOTTOM.as_bytes());
}
