//! Where the grid and the panel go in a window.

use ratatui::layout::{Rect, Size};

use crate::commands::play::chart::Chart;

/// What a classic game needs, and the menu too.
pub const SMALLEST: Size = Size::new(61, 21);
const NARROWEST_PANEL: u16 = 23;
const WIDEST_PANEL: u16 = 56;
/// The panel beside a small grid is as tall as a classic game's.
const USUAL_HEIGHT: u16 = 24;
const EVERY_CELL: Size = Size::new(1, 1);

/// How large a grid is drawn.
#[derive(Clone, Copy)]
struct Scale {
    /// Its rows.
    size: u16,
    /// A cell's inside.
    cell: Size,
    /// The cells from one line to the next.
    ruling: Size,
}

pub struct Layout {
    scale: Scale,
    pub header: Rect,
    pub grid: Rect,
    pub panel: Rect,
    pub footer: Rect,
}

/// The columns and rows of marks when each has its own place.
pub fn keypad(size: usize) -> Size {
    let columns = (size - 1).isqrt() + 1;
    Size::new(columns as u16, size.div_ceil(columns) as u16)
}

impl Scale {
    /// Best first. A large grid of plain boxes can do without the lines inside them.
    fn all(chart: &Chart) -> Vec<Self> {
        let (size, marks) = (chart.size as u16, keypad(chart.size));
        let for_keypad = Size::new(2 * marks.width + 1, marks.height);
        let roomy = Size::new(for_keypad.width.max(7), for_keypad.height.max(3));
        let packed = [Size::new(5, 2), Size::new(9, 1), Size::new(5, 1), Size::new(3, 1)];
        let scale = |cell, ruling| Self { size, cell, ruling };
        let cells = [roomy, for_keypad].into_iter().chain(packed);
        let mut scales: Vec<_> = cells.map(|cell| scale(cell, EVERY_CELL)).collect();
        if let Some((height, width)) = chart.plain_boxes().filter(|_| size > 9) {
            let (rows, boxes) =
                (Size::new(1, height as u16), Size::new(width as u16, height as u16));
            scales.extend([
                scale(packed[2], rows),
                scale(packed[3], rows),
                scale(packed[3], boxes),
            ]);
        }
        scales
    }

    /// From the grid's corner to the inside of a cell, which may be one past the last.
    fn offset(self, row: u16, column: u16) -> (u16, u16) {
        let along = |nth: u16, cell: u16, ruling: u16| nth * cell + nth / ruling + 1;
        (
            along(column, self.cell.width, self.ruling.width),
            along(row, self.cell.height, self.ruling.height),
        )
    }

    fn grid(self) -> Size {
        self.offset(self.size, self.size).into()
    }

    fn window(self) -> Size {
        let Size { width, height } = self.grid();
        Size::new(width + 1 + NARROWEST_PANEL, height + 2)
    }
}

impl Layout {
    /// The error is the smallest window that the puzzle fits.
    pub fn of(window: Rect, chart: &Chart) -> Result<Self, Size> {
        let scales = Scale::all(chart);
        let Some(&scale) = scales.iter().find(|scale| fits(scale.window(), window)) else {
            return Err(scales.last().map_or(SMALLEST, |scale| scale.window()));
        };
        let grid = scale.grid();
        let gap = (window.width - scale.window().width + 1).min(2);
        let width = window.width.min(grid.width + gap + WIDEST_PANEL);
        let height = window.height.min((grid.height + 5).max(USUAL_HEIGHT));
        let (x, y) = ((window.width - width) / 2, (window.height - height) / 2);
        let top = y + 1 + u16::from(height > grid.height + 3);
        let bottom = y + height - 1;
        Ok(Self {
            scale,
            header: Rect::new(x, y, width, 1),
            grid: Rect::new(x, top, grid.width, grid.height),
            panel: Rect::new(x + grid.width + gap, top, width - grid.width - gap, bottom - top),
            footer: Rect::new(x, bottom, width, 1),
        })
    }

    /// Whether there are lines all round every cell.
    pub fn is_ruled(&self) -> bool {
        self.scale.ruling == EVERY_CELL
    }

    /// Whether cells in a row touch.
    pub fn is_tight(&self) -> bool {
        self.scale.ruling.width > 1
    }

    /// The cell without its lines.
    pub fn inside(&self, cell: usize) -> Rect {
        let size = usize::from(self.scale.size);
        self.place(cell / size, cell % size)
    }

    /// The same by row and column, which may be one past the last.
    pub fn place(&self, row: usize, column: usize) -> Rect {
        let ((x, y), cell) = (self.scale.offset(row as u16, column as u16), self.scale.cell);
        Rect::new(self.grid.x + x, self.grid.y + y, cell.width, cell.height)
    }

    /// The x of the line to the left of that place and the y of the one above, if they are drawn.
    pub fn lines_before(&self, row: usize, column: usize) -> [Option<u16>; 2] {
        let (inside, ruling) = (self.place(row, column), self.scale.ruling);
        [
            column.is_multiple_of(ruling.width.into()).then_some(inside.x - 1),
            row.is_multiple_of(ruling.height.into()).then_some(inside.y - 1),
        ]
    }
}

pub fn fits(needed: Size, window: Rect) -> bool {
    needed.width <= window.width && needed.height <= window.height
}
