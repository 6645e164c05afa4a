//! Cutting a full grid into cages, and cutting a part of it anew.

use super::full::Solved;
use super::rivals::Rivals;
use super::square::neighbours;
use super::swaps::swaps;
use crate::random::Random;
use crate::variant::rule::{Rule, Spot};
use crate::variant::rules::Rules;

/// A cell that is left over may join a cage up to this size.
const LARGEST: usize = 5;

/// Cells that are joined by their sides, and hold different digits.
#[derive(Clone, Copy)]
pub(super) struct Cage {
    cells: [u8; LARGEST],
    length: usize,
    /// A bit for each of its digits.
    digits: u32,
}

/// What cages are to be like.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How often, in ten, a cage is meant to have 2, 3 and 4 cells.
    pub lengths: [usize; 3],
    /// Of so many cages, the one whose sum says most is taken.
    pub choices: usize,
}

pub(super) struct Cutter<'a> {
    pub solved: &'a Solved,
    rivals: &'a Rivals,
    swaps: Vec<Vec<(Spot, u8)>>,
}

impl Cage {
    const EMPTY: Self = Self { cells: [0; LARGEST], length: 0, digits: 0 };

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Spot> + Clone {
        self.cells[..self.length].iter().map(|&cell| cell.into())
    }

    fn has(&self, cell: Spot) -> bool {
        self.cells().any(|own| own == cell)
    }

    fn with(mut self, cell: Spot, digit: u8) -> Option<Self> {
        let bit = 1 << (digit - 1);
        *self.cells.get_mut(self.length)? = cell as u8;
        (self.digits & bit == 0).then_some(Self {
            length: self.length + 1,
            digits: self.digits | bit,
            ..self
        })
    }

    fn sum(&self, solution: &[u8]) -> usize {
        self.cells().map(|cell| usize::from(solution[cell])).sum()
    }

    fn rule(&self, solution: &[u8]) -> Rule {
        let mut cells: Vec<_> = self.cells().collect();
        cells.sort_unstable();
        Rule::Cage { cells, sum: Some(self.sum(solution) as u32) }
    }
}

impl<'a> Cutter<'a> {
    pub fn new(solved: &'a Solved, rivals: &'a Rivals) -> Self {
        let mut found = Vec::new();
        // With rivals, it is for the other rules to tell some grids apart.
        if rivals.is_empty() {
            swaps(solved, |swap| found.push(swap.to_vec()));
        }
        Self { solved, rivals, swaps: found }
    }

    /// The rules with these cages. A cell that would spoil a rival stays out of them.
    pub fn rules(&self, cages: &[Cage]) -> Rules {
        let mut cages: Vec<_> = cages.iter().filter(|cage| self.is_allowed(cage)).collect();
        cages.sort_by_key(|cage| cage.cells().min());
        let mut rules = self.solved.rules.clone();
        // Cages come first, as they do in a puzzle that is read back.
        rules.retain(|_| false);
        let cages = cages.into_iter().map(|cage| cage.rule(&self.solved.digits));
        for rule in cages.chain(self.solved.rules.extra().iter().cloned()) {
            rules.add(rule).expect("a clue fits");
        }
        rules
    }

    /// A cell for each plain flaw: a cage of one beyond so many, or a swap that keeps every sum.
    pub fn flaws(&self, cages: &[Cage], most_singles: usize) -> Vec<Spot> {
        let singles = cages.iter().filter(|cage| cage.length == 1 && self.is_allowed(cage));
        let mut flaws: Vec<_> = singles.skip(most_singles).flat_map(Cage::cells).collect();
        let (mut cage_of, mut gains) = ([0; 256], [0; 256]);
        for (index, cage) in cages.iter().enumerate() {
            cage.cells().for_each(|cell| cage_of[cell] = index as u8);
        }
        let cage_of = |cell: Spot| usize::from(cage_of[cell]);
        for swap in &self.swaps {
            for &(cell, digit) in swap {
                gains[cage_of(cell)] += i16::from(digit) - i16::from(self.solved.digits[cell]);
            }
            let taken = swap.iter().map(|&(cell, _)| std::mem::take(&mut gains[cage_of(cell)]));
            if taken.fold(0, |any, gain| any | gain) == 0 {
                flaws.push(swap[0].0);
            }
        }
        flaws
    }

    /// Cages for the whole grid.
    pub fn cut(&self, style: Style, random: &mut Random) -> Vec<Cage> {
        self.cover((0..self.solved.digits.len()).collect(), style, random)
    }

    /// The same cages, but that of this cell and one or two beside it are cut anew.
    pub fn recut(
        &self,
        cages: &[Cage],
        cell: Spot,
        style: Style,
        random: &mut Random,
    ) -> Vec<Cage> {
        let (size, mut cages, mut free) = (self.size(), cages.to_vec(), Vec::new());
        let mut next = Some(cell);
        for _ in 0..2 + random.below(2) {
            let Some(index) = next.and_then(|cell| cages.iter().position(|it| it.has(cell))) else {
                break;
            };
            free.extend(cages.swap_remove(index).cells());
            let around = free.iter().flat_map(|&cell| neighbours(cell, size));
            next = random.pick(around.filter(|cell| !free.contains(cell)));
        }
        cages.extend(self.cover(free, style, random));
        cages
    }

    fn size(&self) -> usize {
        self.solved.rules.size()
    }

    fn is_allowed(&self, cage: &Cage) -> bool {
        let Solved { rules, digits } = self.solved;
        self.rivals.is_empty() || self.rivals.allow(rules, &cage.rule(digits))
    }

    /// Starts each cage in a corner of what is free, so that few cells are cut off.
    fn cover(&self, mut free: Vec<Spot>, style: Style, random: &mut Random) -> Vec<Cage> {
        let (size, solution) = (self.size(), &self.solved.digits);
        let (mut is_free, mut room) = ([false; 256], [0_u8; 256]);
        for &cell in &free {
            is_free[cell] = true;
            neighbours(cell, size).for_each(|other| room[other] += 1);
        }
        random.shuffle(&mut free);
        let mut cages: Vec<Cage> = Vec::with_capacity(free.len() / 2);
        while let Some(&start) = free.iter().min_by_key(|&&cell| room[cell]) {
            let cage = self.best_from(start, &is_free, style, random);
            for cell in cage.cells() {
                is_free[cell] = false;
                neighbours(cell, size).for_each(|other| room[other] -= 1);
            }
            free.retain(|&cell| is_free[cell]);
            cages.push(cage);
            if cage.length == 1 {
                let touching = (0..cages.len())
                    .filter(|&at| neighbours(start, size).any(|it| cages[at].has(it)));
                let joined =
                    touching.filter_map(|at| Some((at, cages[at].with(start, solution[start])?)));
                let allowed =
                    joined.filter(|(_, cage)| cage.length < size && self.is_allowed(cage));
                if let Some((at, joined)) = allowed.min_by_key(|(_, cage)| cage.length) {
                    cages[at] = joined;
                    cages.pop();
                }
            }
        }
        cages
    }

    fn best_from(&self, start: Spot, is_free: &[bool], style: Style, random: &mut Random) -> Cage {
        let (size, solution) = (self.size(), &self.solved.digits);
        let alone = Cage::EMPTY.with(start, solution[start]).expect("it is empty");
        let grow = |random: &mut Random| {
            let ([two, three, _], drawn) = (style.lengths, random.below(10));
            let length = 2 + usize::from(drawn >= two) + usize::from(drawn >= two + three);
            let mut cage = alone;
            while cage.length < length.min(size - 1) {
                let around = cage.cells().flat_map(|cell| neighbours(cell, size));
                let grown =
                    around.filter(|&it| is_free[it]).filter_map(|it| cage.with(it, solution[it]));
                let mut options = [alone; 4 * LARGEST];
                let count = options.iter_mut().zip(grown).map(|(option, it)| *option = it).count();
                if count == 0 {
                    break;
                }
                cage = options[random.below(count)];
            }
            cage
        };
        // How far the sum is from the lowest or the highest that so many cells can have.
        let vagueness = |cage: &Cage| {
            let (sum, lowest) = (cage.sum(solution), cage.length * (cage.length + 1) / 2);
            (sum - lowest).min(cage.length * (size + 1) - lowest - sum)
        };
        let tries = if self.rivals.is_empty() { style.choices } else { 12 };
        let grown =
            (0..tries).map(|_| grow(random)).filter(|it| it.length > 1 && self.is_allowed(it));
        grown.take(style.choices).min_by_key(vagueness).unwrap_or(alone)
    }
}
