//! The grid's lines: regions, cages with their sums, and diagonals.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::layout::Layout;
use super::theme::{PLAIN, Theme};
use crate::commands::play::chart::{Chart, Wall};

/// By the weights of the arms, from 0 to 2: up, down, and three times left plus right.
const CROSSINGS: [[&str; 3]; 3] = [
    ["·╶╺╴─╼╸╾━", "╷┌┍┐┬┮┑┭┯", "╻┎┏┒┰┲┓┱┳"],
    ["╵└┕┘┴┶┙┵┷", "│├┝┤┼┾┥┽┿", "╽┟┢┧╁╆┪╅╈"],
    ["╹┖┗┚┸┺┛┹┻", "╿┞┡┦╀╄┩╃╇", "┃┠┣┨╂╊┫╉╋"],
];

impl Wall {
    fn weight(self) -> usize {
        match self {
            Self::Open => 0,
            Self::Thin => 1,
            Self::Heavy | Self::Broken => 2,
        }
    }

    /// Lying and standing.
    fn characters(self) -> [char; 2] {
        match self {
            Self::Open => [' ', ' '],
            Self::Thin => ['─', '│'],
            Self::Heavy => ['━', '┃'],
            Self::Broken => ['╍', '╏'],
        }
    }
}

/// Heavy round the regions, and faint between cells, unless the lines there show cages.
pub fn draw(buffer: &mut Buffer, layout: &Layout, chart: &Chart) {
    let size = chart.size;
    // From 1, so that the rows and columns just off the grid have numbers.
    let cell = |row: usize, column: usize| {
        let is_inside = (1..=size).contains(&row) && (1..=size).contains(&column);
        is_inside.then(|| (row - 1) * size + column - 1)
    };
    let mut fill = |area: Rect, character: char, weight: usize| {
        let is_faint = weight == 0 || weight == 1 && chart.cages.is_empty();
        for spot in area.positions() {
            buffer[spot].set_char(character).set_style(if is_faint { PLAIN.dim() } else { PLAIN });
        }
    };
    for (row, column) in (0..=size).flat_map(|row| (0..=size).map(move |column| (row, column))) {
        let (inside, [x, y]) = (layout.place(row, column), layout.lines_before(row, column));
        let up = chart.wall(cell(row, column), cell(row, column + 1));
        let down = chart.wall(cell(row + 1, column), cell(row + 1, column + 1));
        let left = chart.wall(cell(row, column), cell(row + 1, column));
        let right = chart.wall(cell(row, column + 1), cell(row + 1, column + 1));
        if let Some(y) = y.filter(|_| column < size) {
            fill(Rect { y, height: 1, ..inside }, right.characters()[0], right.weight());
        }
        if let Some(x) = x.filter(|_| row < size) {
            fill(Rect { x, width: 1, ..inside }, down.characters()[1], down.weight());
        }
        if let (Some(x), Some(y)) = (x, y) {
            let [up, down, left, right] = [up, down, left, right].map(Wall::weight);
            let crossing = CROSSINGS[up][down].chars().nth(3 * left + right).unwrap_or(' ');
            fill(Rect::new(x, y, 1, 1), crossing, up.max(down).max(left).max(right));
        }
    }
}

/// Lights the lines round a cell.
pub fn light(buffer: &mut Buffer, inside: Rect, style: Style) {
    for spot in inside.outer(Margin::new(1, 1)).positions().filter(|&it| !inside.contains(it)) {
        buffer[spot].set_style(style.not_dim());
    }
}

/// A sum stands in the line above its cage, and a diagonal goes through the crossings.
pub fn draw_clues(buffer: &mut Buffer, layout: &Layout, chart: &Chart, theme: Theme) {
    let (size, (has_rising, has_falling)) = (chart.size, chart.sudoku.diagonals());
    let style = Style::reset().patch(theme.clue());
    for cage in &chart.cages {
        if let Some(sum) = cage.sum {
            let inside = layout.inside(cage.cells[0]);
            buffer.set_stringn(inside.x, inside.y - 1, sum.to_string(), inside.width.into(), style);
        }
    }
    for (row, column) in (0..=size).flat_map(|row| [(row, row), (row, size - row)]) {
        let character = match (has_rising && row + column == size, has_falling && row == column) {
            (true, true) => '╳',
            (true, false) => '╱',
            (false, true) => '╲',
            (false, false) => continue,
        };
        if let [Some(x), Some(y)] = layout.lines_before(row, column) {
            buffer[(x, y)].set_char(character).set_style(style);
        }
    }
}
