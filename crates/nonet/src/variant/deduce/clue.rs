//! A few cells with what one rule asks of them: as much as a player takes in at once.

use std::collections::HashSet;

use crate::variant::layout::each_once;
use crate::variant::rule::{LineKind, Rule, Spot};
use crate::variant::solve::compile::parts::{Part, Test};
use crate::variant::solve::filter::{Filter, Sum};
use crate::variant::solve::mask::Mask;
use crate::variant::solve::model::Equation;

/// A rule of several parts is taken whole up to so many cells.
const MOST_CELLS_WHOLE: usize = 10;
/// A longer line is taken in stretches of so many.
const STRETCH: usize = 5;

pub(super) struct Clue {
    /// Each once.
    pub cells: Vec<Spot>,
    /// Their cells are places in `cells`.
    parts: Vec<Part>,
    /// Whether it is one part on all the cells, in their order.
    is_simple: bool,
}

impl Clue {
    /// The cells must include those of the parts.
    fn new(cells: Vec<Spot>, mut parts: Vec<Part>) -> Self {
        let is_simple = matches!(&parts[..], [part] if part.cells == cells);
        for cell in parts.iter_mut().flat_map(|part| &mut part.cells) {
            *cell = cells.iter().position(|it| it == cell).expect("it has its parts' cells");
        }
        Self { cells, parts, is_simple }
    }

    pub fn of_part(part: Part) -> Self {
        Self::new(without_repeats(&part.cells), vec![part])
    }

    /// Each part alone, and then the parts together.
    pub fn all_of(rule: &Rule, parts: Vec<Part>) -> Vec<Self> {
        let named = if parts.len() > 1 { rule.named_cells() } else { Vec::new() };
        let mut seen = HashSet::new();
        let within = |cells: &[Spot]| {
            if !seen.insert(each_once(cells)) {
                return None;
            }
            let fits = |part: &&Part| part.cells.iter().all(|cell| cells.contains(cell));
            let parts: Vec<_> = parts.iter().filter(fits).cloned().collect();
            (parts.len() > 1).then(|| Self::new(without_repeats(cells), parts))
        };
        let together: Vec<_> = match rule {
            Rule::Line(LineKind::Thermometer | LineKind::SlowThermometer, cells) => {
                return vec![Self::new(without_repeats(cells), parts)];
            }
            _ if named.is_empty() => Vec::new(),
            _ if each_once(&named).len() <= MOST_CELLS_WHOLE => {
                named.windows(STRETCH).chain([&named[..]]).filter_map(within).collect()
            }
            Rule::Line(..) => named.windows(STRETCH).filter_map(within).collect(),
            _ => Vec::new(),
        };
        parts.into_iter().map(Self::of_part).chain(together).collect()
    }

    /// The one thing that it asks, if it asks only one.
    pub fn test(&self) -> Option<&Test> {
        self.is_simple.then(|| &self.parts[0].test)
    }

    pub fn sum(&self) -> Option<&Sum> {
        if let Some(Test::Filter(Filter::Sum(sum))) = self.test() { Some(sum) } else { None }
    }

    /// Its sum, with the cells of the grid.
    pub fn equation(&self) -> Option<Equation> {
        let sum = self.sum()?;
        let terms = sum.groups().iter().flat_map(|group| {
            self.cells[group.start..group.end].iter().map(|&cell| (cell, group.weight))
        });
        Some(Equation::new(terms, sum.total()))
    }

    /// The digit whose place its first cell tells, if it is an indexer.
    pub fn indexed_digit(&self) -> Option<Mask> {
        match self.parts[..] {
            [Part { test: Test::Filter(Filter::Index(digit)), .. }] => Some(digit),
            _ => None,
        }
    }

    /// Whether its cells all differ, and only their set of digits matters.
    pub fn is_cage(&self) -> bool {
        matches!(self.test(), Some(Test::Filter(Filter::Sets(_) | Filter::Range)))
            || self.sum().is_some_and(|sum| sum.total_of_cage().is_some())
    }

    /// Whether trying its every filling could show more than [`narrow`](Self::narrow) does.
    pub fn is_worth_trying(&self) -> bool {
        let is_on_a_house = |part: &Part| {
            use Filter::{Index, Sandwich, Skyscraper, XSum};
            matches!(part.test, Test::Filter(Index(_) | Sandwich(_) | Skyscraper(_) | XSum(_)))
        };
        self.cells.len() > 1 && !self.is_cage() && !self.parts.iter().any(is_on_a_house)
    }

    /// Drops from its cells' masks what the parts do not allow. It returns digits that the cells
    /// cannot do without, or `None` if they cannot be filled.
    #[inline]
    pub fn narrow(&self, masks: &mut [Mask]) -> Option<Mask> {
        let mut before = weight(masks)?;
        loop {
            let needed = match self.test() {
                Some(test) => test.apply(masks)?,
                None => self.narrow_by_parts(masks).map(|()| 0)?,
            };
            let after = weight(masks)?;
            if after == std::mem::replace(&mut before, after) {
                return Some(needed);
            }
        }
    }

    fn narrow_by_parts(&self, masks: &mut [Mask]) -> Option<()> {
        let mut own = Vec::new();
        for part in &self.parts {
            own.clear();
            own.extend(part.cells.iter().map(|&at| masks[at]));
            part.test.apply(&mut own)?;
            for (&at, kept) in part.cells.iter().zip(&own) {
                masks[at] = Some(masks[at] & kept).filter(|&left| left != 0)?;
            }
        }
        Some(())
    }
}

/// A number that falls whenever a candidate goes, or `None` if a cell has none.
#[inline]
fn weight(masks: &[Mask]) -> Option<u64> {
    masks.iter().try_fold(0, |sum, &mask| (mask != 0).then_some(sum + u64::from(mask)))
}

fn without_repeats(cells: &[Spot]) -> Vec<Spot> {
    let is_first = |&at: &usize| !cells[..at].contains(&cells[at]);
    (0..cells.len()).filter(is_first).map(|at| cells[at]).collect()
}
