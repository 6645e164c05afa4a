//! Where a cell's candidates stand. Lengths are in the sketch's dots.

use super::sketch::CELL;
use super::{Drawing, Point, RulePart, Shape, ShapeRole};

/// From one candidate to the next, where there is room.
const PITCH: f64 = 16.0;
/// The least pitch that takes digits of the full size.
const FULL_TEXT: f64 = 14.0;
/// What candidates leave free along a cell's sides: usually, and where rules are drawn there.
const MARGIN: f64 = 3.0;
const RULED_MARGIN: f64 = 5.5;

/// A block of places that is the same in every cell, so that a digit is always found in one.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    columns: usize,
    rows: usize,
    /// Across and down.
    pitch: Point,
    /// How far the block's centre is below the cell's.
    drop: f64,
}

impl Lattice {
    /// It keeps clear of the cages and sums that the drawing already has.
    pub fn within(drawing: &Drawing) -> Self {
        let columns = (drawing.size - 1).isqrt() + 1;
        let rows = drawing.size.div_ceil(columns);
        let crowding = [RulePart::Cage, RulePart::Backing].map(ShapeRole::Rule);
        let margin = drawing.shapes_in(&crowding).next().map_or(MARGIN, |_| RULED_MARGIN);
        let foot_of_sum = |shape: &Shape| match *shape {
            Shape::Rectangle { corner, height, .. } => Some((corner.1.fract() + height) * CELL),
            _ => None,
        };
        let top = drawing.shapes_in(&crowding).filter_map(foot_of_sum).fold(margin, f64::max);
        let pitch = |room: f64, places: usize| PITCH.min(room / places as f64);
        let pitch = (pitch(CELL - 2.0 * margin, columns), pitch(CELL - top - margin, rows));
        Self { columns, rows, pitch, drop: (top - margin) / 2.0 }
    }

    /// From the cell's centre to the digit.
    pub fn offset(self, digit: u8) -> Point {
        let index = usize::from(digit.saturating_sub(1));
        let steps = |nth: usize, of: usize| nth as f64 - (of - 1) as f64 / 2.0;
        (
            steps(index % self.columns, self.columns) * self.pitch.0,
            steps(index / self.columns, self.rows) * self.pitch.1 + self.drop,
        )
    }

    /// The distance between the nearest candidates.
    pub fn pitch(self) -> f64 {
        self.pitch.0.min(self.pitch.1)
    }

    /// A length that suits the classic grid's candidates, made to suit these.
    pub fn scaled(self, length: f64) -> f64 {
        length * self.pitch() / PITCH
    }

    /// The size of the digits beside the classic grid's, to a hundredth.
    pub fn text_scale(self) -> f64 {
        ((self.pitch() / FULL_TEXT).min(1.0) * 100.0).round() / 100.0
    }
}
