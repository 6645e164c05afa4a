//! A stopped call gives no answer, and leaves its solver fit for the next.

use std::cell::Cell;
use std::fmt::Debug;
use std::sync::atomic::{AtomicBool, Ordering};

use nonet::rate::Rater;
use nonet::{AnyPuzzle, Grid, Position, Solver, Stop, Stopped, explain, generate};

use crate::puzzles::{minimal, solution};
use crate::shared::shared;

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Stops the call at its first poll, and then ever later, until it finishes.
fn check<T: PartialEq + Debug>(mut call: impl FnMut(&mut Solver, Stop) -> Result<T, Stopped>) {
    let expected = call(&mut Solver::new(), &|| false).unwrap();
    let mut solver = Solver::new();
    for allowed in (0..).map(|power| 8_u64.pow(power) - 1) {
        let polls = Cell::new(0);
        let outcome = call(&mut solver, &|| polls.replace(polls.get() + 1) >= allowed);
        if polls.get() <= allowed {
            assert!(allowed > 0, "it never asked");
            return assert_eq!(outcome, Ok(expected));
        }
        assert_eq!((outcome, polls.get()), (Err(Stopped), allowed + 1));
    }
}

#[test]
fn solving_counting_and_minimizing_stop() {
    let many = vec![HARD.parse::<Grid>().unwrap(); 2000];
    check(|solver, stop| solver.count_until(&Grid::EMPTY, 300_000, stop));
    check(|solver, stop| solver.count_many_until(&many, 2, stop));
    check(|solver, stop| solver.solve_many_until(&many, stop));
    check(|solver, stop| generate::minimize_until(solver, &[solution(&minimal(1))], stop));
}

#[test]
fn hints_paths_and_lists_stop() {
    let hard = Position::from(HARD.parse::<Grid>().unwrap());
    let marked = hard.clone().with_marks(hard.candidates());
    check(|solver, stop| explain::hint_until(solver, &marked, None, stop));
    let usual = minimal(1).into();
    check(|solver, stop| explain::path_until(solver, &usual, stop));
    check(|solver, stop| explain::available_until(solver, &usual, None, stop));
    check(|solver, stop| explain::simplest_available_until(solver, &usual, None, stop));
    assert_eq!(Rater::new().path_until(&mut Solver::new(), &hard, &|| true), Err(Stopped));
}

#[test]
fn another_thread_ends_an_endless_count() {
    let flag = AtomicBool::new(false);
    let (asked, has_begun) = std::sync::mpsc::channel();
    let stop = || asked.send(()).is_ok() && flag.load(Ordering::Relaxed);
    std::thread::scope(|scope| {
        let counting = scope.spawn(|| Solver::new().count_until(&Grid::EMPTY, u64::MAX, &stop));
        has_begun.recv().unwrap();
        flag.store(true, Ordering::Relaxed);
        assert_eq!(counting.join().unwrap(), Err(Stopped));
    });
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn hard_pencil_marks_can_be_stopped() {
    let text = std::fs::read_to_string(shared("data/pencil-marks/hard.txt")).unwrap();
    let puzzle = AnyPuzzle::Classic(Position::read(text.lines().nth(2).unwrap()).unwrap());
    check(|solver, stop| Ok(puzzle.solve(solver, stop)?.value.map(|solved| solved.cells())));
}
