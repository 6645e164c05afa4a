//! Flat, clean pictures of pages and screens.

use image::RgbImage;
use nonet::{Cell, Digit, Grid, Position};
use rustybuzz::ttf_parser::{Face, OutlineBuilder};
use tiny_skia::{
    Color, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};

use crate::games::{Random, random};
use crate::pen;

const FONT: &[u8] = include_bytes!("../../../nonet-pdf/fonts/Inter-Regular.otf");
/// With room for [`MAIN`] at any turn.
pub const SIDE: u32 = 640;
pub const MAIN: Frame = Frame { left: 113.0, top: 113.0, side: 414.0, size: 9 };

pub type Colour = [u8; 3];
pub const BLUE_PEN: Colour = [35, 55, 150];
pub const PENCIL: Colour = [105, 105, 110];

#[derive(Clone, Copy)]
pub struct Theme {
    pub ground: Colour,
    pub ink: Colour,
    pub lines: Colour,
}

pub const NEWSPRINT: Theme = Theme { ground: [232, 228, 216], ink: [30; 3], lines: [45; 3] };
pub const LIGHT: Theme = Theme { ground: [255; 3], ink: [30, 35, 45], lines: [130, 138, 155] };
pub const DARK: Theme = Theme { ground: [20, 22, 28], ink: [230; 3], lines: [95, 102, 118] };

/// Where a grid of `size` rows lies.
#[derive(Clone, Copy)]
pub struct Frame {
    pub left: f32,
    pub top: f32,
    pub side: f32,
    pub size: usize,
}

impl Frame {
    pub fn pitch(self) -> f32 {
        self.side / self.size as f32
    }

    /// The point this far across and down a cell, from 0 to 1.
    pub fn within(self, cell: usize, across: f32, down: f32) -> (f32, f32) {
        let (row, column) = ((cell / self.size) as f32, (cell % self.size) as f32);
        (self.left + (column + across) * self.pitch(), self.top + (row + down) * self.pitch())
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [(f32, f32); 4] {
        let (right, bottom) = (self.left + self.side, self.top + self.side);
        [(self.left, self.top), (right, self.top), (right, bottom), (self.left, bottom)]
    }

    /// The cells above, right, below and left of `cell`, as far as the grid has them.
    pub fn neighbours(self, cell: usize) -> [Option<usize>; 4] {
        let (size, row, column) = (self.size, cell / self.size, cell % self.size);
        [
            (row > 0).then(|| cell - size),
            (column + 1 < size).then(|| cell + 1),
            (row + 1 < size).then(|| cell + size),
            (column > 0).then(|| cell - 1),
        ]
    }

    /// The sides of `cell` in the same order, moved inwards by this share of it.
    fn sides(self, cell: usize, inset: f32) -> [Path; 4] {
        let (near, far) = (inset, 1.0 - inset);
        let corners = [(near, near), (far, near), (far, far), (near, far)];
        let corners = corners.map(|(across, down)| self.within(cell, across, down));
        [0, 1, 2, 3].map(|side| {
            let (from, to, mut path) = (corners[side], corners[(side + 1) % 4], PathBuilder::new());
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
            path.finish().unwrap()
        })
    }
}

pub struct Page {
    pixmap: Pixmap,
    theme: Theme,
    random: Random,
}

impl Page {
    pub fn blank(theme: Theme) -> Self {
        let mut pixmap = Pixmap::new(SIDE, SIDE).unwrap();
        let [red, green, blue] = theme.ground;
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        Self { pixmap, theme, random: random(0) }
    }

    /// A page with a heading, and these givens in [`MAIN`].
    pub fn with_puzzle(theme: Theme, givens: &Grid) -> Self {
        let mut page = Self::blank(theme);
        page.text("Sudoku No. 1473", (320.0, 75.0), 22.0, theme.ink);
        page.text("Fill each row, column and box with 1 to 9.", (320.0, 555.0), 12.0, theme.ink);
        page.puzzle(MAIN, givens);
        page
    }

    /// A newspaper's puzzle, with its entries in blue pen.
    pub fn newspaper(position: &Position) -> Self {
        let mut page = Self::with_puzzle(NEWSPRINT, position.givens());
        page.write(position.entries(), BLUE_PEN);
        page
    }

    pub fn puzzle(&mut self, frame: Frame, givens: &Grid) {
        self.rule(frame, |cell| Cell::new(cell).unwrap().box_index());
        self.print(frame, givens, self.theme.ink);
    }

    /// Draws a grid's lines, thick between regions.
    pub fn rule(&mut self, frame: Frame, region: impl Fn(usize) -> usize) {
        for cell in 0..frame.size * frame.size {
            for (side, other) in frame.sides(cell, 0.0).iter().zip(frame.neighbours(cell)) {
                let width = if other.map(&region) == Some(region(cell)) { 1.1 } else { 3.0 };
                let stroke = Stroke { width, line_cap: LineCap::Square, ..Stroke::default() };
                if other.is_none_or(|other| other > cell) {
                    self.stroke(side, &stroke, self.theme.lines);
                }
            }
        }
    }

    /// Draws a dashed outline in [`MAIN`], and a sum.
    pub fn cage(&mut self, cells: &[usize], sum: u8) {
        let dashed = Stroke { dash: StrokeDash::new(vec![3.5, 2.5], 0.0), ..Stroke::default() };
        for &cell in cells {
            for (side, other) in MAIN.sides(cell, 0.1).iter().zip(MAIN.neighbours(cell)) {
                if other.is_none_or(|other| !cells.contains(&other)) {
                    self.stroke(side, &dashed, self.theme.ink);
                }
            }
        }
        let corner = MAIN.within(cells[0], 0.22, 0.2);
        self.disc(corner, 7.0, self.theme.ground);
        self.text(&sum.to_string(), corner, 8.0, self.theme.ink);
    }

    pub fn print(&mut self, frame: Frame, digits: &Grid, colour: Colour) {
        for (cell, digit) in digits.digits() {
            let centre = frame.within(cell.index(), 0.5, 0.5);
            self.text(&digit.to_string(), centre, 0.5 * frame.pitch(), colour);
        }
    }

    /// Writes digits by hand in [`MAIN`].
    pub fn write(&mut self, digits: &Grid, colour: Colour) {
        for (cell, digit) in digits.digits() {
            let centre = MAIN.within(cell.index(), 0.5, 0.5);
            self.write_one(digit, centre, 0.58 * MAIN.pitch(), colour);
        }
    }

    pub fn write_one(&mut self, digit: Digit, centre: (f32, f32), height: f32, colour: Colour) {
        let path = pen::digit(digit, centre, height, &mut self.random);
        let width = 0.8 + height / 25.0;
        self.stroke(
            &path,
            &Stroke { width, line_cap: LineCap::Round, ..Stroke::default() },
            colour,
        );
    }

    /// Sets a line around `centre`, with digits of this height.
    pub fn text(&mut self, text: &str, centre: (f32, f32), height: f32, colour: Colour) {
        let face = Face::parse(FONT, 0).unwrap();
        let scale = height / f32::from(face.capital_height().unwrap());
        let glyphs = text.chars().map(|letter| face.glyph_index(letter).unwrap());
        let advance = |glyph| scale * f32::from(face.glyph_hor_advance(glyph).unwrap());
        let mut left = centre.0 - glyphs.clone().map(advance).sum::<f32>() / 2.0;
        for glyph in glyphs {
            let mut outline = Outline(PathBuilder::new());
            face.outline_glyph(glyph, &mut outline);
            if let Some(path) = outline.0.finish() {
                let place =
                    Transform::from_row(scale, 0.0, 0.0, -scale, left, centre.1 + height / 2.0);
                self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, place, None);
            }
            left += advance(glyph);
        }
    }

    pub fn disc(&mut self, (x, y): (f32, f32), radius: f32, colour: Colour) {
        let path = PathBuilder::from_circle(x, y, radius).unwrap();
        self.pixmap.fill_path(
            &path,
            &paint(colour),
            FillRule::Winding,
            Transform::identity(),
            None,
        );
    }

    /// Fills a rectangle, given by its corners as shares of a cell of [`MAIN`].
    pub fn fill(&mut self, cell: usize, from: (f32, f32), to: (f32, f32), colour: Colour) {
        let (from, to) = (MAIN.within(cell, from.0, from.1), MAIN.within(cell, to.0, to.1));
        let rectangle = Rect::from_ltrb(from.0, from.1, to.0, to.1).unwrap();
        self.pixmap.fill_rect(rectangle, &paint(colour), Transform::identity(), None);
    }

    fn stroke(&mut self, path: &Path, stroke: &Stroke, colour: Colour) {
        self.pixmap.stroke_path(path, &paint(colour), stroke, Transform::identity(), None);
    }

    pub fn image(&self) -> RgbImage {
        let pixels = self.pixmap.pixels().iter().flat_map(|it| [it.red(), it.green(), it.blue()]);
        RgbImage::from_raw(SIDE, SIDE, pixels.collect()).unwrap()
    }
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
