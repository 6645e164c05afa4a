//! Random puzzles.

use super::brute;
use super::grounds::{ground, obeys};
use super::kinds::Kind;
use super::setter::{Setter, Spread};
use crate::random::Random;
use crate::variant::Sudoku;
use crate::variant::rule::{Rule, Spot};

pub struct Case {
    pub sudoku: Sudoku,
    /// The finished grid that it was built on. It is a solution if the setter was honest, unless
    /// no grid was found for a whole-grid rule.
    pub ground: Vec<u8>,
    /// The last are the first to get their digits back.
    blanks: Vec<Spot>,
}

/// What a puzzle is made of.
pub struct Recipe<'a> {
    pub size: usize,
    /// A kind comes as often as it is listed.
    pub kinds: &'a [Kind],
    /// Otherwise the first rule takes no heed of the finished grid.
    pub is_honest: bool,
    pub most_blanks: usize,
}

impl Case {
    pub fn new(recipe: &Recipe, random: &mut Random) -> Self {
        let whole_grid = recipe.kinds.iter().filter_map(|kind| match kind {
            Kind::WholeGrid(rule) => Some(rule.clone()),
            Kind::Local(_) => None,
        });
        let whole_grid: Vec<_> = whole_grid.collect();
        let mut wanted = whole_grid.clone();
        wanted.retain(|rule| recipe.is_honest && !(is_negative(rule) && random.below(4) > 0));
        let ground = ground(recipe.size, &wanted, random);
        let blanks = blanks(&ground, recipe.most_blanks, random);

        let mut sudoku = ground.clone();
        for (nth, kind) in recipe.kinds.iter().enumerate() {
            if let Kind::Local(make) = kind {
                let is_honest = recipe.is_honest || nth > 0;
                let rules = local_rules(*make, &ground, &blanks, is_honest, random);
                rules.into_iter().for_each(|rule| sudoku.rules.add(rule).unwrap());
            }
        }
        whole_grid.iter().for_each(|rule| sudoku.rules.add(rule.clone()).unwrap());
        for rule in whole_grid.iter().filter(|rule| is_negative(rule)) {
            excuse(rule, &mut sudoku, random);
        }
        blanks.iter().for_each(|&cell| sudoku.givens[cell] = 0);
        let mut case = Self { sudoku, ground: ground.givens, blanks };
        case.add_progress(recipe.is_honest, random);
        case
    }

    /// All the solutions. It adds givens until brute force needs no more than `budget` checks.
    pub fn settle(&mut self, budget: usize) -> Vec<Vec<u8>> {
        loop {
            if let Some(solutions) = brute::solutions(&self.sudoku, usize::MAX, budget) {
                return solutions;
            }
            for cell in self.blanks.split_off(self.blanks.len() * 7 / 8) {
                self.sudoku.givens[cell] = self.ground[cell];
            }
        }
    }

    /// Sometimes entries in place of givens, and sometimes pencil marks, even on filled cells.
    fn add_progress(&mut self, is_honest: bool, random: &mut Random) {
        let Sudoku { givens, entries, marks, rules, .. } = &mut self.sudoku;
        if random.one_in(5) {
            for (given, entry) in givens.iter_mut().zip(entries).filter(|_| random.one_in(2)) {
                std::mem::swap(given, entry);
            }
        }
        if random.one_in(5) {
            let (all, share) = (1 << rules.size(), random.between(1, 4));
            let mask = |(&given, &digit): (&u8, &u8)| {
                let is_kept = given == 0 && (is_honest || !random.one_in(20));
                let some = if random.one_in(share) { random.below(all) } else { all - 1 };
                some as u32 | u32::from(is_kept) << (digit - 1)
            };
            *marks = Some(givens.iter().zip(&self.ground).map(mask).collect());
        }
    }
}

/// Whole digits or whole rows can trade places, so emptying them leaves a choice even in a large grid.
fn blanks(ground: &Sudoku, most: usize, random: &mut Random) -> Vec<Spot> {
    let size = ground.size();
    let (mut cells, ranks, first) =
        (random.order(size * size), random.order(size), random.below(size));
    match random.below(5) {
        0 | 1 => cells.sort_by_key(|&cell| ranks[ground.givens[cell] as usize - 1]),
        2 => cells.sort_by_key(|&cell| (cell / size + first) % size),
        3 => cells.sort_by_key(|&cell| (cell % size + first) % size),
        _ if 2 * most < size * size => {
            cells.sort_by_key(|&cell| size - ground.givens[cell] as usize)
        }
        _ => {}
    }
    cells.truncate(if random.one_in(2) { most } else { random.between(2 * most / 3, most) });
    cells
}

/// None, if no attempt fits.
fn local_rules(
    make: fn(&mut Setter) -> Vec<Rule>,
    ground: &Sudoku,
    blanks: &[Spot],
    is_honest: bool,
    random: &mut Random,
) -> Vec<Rule> {
    use Spread::{Anywhere, Region, Row, Touching};
    let attempt = |_| {
        let spread = random.one_of(&[Touching, Touching, Row, Region, Anywhere, Anywhere]);
        let may_repeat_cells = random.one_in(8);
        let rules =
            make(&mut Setter { ground, blanks, random, is_honest, spread, may_repeat_cells });
        let mut trial = ground.clone();
        let fits = rules.iter().all(|rule| trial.rules.add(rule.clone()).is_ok());
        (fits && (!is_honest || obeys(&trial, &rules))).then_some(rules)
    };
    (0..60).find_map(attempt).unwrap_or_default()
}

fn is_negative(rule: &Rule) -> bool {
    matches!(rule, Rule::NonConsecutive | Rule::NegativeRatio | Rule::NegativeXv)
}

/// Marks the pairs that break a negative rule in the finished grid.
fn excuse(negative: &Rule, sudoku: &mut Sudoku, random: &mut Random) {
    for breach in sudoku.breaches_of(negative, &sudoku.givens) {
        let mut pair = [breach.cells[0], breach.cells[1]];
        random.shuffle(&mut pair);
        let [a, b] = pair.map(|cell| u32::from(sudoku.givens[cell]));
        let mark = match negative {
            Rule::NegativeXv => Rule::Xv(pair, a + b),
            Rule::NegativeRatio if !random.one_in(4) => Rule::Ratio(pair, a.max(b) / a.min(b)),
            _ if a + b == 3 && !sudoku.rules.has(&Rule::NegativeRatio) => Rule::Ratio(pair, 2),
            _ => Rule::Difference(pair, a.abs_diff(b)),
        };
        sudoku.rules.add(mark).unwrap();
    }
}
