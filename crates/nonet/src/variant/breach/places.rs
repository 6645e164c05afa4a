//! Rules that say which digits some cells hold.

use super::Judge;
use crate::variant::rule::{Axis, Spot};

impl Judge<'_> {
    pub(super) fn parity(&mut self, cell: Spot, remainder: u32) {
        if let Some(digit) = self.digit(cell).filter(|digit| digit % 2 != remainder) {
            self.report(format!("an {} cell holds {}", self.rule, self.symbol(digit)), &[cell]);
        }
    }

    pub(super) fn quadruple(&mut self, cells: &[Spot], digits: &[u8]) {
        let mut missing: Vec<u32> = digits.iter().map(|&digit| digit.into()).collect();
        let filled = self.filled(cells);
        for (_, digit) in &filled {
            if let Some(place) = missing.iter().position(|wanted| wanted == digit) {
                missing.remove(place);
            }
        }
        if missing.len() > cells.len() - filled.len() {
            let symbols: Vec<_> = missing.iter().map(|&it| self.symbol(it).to_string()).collect();
            self.report(format!("a quadruple has no room for {}", symbols.join(" and ")), cells);
        }
    }

    /// Each set must hold each digit as often as any set does.
    pub(super) fn same_values(&mut self, sets: &[Vec<Spot>]) {
        let times = |digit, set: &[Spot]| set.iter().filter(|&&it| self.digit(it) == digit).count();
        let most_times = |digit| sets.iter().map(|set| times(Some(digit), set)).max().unwrap_or(0);
        let needed: usize = (1..=self.size as u32).map(most_times).sum();
        if needed > sets[0].len() {
            self.report("sets of the same values hold different digits".into(), &sets.concat());
        }
    }

    pub(super) fn indexer(&mut self, axis: Axis, cell: Spot) {
        let Some(digit) = self.digit(cell) else { return };
        let (size, regions) = (self.size, self.rules.region_numbers());
        let is_in_house = |&other: &Spot| match axis {
            Axis::Row => other % size == cell % size,
            Axis::Column => other / size == cell / size,
            Axis::Box => regions[other] == regions[cell],
        };
        let house: Vec<_> = (0..size * size).filter(is_in_house).collect();
        let own_place = house.iter().filter(|&&other| other <= cell).count() as u32;
        let target = house[digit as usize - 1];
        if let Some(found) = self.digit(target).filter(|&found| found != own_place) {
            let [digit, found, wanted] = [digit, found, own_place].map(|it| self.symbol(it));
            let cause = format!("the indexer {digit} points to {found}, not {wanted}");
            self.report(cause, &[cell, target]);
        }
    }
}
