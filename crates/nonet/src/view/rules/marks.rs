//! Marks on one cell, or between two.

use super::lines::trimmed;
use super::{Room, Sheet, heading, moved};
use crate::variant::rule::{Axis, Rule, Spot};
use crate::view::{Point, RulePart};

const DOT: f64 = 0.11;
const NUMBERED_DOT: f64 = 0.16;
/// Where the marks of one edge stand along it.
const PLACES: [f64; 3] = [0.0, 0.32, -0.32];

impl Sheet<'_> {
    pub(super) fn white_dot(&mut self, pair: [Spot; 2], gap: u32) {
        self.dot(pair, [RulePart::WhiteDot, RulePart::Note], (gap != 1).then_some(gap));
    }

    pub(super) fn black_dot(&mut self, pair: [Spot; 2], ratio: u32) {
        self.dot(pair, [RulePart::BlackDot, RulePart::WhiteNote], (ratio != 2).then_some(ratio));
    }

    fn dot(&mut self, pair: [Spot; 2], [disc, note]: [RulePart; 2], number: Option<u32>) {
        let centre = self.joint(pair);
        self.circle(disc, centre, if number.is_some() { NUMBERED_DOT } else { DOT });
        if let Some(number) = number {
            self.text(note, centre, number);
        }
    }

    pub(super) fn xv(&mut self, pair: [Spot; 2], sum: u32) {
        let centre = self.joint(pair);
        self.circle(RulePart::Backing, centre, 0.2);
        match sum {
            5 => self.text(RulePart::Clue, centre, 'V'),
            10 => self.text(RulePart::Clue, centre, 'X'),
            _ => self.text(RulePart::Clue, centre, sum),
        }
    }

    /// A free place half way between the cells. A line joins those that are no neighbours.
    fn joint(&mut self, [a, b]: [Spot; 2]) -> Point {
        let [from, to] = [a.min(b), a.max(b)].map(|cell| self.centre(cell));
        if (from.0 - to.0).abs() + (from.1 - to.1).abs() > 1.0 {
            self.path(RulePart::Stroke, trimmed(&[from, to], [0.3; 2]));
        }
        let place = PLACES[self.take(Room::Edge(a.min(b), a.max(b)), 1) % PLACES.len()];
        let (middle, (x, y)) = (((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0), heading(from, to));
        moved(middle, (y, -x), place)
    }

    /// Its arrows point at the lesser digit: `outwards` is 1 or -1.
    pub(super) fn fortress(&mut self, cell: Spot, mark: fn(Spot) -> Rule, outwards: f64) {
        self.shade(cell);
        let (centre, size) = (self.centre(cell), self.size);
        for side in [(0.0, -1.0), (-1.0, 0.0), (1.0, 0.0), (0.0, 1.0)] {
            let (x, y) = moved(centre, side, 1.0);
            let is_inside = [x, y].iter().all(|at| (0.0..size as f64).contains(at));
            if is_inside && !self.sudoku.rules.has(&mark(y as usize * size + x as usize)) {
                let tip = moved(centre, side, 0.38 + 0.05 * outwards);
                self.chevron(tip, (side.0 * outwards, side.1 * outwards), 0.1);
            }
        }
    }

    pub(super) fn indexer(&mut self, axis: Axis, cell: Spot) {
        self.shade(cell);
        let name = match axis {
            Axis::Row => "row",
            Axis::Column => "col",
            Axis::Box => "box",
        };
        self.label(cell, name);
    }
}
