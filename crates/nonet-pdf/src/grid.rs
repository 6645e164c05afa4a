//! Paints the rules and digits of a drawing.

use std::collections::HashMap;

use nonet::view::{Drawing, Point, Shape, ShapeRole};

use crate::canvas::{Anchor, Canvas};
use crate::typeface::{Line, Typeface};

/// A digit's font size, as a share of its cell.
const DIGIT_SIZE: f32 = 0.68;
/// Thinner rules break up on a press.
const HAIRLINE: f32 = 0.3;

/// Paints drawings. It shapes each of their texts once.
pub struct Painter<'a> {
    regular: &'a Typeface<'a>,
    bold: &'a Typeface<'a>,
    shaped: HashMap<(Weight, String), Line>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

impl<'a> Painter<'a> {
    pub fn new(regular: &'a Typeface<'a>, bold: &'a Typeface<'a>) -> Self {
        Self { regular, bold, shaped: HashMap::new() }
    }

    /// The drawing's border lies inside the square with this corner and side.
    pub fn paint(
        &mut self,
        canvas: &mut Canvas<'_>,
        drawing: &Drawing,
        (left, top): (f32, f32),
        side: f32,
        givens: Weight,
    ) {
        let cells = drawing.size as f32;
        let thick = 0.8 + 0.055 * side / cells;
        let (corner, cell) = ((left + thick / 2.0, top + thick / 2.0), (side - thick) / cells);
        let place = |(x, y): Point| (corner.0 + x as f32 * cell, corner.1 + y as f32 * cell);
        let ends = |shape: &Shape| match *shape {
            Shape::Line { from, to, .. } => Some([place(from), place(to)]),
            _ => None,
        };
        let thin = (0.17 * thick).max(HAIRLINE);
        canvas.rules(thin, drawing.shapes_in(&[ShapeRole::CellRule]).filter_map(ends));
        canvas.rules(thick, drawing.shapes_in(&[ShapeRole::BoxRule]).filter_map(ends));
        // The border is one closed path, so that its corners are joined.
        canvas.square(thick, corner, cell * cells);

        let size = DIGIT_SIZE * cell;
        for (role, shape) in &drawing.shapes {
            let Shape::Text { centre, text, .. } = shape else { continue };
            let weight = if *role == ShapeRole::Given { givens } else { Weight::Regular };
            let typeface = if weight == Weight::Bold { self.bold } else { self.regular };
            let line = self.shaped.entry((weight, text.clone()));
            let line = line.or_insert_with(|| typeface.shape(text));
            let (x, y) = place(*centre);
            canvas.text(line, size, Anchor::Middle, (x, y + typeface.cap_height() * size / 2.0));
        }
    }
}
