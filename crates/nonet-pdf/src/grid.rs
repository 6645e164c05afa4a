//! Paints a drawing: its rules, its marks and its digits.

use krilla::geom::PathBuilder;
use nonet::view::{Drawing, Point, RulePart, Shape, ShapeRole};

use crate::canvas::{self, Anchor, BLACK, Canvas, Cap, HAIRLINE, Pen, WHITE};
use crate::entry::Content;
use crate::fonts::{Fonts, Weight};
use crate::look::Look;

/// Font sizes, as shares of a cell.
const DIGIT_SIZE: f32 = 0.68;
/// Digits leave room for sums and dots, and stay inside bulbs.
const DIGIT_AMONG_MARKS_SIZE: f32 = 0.6;
const CLUE_SIZE: f32 = 0.4;
const NOTE_SIZE: f32 = 0.28;
const CANDIDATE_SIZE: f32 = 0.26;
/// The widest clue that stays inside its circle, in cells.
const CLUE_WIDTH: f32 = 0.54;
/// These help to tell an answer's puzzle. The rest would strike through small digits, or crowd them.
const IN_ANSWERS: [RulePart; 3] = [RulePart::Thermometer, RulePart::Diagonal, RulePart::Shade];

/// Where a drawing's cells lie on the page.
#[derive(Clone, Copy)]
struct Placing {
    corner: (f32, f32),
    cell: f32,
}

/// The drawing's border lies inside the square with this corner and side.
///
/// An answer has its givens in bold, and of the marks only a pale copy of [`IN_ANSWERS`].
pub fn paint(
    canvas: &mut Canvas<'_>,
    fonts: &mut Fonts<'_>,
    drawing: &Drawing,
    (left, top): (f32, f32),
    side: f32,
    content: Content,
) {
    let marks = drawing.shapes.iter().filter_map(|(role, shape)| match role {
        ShapeRole::Rule(part) if !is_rule_name(drawing, *part, shape) => Some((*part, shape)),
        _ => None,
    });
    let is_shown =
        |(part, _): &(RulePart, _)| content == Content::Puzzles || IN_ANSWERS.contains(part);
    let (back, front): (Vec<_>, Vec<_>) =
        marks.filter(is_shown).partition(|(part, _)| part.is_behind_grid());

    let cells = drawing.size as f32;
    // Heavy walls would run into the cages and sums beside them.
    let (least, share) = if front.is_empty() { (0.8, 0.055) } else { (0.6, 0.04) };
    let thick = least + share * side / cells;
    let at =
        Placing { corner: (left + thick / 2.0, top + thick / 2.0), cell: (side - thick) / cells };
    for &(part, shape) in &back {
        let look = Look::of(part, shape, at.cell);
        let look = if content == Content::Answers { look.lightened() } else { look };
        canvas.draw(look.fill, look.pen, at.path(shape));
    }
    at.rule(canvas, drawing, thick);
    for &(part, shape) in &front {
        at.mark(canvas, fonts, part, shape);
    }

    let is_bare = back.is_empty() && front.is_empty();
    let digit_size = if is_bare { DIGIT_SIZE } else { DIGIT_AMONG_MARKS_SIZE };
    for (role, shape) in &drawing.shapes {
        let Shape::Text { centre, text, .. } = shape else { continue };
        let (weight, size) = match role {
            ShapeRole::Given if content == Content::Answers => (Weight::Bold, digit_size),
            ShapeRole::Given | ShapeRole::Entry => (Weight::Regular, digit_size),
            ShapeRole::Candidate => {
                (Weight::Regular, CANDIDATE_SIZE * drawing.candidate_scale as f32)
            }
            _ => continue,
        };
        at.text(canvas, fonts, (weight, size, BLACK), text, *centre);
    }
}

/// Whether it is the name, under the grid, of a rule that has no mark. A book states those in full.
pub fn is_rule_name(drawing: &Drawing, part: RulePart, shape: &Shape) -> bool {
    let is_below = matches!(shape, Shape::Text { centre, .. } if centre.1 > drawing.size as f64);
    part == RulePart::Note && is_below
}

impl Placing {
    fn rule(self, canvas: &mut Canvas<'_>, drawing: &Drawing, thick: f32) {
        let ends = |shape: &Shape| match *shape {
            Shape::Line { from, to, .. } => Some([from, to]),
            _ => None,
        };
        let [thin, walls] = [ShapeRole::CellRule, ShapeRole::BoxRule]
            .map(|role| drawing.shapes_in(&[role]).filter_map(ends).collect::<Vec<_>>());
        let place = |ends: &[Point; 2]| ends.map(|end| self.place(end));
        canvas.rules((0.17 * thick).max(HAIRLINE), thin.iter().map(place));
        // A jigsaw's walls turn corners, which square ends fill.
        let is_whole =
            |[from, to]: &[Point; 2]| to.0 - from.0 + to.1 - from.1 == drawing.size as f64;
        let cap = if walls.iter().all(is_whole) { Cap::Butt } else { Cap::Square };
        canvas.rules(Pen { cap, ..thick.into() }, walls.iter().map(place));
        // The border is one closed path, so that its corners are joined.
        canvas.square(thick, self.corner, self.cell * drawing.size as f32);
    }

    fn mark(self, canvas: &mut Canvas<'_>, fonts: &mut Fonts<'_>, part: RulePart, shape: &Shape) {
        let Shape::Text { centre, text, .. } = shape else {
            let look = Look::of(part, shape, self.cell);
            return canvas.draw(look.fill, look.pen, self.path(shape));
        };
        let style = match part {
            RulePart::Clue => {
                let size = CLUE_SIZE.min(CLUE_WIDTH / fonts.line(Weight::Bold, text).width());
                (Weight::Bold, size, BLACK)
            }
            RulePart::WhiteNote => (Weight::Bold, NOTE_SIZE, WHITE),
            _ => (Weight::Regular, NOTE_SIZE, BLACK),
        };
        self.text(canvas, fonts, style, text, *centre);
    }

    fn text(
        self,
        canvas: &mut Canvas<'_>,
        fonts: &mut Fonts<'_>,
        (weight, share, grey): (Weight, f32, u8),
        text: &str,
        centre: Point,
    ) {
        let ((x, y), size) = (self.place(centre), share * self.cell);
        let baseline = y + fonts.typeface(weight).cap_height() * size / 2.0;
        canvas.text_in(grey, fonts.line(weight, text), size, Anchor::Middle, (x, baseline));
    }

    /// Only the drawings of steps have other shapes.
    fn path(self, shape: &Shape) -> PathBuilder {
        let rounded = |first, last, radius: f64| {
            canvas::rounded(self.place(first), self.place(last), radius as f32 * self.cell)
        };
        match *shape {
            Shape::Line { from, to, .. } => canvas::polyline(&[self.place(from), self.place(to)]),
            Shape::Path { ref points, .. } => {
                canvas::polyline(&points.iter().map(|&it| self.place(it)).collect::<Vec<_>>())
            }
            Shape::Circle { centre: (x, y), radius, .. } => {
                rounded((x - radius, y - radius), (x + radius, y + radius), radius)
            }
            Shape::Rectangle { corner: (x, y), width, height, radius, .. } => {
                rounded((x, y), (x + width, y + height), radius)
            }
            _ => PathBuilder::new(),
        }
    }

    fn place(self, (x, y): Point) -> (f32, f32) {
        (self.corner.0 + x as f32 * self.cell, self.corner.1 + y as f32 * self.cell)
    }
}
