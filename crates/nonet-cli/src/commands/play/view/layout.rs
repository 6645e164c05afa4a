//! Where the grid and the panel go in a window.

use nonet::Cell;
use ratatui::layout::{Rect, Size};

/// A cell's inside, best first. All but the last two have room for nine marks.
const CELL_SIZES: [Size; 5] =
    [Size::new(7, 3), Size::new(5, 2), Size::new(9, 1), Size::new(5, 1), Size::new(3, 1)];
const NARROWEST_PANEL: u16 = 23;
const WIDEST_PANEL: u16 = 56;

pub const SMALLEST: Size = needed(CELL_SIZES[CELL_SIZES.len() - 1]);

pub struct Layout {
    pub cell: Size,
    pub header: Rect,
    pub grid: Rect,
    pub panel: Rect,
    pub footer: Rect,
}

const fn grid_size(cell: Size) -> Size {
    Size::new(9 * cell.width + 10, 9 * cell.height + 10)
}

const fn needed(cell: Size) -> Size {
    let grid = grid_size(cell);
    Size::new(grid.width + 1 + NARROWEST_PANEL, grid.height + 2)
}

impl Layout {
    /// `None` if the window is too small.
    pub fn of(window: Rect) -> Option<Self> {
        let fits = |&cell: &Size| {
            needed(cell).width <= window.width && needed(cell).height <= window.height
        };
        let cell = CELL_SIZES.into_iter().find(fits)?;
        let grid = grid_size(cell);
        let gap = (window.width - needed(cell).width + 1).min(2);
        let width = window.width.min(grid.width + gap + WIDEST_PANEL);
        let height = window.height.min(grid.height + 5);
        let (x, y) = ((window.width - width) / 2, (window.height - height) / 2);
        let top = y + 1 + u16::from(height > grid.height + 3);
        let bottom = y + height - 1;
        Some(Self {
            cell,
            header: Rect::new(x, y, width, 1),
            grid: Rect::new(x, top, grid.width, grid.height),
            panel: Rect::new(x + grid.width + gap, top, width - grid.width - gap, bottom - top),
            footer: Rect::new(x, bottom, width, 1),
        })
    }

    /// The cell without its rules.
    pub fn inside(&self, cell: Cell) -> Rect {
        let Size { width, height } = self.cell;
        let x = self.grid.x + 1 + cell.column() as u16 * (width + 1);
        Rect::new(x, self.grid.y + 1 + cell.row() as u16 * (height + 1), width, height)
    }
}
