//! Rules that add digits up, or count them.

use std::fmt;

use super::Judge;
use crate::variant::rule::{OutsideKind, Spot};

/// What a number may still come to, when each empty cell may take any digit.
#[derive(Clone, Copy)]
struct Span {
    least: u32,
    most: u32,
}

impl Span {
    fn exactly(number: u32) -> Self {
        Self { least: number, most: number }
    }

    /// If the two cannot be equal, the nearest that each comes to the other.
    fn gap_to(self, other: Self) -> Option<(Bound, Bound)> {
        if self.least > other.most {
            Some((self.floor(), other.ceiling()))
        } else if self.most < other.least {
            Some((self.ceiling(), other.floor()))
        } else {
            None
        }
    }

    fn floor(self) -> Bound {
        Bound(if self.least < self.most { "at least " } else { "" }, self.least)
    }

    fn ceiling(self) -> Bound {
        Bound(if self.least < self.most { "at most " } else { "" }, self.most)
    }
}

/// A number, after the words that qualify it.
struct Bound(&'static str, u32);

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, self.1)
    }
}

impl Judge<'_> {
    pub(super) fn sum(&mut self, group: &str, cells: &[Spot], sum: u32) {
        if let Some((found, _)) = self.total(cells).gap_to(Span::exactly(sum)) {
            self.report(format!("{group} sums to {found}, not {sum}"), cells);
        }
    }

    pub(super) fn arrow(&mut self, bulb: &[Spot], lines: &[Vec<Spot>]) {
        let mut number = Span::exactly(0);
        for &cell in bulb {
            let digit = self.total(&[cell]);
            number.least = 10 * number.least + digit.least;
            number.most = 10 * number.most + digit.most;
        }
        for line in lines {
            if let Some((sum, number)) = self.total(&line[1..]).gap_to(number) {
                let cause = format!("an arrow sums to {sum} but its bulb is {number}");
                self.report(cause, &[bulb, &line[1..]].concat());
            }
        }
    }

    pub(super) fn double_arrow(&mut self, ends: [Spot; 2], inner: &[Spot]) {
        if let Some((sum, of_ends)) = self.total(inner).gap_to(self.total(&ends)) {
            let cause = format!("a double arrow sums to {sum} but its ends to {of_ends}");
            self.report(cause, &[&ends[..1], inner, &ends[1..]].concat());
        }
    }

    pub(super) fn zipper(&mut self, line: &[Spot]) {
        let half = line.len() / 2;
        let mut parts: Vec<_> =
            (0..half).map(|place| vec![line[place], line[line.len() - 1 - place]]).collect();
        if line.len() % 2 == 1 {
            parts.push(vec![line[half]]);
        }
        self.equal_sums("a zipper line", &parts);
    }

    pub(super) fn region_sum(&mut self, line: &[Spot]) {
        let region = |cell: Spot| self.rules.region_numbers()[cell];
        let is_loop = line.len() > 1 && line.first() == line.last();
        let mut runs: Vec<_> =
            line.chunk_by(|&a, &b| region(a) == region(b)).map(<[Spot]>::to_vec).collect();
        if is_loop && runs.len() > 1 {
            let last = runs.pop().unwrap_or_default();
            runs[0].splice(..1, last);
        }
        self.equal_sums("a region-sum line", &runs);
    }

    /// The part that must be largest and the one that must be smallest are the first to disagree.
    fn equal_sums(&mut self, line: &str, parts: &[Vec<Spot>]) {
        let large = parts.iter().max_by_key(|part| self.total(part).least);
        let small = parts.iter().min_by_key(|part| self.total(part).most);
        if let (Some(large), Some(small)) = (large, small)
            && let Some((less, more)) = self.total(small).gap_to(self.total(large))
        {
            let cause = format!("{line} has parts that sum to {less} and to {more}");
            self.report(cause, &[small.as_slice(), large].concat());
        }
    }

    /// The line leads away from the clue.
    pub(super) fn outside(&mut self, kind: OutsideKind, line: &[Spot], clue: u32) {
        match kind {
            OutsideKind::Sandwich => self.sandwich(line, clue),
            OutsideKind::XSum => {
                if let Some(count) = self.digit(line[0]) {
                    self.sum("an X-sum", &line[..count as usize], clue);
                }
            }
            OutsideKind::Skyscraper => self.skyscraper(line, clue),
        }
    }

    fn sandwich(&mut self, line: &[Spot], clue: u32) {
        let place = |digit| line.iter().position(|&cell| self.digit(cell) == Some(digit));
        let (Some(a), Some(b)) = (place(1), place(self.size as u32)) else { return };
        let (start, end) = (a.min(b), a.max(b));
        if let Some((found, _)) = self.total(&line[start + 1..end]).gap_to(Span::exactly(clue)) {
            self.report(format!("a sandwich sums to {found}, not {clue}"), &line[start..=end]);
        }
    }

    /// Looks as far as the first empty cell.
    fn skyscraper(&mut self, line: &[Spot], clue: u32) {
        let (mut tallest, mut seen) = (0, 0);
        for digit in line.iter().map_while(|&cell| self.digit(cell)) {
            if digit > tallest {
                (tallest, seen) = (digit, seen + 1);
            }
        }
        // Of the taller ones that are still to come, the tallest is always seen.
        let to_come = self.size as u32 - tallest;
        let count = Span { least: seen + to_come.min(1), most: seen + to_come };
        if let Some((found, _)) = count.gap_to(Span::exactly(clue)) {
            self.report(format!("a skyscraper clue sees {found}, not {clue}"), line);
        }
    }

    fn total(&self, cells: &[Spot]) -> Span {
        let sum_with = |blank| cells.iter().map(|&cell| self.digit(cell).unwrap_or(blank)).sum();
        Span { least: sum_with(1), most: sum_with(self.size as u32) }
    }
}
