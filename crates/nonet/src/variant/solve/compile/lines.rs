//! The rules that are drawn as lines.

use super::Compiler;
use crate::variant::layout::each_once;
use crate::variant::rule::{LineKind, Spot, third};
use crate::variant::solve::filter::{DigitSets, Filter, Window};
use crate::variant::solve::mask;
use crate::variant::solve::model::Equation;

/// Each of a line's equal sums is set against this many after it.
const SUMS_COMPARED: usize = 6;

impl Compiler<'_> {
    pub fn add_line(&mut self, kind: LineKind, cells: &[Spot]) {
        let (size, length) = (self.rules.size(), cells.len());
        let mirrored = (0..length / 2).map(|at| [cells[at], cells[length - 1 - at]]);
        match kind {
            LineKind::Thermometer => self.model.relate(along(cells, 1), |a, b| a < b),
            LineKind::SlowThermometer => self.model.relate(along(cells, 1), |a, b| a <= b),
            LineKind::Palindrome => self.equal_pairs.extend(mirrored),
            LineKind::Between if length == 2 => {}
            LineKind::Between => self.add_ends(cells, true, 2),
            LineKind::Lockout(gap) => self.add_ends(cells, false, gap as i32),
            LineKind::Renban => {
                let cells = each_once(cells);
                let first = mask::up_to(cells.len() as i32);
                let ranges: Vec<_> =
                    (cells.len()..=size).map(|top| first << (top - cells.len())).collect();
                self.model
                    .constrain(cells, DigitSets::new(&ranges).map_or(Filter::Range, Filter::Sets));
            }
            LineKind::Whispers(gap) => {
                self.model.relate(along(cells, 1), |a, b| (a - b).abs() >= gap as i32);
            }
            LineKind::RegionSum => self.add_equal_sums(&self.runs(cells)),
            LineKind::Entropic => self.add_cycle(cells, 3, |digit| third(digit as usize, size)),
            LineKind::Modular(by) => {
                self.add_cycle(cells, by as usize, |digit| digit as usize % by as usize);
            }
            LineKind::Nabner => {
                let cells = each_once(cells);
                let pairs =
                    (1..cells.len().min(size + 1)).flat_map(|distance| along(&cells, distance));
                self.model.relate(pairs, |a, b| (a - b).abs() >= 2);
            }
            LineKind::Zipper => {
                let centre = (length % 2 == 1).then(|| vec![cells[length / 2]]);
                self.add_equal_sums(
                    &centre.into_iter().chain(mirrored.map(Vec::from)).collect::<Vec<_>>(),
                );
            }
            LineKind::DoubleArrow => {
                let ends = [cells[0], cells[length - 1]];
                self.equations.push(Equation::balance(&ends, &cells[1..length - 1], 0));
            }
        }
    }

    fn add_ends(&mut self, cells: &[Spot], is_inside: bool, gap: i32) {
        let (ends, inner) = ([cells[0], cells[cells.len() - 1]], &cells[1..cells.len() - 1]);
        if gap > 0 {
            self.model.differ(ends[0], ends[1]);
        }
        inner.iter().for_each(|&cell| ends.iter().for_each(|&end| self.model.differ(cell, end)));
        let distinct = self.model.groups_of_peers(inner).first().map_or(0, Vec::len) as u32;
        self.model.constrain(cells.to_vec(), Filter::Ends(Window { is_inside, gap, distinct }));
    }

    /// Any `period` cells in a row are of different classes, of which there are no more than that.
    fn add_cycle(&mut self, cells: &[Spot], period: usize, class: impl Fn(i32) -> usize) {
        let reach = period.min(cells.len()).min(self.rules.size() + 1);
        let near = (1..reach).flat_map(|distance| along(cells, distance));
        self.model.relate(near, |a, b| class(a) != class(b));
        self.model.relate(along(cells, period), |a, b| class(a) == class(b));
    }

    pub fn add_equal_sums(&mut self, parts: &[Vec<Spot>]) {
        // A single cell says all that the others could tell each other.
        if let Some(single) = parts.iter().find(|part| part.len() == 1) {
            for part in parts {
                match part[..] {
                    [cell] => self.equal_pairs.push([single[0], cell]),
                    _ => self.equations.push(Equation::balance(single, part, 0)),
                }
            }
            return;
        }
        for (at, part) in parts.iter().enumerate() {
            let later = parts[at + 1..].iter().take(SUMS_COMPARED);
            self.equations.extend(later.map(|other| Equation::balance(part, other, 0)));
        }
    }

    /// A line's stretches inside one region. A loop has no ends to cut one in two.
    fn runs(&self, cells: &[Spot]) -> Vec<Vec<Spot>> {
        let regions = self.rules.region_numbers();
        let is_loop = cells.len() > 1 && cells.first() == cells.last();
        let cells = &cells[..cells.len() - usize::from(is_loop)];
        let mut runs: Vec<_> =
            cells.chunk_by(|&a, &b| regions[a] == regions[b]).map(Vec::from).collect();
        if is_loop && runs.len() > 1 && regions[cells[0]] == regions[cells[cells.len() - 1]] {
            let last = runs.pop().unwrap_or_default();
            runs[0].extend(last);
        }
        runs
    }
}

/// The pairs of a line's cells that are so far apart on it.
fn along(cells: &[Spot], distance: usize) -> impl Iterator<Item = [Spot; 2]> {
    cells.iter().zip(cells.iter().skip(distance)).map(|(&a, &b)| [a, b])
}
