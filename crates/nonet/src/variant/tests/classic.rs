//! On classic rules, the general solver and checker agree with the classic ones.

use super::compare::every_stage;
use super::{brute, seeds};
use crate::random::Random;
use crate::stop::NEVER;
use crate::variant::solve::Stages;
use crate::variant::{Outcome, Sudoku};
use crate::{Answer, Grid, Position, Solver};

/// Some have a wrong digit, some entries and some pencil marks.
fn position(random: &mut Random) -> Position {
    let mut sudoku = Sudoku::from(&Position::from(Grid::EMPTY));
    let solution = brute::any_solution(&sudoku, usize::MAX, random).unwrap();
    let has_marks = random.one_in(3);
    let clues = if has_marks { random.between(0, 25) } else { random.between(20, 42) };
    for &cell in &random.order(81)[..clues] {
        let digits = if random.one_in(8) { &mut sudoku.entries } else { &mut sudoku.givens };
        digits[cell] = solution[cell];
    }
    if has_marks {
        let mask = |&digit: &u8| random.below(512) as u32 | 1 << (digit - 1);
        sudoku.marks = Some(solution.iter().map(mask).collect());
    }
    for _ in 0..random.one_of(&[0, 0, 0, 1, 2]) {
        sudoku.givens[random.below(81)] = random.between(1, 9) as u8;
    }
    sudoku.to_position().unwrap()
}

#[test]
fn counts_and_smallest_solutions_are_the_classic_solvers() {
    let (mut solver, mut outcomes) = (Solver::new(), [0; 3]);
    for (_, mut random) in seeds("classic", 200) {
        let position = position(&mut random);
        let sudoku = Sudoku::from(&position);
        for (stages, limit) in
            every_stage().map(|it| (it, if it == Stages::Learning { 20 } else { 300 }))
        {
            let count = solver.count(&position, limit);
            assert_eq!(sudoku.count_by(stages, limit, NEVER), Ok(count), "{position:?}");
        }
        let grid = |digits: &[u8]| Grid::from_values(digits.try_into().unwrap()).unwrap();
        let (outcome, answer) = match sudoku.solve() {
            Outcome::None => (0, Answer::None),
            Outcome::Unique(solution) => (1, Answer::Unique(grid(solution.digits()))),
            Outcome::Multiple(solution) => (2, Answer::Multiple(grid(solution.digits()))),
        };
        assert_eq!(answer, solver.solve(&position), "{position:?}");
        outcomes[outcome] += 1;
    }
    assert!(outcomes.iter().all(|&count| count >= 10), "none, one, more: {outcomes:?}");
}

#[test]
fn a_breach_is_the_classic_clash() {
    let mut clashes = 0;
    for (_, mut random) in seeds("clash", 200) {
        let position = position(&mut random);
        let (sudoku, digits) = (Sudoku::from(&position), position.digits());
        let clash = digits.first_clash().map(|clash| clash.to_string());
        assert_eq!(sudoku.breach().map(|breach| breach.to_string()), clash);
        let cells: Vec<_> = digits.clashing_cells().iter().map(|cell| cell.index()).collect();
        assert_eq!(sudoku.breaching_cells(), cells);
        clashes += usize::from(clash.is_some());
    }
    assert!(clashes >= 20);
}
