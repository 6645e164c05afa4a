//! The grid's lines and digits.

use super::Sheet;
use super::outline::Outline;
use crate::variant::Solution;
use crate::variant::rule::Spot;
use crate::view::{Shape, ShapeRole};

impl Sheet<'_> {
    pub(super) fn grid(&mut self) {
        let size = self.size;
        for nth in 0..=size {
            self.ruling(nth, |along, across| along * size + across, |along, at| (at, along));
            self.ruling(nth, |along, across| across * size + along, |along, at| (along, at));
        }
        // Walls cannot show which pieces of a scattered region belong together.
        for (number, cells) in (1..).zip(self.sudoku.rules.regions()) {
            if Outline::of(&cells, size).is_scattered() {
                cells.iter().for_each(|&cell| self.label(cell, &format!("#{number}")));
            }
        }
    }

    /// The `nth` line down or across, in one piece for each stretch of one weight.
    fn ruling(
        &mut self,
        nth: usize,
        cell: impl Fn(usize, usize) -> Spot,
        point: fn(f64, f64) -> (f64, f64),
    ) {
        let regions = self.sudoku.rules.region_numbers();
        // Regions that are just the rows or the columns are no rule of their own.
        let is_latin = matches!(self.sudoku.rules.boxes(), Some((1, _) | (_, 1)));
        let role = |along| match nth {
            _ if nth.is_multiple_of(self.size) => ShapeRole::Border,
            _ if is_latin => ShapeRole::CellRule,
            _ if regions[cell(along, nth - 1)] != regions[cell(along, nth)] => ShapeRole::BoxRule,
            _ => ShapeRole::CellRule,
        };
        let (roles, mut start) = ((0..self.size).map(role).collect::<Vec<_>>(), 0);
        for stretch in roles.chunk_by(|a, b| a == b) {
            let [from, to] = [start, start + stretch.len()].map(|it| point(it as f64, nth as f64));
            self.shapes.push((stretch[0], Shape::Line { from, to }));
            start += stretch.len();
        }
    }

    pub(super) fn digits(&mut self, solution: Option<&Solution>) {
        let sudoku = self.sudoku;
        // Another puzzle's solution may not fit.
        let solved = solution.map(Solution::digits).filter(|it| it.len() == sudoku.givens.len());
        let entries = solved.unwrap_or(&sudoku.entries);
        for (cell, (&given, &entry)) in sudoku.givens.iter().zip(entries).enumerate() {
            match (given, entry) {
                (0, 0) => {}
                (0, _) => self.digit(ShapeRole::Entry, self.centre(cell), entry),
                _ => self.digit(ShapeRole::Given, self.centre(cell), given),
            }
        }
    }

    fn digit(&mut self, role: ShapeRole, centre: (f64, f64), digit: u8) {
        self.shapes
            .push((role, Shape::Text { centre, text: self.sudoku.alphabet.write(&[digit]) }));
    }
}
