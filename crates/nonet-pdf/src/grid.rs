//! Draws grids.

use crate::canvas::{Anchor, Canvas};
use crate::typeface::{Line, Typeface};

/// A digit's font size, as a share of its cell.
const DIGIT_SIZE: f32 = 0.68;
/// Thinner rules break up on a press.
const HAIRLINE: f32 = 0.3;

/// The digits 1 to 9 of one typeface, shaped once.
pub struct Figures {
    digits: [Line; 9],
    height: f32,
}

/// A square of cells on a page.
pub struct Frame {
    corner: (f32, f32),
    cells: usize,
    cell: f32,
    box_weight: f32,
}

impl Figures {
    pub fn new(typeface: &Typeface<'_>) -> Self {
        let digits = std::array::from_fn(|index| typeface.shape(&(index + 1).to_string()));
        Self { digits, height: typeface.cap_height() }
    }
}

impl Frame {
    /// A square with this many cells each way. Its border lies inside `side`.
    pub fn new((left, top): (f32, f32), side: f32, cells: usize) -> Self {
        let box_weight = 0.8 + 0.055 * side / cells as f32;
        let corner = (left + box_weight / 2.0, top + box_weight / 2.0);
        Self { corner, cells, cell: (side - box_weight) / cells as f32, box_weight }
    }

    pub fn draw_rules(&self, canvas: &mut Canvas<'_>) {
        let ((left, top), side) = (self.corner, self.cell * self.cells as f32);
        let cross = |nth: usize| {
            let (x, y) = (left + nth as f32 * self.cell, top + nth as f32 * self.cell);
            [[(x, top), (x, top + side)], [(left, y), (left + side, y)]]
        };
        let thin = (1..self.cells).filter(|nth| nth % 3 != 0).flat_map(cross);
        canvas.rules((0.17 * self.box_weight).max(HAIRLINE), thin);
        canvas.rules(self.box_weight, (3..self.cells).step_by(3).flat_map(cross));
        canvas.square(self.box_weight, self.corner, side);
    }

    /// Centres a digit in the cell with this index. A value of 0 is a blank.
    pub fn draw_digit(&self, canvas: &mut Canvas<'_>, figures: &Figures, index: usize, value: u8) {
        let Some(digit) = usize::from(value).checked_sub(1) else { return };
        let size = DIGIT_SIZE * self.cell;
        let middle = |start: f32, nth: usize| start + (nth as f32 + 0.5) * self.cell;
        let x = middle(self.corner.0, index % self.cells);
        let baseline = middle(self.corner.1, index / self.cells) + figures.height * size / 2.0;
        canvas.text(&figures.digits[digit], size, Anchor::Middle, (x, baseline));
    }
}
