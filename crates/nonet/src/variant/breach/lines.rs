//! Rules along a line. A line may name a cell twice, as a closed loop does.

use super::Judge;
use crate::variant::rule::{LineKind, Spot, third};

impl Judge<'_> {
    pub(super) fn line(&mut self, kind: LineKind, line: &[Spot]) {
        let ends = [line[0], line[line.len() - 1]];
        let inner = line.get(1..line.len() - 1).unwrap_or_default();
        let size = self.size;
        match kind {
            LineKind::Thermometer => self.thermometer("a thermometer", line, 1),
            LineKind::SlowThermometer => self.thermometer("a slow thermometer", line, 0),
            LineKind::Palindrome => self.palindrome(line),
            LineKind::Between => self.between(ends, inner),
            LineKind::Lockout(gap) => self.lockout(ends, inner, gap),
            LineKind::Renban => self.renban(&self.distinct(line)),
            LineKind::Whispers(gap) => self.whispers(line, gap),
            LineKind::RegionSum => self.region_sum(line),
            LineKind::Entropic => {
                let class = |digit| third(digit as usize, size) as u32;
                self.classes(line, 3, class, "on an entropic line are from the same third");
            }
            LineKind::Modular(divisor) => {
                let fault = "on a modular line leave the same remainder";
                self.classes(line, divisor as usize, |digit| digit % divisor, fault);
            }
            LineKind::Nabner => self.nabner(&self.distinct(line)),
            LineKind::Zipper => self.zipper(line),
            LineKind::DoubleArrow => self.double_arrow(ends, inner),
        }
    }

    /// Each step rises by at least `rise`.
    fn thermometer(&mut self, name: &str, line: &[Spot], rise: u32) {
        let mut previous = None;
        for (place, &cell) in line.iter().enumerate() {
            let Some(digit) = self.digit(cell) else { continue };
            if let Some((start, low)) = previous.replace((place, digit))
                && digit < low + rise * (place - start) as u32
            {
                let (from, to) = (self.symbol(low), self.symbol(digit));
                let fault = if digit > low { "has no room between" } else { "does not rise from" };
                let joint = if digit > low { "and" } else { "to" };
                self.report(format!("{name} {fault} {from} {joint} {to}"), &[line[start], cell]);
            }
        }
    }

    fn palindrome(&mut self, line: &[Spot]) {
        for place in 0..line.len() / 2 {
            let pair = [line[place], line[line.len() - 1 - place]];
            if let Some(both) = self.failing(pair, |a, b| a == b) {
                self.report(format!("a palindrome has {both} opposite each other"), &pair);
            }
        }
    }

    fn between(&mut self, ends: [Spot; 2], inner: &[Spot]) {
        let fault = "on a between line is not between";
        self.inner_cells(ends, inner, |low, digit, high| low < digit && digit < high, fault);
    }

    fn lockout(&mut self, ends: [Spot; 2], inner: &[Spot], gap: u32) {
        if let Some(both) = self.failing(ends, |a, b| a.abs_diff(b) >= gap) {
            let cause = format!("the ends {both} of a lockout line differ by less than {gap}");
            self.report(cause, &ends);
        }
        let fault = "on a lockout line is not outside";
        self.inner_cells(ends, inner, |low, digit, high| digit < low || high < digit, fault);
    }

    /// `fits` takes the lower end, an inner digit and the higher end.
    fn inner_cells(
        &mut self,
        ends: [Spot; 2],
        inner: &[Spot],
        fits: fn(u32, u32, u32) -> bool,
        fault: &str,
    ) {
        let [Some(a), Some(b)] = ends.map(|end| self.digit(end)) else { return };
        for (cell, digit) in self.filled(inner) {
            if !fits(a.min(b), digit, a.max(b)) {
                let cause = format!("{} {fault} its ends {}", self.symbol(digit), self.both(a, b));
                self.report(cause, &[ends[0], cell, ends[1]]);
            }
        }
    }

    fn renban(&mut self, cells: &[Spot]) {
        self.no_repeats("a renban", cells);
        let filled = self.filled(cells);
        let lowest = filled.iter().min_by_key(|(_, digit)| digit);
        let highest = filled.iter().max_by_key(|(_, digit)| digit);
        if let (Some(&(first, low)), Some(&(second, high))) = (lowest, highest)
            && (high - low) as usize >= cells.len()
        {
            let (both, length) = (self.both(low, high), cells.len());
            let cause = format!("{both} are too far apart for a renban of {length} cells");
            self.report(cause, &[first, second]);
        }
    }

    fn whispers(&mut self, line: &[Spot], gap: u32) {
        for pair in line.windows(2) {
            if let Some(both) = self.failing([pair[0], pair[1]], |a, b| a.abs_diff(b) >= gap) {
                self.report(format!("{both} on a whispers line differ by less than {gap}"), pair);
            }
        }
    }

    /// Any `window` cells in a row are of different classes, as are all those of a shorter line.
    fn classes(&mut self, line: &[Spot], window: usize, class: impl Fn(u32) -> u32, fault: &str) {
        self.spaced(line, window, |a, b| class(a) != class(b), fault);
    }

    fn nabner(&mut self, cells: &[Spot]) {
        let fault = "on a nabner line differ by less than 2";
        self.spaced(cells, cells.len(), |a, b| a.abs_diff(b) >= 2, fault);
    }

    /// Any two cells that are less than `window` places apart pass the test. One breach for each
    /// cell is enough to name them all.
    fn spaced(
        &mut self,
        line: &[Spot],
        window: usize,
        test: impl Fn(u32, u32) -> bool,
        fault: &str,
    ) {
        for (place, &cell) in line.iter().enumerate() {
            let near = place.saturating_sub(window - 1)..line.len().min(place + window);
            let failure = near
                .filter(|&other| other != place)
                .find_map(|other| Some((line[other], self.failing([cell, line[other]], &test)?)));
            if let Some((other, both)) = failure {
                self.report(format!("{both} {fault}"), &[cell, other]);
            }
        }
    }
}
