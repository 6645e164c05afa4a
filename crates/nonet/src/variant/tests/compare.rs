//! Holds the solver to a list of solutions, and shrinks a puzzle on which it fails.

use std::fmt::Debug;
use std::panic::catch_unwind;

use super::brute;
use crate::solve::simd;
use crate::stop::NEVER;
use crate::variant::rule::Rule;
use crate::variant::rules::Rules;
use crate::variant::solve::Stages;
use crate::variant::{Outcome, Sudoku};

/// Learning pays for each solution with a clause.
const MOST_LEARNED: u64 = 100;

/// Each stage alone, the lanes on each of this CPU's vectors, and all in turns.
pub fn every_stage() -> impl Iterator<Item = Stages> {
    let lanes = simd::detect().map(Stages::Lanes);
    lanes.chain([Stages::Backtracking, Stages::Learning, Stages::All])
}

/// `solutions` are all that there are, sorted.
pub fn assert_solved(sudoku: &Sudoku, solutions: &[Vec<u8>], name: &str) {
    if fault(sudoku, solutions).is_some() {
        let (small, fault) = shrunk(sudoku, solutions);
        panic!("{name}: {fault}\n{}", described(&small));
    }
}

pub fn described(sudoku: &Sudoku) -> String {
    let regions = sudoku.rules.region_numbers().iter().map(|it| it.map_or(0, |number| number + 1));
    let [regions, givens, entries] =
        [&regions.collect(), &sudoku.givens, &sudoku.entries].map(|it| sudoku.alphabet.write(it));
    let (marks, rules) = (&sudoku.marks, sudoku.rules.extra());
    format!(
        "regions {regions}\ngivens  {givens}\nentries {entries}\nmarks {marks:?}\nrules {rules:?}"
    )
}

/// The same puzzle with only the extra rules that `keep` likes, given their places.
pub fn keeping(sudoku: &Sudoku, keep: impl Fn(usize, &Rule) -> bool) -> Sudoku {
    let mut rules = Rules::with_regions(sudoku.size(), sudoku.rules.region_numbers()).unwrap();
    for (_, rule) in sudoku.rules.extra().iter().enumerate().filter(|(at, rule)| keep(*at, rule)) {
        rules.add(rule.clone()).unwrap();
    }
    Sudoku { rules, ..sudoku.clone() }
}

fn fault(sudoku: &Sudoku, solutions: &[Vec<u8>]) -> Option<String> {
    catch_unwind(|| compare(sudoku, solutions).err()).unwrap_or(Some("the solver panics".into()))
}

fn compare(sudoku: &Sudoku, solutions: &[Vec<u8>]) -> Result<(), String> {
    let count = solutions.len() as u64;
    for stages in every_stage() {
        let limit = match stages {
            Stages::All => count / 2 + 1,
            Stages::Learning => MOST_LEARNED,
            Stages::Backtracking | Stages::Lanes(_) => u64::MAX,
        };
        let found = sudoku.count_by(stages, limit, NEVER).unwrap();
        same(&format!("the count by {stages:?}"), found, count.min(limit))?;
    }
    let (found, solution) = match sudoku.solve() {
        Outcome::None => return same("the outcome's count", 0, count),
        Outcome::Unique(solution) => (1, solution),
        Outcome::Multiple(solution) => (2, solution),
    };
    same("the outcome's count", found, count.min(2))?;
    same("the smallest solution", solution.digits(), &solutions[0])?;
    let (first, second) = (&solutions[0], solutions.get(1).unwrap_or(&solutions[0]));
    let differing = (0..first.len()).filter(|&cell| first[cell] != second[cell]).collect();
    same("the differing cells", sudoku.differing_cells(&solution, NEVER).unwrap(), differing)
}

fn same<T: PartialEq + Debug>(what: &str, found: T, expected: T) -> Result<(), String> {
    if found == expected { Ok(()) } else { Err(format!("{what}: {found:?}, not {expected:?}")) }
}

/// Drops rules and marks, and fills cells, for as long as some fault stays.
fn shrunk(sudoku: &Sudoku, solutions: &[Vec<u8>]) -> (Sudoku, String) {
    let mut small = (sudoku.clone(), fault(sudoku, solutions).unwrap());
    let mut try_out = |change: &dyn Fn(&Sudoku) -> Sudoku| {
        let smaller = change(&small.0);
        let solutions = brute::solutions(&smaller, usize::MAX, 20_000);
        if let Some(fault) = solutions.and_then(|solutions| fault(&smaller, &solutions)) {
            small = (smaller, fault);
        }
    };
    try_out(&|it| Sudoku::new(it.rules.clone(), it.digits()).unwrap());
    let filling = solutions.first().into_iter().flatten().enumerate();
    for (cell, &digit) in filling.filter(|(cell, _)| sudoku.givens[*cell] == 0) {
        try_out(&|it| {
            let mut filled = it.clone();
            filled.givens[cell] = digit;
            filled
        });
    }
    for dropped in (0..sudoku.rules.extra().len()).rev() {
        try_out(&|it| keeping(it, |place, _| place != dropped));
    }
    small
}
