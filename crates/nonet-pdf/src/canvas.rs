//! Text and rules on a page. All is solid black, which a press prints without a halftone screen.

use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;

use crate::typeface::Line;

pub struct Canvas<'a>(Surface<'a>);

/// Which part of a line of text stands at the given point.
#[derive(Clone, Copy)]
pub enum Anchor {
    Left,
    Middle,
    Right,
}

impl<'a> Canvas<'a> {
    pub fn new(surface: Surface<'a>) -> Self {
        Self(surface)
    }

    pub fn text(&mut self, line: &Line, size: f32, anchor: Anchor, (x, baseline): (f32, f32)) {
        let before = match anchor {
            Anchor::Left => 0.0,
            Anchor::Middle => 0.5,
            Anchor::Right => 1.0,
        };
        let start = Point::from_xy(x - before * size * line.width(), baseline);
        self.0.set_stroke(None);
        self.0.set_fill(Some(Fill::default()));
        self.0.draw_glyphs(start, &line.glyphs, line.font.clone(), &line.text, size, false);
    }

    /// Straight lines, each between two points.
    pub fn rules(&mut self, weight: f32, ends: impl IntoIterator<Item = [(f32, f32); 2]>) {
        let mut path = PathBuilder::new();
        for [from, to] in ends {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
        }
        self.stroke(weight, path);
    }

    pub fn square(&mut self, weight: f32, (left, top): (f32, f32), side: f32) {
        let mut path = PathBuilder::new();
        if let Some(square) = Rect::from_xywh(left, top, side, side) {
            path.push_rect(square);
        }
        self.stroke(weight, path);
    }

    fn stroke(&mut self, width: f32, path: PathBuilder) {
        let paint = luma::Color::black().into();
        self.0.set_fill(None);
        self.0.set_stroke(Some(Stroke { paint, width, ..Stroke::default() }));
        if let Some(path) = path.finish() {
            self.0.draw_path(&path);
        }
    }
}
