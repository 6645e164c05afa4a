//! How far a grade's quick techniques lead, as givens come and go.

use super::Pencil;
use super::closure;
use super::finder::Finder;
use super::logic::Logic;
use super::places::{AnyPlaces, Depth, places};
use crate::rate::Grade;
use crate::variant::rule::Spot;
use crate::variant::rules::Rules;
use crate::variant::solve::mask::Mask;

/// Tries many sets of givens under one set of rules. Each set must be part of a solution.
pub(crate) struct Deducer {
    logic: Logic,
    /// Then there are no leftovers.
    has_boxes: bool,
    places: Box<dyn AnyPlaces>,
    finder: Finder,
    /// The finder at each save. Without clues, it has too little to remember.
    saved: Vec<Finder>,
    /// The places as the other techniques need them, and the masks before those began.
    pencil: Pencil,
    written: Vec<Mask>,
}

impl Deducer {
    /// It starts from an empty grid.
    pub fn new(rules: &Rules) -> Self {
        let logic = Logic::new(rules);
        let (finder, saved, pencil, written) = Default::default();
        let has_boxes = rules.boxes().is_some();
        let places = places(&logic.layout).expect("generated grids are small");
        Self { places, has_boxes, logic, finder, saved, pencil, written }
    }

    pub fn rules(&self) -> &Rules {
        &self.logic.rules
    }

    /// Empties the grid.
    pub fn clear(&mut self) {
        self.places.clear();
        self.finder.forget();
        self.saved.clear();
    }

    pub fn give(&mut self, cell: Spot, digit: u8) {
        self.places.give(cell, digit);
    }

    pub fn save(&mut self) {
        self.places.save();
        if self.has_clues() {
            self.saved.push(self.finder.clone());
        }
    }

    /// Goes back to the last save, and forgets that.
    pub fn restore(&mut self) {
        self.places.restore();
        match self.saved.pop() {
            Some(finder) => self.finder = finder,
            None => self.finder.forget(),
        }
    }

    pub fn has_filled(&self, cells: &[Spot]) -> bool {
        self.places.has_filled(cells)
    }

    /// Whether the techniques up to this grade fill the goal's cells, or all cells if it has none.
    /// If they do, those cells have one digit in every solution.
    ///
    /// From hard up it leaves out the slower techniques, so it may say no wrongly.
    pub fn fills(&mut self, grade: Grade, goal: &[Spot]) -> bool {
        self.advance(Depth::of(grade), grade, goal)
    }

    /// As [`fills`](Self::fills), but it gives up where singles leave most of a grid without clues
    /// open. The other techniques seldom come back from that, and take longest there.
    pub fn soon_fills(&mut self, grade: Grade, goal: &[Spot]) -> bool {
        let is_hopeless = grade > Grade::Easy
            && !self.has_clues()
            && !self.places.fills(Depth::NakedSingles, goal)
            && 8 * self.places.open_cells() > 5 * self.logic.layout.cell_count();
        !is_hopeless && self.fills(grade, goal)
    }

    /// Whether just the cheapest of the grade's techniques fill the grid.
    pub fn skims(&mut self, grade: Grade) -> bool {
        let depth = if grade == Grade::Easy { Depth::HiddenSingles } else { Depth::NakedSingles };
        self.advance(depth, Grade::Easy, &[])
    }

    /// Each cell's candidates.
    pub fn masks(&mut self) -> &[Mask] {
        self.places.write(&mut self.pencil);
        &self.pencil.masks
    }

    fn has_clues(&self) -> bool {
        !self.logic.stated.is_empty()
    }

    fn advance(&mut self, depth: Depth, grade: Grade, goal: &[Spot]) -> bool {
        while !self.places.fills(depth, goal) {
            if !self.has_clues() && (grade < Grade::Hard || self.has_boxes) {
                return false;
            }
            self.places.write(&mut self.pencil);
            self.written.clone_from(&self.pencil.masks);
            if !closure::advance(&self.logic, &mut self.finder, &mut self.pencil, grade) {
                return false;
            }
            self.places.read(&self.pencil, &self.written);
        }
        true
    }
}
