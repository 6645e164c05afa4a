//! Where everything goes in the drawing of a [`Sudoku`]. Lengths are in cells.
//!
//! Colours only help: each rule also has its own shape, pattern or letter.

#[cfg(test)]
mod gallery;
mod grid;
mod groups;
mod lines;
mod marks;
mod outline;
mod outside;

use std::collections::HashMap;

use super::drawing::{Drawing, Point, RulePart, Shape, ShapeRole};
use crate::sort;
use crate::variant::rule::{Rule, Spot};
use crate::variant::{Solution, Sudoku};

/// The width of a character of a note.
const NOTE_WIDTH: f64 = 0.16;
/// From a cell's centre to its labels. The top left corner is for sums.
const CORNERS: [Point; 3] = [(-0.38, 0.3), (0.38, 0.3), (0.38, -0.3)];

impl Drawing {
    /// A puzzle of any size, with its regions and extra rules. `solution` fills the cells that have
    /// no given; without it they show the entries and pencil marks.
    ///
    /// Rules that have no mark, such as anti-knight, are named below the grid.
    pub fn of_sudoku(sudoku: &Sudoku, solution: Option<&Solution>) -> Self {
        let drawing = Self::without_marks(sudoku, solution);
        if solution.is_some() { drawing } else { drawing.with_marks(sudoku) }
    }

    pub(super) fn without_marks(sudoku: &Sudoku, solution: Option<&Solution>) -> Self {
        let mut sheet = Sheet::new(sudoku);
        sheet.grid();
        sudoku.rules.extra().iter().for_each(|rule| sheet.rule(rule));
        sheet.captions();
        sheet.digits(solution);
        sort::by_key(&mut sheet.shapes, |&(role, _)| match role {
            ShapeRole::Rule(part) if part.is_behind_grid() => (0, part as u8),
            ShapeRole::CellRule | ShapeRole::BoxRule | ShapeRole::Border => (1, 0),
            ShapeRole::Rule(part) => (2, part as u8),
            _ => (3, 0),
        });
        Self::new(sudoku.size(), sheet.shapes)
    }
}

impl RulePart {
    /// Whether the grid's lines run over it, as over a thermometer or a shade.
    pub fn is_behind_grid(self) -> bool {
        self as u8 <= Self::Shade as u8
    }
}

/// Room that several rules may want. Each that comes later steps aside.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Room {
    Labels(Spot),
    /// The characters in a cell's top left corner.
    Sums(Spot),
    Outlines(Spot),
    Shade(Spot),
    /// The one label that a cell has for all of its clones.
    Clone(Spot),
    Edge(Spot, Spot),
    /// A cell outside the grid, by its column and row.
    Outside(i32, i32),
    /// The letters that tie the parts of a group together.
    Letters,
}

struct Sheet<'a> {
    sudoku: &'a Sudoku,
    size: usize,
    shapes: Vec<(ShapeRole, Shape)>,
    taken: HashMap<Room, usize>,
    unmarked: Vec<&'static str>,
}

impl<'a> Sheet<'a> {
    fn new(sudoku: &'a Sudoku) -> Self {
        let (shapes, taken, unmarked) = Default::default();
        Self { sudoku, size: sudoku.size(), shapes, taken, unmarked }
    }

    fn rule(&mut self, rule: &Rule) {
        let end = self.size as f64;
        match rule {
            Rule::RisingDiagonal => self.path(RulePart::Diagonal, [(0.0, end), (end, 0.0)]),
            Rule::FallingDiagonal => self.path(RulePart::Diagonal, [(0.0, 0.0), (end, end)]),
            Rule::AntiKnight
            | Rule::AntiKing
            | Rule::DisjointGroups
            | Rule::NonConsecutive
            | Rule::NegativeRatio
            | Rule::NegativeXv => self.unmarked.push(rule.name()),
            Rule::Cage { cells, sum } => self.cage(RulePart::Cage, cells, *sum),
            Rule::ExtraRegion(cells) => self.extra_region(cells),
            Rule::Arrow { bulb, lines } => self.arrow(bulb, lines),
            Rule::LittleKiller { cells, step, sum } => self.little_killer(cells[0], *step, *sum),
            Rule::Sum { cells, sum } => self.cage(RulePart::Stroke, cells, Some(*sum)),
            Rule::Outside { kind, side, index, value } => {
                self.outside(*kind, *side, *index, *value)
            }
            Rule::Difference(pair, gap) => self.white_dot(*pair, *gap),
            Rule::Ratio(pair, ratio) => self.black_dot(*pair, *ratio),
            Rule::Xv(pair, sum) => self.xv(*pair, *sum),
            Rule::Odd(cell) => self.circle(RulePart::Shade, self.centre(*cell), 0.38),
            Rule::Even(cell) => self.square(RulePart::Shade, self.centre(*cell), 0.36),
            Rule::Minimum(cell) => self.fortress(*cell, Rule::Minimum, -1.0),
            Rule::Maximum(cell) => self.fortress(*cell, Rule::Maximum, 1.0),
            Rule::Quadruple { cells, digits } => self.quadruple(cells, digits),
            Rule::Clone([cells, _]) => self.clones(cells),
            Rule::SameValues(sets) => self.same_values(sets),
            Rule::Line(kind, cells) => self.line(*kind, cells),
            Rule::Indexer(axis, cell) => self.indexer(*axis, *cell),
        }
    }

    fn centre(&self, cell: Spot) -> Point {
        ((cell % self.size) as f64 + 0.5, (cell / self.size) as f64 + 0.5)
    }

    /// Takes so much more of the room, and returns how much was taken before.
    fn take(&mut self, room: Room, amount: usize) -> usize {
        let taken = self.taken.entry(room).or_default();
        *taken += amount;
        *taken - amount
    }

    /// Small text in the cell's next free corner.
    fn label(&mut self, cell: Spot, text: &str) {
        let (across, down) = CORNERS[self.take(Room::Labels(cell), 1) % CORNERS.len()];
        let inwards = across.signum() * text.chars().count() as f64 * NOTE_WIDTH / 2.0;
        self.text(RulePart::Note, moved(self.centre(cell), (across - inwards, down), 1.0), text);
    }

    /// Only once, since layers of shade would hide what is written on them.
    fn shade(&mut self, cell: Spot) {
        if self.take(Room::Shade(cell), 1) == 0 {
            self.square(RulePart::Shade, self.centre(cell), 0.5);
        }
    }

    fn add(&mut self, part: RulePart, shape: Shape) {
        self.shapes.push((ShapeRole::Rule(part), shape));
    }

    fn text(&mut self, part: RulePart, centre: Point, text: impl ToString) {
        self.add(part, Shape::Text { centre, text: text.to_string() });
    }

    fn path(&mut self, part: RulePart, points: impl Into<Vec<Point>>) {
        self.add(part, Shape::Path { points: points.into() });
    }

    fn circle(&mut self, part: RulePart, centre: Point, radius: f64) {
        self.add(part, Shape::Circle { centre, radius });
    }

    /// It goes `reach` to each side of its centre.
    fn square(&mut self, part: RulePart, centre: Point, reach: f64) {
        let (corner, side) = (moved(centre, (-1.0, -1.0), reach), 2.0 * reach);
        self.add(part, Shape::Rectangle { corner, width: side, height: side, radius: 0.0 });
    }

    /// The head of an arrow, whose barbs go `reach` back and to each side.
    fn chevron(&mut self, tip: Point, heading: Point, reach: f64) {
        let (back, across) = (moved(tip, heading, -reach), (heading.1, -heading.0));
        self.path(RulePart::Stroke, [moved(back, across, reach), tip, moved(back, across, -reach)]);
    }
}

fn moved(from: Point, step: Point, times: f64) -> Point {
    (from.0 + step.0 * times, from.1 + step.1 * times)
}

/// A step of length 1, or none if the points are the same.
fn heading(from: Point, to: Point) -> Point {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = (across * across + down * down).sqrt().max(f64::MIN_POSITIVE);
    (across / length, down / length)
}
