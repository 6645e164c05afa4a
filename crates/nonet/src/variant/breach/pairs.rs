//! Rules about two cells at a time.

use super::Judge;
use crate::variant::rule::{Rule, Spot};

/// Moves in rows down and columns right. Those that lead backwards are the same pairs again.
const KNIGHT: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const KING: [(isize, isize); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];
const NEIGHBOUR: [(isize, isize); 2] = [(0, 1), (1, 0)];
const ALL_SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Judge<'_> {
    pub(super) fn anti_knight(&mut self) {
        self.no_repeats_apart(&KNIGHT, "knight");
    }

    pub(super) fn anti_king(&mut self) {
        self.no_repeats_apart(&KING, "king");
    }

    fn no_repeats_apart(&mut self, moves: &[(isize, isize)], piece: &str) {
        for (pair, digit, _) in self.pairs_where(moves, |a, b| a == b) {
            let digit = self.symbol(digit);
            self.report(format!("{digit} appears twice a {piece}'s move apart"), &pair);
        }
    }

    pub(super) fn non_consecutive(&mut self) {
        for (pair, a, b) in self.pairs_where(&NEIGHBOUR, |a, b| a.abs_diff(b) == 1) {
            if !self.has_dot(pair) {
                self.report(format!("the neighbours {} are consecutive", self.both(a, b)), &pair);
            }
        }
    }

    pub(super) fn negative_ratio(&mut self) {
        let ratio_of = |rule: &Rule| match rule {
            Rule::Ratio(_, ratio) => Some(*ratio),
            _ => None,
        };
        let mut ratios: Vec<_> = self.rules.extra().iter().filter_map(ratio_of).collect();
        if ratios.is_empty() {
            ratios.push(2);
        }
        let is_used = |a, b| ratios.iter().any(|&ratio| are_in_ratio(a, b, ratio));
        for (pair, a, b) in self.pairs_where(&NEIGHBOUR, is_used) {
            if !self.has_dot(pair) {
                let (both, ratio) = (self.both(a, b), a.max(b) / a.min(b));
                self.report(format!("{both} are in the ratio 1:{ratio} without a dot"), &pair);
            }
        }
    }

    pub(super) fn negative_xv(&mut self) {
        for (pair, a, b) in self.pairs_where(&NEIGHBOUR, |a, b| a + b == 5 || a + b == 10) {
            let joins = |rule: &Rule| matches!(rule, Rule::Xv(cells, _) if are_same(*cells, pair));
            if !self.rules.extra().iter().any(joins) {
                let (both, sum) = (self.both(a, b), a + b);
                self.report(format!("{both} sum to {sum} without an X or a V"), &pair);
            }
        }
    }

    pub(super) fn difference(&mut self, pair: [Spot; 2], gap: u32) {
        if let Some(both) = self.failing(pair, |a, b| a.abs_diff(b) == gap) {
            self.report(format!("{both} on a white dot do not differ by {gap}"), &pair);
        }
    }

    pub(super) fn ratio(&mut self, pair: [Spot; 2], ratio: u32) {
        if let Some(both) = self.failing(pair, |a, b| are_in_ratio(a, b, ratio)) {
            self.report(format!("{both} on a black dot are not in the ratio 1:{ratio}"), &pair);
        }
    }

    pub(super) fn minimum(&mut self, cell: Spot) {
        self.extreme(cell, Rule::Minimum, "below", |own, other| own < other);
    }

    pub(super) fn maximum(&mut self, cell: Spot) {
        self.extreme(cell, Rule::Maximum, "above", |own, other| own > other);
    }

    fn extreme(
        &mut self,
        cell: Spot,
        mark: fn(Spot) -> Rule,
        relation: &str,
        holds: fn(u32, u32) -> bool,
    ) {
        for step in ALL_SIDES {
            let Some(neighbour) = self.moved(cell, step) else { continue };
            if let (Some(own), Some(other)) = (self.digit(cell), self.digit(neighbour))
                && !holds(own, other)
                && !self.rules.has(&mark(neighbour))
            {
                let (rule, own, other) = (self.rule, self.symbol(own), self.symbol(other));
                let cause = format!("the {rule} {own} is not {relation} its neighbour {other}");
                self.report(cause, &[cell, neighbour]);
            }
        }
    }

    pub(super) fn clones(&mut self, left: &[Spot], right: &[Spot]) {
        for (&left, &right) in left.iter().zip(right) {
            if let Some(both) = self.failing([left, right], |a, b| a == b) {
                self.report(format!("a clone has {both} in the same place"), &[left, right]);
            }
        }
    }

    /// The two digits in words, if both cells are filled and fail the test.
    pub(super) fn failing(
        &self,
        [first, second]: [Spot; 2],
        test: impl Fn(u32, u32) -> bool,
    ) -> Option<String> {
        let (a, b) = (self.digit(first)?, self.digit(second)?);
        (!test(a, b)).then(|| self.both(a, b))
    }

    pub(super) fn both(&self, a: u32, b: u32) -> String {
        format!("{} and {}", self.symbol(a), self.symbol(b))
    }

    /// The filled pairs that are one of these moves apart and pass the test, with their digits.
    fn pairs_where(
        &self,
        moves: &[(isize, isize)],
        test: impl Fn(u32, u32) -> bool,
    ) -> Vec<([Spot; 2], u32, u32)> {
        let mut pairs = Vec::new();
        for cell in 0..self.digits.len() {
            let Some(a) = self.digit(cell) else { continue };
            for other in moves.iter().filter_map(|&step| self.moved(cell, step)) {
                if let Some(b) = self.digit(other).filter(|&b| test(a, b)) {
                    pairs.push(([cell, other], a, b));
                }
            }
        }
        pairs
    }

    fn moved(&self, cell: Spot, (down, right): (isize, isize)) -> Option<Spot> {
        let row = (cell / self.size).checked_add_signed(down)?;
        let column = (cell % self.size).checked_add_signed(right)?;
        (row < self.size && column < self.size).then_some(row * self.size + column)
    }

    fn has_dot(&self, pair: [Spot; 2]) -> bool {
        self.rules.extra().iter().any(|rule| match rule {
            Rule::Difference(cells, _) | Rule::Ratio(cells, _) => are_same(*cells, pair),
            _ => false,
        })
    }
}

fn are_in_ratio(a: u32, b: u32, ratio: u32) -> bool {
    a == b * ratio || b == a * ratio
}

fn are_same(pair: [Spot; 2], [a, b]: [Spot; 2]) -> bool {
    pair == [a, b] || pair == [b, a]
}
