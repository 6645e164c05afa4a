//! A grid's size, its regions and its extra rules, known to fit together.

use std::ops::RangeInclusive;

use super::rule::{Axis, LineKind, Rule, Spot};

pub(crate) const SIZES: RangeInclusive<usize> = 4..=25;
/// Far more than a grid can show. With [`MOST_CELLS`], it bounds the time to set a solver up.
const MOST_RULES: usize = 4096;
/// The cells that one rule may name, counting repeats.
const MOST_CELLS: usize = 1024;
/// Above any sum on the largest grid.
const MOST_VALUE: u32 = 100_000;
/// No line of [`MOST_CELLS`] reaches a number with more digits.
const LONGEST_BULB: usize = 5;

/// Rows and columns never repeat a digit. The rest is here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    size: usize,
    /// For each cell, its region, numbered from 0 in the order of their first cells.
    regions: Vec<Option<u8>>,
    extra: Vec<Rule>,
}

/// Why a size, regions or a rule make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misfit {
    #[error("a grid of {0}x{0} is not supported; sizes run from 4x4 to 25x25")]
    Size(usize),
    #[error("boxes of {0}x{1} do not fit a grid of {2}x{2}")]
    Boxes(usize, usize, usize),
    #[error("expected {expected} cells, found {found}")]
    CellCount { expected: usize, found: usize },
    #[error("the region at {cell} has {found} cells, not {expected}")]
    Region { cell: String, found: usize, expected: usize },
    #[error("{cell} holds {digit}, but the digits run from 1 to {size}")]
    Digit { cell: String, digit: u8, size: usize },
    #[error("there are more than {MOST_RULES} rules")]
    TooMany,
    #[error("{rule}{place} {problem}")]
    Rule { rule: &'static str, place: String, problem: &'static str },
}

impl Rules {
    /// The usual boxes: as near to square as fits, and no taller than wide.
    pub fn new(size: usize) -> Result<Self, Misfit> {
        let (height, width) = usual_boxes(size);
        Self::with_boxes(height, width)
    }

    /// Boxes of so many rows and columns, whose product is the size.
    pub fn with_boxes(height: usize, width: usize) -> Result<Self, Misfit> {
        let size = checked_size(height.saturating_mul(width))?;
        let region = |cell| Some((cell / size / height * height + cell % size / width) as u8);
        Ok(Self { size, regions: (0..size * size).map(region).collect(), extra: Vec::new() })
    }

    /// Cells with the same label are a region, and a cell without one is in none.
    pub fn with_regions<L: PartialEq>(size: usize, labels: &[Option<L>]) -> Result<Self, Misfit> {
        if labels.len() != checked_size(size)? * size {
            return Err(Misfit::CellCount { expected: size * size, found: labels.len() });
        }
        let (mut regions, mut next) = (vec![None; labels.len()], 0);
        for (first, label) in labels.iter().enumerate() {
            if label.is_none() || regions[first].is_some() {
                continue;
            }
            let cells: Vec<_> = (first..labels.len()).filter(|&at| labels[at] == *label).collect();
            if cells.len() != size {
                let cell = cell_name(first, size);
                return Err(Misfit::Region { cell, found: cells.len(), expected: size });
            }
            cells.into_iter().for_each(|cell| regions[cell] = Some(next));
            next += 1;
        }
        Ok(Self { size, regions, extra: Vec::new() })
    }

    /// The same with regions of any size, which only a drawing or a statement can take.
    pub(super) fn with_unchecked_regions(self, regions: Vec<Option<u8>>) -> Self {
        Self { regions, ..self }
    }

    /// Adds a rule. A whole-grid rule that is there already is not added again.
    pub fn add(&mut self, rule: Rule) -> Result<(), Misfit> {
        let cells = rule.named_cells();
        if let Some(problem) = self.problem_of(&rule, &cells) {
            let first = cells.first().filter(|&&cell| cell < self.cell_count());
            let place = first.map(|&cell| format!(" at {}", cell_name(cell, self.size)));
            return Err(Misfit::Rule {
                rule: rule.name(),
                place: place.unwrap_or_default(),
                problem,
            });
        }
        if self.extra.len() == MOST_RULES {
            return Err(Misfit::TooMany);
        }
        if !(cells.is_empty() && self.has(&rule)) {
            self.extra.push(rule);
        }
        Ok(())
    }

    /// Drops the extra rules that fail the test.
    pub fn retain(&mut self, keeps: impl FnMut(&Rule) -> bool) {
        self.extra.retain(keeps);
    }

    /// These regions with the extra rules of another grid of the same size.
    pub fn with_extra_of(self, other: &Self) -> Self {
        Self { extra: other.extra.clone(), ..self }
    }

    /// A rule that merely cannot be met, such as a sum that is too large, has no problem here.
    fn problem_of(&self, rule: &Rule, cells: &[Spot]) -> Option<&'static str> {
        if cells.len() > MOST_CELLS {
            return Some("has too many cells");
        }
        if cells.iter().any(|&cell| cell >= self.cell_count()) {
            return Some("is off the grid");
        }
        let has_repeat =
            |cells: &[Spot]| (1..cells.len()).any(|at| cells[..at].contains(&cells[at]));
        Some(match rule {
            Rule::Cage { .. }
            | Rule::ExtraRegion(_)
            | Rule::LittleKiller { .. }
            | Rule::Sum { .. }
            | Rule::Quadruple { .. }
            | Rule::Line(..)
            | Rule::Clone(_)
            | Rule::SameValues(_)
                if cells.is_empty() =>
            {
                "has no cells"
            }
            Rule::Cage { .. }
            | Rule::ExtraRegion(_)
            | Rule::Quadruple { .. }
            | Rule::Difference(..)
            | Rule::Ratio(..)
            | Rule::Xv(..)
                if has_repeat(cells) =>
            {
                "lists a cell twice"
            }
            Rule::Cage { .. } | Rule::ExtraRegion(_) if cells.len() > self.size => {
                "has more cells than there are digits"
            }
            Rule::Cage { sum: Some(value), .. }
            | Rule::LittleKiller { sum: value, .. }
            | Rule::Sum { sum: value, .. }
            | Rule::Outside { value, .. }
            | Rule::Difference(_, value)
            | Rule::Ratio(_, value)
            | Rule::Xv(_, value)
            | Rule::Line(
                LineKind::Lockout(value) | LineKind::Whispers(value) | LineKind::Modular(value),
                _,
            ) if *value > MOST_VALUE => "has too large a number",
            Rule::Outside { index, .. } if *index >= self.size => "is off the grid",
            Rule::Arrow { bulb, .. } if bulb.is_empty() => "has no bulb",
            Rule::Arrow { bulb, .. } if bulb.len() > LONGEST_BULB => "has too long a bulb",
            Rule::Arrow { lines, .. } if lines.iter().any(|line| line.len() < 2) => {
                "has a line that does not leave the bulb"
            }
            Rule::Quadruple { digits, .. } if digits.len() > cells.len() => {
                "lists more digits than it has cells"
            }
            Rule::Quadruple { digits, .. }
                if digits.iter().any(|&digit| digit == 0 || usize::from(digit) > self.size) =>
            {
                "lists a digit that the grid does not have"
            }
            Rule::Clone([left, right]) if left.len() != right.len() => "has unequal parts",
            Rule::SameValues(sets) if sets.iter().any(|set| set.len() != sets[0].len()) => {
                "has unequal parts"
            }
            Rule::Line(LineKind::Between | LineKind::Lockout(_) | LineKind::DoubleArrow, _)
                if cells.len() < 2 =>
            {
                "needs two ends"
            }
            Rule::Line(LineKind::Modular(0), _) => "divides by 0",
            Rule::Indexer(Axis::Box, cell) if self.regions[*cell].is_none() => "is in no region",
            _ => return None,
        })
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn cell_count(&self) -> usize {
        self.regions.len()
    }

    /// For each cell, its region, numbered from 0 in the order of their first cells.
    pub fn region_numbers(&self) -> &[Option<u8>] {
        &self.regions
    }

    /// The cells of each region, in reading order.
    pub fn regions(&self) -> Vec<Vec<Spot>> {
        let count = self.regions.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1);
        let mut regions: Vec<_> = (0..count).map(|_| Vec::with_capacity(self.size)).collect();
        for (cell, region) in self.regions.iter().enumerate() {
            if let Some(region) = region {
                regions[usize::from(*region)].push(cell);
            }
        }
        regions
    }

    /// The height and width of the regions, if they are boxes.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        let width = self.regions[..self.size].iter().take_while(|&&it| it == Some(0)).count();
        let height = self.size.checked_div(width)?;
        (Self::with_boxes(height, width).ok()?.regions == self.regions).then_some((height, width))
    }

    pub fn extra(&self) -> &[Rule] {
        &self.extra
    }

    pub fn has(&self, rule: &Rule) -> bool {
        self.extra.contains(rule)
    }

    /// Whether the size says everything.
    pub fn is_plain(&self) -> bool {
        self.extra.is_empty() && self.boxes() == Some(usual_boxes(self.size))
    }
}

fn checked_size(size: usize) -> Result<usize, Misfit> {
    if SIZES.contains(&size) { Ok(size) } else { Err(Misfit::Size(size)) }
}

/// The height and width of a size's boxes. For a prime size they are the rows.
pub(crate) fn usual_boxes(size: usize) -> (usize, usize) {
    let fits = |height: &usize| size.is_multiple_of(*height);
    let height = (1..=size.isqrt().min(*SIZES.end())).rev().find(fits).unwrap_or(1);
    (height, size / height)
}

/// Such as `r1c12`.
pub(crate) fn cell_name(cell: Spot, size: usize) -> String {
    format!("r{}c{}", cell / size + 1, cell % size + 1)
}
