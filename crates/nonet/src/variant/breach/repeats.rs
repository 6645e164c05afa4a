//! Groups in which no digit may come twice.

use super::Judge;
use crate::variant::rule::Spot;

impl Judge<'_> {
    /// Goes by cells in reading order, so the first breach is the classic `Clash`.
    pub(super) fn houses(&mut self) {
        let size = self.size;
        // For each kind of house, house and digit: the first cell that holds it.
        let mut firsts = vec![None; 3 * size * size];
        for cell in 0..size * size {
            let Some(digit) = self.digit(cell) else { continue };
            let region = self.rules.region_numbers()[cell].map(usize::from);
            let houses = [Some(cell / size), Some(cell % size), region];
            for (kind, house) in houses.into_iter().enumerate() {
                let Some(house) = house else { continue };
                let slot = (kind * size + house) * size + digit as usize - 1;
                let first = *firsts[slot].get_or_insert(cell);
                if first != cell {
                    self.rule = match kind {
                        0 => "row",
                        1 => "column",
                        _ if self.rules.boxes().is_some() => "box",
                        _ => "region",
                    };
                    self.twice(digit, &format!("{} {}", self.rule, house + 1), [first, cell]);
                }
            }
        }
    }

    pub(super) fn rising_diagonal(&mut self) {
        let size = self.size;
        let cells: Vec<_> = (0..size).map(|row| row * size + (size - 1 - row)).collect();
        self.no_repeats("the rising diagonal", &cells);
    }

    pub(super) fn falling_diagonal(&mut self) {
        let cells: Vec<_> = (0..self.size).map(|row| row * self.size + row).collect();
        self.no_repeats("the falling diagonal", &cells);
    }

    pub(super) fn disjoint_groups(&mut self) {
        let regions = self.rules.regions();
        for place in 0..self.size {
            let cells: Vec<_> = regions.iter().map(|region| region[place]).collect();
            self.no_repeats("a disjoint group", &cells);
        }
    }

    /// The cells must be distinct.
    pub(super) fn no_repeats(&mut self, group: &str, cells: &[Spot]) {
        for (place, &cell) in cells.iter().enumerate() {
            let Some(digit) = self.digit(cell) else { continue };
            let first = cells[..place].iter().find(|&&other| self.digit(other) == Some(digit));
            if let Some(&first) = first {
                self.twice(digit, group, [first, cell]);
            }
        }
    }

    fn twice(&mut self, digit: u32, group: &str, cells: [Spot; 2]) {
        self.report(format!("{} appears twice in {group}", self.symbol(digit)), &cells);
    }
}
