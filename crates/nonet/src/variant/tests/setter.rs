//! Chooses the cells and numbers of random rules.

use super::grounds::obeys;
use crate::random::Random;
use crate::variant::Sudoku;
use crate::variant::rule::{LineKind, Rule, Spot};

pub struct Setter<'a> {
    /// A finished grid.
    pub ground: &'a Sudoku,
    /// The cells that the puzzle leaves empty. Rules matter most there.
    pub blanks: &'a [Spot],
    pub random: &'a mut Random,
    /// Whether the rule is meant to hold in the finished grid.
    pub is_honest: bool,
    pub spread: Spread,
    pub may_repeat_cells: bool,
}

/// Where a rule's next cell lies.
#[derive(Clone, Copy)]
pub enum Spread {
    Touching,
    Row,
    Region,
    Anywhere,
}

impl Setter<'_> {
    pub fn size(&self) -> usize {
        self.ground.size()
    }

    pub fn digit(&self, cell: Spot) -> u32 {
        self.ground.givens[cell].into()
    }

    pub fn total(&self, cells: &[Spot]) -> u32 {
        cells.iter().map(|&cell| self.digit(cell)).sum()
    }

    /// The true value, or else one that is near it, tiny or huge.
    pub fn clue(&mut self, truth: u32) -> u32 {
        match self.random.below(8) {
            _ if self.is_honest => truth,
            0 => self.random.one_of(&[0, 1, 31, 32, 33, 64, 255, 256, 65_536 + truth, 100_000]),
            1 => self.random.below(2 * truth as usize + 2) as u32,
            _ => (truth + self.random.below(5) as u32).saturating_sub(2),
        }
    }

    /// Mostly a few, and sometimes up to `most`.
    pub fn length(&mut self, most: usize) -> usize {
        match self.random.below(12) {
            0 => 1,
            1..=3 => self.random.between(2, most),
            _ => self.random.between(2, most.min(5)),
        }
    }

    pub fn first_cell(&mut self) -> Spot {
        if self.random.one_in(6) {
            self.random.below(self.ground.givens.len())
        } else {
            self.random.one_of(self.blanks)
        }
    }

    /// A cell to go with `taken`, and an empty one if that is easy.
    pub fn next_cell(&mut self, taken: &[Spot]) -> Spot {
        let Some(&last) = taken.last() else { return self.first_cell() };
        let (size, regions) = (self.size(), self.ground.rules.region_numbers());
        for attempt in 0..60 {
            let cell = match self.spread {
                _ if attempt > 40 => self.random.below(size * size),
                Spread::Touching => {
                    let mut near = |at: usize| (at + self.random.below(3)).clamp(1, size) - 1;
                    near(last / size) * size + near(last % size)
                }
                Spread::Row => last / size * size + self.random.below(size),
                Spread::Region => {
                    let mates = (0..size * size).filter(|&it| regions[it] == regions[last]);
                    self.random.pick(mates).unwrap()
                }
                Spread::Anywhere => self.first_cell(),
            };
            let is_free = self.may_repeat_cells || !taken.contains(&cell);
            if is_free && (attempt > 2 || self.blanks.contains(&cell)) {
                return cell;
            }
        }
        last
    }

    pub fn cells(&mut self, count: usize) -> Vec<Spot> {
        let mut cells = Vec::new();
        for _ in 0..count {
            cells.push(self.next_cell(&cells));
        }
        cells
    }

    /// Cells with different digits.
    pub fn cage(&mut self) -> Vec<Spot> {
        let (length, mut cells) = (self.length(self.size()), Vec::new());
        for _ in 0..4 * length {
            let cell = self.next_cell(&cells);
            let is_new = cells.iter().all(|&other| self.digit(other) != self.digit(cell));
            if cells.len() < length && (is_new || !self.is_honest) {
                cells.push(cell);
            }
        }
        cells
    }

    /// The cells that share a side with this one.
    pub fn neighbours(&self, cell: Spot) -> Vec<Spot> {
        let size = self.size();
        let steps =
            |it: Spot| (it / size).abs_diff(cell / size) + (it % size).abs_diff(cell % size);
        let near = [cell.wrapping_sub(size), cell.wrapping_sub(1), cell + 1, cell + size];
        near.into_iter().filter(|&it| it < size * size && steps(it) == 1).collect()
    }

    /// Mostly neighbours.
    pub fn pair(&mut self) -> [Spot; 2] {
        let first = self.first_cell();
        let neighbour = self.random.one_of(&self.neighbours(first));
        [first, if self.random.one_in(5) { self.next_cell(&[first]) } else { neighbour }]
    }

    /// For each cell, one with the same digit.
    pub fn twins(&mut self, cells: &[Spot]) -> Vec<Spot> {
        if !self.is_honest {
            return self.cells(cells.len());
        }
        let digits = &self.ground.givens;
        let twin = |&cell: &Spot| {
            let is_twin = |it: &Spot| digits[*it] == digits[cell];
            let blank = self.random.pick(self.blanks.iter().copied().filter(is_twin));
            blank.or_else(|| self.random.pick((0..digits.len()).filter(is_twin))).unwrap()
        };
        cells.iter().map(twin).collect()
    }

    /// An arrow's line, from a cell of its bulb.
    pub fn line_summing_to(&mut self, start: Spot, total: u32) -> Vec<Spot> {
        let (mut line, mut left) = (vec![start], self.clue(total).clamp(1, 300));
        for _ in 0..100 {
            let cell = self.next_cell(&line);
            if self.digit(cell) <= left {
                left -= self.digit(cell);
                line.push(cell);
            }
            if left == 0 {
                break;
            }
        }
        line
    }

    /// An honest line grows by random changes, of which it keeps those that leave it true.
    pub fn line(&mut self, kind: LineKind) -> Rule {
        let length = self.length(self.size() + 8);
        let mut line = self.cells(if self.is_honest { 1 } else { length });
        let is_true = |line: &[Spot]| obeys(self.ground, &[Rule::Line(kind, line.to_vec())]);
        for _ in 0..40 * length {
            if !self.is_honest || line.len() >= length && is_true(&line) {
                break;
            }
            let changed = if is_true(&line) { self.lengthened(&line) } else { self.cells(3) };
            if is_true(&changed) {
                line = changed;
            }
        }
        let closed = [&line[..], &line[..1]].concat();
        let is_loop = self.random.one_in(5) && (!self.is_honest || is_true(&closed));
        Rule::Line(kind, if is_loop { closed } else { line })
    }

    fn lengthened(&mut self, line: &[Spot]) -> Vec<Spot> {
        let mut line = line.to_vec();
        let (place, cell) = (self.random.below(line.len()), self.next_cell(&line));
        let second = self.next_cell(&[&line[..], &[cell]].concat());
        match self.random.below(7) {
            0 => line.push(cell),
            1 => line.insert(place, cell),
            2 => line.extend([cell, second]),
            3 => drop(line.splice(place..=place, [cell, second])),
            4 => line = [&[cell], &line[..], &[second]].concat(),
            5 => line = [&[cell], &line[..], &self.twins(&[cell])].concat(),
            _ => drop(line.splice(line.len() / 2..line.len().div_ceil(2), [cell, second])),
        }
        line
    }
}
