//! Each kind of rule alone, and mixes of them.

use std::cell::Cell;
use std::ops::RangeInclusive;

use super::cases::{Case, Recipe};
use super::compare::every_stage;
use super::compare::{assert_solved, described, keeping};
use super::kinds::{KINDS, Kind, each_kind, named};
use super::{brute, seeds};
use crate::Backend;
use crate::random::Random;
use crate::stop::{Stop, Stopped};
use crate::variant::Sudoku;
use crate::variant::rule::Rule;
use crate::variant::rules::Rules;
use crate::variant::solve::Stages;

struct Band {
    sizes: RangeInclusive<usize>,
    /// How many puzzles each kind gets.
    puzzles: u64,
    /// How many checks brute force may make.
    budget: usize,
}

const SMALL: Band = Band { sizes: 4..=6, puzzles: 40, budget: 1200 };
const MEDIUM: Band = Band { sizes: 7..=9, puzzles: 16, budget: 400 };
const LARGE: Band = Band { sizes: 10..=25, puzzles: 8, budget: 150 };

impl Band {
    /// A puzzle with all its solutions. One in four is not built to have any.
    fn case(&self, kinds: &[Kind], random: &mut Random) -> (Sudoku, Vec<Vec<u8>>) {
        let size = random.between(*self.sizes.start(), *self.sizes.end());
        let most_blanks = match size {
            ..=6 if kinds.len() > 4 => size * size,
            ..=9 => (size * size).min(20 + 3 * size),
            _ => 4 * size,
        };
        let recipe = Recipe { size, kinds, is_honest: !random.one_in(4), most_blanks };
        let mut case = Case::new(&recipe, random);
        let solutions = case.settle(self.budget);
        (case.sudoku, solutions)
    }
}

fn assert_alone(name: &str) {
    let kind = named(name);
    for band in [SMALL, MEDIUM, LARGE] {
        let purpose = format!("{name} {:?}", band.sizes);
        let (mut puzzles, mut telling) = (0, 0);
        for (number, mut random) in seeds(&purpose, band.puzzles) {
            let most = if name == "killer" { 1 } else { 4 };
            let mut kinds = vec![kind.clone(); random.between(1, most)];
            if name == "negative_ratio" && random.one_in(2) {
                kinds.push(named("ratio"));
            }
            // Every other puzzle is drawn again until the rule tells, as it seldom does when large.
            let mut draws_left = if number % 2 == 0 { 40 } else { 1 };
            let (sudoku, solutions) = loop {
                let (sudoku, solutions) = band.case(&kinds, &mut random);
                let tells = !solutions.is_empty() && cuts(&kind, &sudoku, solutions.len());
                telling += usize::from(tells);
                draws_left -= 1;
                if tells || draws_left == 0 {
                    break (sudoku, solutions);
                }
            };
            assert_solved(&sudoku, &solutions, &format!("{purpose}, puzzle {number}"));
            puzzles += 1;
        }
        assert!(3 * telling >= puzzles, "{purpose}: tells in only {telling} of {puzzles} puzzles");
    }
}

/// Whether there are more than `count` solutions without this kind of rule.
fn cuts(kind: &Kind, sudoku: &Sudoku, count: usize) -> bool {
    let without = keeping(sudoku, |_, rule| matches!(kind, Kind::WholeGrid(own) if own != rule));
    brute::solutions(&without, count + 1, 10_000).is_some_and(|more| more.len() > count)
}

macro_rules! tests {
    ($($name:ident: $kind:expr,)*) => {
        $(#[test]
        fn $name() {
            super::assert_alone(stringify!($name));
        })*
    };
}

/// The counts match, and a good share of the puzzles keep some solutions and lose others.
mod alone {
    super::each_kind!(tests);
}

/// So many rules, of a few kinds. A whole-grid rule comes seldom, as few grids suit it.
fn mix(count: usize, random: &mut Random) -> Vec<Kind> {
    let mut palette = Vec::new();
    let kind_count = random.between(2, 6);
    while palette.len() < kind_count {
        let (name, kind) = random.one_of(KINDS);
        if matches!(kind, Kind::Local(_)) && name != "killer" || random.one_in(3) {
            palette.push((name, kind));
        }
    }
    let mut kinds: Vec<_> = palette.iter().map(|(_, kind)| kind.clone()).collect();
    palette.retain(|(name, _)| *name != "killer");
    kinds.extend((kind_count..count).filter_map(|_| Some(random.pick(palette.iter())?.1.clone())));
    kinds
}

fn assert_mixes(band: &Band) {
    let purpose = format!("mix {:?}", band.sizes);
    let mut outcomes = [0; 3];
    for (number, mut random) in seeds(&purpose, 10 * band.puzzles) {
        let kinds = mix(random.between(2, 12), &mut random);
        let (sudoku, solutions) = band.case(&kinds, &mut random);
        assert_solved(&sudoku, &solutions, &format!("{purpose}, puzzle {number}"));
        outcomes[solutions.len().min(2)] += 1;
    }
    let puzzles: usize = outcomes.iter().sum();
    assert!(outcomes.iter().all(|count| 20 * count >= puzzles), "none, one, more: {outcomes:?}");
}

#[test]
fn small_mixes_match_brute_force() {
    assert_mixes(&SMALL);
}

#[test]
fn medium_mixes_match_brute_force() {
    assert_mixes(&MEDIUM);
}

#[test]
fn large_mixes_match_brute_force() {
    assert_mixes(&LARGE);
}

/// Runs work that is stopped when it has asked so many times.
fn with_patience<T>(polls: usize, work: impl FnOnce(Stop) -> T) -> T {
    let asked = Cell::new(0);
    work(&|| asked.replace(asked.get() + 1) >= polls)
}

/// Out of brute force's reach the search goes deep, and the stages can still check each other.
#[test]
fn on_open_grids_the_stages_agree_and_keep_the_planted_solution() {
    let (mut puzzles, mut settled) = (0, 0);
    for (number, mut random) in seeds("open", 100) {
        let size = random.between(6, 9);
        let kinds = mix(random.between(2 * size, 4 * size), &mut random);
        let recipe = Recipe { size, kinds: &kinds, is_honest: true, most_blanks: size * size };
        let Case { sudoku, ground, .. } = Case::new(&recipe, &mut random);
        let is_solution = |digits: &[u8]| {
            Sudoku::new(sudoku.rules.clone(), digits.to_vec()).unwrap().breach().is_none()
        };
        let answers = with_patience(300, |stop| {
            let backtracking = sudoku.count_by(Stages::Backtracking, 30, stop)?;
            let learning = sudoku.count_by(Stages::Learning, 30, stop)?;
            let lanes = sudoku.count_by(Stages::Lanes(Backend::default().0), 30, stop)?;
            Ok::<_, Stopped>((backtracking, lanes, learning, sudoku.solve_until(stop)?))
        });
        puzzles += 1;
        let Ok((backtracking, lanes, learning, outcome)) = answers else { continue };
        settled += 1;
        let puzzle = format!("puzzle {number}\n{}", described(&sudoku));
        assert_eq!([backtracking, lanes], [learning; 2], "{puzzle}");
        assert_eq!(outcome.solution().is_some(), learning > 0, "{puzzle}");
        let smallest = outcome.solution().map(|solution| solution.digits());
        assert!(smallest.is_none_or(is_solution), "{puzzle}");
        assert!(!is_solution(&ground) || smallest.is_some_and(|it| *it <= *ground), "{puzzle}");
    }
    assert!(2 * settled > puzzles, "only {settled} of {puzzles} were settled");
}

/// The numbers of Latin squares and of 4×4 Sudoku grids are well known.
#[test]
fn empty_grids_have_the_known_counts() {
    let latin = |size| Rules::with_regions::<u8>(size, &vec![None; size * size]).unwrap();
    for (rules, count) in [(Rules::new(4).unwrap(), 288), (latin(4), 576), (latin(5), 161_280)] {
        let empty = Sudoku::new(rules.clone(), vec![0; rules.cell_count()]).unwrap();
        assert_eq!(empty.count(u64::MAX), count);
        assert_eq!([0, 1, 2].map(|limit| empty.count(limit)), [0, 1, 2]);
    }
}

#[test]
fn a_stop_ends_a_hopeless_search() {
    let empty = Sudoku::new(Rules::new(9).unwrap(), vec![0; 81]).unwrap();
    for stages in every_stage() {
        assert_eq!(with_patience(5, |stop| empty.count_by(stages, u64::MAX, stop)), Err(Stopped));
    }
    let mut rules = Rules::new(25).unwrap();
    for rule in [Rule::AntiKnight, Rule::NonConsecutive, Rule::RisingDiagonal, Rule::NegativeXv] {
        rules.add(rule).unwrap();
    }
    let vast = Sudoku::new(rules, vec![0; 625]).unwrap();
    assert_eq!(with_patience(2, |stop| vast.solve_until(stop)), Err(Stopped));
}
