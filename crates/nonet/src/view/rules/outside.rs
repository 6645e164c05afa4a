//! Clues and captions outside the grid.

use super::{Room, Sheet, heading, moved};
use crate::variant::rule::{OutsideKind, Side, Spot};
use crate::view::{Point, RulePart};

const FRAME: f64 = 0.33;
const CAPTION_HEIGHT: f64 = 0.3;

impl Sheet<'_> {
    pub(super) fn outside(&mut self, kind: OutsideKind, side: Side, index: usize, value: u32) {
        let cells = side.cells(index, self.size);
        let [first, second] = [cells[0], cells[1]].map(|cell| self.centre(cell));
        let centre = self.free_cell(first, heading(second, first));
        match kind {
            OutsideKind::Sandwich => {}
            OutsideKind::XSum => self.circle(RulePart::Stroke, centre, FRAME),
            OutsideKind::Skyscraper => self.square(RulePart::Stroke, centre, 0.9 * FRAME),
        }
        self.text(RulePart::Clue, centre, value);
    }

    pub(super) fn little_killer(&mut self, first: Spot, (down, right): (i8, i8), sum: u32) {
        let step = (right.into(), down.into());
        let centre = self.free_cell(self.centre(first), moved((0.0, 0.0), step, -1.0));
        let [tail, tip] = [0.22, 0.43].map(|times| moved(centre, step, times));
        self.path(RulePart::Stroke, [tail, tip]);
        self.chevron(tip, heading(tail, tip), 0.09);
        self.text(RulePart::Clue, centre, sum);
    }

    /// Names the rules that have no mark, below any clues.
    pub(super) fn captions(&mut self) {
        let below = |room: &Room| match *room {
            Room::Outside(_, row) => row + 1,
            _ => 0,
        };
        let top = self.taken.keys().map(below).fold(self.size as i32, i32::max);
        for (nth, name) in (1..).zip(self.unmarked.clone()) {
            let centre = (self.size as f64 / 2.0, f64::from(top) + f64::from(nth) * CAPTION_HEIGHT);
            self.text(RulePart::Note, centre, name);
        }
    }

    /// Takes the first cell that has no clue yet, going from a cell's centre by steps.
    fn free_cell(&mut self, mut centre: Point, step: Point) -> Point {
        loop {
            centre = moved(centre, step, 1.0);
            if self.take(Room::Outside(centre.0.floor() as i32, centre.1.floor() as i32), 1) == 0 {
                return centre;
            }
        }
    }
}
