//! What each rule is called where it stands, and what it asks there.

use super::{Demand, Teller, capitalized, sides};
use crate::explain::words;
use crate::variant::deduce::logic::Source;
use crate::variant::rule::{Axis, LineKind, OutsideKind, Rule, Side, Spot};

impl Teller<'_> {
    pub(super) fn stated(&self, index: usize) -> Demand {
        let (rule, clue) = &self.logic.stated[index];
        let rule = &self.logic.rules.extra()[*rule];
        let (name, mut groups) = (self.rule_name(rule, &clue.cells), [clue.cells.clone(), vec![]]);
        let text = match (rule, clue.equation()) {
            (Rule::Cage { sum: Some(sum), .. }, _) => {
                format!("{} sums to {sum}.", capitalized(&name))
            }
            (_, Some(equation)) => {
                groups = sides(&equation.terms);
                format!("By {name}, {}.", self.equation(&equation.terms, equation.total))
            }
            _ => format!("By {name}, {}.", self.rule_demand(rule)),
        };
        Demand { text, houses: Vec::new(), covers: Vec::new(), sides: groups }
    }

    /// `the cage at r1c1`, or `the sum of row 1`.
    pub(super) fn name(&self, source: Source) -> String {
        let houses = || self.classic.houses_in_words(&self.demand(source).houses);
        match source {
            Source::Stated(index) => {
                let (rule, clue) = &self.logic.stated[index];
                self.rule_name(&self.logic.rules.extra()[*rule], &clue.cells)
            }
            Source::Balance(_) => format!("the sum of {}", houses()),
            Source::Leftovers(_) => format!("the leftovers of {}", houses()),
        }
    }

    /// The same with the clue's equation, unless a number on the grid says all that it would.
    pub(super) fn name_with_sum(&self, source: Source) -> String {
        let (name, clue) = (self.name(source), self.logic.clue(source));
        match clue.equation() {
            Some(sum) if !sum.is_plain() || matches!(source, Source::Balance(_)) => {
                format!("{name} ({})", self.equation(&sum.terms, sum.total))
            }
            _ => name,
        }
    }

    /// `cells` are those of the part that is meant.
    fn rule_name(&self, rule: &Rule, cells: &[Spot]) -> String {
        let named = rule.named_cells();
        let at = |noun: &str| {
            format!("the {noun} at {}", self.cell(named.iter().min().copied().unwrap_or_default()))
        };
        let from = |noun: &str| {
            let is_alike = |other: &Rule| {
                other != rule
                    && other.name() == rule.name()
                    && other.named_cells().first() == named.first()
            };
            let (first, last) = (self.cell(named[0]), self.cell(named[named.len() - 1]));
            if self.logic.rules.extra().iter().any(is_alike) {
                format!("the {noun} from {first} to {last}")
            } else {
                format!("the {noun} from {first}")
            }
        };
        let on = |noun: &str| format!("the {noun} on {}", self.cells(&named));
        match rule {
            Rule::NonConsecutive => {
                format!("the non-consecutive rule at {}", self.cell(self.centre(cells)))
            }
            Rule::NegativeRatio => format!("the missing dots at {}", self.cell(self.centre(cells))),
            Rule::NegativeXv => {
                format!("the missing Xs and Vs at {}", self.cell(self.centre(cells)))
            }
            Rule::Arrow { .. } => from("arrow"),
            Rule::LittleKiller { .. } => from("diagonal"),
            Rule::Sum { .. } | Rule::SameValues(_) => at("outline"),
            Rule::Outside { kind, side, index, .. } => {
                let (line, end) = match side {
                    Side::Top => ("column", "above"),
                    Side::Bottom => ("column", "below"),
                    Side::Left => ("row", "left of"),
                    Side::Right => ("row", "right of"),
                };
                match kind {
                    OutsideKind::Sandwich => format!("the sandwich of {line} {}", index + 1),
                    OutsideKind::XSum => format!("the X-sum {end} {line} {}", index + 1),
                    OutsideKind::Skyscraper => {
                        format!("the skyscraper clue {end} {line} {}", index + 1)
                    }
                }
            }
            Rule::Difference(..) => on("white dot"),
            Rule::Ratio(..) => on("black dot"),
            Rule::Xv(_, 5) => on("V"),
            Rule::Xv(..) => on("X"),
            Rule::Odd(_) => at("grey circle"),
            Rule::Even(_) => at("grey square"),
            Rule::Clone(_) => format!("the clones {}", self.cells(cells)),
            Rule::Line(LineKind::Renban, _) => from("renban line"),
            Rule::Line(LineKind::Whispers(_), _) => from("whispers line"),
            Rule::Line(LineKind::Nabner, _) => from("nabner line"),
            Rule::Line(LineKind::RegionSum, _) => from("region-sum line"),
            Rule::Line(kind, _) => from(&kind.name().replace('-', " ")),
            _ => at(&rule.name().replace('-', " ")),
        }
    }

    /// Of two neighbours, the one that tells on the other.
    fn centre(&self, cells: &[Spot]) -> Spot {
        let choices =
            |&cell: &Spot| (self.pencil.is_open(cell), self.pencil.masks[cell].count_ones());
        cells.iter().copied().min_by_key(choices).unwrap_or_default()
    }

    fn rule_demand(&self, rule: &Rule) -> String {
        let fixed = match rule {
            Rule::RisingDiagonal
            | Rule::FallingDiagonal
            | Rule::AntiKnight
            | Rule::AntiKing
            | Rule::DisjointGroups
            | Rule::ExtraRegion(_)
            | Rule::Cage { .. } => "no digit repeats",
            Rule::NonConsecutive => "neighbours do not differ by 1",
            Rule::NegativeRatio => "neighbours without a dot are not in a black dot's ratio",
            Rule::NegativeXv => "unmarked neighbours sum to neither 5 nor 10",
            Rule::Arrow { .. } => "each line sums to the bulb",
            Rule::LittleKiller { sum, .. } | Rule::Sum { sum, .. } | Rule::Xv(_, sum) => {
                return format!("the digits sum to {sum}");
            }
            Rule::Outside { kind, value, .. } => return self.outside_demand(*kind, *value),
            Rule::Difference(_, by) => return format!("the two differ by {by}"),
            Rule::Ratio(_, 2) => "one is twice the other",
            Rule::Ratio(_, times) => return format!("one is {times} times the other"),
            Rule::Odd(_) => "the digit is odd",
            Rule::Even(_) => "the digit is even",
            Rule::Minimum(_) => "that cell is less than its plain neighbours",
            Rule::Maximum(_) => "that cell is more than its plain neighbours",
            Rule::Quadruple { digits, .. } => {
                let digits = digits.iter().map(|&digit| self.symbol(digit.into()));
                return format!("the cells round it hold {}", words::and(digits));
            }
            Rule::Clone(_) => "cells with the same label are equal",
            Rule::SameValues(_) => "outlines with the same label hold the same digits",
            Rule::Line(kind, _) => return line_demand(*kind),
            Rule::Indexer(axis, cell) => {
                let (size, regions) = (self.size(), self.logic.rules.regions());
                let in_region = regions.iter().find_map(|it| it.iter().position(|it| it == cell));
                let region = if self.logic.rules.boxes().is_some() { "box" } else { "region" };
                let (place, house, own) = match axis {
                    Axis::Row => ("in which row", "column", cell / size),
                    Axis::Column => ("in which column", "row", cell % size),
                    Axis::Box => ("at which place", region, in_region.unwrap_or_default()),
                };
                return format!(
                    "that cell says {place} its {house} has {}",
                    self.symbol(own as i32 + 1)
                );
            }
        };
        fixed.into()
    }

    fn outside_demand(&self, kind: OutsideKind, value: u32) -> String {
        let (lowest, highest) = (self.symbol(1), self.symbol(self.size() as i32));
        match kind {
            OutsideKind::Sandwich => {
                format!("the digits between {lowest} and {highest} sum to {value}")
            }
            OutsideKind::XSum => format!("the first X digits sum to {value}, X being the first"),
            OutsideKind::Skyscraper => {
                format!("the count of digits that top all before them is {value}")
            }
        }
    }
}

fn line_demand(kind: LineKind) -> String {
    match kind {
        LineKind::Thermometer => "digits rise from the bulb".into(),
        LineKind::SlowThermometer => "digits never fall from the bulb".into(),
        LineKind::Palindrome => "cells equally far from its ends are equal".into(),
        LineKind::Between => "its digits lie between those in its circles".into(),
        LineKind::Lockout(gap) => {
            format!("its ends differ by at least {gap}, and the rest are above both or below both")
        }
        LineKind::Renban => "its digits are consecutive, in any order".into(),
        LineKind::Whispers(gap) => format!("digits next to each other differ by at least {gap}"),
        LineKind::RegionSum => "its parts in each region have the same sum".into(),
        LineKind::Entropic => {
            "low, middle and high digits take turns, in an order that repeats".into()
        }
        LineKind::Modular(by) => {
            format!("the remainders after dividing by {by} take turns, in an order that repeats")
        }
        LineKind::Nabner => "no two of its digits are equal or consecutive".into(),
        LineKind::Zipper => "pairs equally far from its middle have one sum".into(),
        LineKind::DoubleArrow => "its digits sum to the same as its circles".into(),
    }
}
