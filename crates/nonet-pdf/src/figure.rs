//! A grid with its caption, the clues round it and the notes under it: the room that they need, and
//! where they stand in a slot.

use std::rc::Rc;

use nonet::view::{Drawing, RulePart, Shape, ShapeRole};

use crate::canvas::{Anchor, Canvas};
use crate::design::MM;
use crate::entry::{AnyEntry, Content};
use crate::fonts::{Fonts, Weight};
use crate::layout::{Arrangement, SMALLEST_ANSWER_CELL, SMALLEST_CELL_MM};
use crate::typeface::Line;
use crate::{grid, plan};

/// The cell in which a cage's sum is 5 pt. Large grids get as much, since they take much pencilling.
const ROOMY_CELL_MM: f32 = 6.3;
const CLASSIC_SIZE: usize = 9;
/// From the centre of a clue outside the grid to the edge of its figure, in cells.
const CLUE_REACH: f32 = 0.36;
/// The size of the kind and the grade, as a share of the number's.
const DETAIL: f32 = 0.9;
/// Between the words of a caption, in ems.
const SPACE: f32 = 0.7;
/// The size of notes, as a share of the caption's, and in points at least.
const NOTE_SIZE: (f32, f32) = (0.7, 7.0);
/// From one baseline of the notes to the next, and above them all, in ems.
const NOTE_LEADING: f32 = 1.3;
const NOTE_GAP: f32 = 0.3;

/// What is said beside each puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    /// Its number and grade, since all are classic.
    Bare,
    /// Also its kind, and the rules that its drawing does not show.
    Book,
    /// Also the rest of a variant's rules, since no page states them.
    Sheet,
}

pub struct Figure<'a> {
    entry: &'a AnyEntry,
    number: usize,
    content: Content,
    size: usize,
    /// What clues take to the left, above, to the right and below, in cells.
    margins: [f32; 4],
    /// The size of its finest text as a share of a cage's sum, if it has any small text.
    finest: Option<f32>,
    kind: Option<String>,
    notes: Vec<String>,
}

/// A figure in the slots of some arrangement.
pub struct Fit {
    width: f32,
    has_kind_in_caption: bool,
    notes: Vec<Rc<[Line]>>,
}

impl<'a> Figure<'a> {
    pub fn new(entry: &'a AnyEntry, number: usize, content: Content, wording: Wording) -> Self {
        let mut figure = Self {
            entry,
            number,
            content,
            size: entry.variant().map_or(CLASSIC_SIZE, |sudoku| sudoku.size()),
            margins: [0.0; 4],
            finest: None,
            kind: (wording != Wording::Bare).then(|| plan::capitalised(&entry.kind())),
            notes: Vec::new(),
        };
        if entry.variant().is_some() && content == Content::Puzzles {
            figure.measure(&entry.drawing(content));
            let clauses = entry.clauses().into_iter();
            let stated = clauses.filter(|clause| wording == Wording::Sheet || !clause.is_drawn);
            figure.notes = stated.map(|clause| clause.text).collect();
        }
        figure
    }

    fn measure(&mut self, drawing: &Drawing) {
        for (role, shape) in &drawing.shapes {
            let Shape::Text { centre, .. } = shape else { continue };
            match *role {
                ShapeRole::Rule(RulePart::Clue) => {
                    let (x, y, end) = (centre.0 as f32, centre.1 as f32, self.size as f32);
                    for (margin, beyond) in self.margins.iter_mut().zip([-x, -y, x - end, y - end])
                    {
                        if beyond > 0.0 {
                            *margin = margin.max(beyond + CLUE_REACH);
                        }
                    }
                }
                ShapeRole::Rule(part) if grid::is_rule_name(drawing, part, shape) => {}
                ShapeRole::Rule(_) => self.finest = self.finest.or(Some(1.0)),
                ShapeRole::Candidate => self.finest = Some(drawing.candidate_scale as f32),
                _ => {}
            }
        }
    }

    /// Its width and height without text, in cells.
    fn extent(&self) -> (f32, f32) {
        let ([left, top, right, bottom], size) = (self.margins, self.size as f32);
        (left + size + right, top + size + bottom)
    }

    /// The least width at which it is comfortable, and that at which it can be used at all.
    fn least_widths(&self) -> (f32, f32) {
        let (across, _) = self.extent();
        let is_large = self.size > CLASSIC_SIZE;
        let usable = across * SMALLEST_CELL_MM * MM;
        match self.content {
            Content::Answers if is_large => (across * SMALLEST_ANSWER_CELL, 0.0),
            Content::Answers => (0.0, 0.0),
            _ if is_large || self.finest.is_some() => {
                (across * ROOMY_CELL_MM * MM / self.finest.unwrap_or(1.0), usable)
            }
            _ => (usable, usable),
        }
    }

    /// Nothing, if the slots are too small. A page that holds just one has no more room to give.
    pub fn fit(&self, arrangement: &Arrangement, fonts: &mut Fonts<'_>) -> Option<Fit> {
        let ((across, down), (comfortable, usable)) = (self.extent(), self.least_widths());
        let least = if arrangement.slots() == 1 { usable } else { comfortable };
        let mut width = arrangement.side;
        // Notes take height from the grid, and as that narrows they may need more lines.
        while width >= least {
            let fit = self.at_width(width, arrangement, fonts);
            let widest = (arrangement.height - fit.notes_height(arrangement)) * (across / down);
            if widest >= width {
                return Some(fit);
            }
            width = widest;
        }
        None
    }

    fn at_width(&self, width: f32, arrangement: &Arrangement, fonts: &mut Fonts<'_>) -> Fit {
        let has_kind_in_caption = self.kind.as_ref().is_some_and(|kind| {
            let number = fonts.line(Weight::Bold, &self.name()).width();
            let details = [kind, &plan::label(self.entry.grade)]
                .map(|text| SPACE + DETAIL * fonts.line(Weight::Regular, text).width());
            (number + details[0] + details[1]) * arrangement.caption_size <= width
        });
        let kind_below = !has_kind_in_caption && self.content == Content::Puzzles;
        let notes = self.kind.iter().filter(|_| kind_below).chain(&self.notes);
        let notes = notes.map(|note| fonts.paragraph(note, width / note_size(arrangement)));
        Fit { width, has_kind_in_caption, notes: notes.collect() }
    }

    /// `left` and `top` are the corner of the slot, under its caption.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        fonts: &mut Fonts<'_>,
        fit: &Fit,
        arrangement: &Arrangement,
        (left, top): (f32, f32),
    ) {
        let (left, size) = (left + (arrangement.side - fit.width) / 2.0, arrangement.caption_size);
        let (baseline, number) =
            (top - 0.5 * size, fonts.typeface(Weight::Bold).shape(&self.name()));
        canvas.text(&number, size, Anchor::Left, (left, baseline));
        if let Some(kind) = self.kind.as_ref().filter(|_| fit.has_kind_in_caption) {
            let start = (left + (number.width() + SPACE) * size, baseline);
            canvas.text(fonts.line(Weight::Regular, kind), DETAIL * size, Anchor::Left, start);
        }
        let grade = fonts.line(Weight::Regular, &plan::label(self.entry.grade));
        canvas.text(grade, DETAIL * size, Anchor::Right, (left + fit.width, baseline));

        let (across, down) = self.extent();
        let (cell, side) = (fit.width / across, fit.width * (self.size as f32 / across));
        let corner = (left + self.margins[0] * cell, top + self.margins[1] * cell);
        grid::paint(canvas, fonts, &self.entry.drawing(self.content), corner, side, self.content);

        let size = note_size(arrangement);
        for (nth, line) in (1_u16..).zip(fit.notes.iter().flat_map(|lines| lines.iter())) {
            let baseline = top + down * cell + (NOTE_GAP + f32::from(nth) * NOTE_LEADING) * size;
            canvas.text(line, size, Anchor::Left, (left, baseline));
        }
    }

    fn name(&self) -> String {
        format!("Puzzle {}", self.number)
    }
}

impl Fit {
    fn notes_height(&self, arrangement: &Arrangement) -> f32 {
        match self.notes.iter().map(|lines| lines.len()).sum::<usize>() {
            0 => 0.0,
            lines => (NOTE_GAP + lines as f32 * NOTE_LEADING) * note_size(arrangement),
        }
    }
}

fn note_size(arrangement: &Arrangement) -> f32 {
    (NOTE_SIZE.0 * arrangement.caption_size).max(NOTE_SIZE.1)
}
