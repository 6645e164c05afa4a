//! The grid: its rules, digits and marks, and a hint drawn over them.

use nonet::view::{CellView, Mark};
use nonet::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet};
use nonet_game::{Game, Hint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::layout::Layout;
use super::theme::{BOLD, PLAIN, Theme};

/// Their size tells marks from digits whatever the colours.
const SMALL_DIGITS: [char; 9] = ['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

type Glyph = (char, Style);

/// A game as it is to be seen.
pub struct Picture<'a> {
    pub game: &'a Game,
    pub hint: Option<&'a Hint>,
    pub theme: Theme,
    candidates: Candidates,
    wrong: CellSet,
}

impl<'a> Picture<'a> {
    pub fn new(game: &'a Game, hint: Option<&'a Hint>, theme: Theme) -> Self {
        let mut wrong = game.sheet().board().clashes();
        if let Some(Hint::Mistakes { wrong: entries, .. }) = hint {
            wrong |= cell_set(entries);
        }
        Self { game, hint, theme, candidates: game.sheet().candidates(), wrong }
    }

    pub fn draw(&self, buffer: &mut Buffer, layout: &Layout) {
        let cursor = (!self.game.is_finished()).then_some(self.game.cursor);
        let (lit, light) = match self.hint.and_then(Hint::region) {
            Some(region) => (cell_set(&region), self.theme.hint()),
            None => (cursor.map_or(CellSet::EMPTY, Cell::peers), self.theme.near()),
        };
        draw_rules(buffer, layout);
        for cell in Cell::all() {
            let inside = layout.inside(cell);
            if lit.contains(cell) {
                light_rules(buffer, inside, light);
            }
            if cursor == Some(cell) {
                buffer.set_style(inside, PLAIN.reversed());
            }
            match self.game.sheet().digit(cell) {
                Some(digit) => centre(buffer, inside, &self.digit_glyphs(cell, digit)),
                None if self.marks(cell).is_empty() && lit.contains(cell) => {
                    centre(buffer, inside, &[('·', light)]);
                }
                None if inside.height >= 3 => self.draw_keypad(buffer, inside, cell),
                None => self.draw_packed(buffer, inside, cell),
            }
        }
    }

    /// The player's marks, but the candidates that a hint argues from while one is drawn.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        let candidates = self.candidates[cell];
        let is_in_step = candidates.iter().any(|digit| self.role(cell, digit).is_some());
        if is_in_step { candidates } else { self.game.sheet().marks(cell) }
    }

    /// What the drawn hint makes of the candidate.
    pub fn role(&self, cell: Cell, digit: Digit) -> Option<Mark> {
        let is_open = self.game.sheet().digit(cell).is_none();
        let step = self.hint?.whole_step()?;
        step.mark(Candidate::new(cell, digit)).filter(|_| is_open)
    }

    /// Nothing counts as equal while a step is drawn, which needs the colours.
    fn is_equal(&self, cell: Cell, digit: Digit) -> bool {
        let is_busy = self.game.is_finished() || self.hint.and_then(Hint::whole_step).is_some();
        let cursor = self.game.cursor;
        !is_busy && cell != cursor && self.game.sheet().digit(cursor) == Some(digit)
    }

    fn digit_glyphs(&self, cell: Cell, digit: Digit) -> [Glyph; 3] {
        let (is_given, theme) = (self.game.sheet().is_given(cell), self.theme);
        let is_cursor = cell == self.game.cursor && !self.game.is_finished();
        let (mut style, mut sides) = match is_given {
            true => (BOLD, if theme.has_color { [' '; 2] } else { ['[', ']'] }),
            false if is_cursor => (PLAIN, [' '; 2]),
            false => (theme.entry(), [' '; 2]),
        };
        if self.wrong.contains(cell) {
            style = theme.wrong();
            if !is_given {
                sides = ['!'; 2];
            }
        } else if self.is_equal(cell, digit) {
            style = theme.equal(style);
        }
        [sides[0], large(digit), sides[1]].map(|character| (character, style))
    }

    fn mark_glyph(&self, cell: Cell, digit: Digit) -> Glyph {
        let small = SMALL_DIGITS[digit.index()];
        match self.role(cell, digit) {
            Some(role) => (large(digit), self.theme.mark(role)),
            None if self.is_equal(cell, digit) => (small, self.theme.equal(PLAIN)),
            None => (small, PLAIN),
        }
    }

    /// Each mark in its own place, with room before it for a hint's symbol.
    fn draw_keypad(&self, buffer: &mut Buffer, inside: Rect, cell: Cell) {
        for digit in self.marks(cell).iter() {
            let place = digit.index() as u16;
            let (x, y) = (inside.x + 1 + place % 3 * 2, inside.y + place / 3);
            put(buffer, x, y, self.mark_glyph(cell, digit));
            if let Some(role) = self.role(cell, digit) {
                put(buffer, x - 1, y, (role.symbol(), self.theme.mark(role)));
            }
        }
    }

    /// The fullest form that fits: a hint's candidates and symbols come before other marks.
    fn draw_packed(&self, buffer: &mut Buffer, inside: Rect, cell: Cell) {
        let marks = self.marks(cell);
        let in_step: DigitSet = marks.iter().filter(|&it| self.role(cell, it).is_some()).collect();
        let with_symbols = |digits: DigitSet| {
            let (mut glyphs, mut last) = (Vec::new(), None);
            for digit in digits.iter() {
                let role = self.role(cell, digit);
                let starts_run = role.filter(|_| role != last);
                glyphs.extend(starts_run.map(|role| (role.symbol(), self.theme.mark(role))));
                glyphs.push(self.mark_glyph(cell, digit));
                last = role;
            }
            glyphs
        };
        let room = inside.area() as usize;
        let mut glyphs = with_symbols(marks);
        if glyphs.len() > room && !in_step.is_empty() {
            glyphs = with_symbols(in_step);
            if glyphs.len() > room {
                glyphs = in_step.iter().map(|digit| self.mark_glyph(cell, digit)).collect();
            } else if glyphs.len() < room {
                glyphs.push(('…', PLAIN));
            }
        }
        if glyphs.len() > room {
            glyphs.truncate(room - 1);
            glyphs.push(('…', PLAIN));
        }
        for (row, glyphs) in inside.rows().zip(glyphs.chunks(inside.width.into())) {
            centre(buffer, row, glyphs);
        }
    }
}

fn cell_set(cells: &[CellView]) -> CellSet {
    cells.iter().filter_map(|cell| cell.to_cell()).collect()
}

fn large(digit: Digit) -> char {
    char::from(b'0' + digit.get())
}

fn put(buffer: &mut Buffer, x: u16, y: u16, (character, style): Glyph) {
    buffer[(x, y)].set_char(character).set_style(style);
}

fn centre(buffer: &mut Buffer, area: Rect, glyphs: &[Glyph]) {
    let left = area.x + (area.width - glyphs.len() as u16) / 2;
    for (x, &glyph) in (left..).zip(glyphs) {
        put(buffer, x, area.y + (area.height - 1) / 2, glyph);
    }
}

/// Heavy round the boxes, and faint between cells.
pub fn draw_rules(buffer: &mut Buffer, layout: &Layout) {
    let line =
        |offset: u16, cell: u16| offset.is_multiple_of(cell + 1).then(|| offset / (cell + 1));
    // The first, a thin, a heavy and the last line.
    let kind = |line: u16| [0, 1, 1, 2, 1, 1, 2, 1, 1, 3][usize::from(line)];
    let crossings =
        [['┏', '┯', '┳', '┓'], ['┠', '┼', '╂', '┨'], ['┣', '┿', '╋', '┫'], ['┗', '┷', '┻', '┛']];
    for spot in layout.grid.positions() {
        let across = line(spot.y - layout.grid.y, layout.cell.height).map(kind);
        let down = line(spot.x - layout.grid.x, layout.cell.width).map(kind);
        let character = match (across, down) {
            (Some(across), Some(down)) => crossings[across][down],
            (Some(1), None) => '─',
            (Some(_), None) => '━',
            (None, Some(1)) => '│',
            (None, Some(_)) => '┃',
            (None, None) => continue,
        };
        let style = if "─│┼".contains(character) { PLAIN.dim() } else { PLAIN };
        put(buffer, spot.x, spot.y, (character, style));
    }
}

fn light_rules(buffer: &mut Buffer, inside: Rect, light: Style) {
    for spot in inside.outer(Margin::new(1, 1)).positions().filter(|&it| !inside.contains(it)) {
        buffer[spot].set_style(light.not_dim());
    }
}
