//! Every backend and every tier against a naive backtracker, on seeded random puzzles.

#[path = "../../tests/support/naive.rs"]
mod naive;

use std::sync::LazyLock;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Answer, Backend, Policy, Puzzle, Solver};
use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, Position};
use crate::stop::Stopped;

const LIMIT: u64 = 40;

/// Puzzles with what the naive solver says of each.
struct Cases<P> {
    puzzles: Vec<P>,
    answers: Vec<Answer>,
    /// Up to `LIMIT`.
    counts: Vec<u64>,
}

impl<P: Puzzle> Cases<P> {
    fn new(length: usize, mut make: impl FnMut(usize) -> (P, naive::Allowed)) -> Self {
        let mut cases = Self { puzzles: vec![], answers: vec![], counts: vec![] };
        for index in 0..length {
            let (puzzle, allowed) = make(index);
            let count = naive::count(&allowed, LIMIT);
            let smallest = || Grid::from_values(naive::smallest(&allowed).unwrap()).unwrap();
            cases.answers.push(match count {
                0 => Answer::None,
                1 => Answer::Unique(smallest()),
                _ => Answer::Multiple(smallest()),
            });
            cases.puzzles.push(puzzle);
            cases.counts.push(count);
        }
        for kind in [0..1, 1..2, 2..LIMIT, LIMIT..LIMIT + 1] {
            assert!(cases.counts.iter().any(|count| kind.contains(count)), "no case in {kind:?}");
        }
        cases
    }

    fn check(&self, solver: &mut Solver, length: usize) {
        let context = format!("{length} puzzles on {} with {:?}", solver.backend, solver.policy);
        let puzzles = &self.puzzles[..length];
        assert_eq!(solver.solve_many(puzzles), self.answers[..length], "{context}");
        for limit in [0, 1, 2, LIMIT] {
            let expected: Vec<_> = self.counts[..length].iter().map(|&n| n.min(limit)).collect();
            assert_eq!(solver.count_many(puzzles, limit), expected, "{context}, limit {limit}");
        }
    }
}

fn full_grid(rng: &mut impl Rng) -> [u8; 81] {
    // The three boxes on the diagonal share no house, and any filling of them can be completed.
    let mut values = [0; 81];
    for corner in [0, 30, 60] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        digits.shuffle(rng);
        (0..9).for_each(|nth| values[corner + nth / 3 * 9 + nth % 3] = digits[nth]);
    }
    naive::smallest(&naive::allowed_by(&values)).unwrap()
}

/// In turn: thinned at random, dug while unique, and dug with one digit added at random.
fn random_grid(rng: &mut impl Rng, index: usize) -> Grid {
    let mut values = full_grid(rng);
    let mut cells: Vec<_> = (0..81).collect();
    cells.shuffle(rng);
    if index.is_multiple_of(3) {
        cells[..rng.random_range(0..58)].iter().for_each(|&cell| values[cell] = 0);
    } else {
        for &cell in &cells {
            let digit = std::mem::take(&mut values[cell]);
            if naive::count(&naive::allowed_by(&values), 2) > 1 {
                values[cell] = digit;
            }
        }
    }
    if index % 3 == 2 {
        values[cells[0]] = rng.random_range(1..=9);
    }
    Grid::from_values(values).unwrap()
}

static GRIDS: LazyLock<Cases<Grid>> = LazyLock::new(|| {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    Cases::new(600, |index| {
        let grid = random_grid(&mut rng, index);
        (grid, naive::allowed_by(grid.values()))
    })
});

/// Plain givens mixed with positions whose marks are a solution and random other digits.
static POSITIONS: LazyLock<Cases<Position>> = LazyLock::new(|| {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    Cases::new(600, |index| {
        if index.is_multiple_of(4) {
            let grid = GRIDS.puzzles[index];
            return (grid.into(), naive::allowed_by(grid.values()));
        }
        let mut allowed = naive::allowed_by(&full_grid(&mut rng));
        let (mut marks, mut entries) = (Candidates::ALL, Grid::EMPTY);
        let extras = rng.random_range(100..330);
        (0..extras).for_each(|_| allowed[rng.random_range(0..81)] |= 1 << rng.random_range(0..9));
        allowed[rng.random_range(0..81)] &= rng.random::<u16>() | rng.random::<u16>();
        for cell in Cell::all() {
            let digits = DigitSet::from_bits(allowed[cell.index()]);
            match digits.single() {
                Some(digit) if rng.random() => entries.set(cell, Some(digit)),
                _ => marks[cell] = digits,
            }
        }
        (Position::default().with_entries(&entries).with_marks(marks), allowed)
    })
});

const ALL_IN_LANES: Policy =
    Policy { smallest_batch: 0, most_single_solutions: 1, ..Policy::TUNED };
const ALL_RACED: Policy = Policy { smallest_batch: usize::MAX, single_budget: 0, ..Policy::TUNED };

/// The tuned policy, then each tier forced, then each hand-off forced, then no lanes.
fn solvers() -> impl Iterator<Item = Solver> {
    let policies = [
        Policy::TUNED,
        ALL_IN_LANES,
        Policy { smallest_batch: usize::MAX, ..Policy::TUNED },
        Policy { smallest_batch: usize::MAX, most_single_solutions: 3, ..Policy::TUNED },
        Policy { smallest_batch: usize::MAX, solutions_between_polls: 3, ..Policy::TUNED },
        Policy {
            racing_budget: 0,
            learner_turn: 1 << 40,
            most_raced_solutions: LIMIT,
            ..ALL_RACED
        },
        Policy { learner_turn: 0, most_raced_solutions: LIMIT, ..ALL_RACED },
        Policy { racing_budget: 0, learner_turn: 5, ..ALL_RACED },
        Policy { lanes_budget: 2, single_budget: 3, most_raced_solutions: 1, ..ALL_IN_LANES },
    ];
    let on_each_backend = Backend::available().flat_map(move |backend| {
        policies.map(|policy| Solver { policy, ..Solver::with_backend(backend) })
    });
    on_each_backend.chain([Solver::small()])
}

#[test]
fn givens_agree_with_the_naive_solver() {
    solvers().for_each(|mut solver| GRIDS.check(&mut solver, 600));
}

#[test]
fn positions_agree_with_the_naive_solver() {
    solvers().for_each(|mut solver| POSITIONS.check(&mut solver, 600));
}

#[test]
fn batches_of_any_size_around_the_lane_counts_agree() {
    for backend in Backend::available() {
        let mut solver = Solver { policy: ALL_IN_LANES, ..Solver::with_backend(backend) };
        for length in [0, 1, 2, 127, 128, 129, 255, 256, 257, 511, 512, 513] {
            GRIDS.check(&mut solver, length);
        }
    }
}

#[test]
fn counts_without_a_limit_are_exact() {
    let mut values = full_grid(&mut Xoshiro256PlusPlus::seed_from_u64(3));
    values.iter_mut().filter(|value| **value <= 4).for_each(|value| *value = 0);
    let expected = naive::count(&naive::allowed_by(&values), u64::MAX);
    let grid = Grid::from_values(values).unwrap();
    for mut solver in solvers() {
        assert_eq!(solver.count(&grid, u64::MAX), expected);
        assert_eq!(solver.count(&grid, expected - 1), expected - 1);
    }
}

#[test]
fn any_two_equal_givens_in_a_house_have_no_solution() {
    let mut puzzles = Vec::new();
    for cell in Cell::all() {
        for peer in cell.peers().iter().filter(|&peer| peer > cell) {
            let mut grid = Grid::EMPTY;
            grid.set(cell, Digit::new(5));
            grid.set(peer, Digit::new(5));
            puzzles.push(grid);
        }
    }
    for mut solver in solvers() {
        assert_eq!(solver.count_many(&puzzles, 2), [0; 810]);
    }
}

#[test]
fn the_empty_grid_has_the_known_smallest_solution() {
    let smallest =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    for mut solver in solvers() {
        assert_eq!(
            solver.solve_many(&[Grid::EMPTY]),
            [Answer::Multiple(smallest.parse().unwrap())]
        );
        assert_eq!(solver.count(&Grid::EMPTY, 5000), 5000);
    }
}

#[test]
fn a_solver_that_was_stopped_at_any_poll_can_be_used_again() {
    let racing = Policy { learner_turn: 1, ..ALL_RACED };
    for (backend, policy) in Backend::available().flat_map(|it| [(it, racing), (it, ALL_IN_LANES)])
    {
        let mut solver = Solver { policy, ..Solver::with_backend(backend) };
        for allowed in 0..4 {
            let polls = std::cell::Cell::new(0);
            let stop = || polls.replace(polls.get() + 1) >= allowed;
            assert_eq!(solver.count_until(&Grid::EMPTY, u64::MAX, &stop), Err(Stopped));
            POSITIONS.check(&mut solver, 8);
        }
    }
}

/// Singles and locked candidates, one at a time, until none applies.
fn reasoned(grid: &Grid) -> Candidates {
    let mut left = Candidates::from(grid);
    loop {
        let before = left.clone();
        for (house, digit) in House::all().flat_map(|it| Digit::all().map(move |digit| (it, digit)))
        {
            let places: CellSet =
                house.cells().iter().filter(|&it| left[it].contains(digit)).collect();
            for cell in places.iter() {
                if places.len() == 1 || left[cell] == DigitSet::only(digit) {
                    left.place(cell, digit);
                }
            }
            for other in House::all().filter(|other| (places - other.cells()).is_empty()) {
                (other.cells() - places).iter().for_each(|it| left[it] = left[it].without(digit));
            }
        }
        if left == before {
            return left;
        }
    }
}

#[test]
fn a_stuck_puzzle_is_where_singles_and_locked_candidates_leave_it() {
    for mut solver in Backend::available().map(Solver::with_backend) {
        for (grid, _) in GRIDS.puzzles.iter().zip(&GRIDS.counts).filter(|(_, count)| **count > 0) {
            let left = reasoned(grid);
            let is_open = Cell::all().any(|cell| left[cell].len() > 1);
            assert_eq!(solver.stuck(grid), is_open.then_some(left), "{grid}");
        }
    }
}

/// These need some 40 open guesses, and idle lanes take branches of them.
#[test]
fn deep_searches_with_marks_agree_with_the_naive_solver() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    for _ in 0..4 {
        let (mut marks, mut allowed) = (Candidates::ALL, naive::allowed_by(&[0; 81]));
        for cell in Cell::all() {
            allowed[cell.index()] &= !(1 << rng.random_range(0..9));
            marks[cell] = DigitSet::from_bits(allowed[cell.index()]);
        }
        puzzles.push(marks);
        answers
            .push(Answer::Multiple(Grid::from_values(naive::smallest(&allowed).unwrap()).unwrap()));
    }
    for backend in Backend::available() {
        let mut solver = Solver { policy: ALL_IN_LANES, ..Solver::with_backend(backend) };
        assert_eq!(solver.solve_many(&puzzles), answers);
        assert_eq!(solver.count_many(&puzzles, 3000), [3000; 4]);
    }
}
