//! Whole paths and hints. `NONET_PUZZLES` sets how many puzzles are generated.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use nonet::explain::{self, Mistake, Obstacle, Technique};
use nonet::{Candidate, Candidates, Cell, Digit, DigitSet, Grid, Position, Solver};

use crate::puzzles;
use crate::verify::{assert_sound, verify};

fn puzzle_count() -> u64 {
    std::env::var("NONET_PUZZLES").map_or(150, |count| count.parse().unwrap())
}

/// Runs `check` on the numbers below `count`, on all cores.
pub fn in_parallel(count: u64, check: impl Fn(u64) + Sync) {
    let next = AtomicU64::new(0);
    let numbers = || std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| numbers().take_while(|&number| number < count).for_each(&check));
        }
    });
}

/// Checks each step of the puzzle's path, and returns the position before the hardest.
fn check_path(puzzle: &Grid) -> Position {
    let (solution, mut position) = (puzzles::solution(puzzle), Position::from(*puzzle));
    let mut hardest = (Technique::FullHouse, position.clone());
    for step in explain::path(&mut Solver::new(), &position).unwrap() {
        assert_sound(&position, &solution, &step);
        if step.technique > hardest.0 {
            hardest = (step.technique, position.clone());
        }
        position = step.apply_to(&position);
    }
    assert_eq!(position.digits(), solution, "the path of {puzzle} stops short");
    hardest.1
}

fn check_every_instance(position: &Position) {
    let solution = puzzles::solution(position.givens());
    for technique in Technique::all() {
        for step in technique.instances(position) {
            assert_eq!(step.technique, technique);
            assert_sound(position, &solution, &step);
        }
    }
}

#[test]
fn generated_puzzles_are_explained_soundly() {
    in_parallel(puzzle_count(), |seed| {
        let puzzle = puzzles::minimal(seed);
        let hardest = check_path(&puzzle);
        check_path(&puzzles::shuffled(&puzzle, seed));
        if seed % 10 == 0 {
            check_every_instance(&hardest);
        }
    });
}

/// HoDoKu has no cases of loops or of the later BUG types, and paths seldom take them.
#[test]
fn every_type_of_deadly_pattern_is_met_and_sound() {
    let met = Mutex::new(BTreeSet::new());
    in_parallel(puzzle_count().max(1500), |seed| {
        let puzzle = puzzles::minimal(seed);
        let (solution, mut position) = (puzzles::solution(&puzzle), Position::from(puzzle));
        let (deadly, others): (Vec<_>, Vec<_>) = Technique::all()
            .filter(|&technique| technique <= Technique::XyChain)
            .partition(|technique| technique.needs_uniqueness());
        while let Some(next) = others.iter().find_map(|other| other.instances(&position).pop()) {
            if next.placements.is_empty() {
                for step in deadly.iter().flat_map(|technique| technique.instances(&position)) {
                    assert_sound(&position, &solution, &step);
                    met.lock().unwrap().insert((step.technique, step.pattern.variant));
                }
            }
            position = next.apply_to(&position);
        }
    });
    let met = met.into_inner().unwrap();
    for technique in [Technique::UniqueLoop, Technique::Bug] {
        assert!((1..=4).all(|variant| met.contains(&(technique, Some(variant)))), "{met:?}");
    }
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn rated_puzzles_are_explained_soundly() {
    for (name, count) in [("ratings/spread.txt", 20), ("ratings/hard.txt", 3)] {
        let text = puzzles::published(name);
        let lines: Vec<_> = text.lines().collect();
        in_parallel(count, |nth| {
            check_path(&lines[lines.len() * nth as usize / count as usize][..81].parse().unwrap());
        });
    }
}

#[test]
fn finders_end_on_grids_without_one_solution() {
    let puzzle = puzzles::minimal(1);
    let (mut loose, mut clashing) = (puzzle, puzzle);
    puzzle.filled().iter().take(4).for_each(|cell| loose.set(cell, None));
    Cell::all().take(2).for_each(|cell| clashing.set(cell, Digit::new(1)));
    let marked = |digits| {
        let mut marks = Candidates::ALL;
        Cell::all().for_each(|cell| marks[cell] = Digit::all().take(digits).collect::<DigitSet>());
        Position::from(Grid::EMPTY).with_marks(marks)
    };
    let open = [Grid::EMPTY, loose].map(Position::from);
    for position in open.iter().chain(&[clashing.into(), marked(0), marked(2), marked(3)]) {
        assert!(explain::path(&mut Solver::new(), position).is_err());
        for technique in Technique::all() {
            let steps = technique.instances(position);
            if open.contains(position) {
                steps.iter().for_each(|step| assert_eq!(verify(position, step), Ok(()), "{step}"));
            }
        }
    }
}

#[test]
fn a_mistake_is_reported_before_any_step() {
    let puzzle = puzzles::minimal(2);
    let (start, solution) = (Position::from(puzzle), puzzles::solution(&puzzle));
    let mistakes = |position: Position| match explain::hint(&mut Solver::new(), &position, None) {
        Err(Obstacle::Mistakes(mistakes)) => mistakes,
        other => panic!("expected a mistake, not {other:?}"),
    };
    for cell in (!puzzle.filled()).iter() {
        let answer = solution.get(cell).unwrap();
        let Some(wrong) = start.candidates()[cell].without(answer).first() else { continue };
        let (mut entries, mut marks) = (Grid::EMPTY, start.candidates());
        entries.set(cell, Some(wrong));
        marks[cell] = marks[cell].without(answer);
        assert_eq!(
            mistakes(start.clone().with_entries(&entries)),
            [Mistake::WrongEntry(Candidate::new(cell, wrong))]
        );
        assert_eq!(
            mistakes(start.clone().with_marks(marks)),
            [Mistake::RemovedAnswer(Candidate::new(cell, answer))]
        );
    }
}

#[test]
fn a_hint_without_marks_shows_all_that_its_placement_needs() {
    in_parallel(60, |seed| {
        let puzzle = puzzles::minimal(seed);
        let (solution, mut solver) = (puzzles::solution(&puzzle), Solver::new());
        let mut digits = puzzle;
        while digits != solution {
            let mut position = Position::from(puzzle).with_entries(&digits);
            let steps = explain::hint(&mut solver, &position, None).unwrap();
            for step in &steps {
                assert_sound(&position, &solution, step);
                position = step.apply_to(&position);
            }
            assert!(!steps.last().unwrap().placements.is_empty(), "no placement in {digits}");
            digits = position.digits();
        }
    });
}
