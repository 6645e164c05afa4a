//! The search for one puzzle: fresh grids at first, then small changes to the nearest miss.

use super::dig::Dig;
use super::full::full_grid;
use super::judge::{Attempt, Distance, Judge};
use super::request::Plan;
use crate::grid::{Cell, CellSet, DigitSet, Grid, Symmetry};
use crate::random::Random;
use crate::solve::Solver;
use crate::stop::Stop;

/// Fresh grids tried before local search starts.
const FRESH_ATTEMPTS: u32 = 8;
/// Attempts that may get no nearer before the search starts again.
const STALE_ATTEMPTS: u32 = 4000;
/// Swapped givens tried in a row before givens are added instead.
const MOST_SWAPS: u32 = 40;
/// Givens tried on a puzzle that is too hard.
const MOST_EASINGS: u32 = 16;

pub(super) enum Next {
    /// It must know whether this has one solution.
    Ask(Grid),
    /// It has its puzzle, or has given up.
    Done(Option<Grid>),
}

enum Stage {
    /// The nearest miss, with some givens swapped for others, may have one solution.
    Swapping {
        trial: Grid,
        tries: u32,
        is_unique: bool,
    },
    Digging,
    /// A symmetric puzzle is minimal only if no single given can go either.
    Checking {
        untried: CellSet,
        needless: usize,
    },
}

pub(super) struct Search {
    random: Random,
    stage: Stage,
    dig: Dig,
    nearest: (Distance, Grid),
    attempts: u32,
    /// The attempts at which it last started afresh, and last got nearer.
    started: u32,
    improved: u32,
}

impl Search {
    pub fn new(mut random: Random, plan: &Plan) -> Self {
        let dig = start_dig(full_grid(&mut random), CellSet::EMPTY, plan, &mut random);
        let nearest = (Distance::FAR, Grid::EMPTY);
        Self { random, stage: Stage::Digging, dig, nearest, attempts: 0, started: 0, improved: 0 }
    }

    pub fn advance(&mut self, judge: &mut Judge, solver: &mut Solver, stop: Stop) -> Next {
        loop {
            let plan = &judge.plan;
            let needless = match &mut self.stage {
                &mut Stage::Swapping { trial, is_unique: true, .. } => {
                    self.dig_again(trial, plan);
                    continue;
                }
                Stage::Swapping { tries: MOST_SWAPS, .. } => {
                    self.add_givens(plan, solver);
                    continue;
                }
                Stage::Swapping { trial, tries, .. } => {
                    (*trial, *tries) =
                        (swapped(self.nearest.1, plan, &mut self.random), *tries + 1);
                    return Next::Ask(*trial);
                }
                Stage::Digging => match self.dig.ask() {
                    Some(trial) => return Next::Ask(trial),
                    None if plan.minimal && plan.symmetry != Symmetry::None => {
                        self.stage =
                            Stage::Checking { untried: self.dig.puzzle().filled(), needless: 0 };
                        continue;
                    }
                    None => 0,
                },
                // Once it is further off than the nearest miss, how much further is of no use.
                Stage::Checking { needless, .. } if *needless > self.nearest.0.givens => *needless,
                Stage::Checking { untried, needless } => match untried.first() {
                    Some(cell) => {
                        *untried = untried.without(cell);
                        let mut trial = self.dig.puzzle();
                        trial.set(cell, None);
                        return Next::Ask(trial);
                    }
                    None => *needless,
                },
            };
            let attempt = Attempt { puzzle: self.dig.puzzle(), needless, earlier: self.attempts };
            let distance = judge.distance(&attempt, solver, stop);
            if distance.will_do() {
                return Next::Done(Some(attempt.puzzle));
            }
            if distance.is_too_hard
                && !judge.plan.minimal
                && let Some(puzzle) = self.eased(&attempt, judge, solver, stop)
            {
                return Next::Done(Some(puzzle));
            }
            if stop() {
                return Next::Done(None);
            }
            self.try_again(distance, &judge.plan, solver);
        }
    }

    /// A puzzle that is too hard may do with more givens, and these need no check for uniqueness.
    fn eased(
        &mut self,
        attempt: &Attempt,
        judge: &mut Judge,
        solver: &mut Solver,
        stop: Stop,
    ) -> Option<Grid> {
        let solution = *solver.solve(&attempt.puzzle).solution()?;
        let mut too_hard = attempt.puzzle;
        for _ in 0..MOST_EASINGS {
            let puzzle = self.with_orbit(too_hard, &solution, &judge.plan);
            match judge.distance(&Attempt { puzzle, ..*attempt }, solver, stop) {
                distance if distance.will_do() => return Some(puzzle),
                distance if distance.is_too_hard => too_hard = puzzle,
                _ => {}
            }
        }
        None
    }

    /// The puzzle with one more orbit of its solution's digits, if it has room.
    fn with_orbit(&mut self, mut puzzle: Grid, solution: &Grid, plan: &Plan) -> Grid {
        let cell = self.random.pick((plan.leaders - puzzle.filled()).iter());
        for cell in cell.into_iter().flat_map(|cell| plan.symmetry.orbit(cell).iter()) {
            puzzle.set(cell, solution.get(cell));
        }
        puzzle
    }

    pub fn answer(&mut self, has_one_solution: bool) {
        match &mut self.stage {
            Stage::Swapping { is_unique, .. } => *is_unique = has_one_solution,
            Stage::Digging => self.dig.answer(has_one_solution),
            Stage::Checking { needless, .. } => *needless += usize::from(has_one_solution),
        }
    }

    fn try_again(&mut self, distance: Distance, plan: &Plan, solver: &mut Solver) {
        self.attempts = self.attempts.wrapping_add(1);
        if distance < self.nearest.0 {
            self.improved = self.attempts;
        }
        // Taking equals lets the search wander across a plateau.
        if distance <= self.nearest.0 {
            self.nearest = (distance, self.dig.puzzle());
        }
        if self.attempts.wrapping_sub(self.improved) > STALE_ATTEMPTS {
            (self.nearest.0, self.started) = (Distance::FAR, self.attempts);
        }
        if self.attempts.wrapping_sub(self.started) < FRESH_ATTEMPTS {
            self.dig =
                start_dig(full_grid(&mut self.random), CellSet::EMPTY, plan, &mut self.random);
            self.stage = Stage::Digging;
        } else if self.random.below(2) == 0 {
            self.stage = Stage::Swapping { trial: Grid::EMPTY, tries: 0, is_unique: false };
        } else {
            self.add_givens(plan, solver);
        }
    }

    /// Gives the nearest miss more givens of its own solution, which may free others.
    fn add_givens(&mut self, plan: &Plan, solver: &mut Solver) {
        let mut puzzle = self.nearest.1;
        let solution = solver.solve(&puzzle).solution().copied().unwrap_or(puzzle);
        for _ in 0..2 + self.random.below(2) {
            puzzle = self.with_orbit(puzzle, &solution, plan);
        }
        self.dig_again(puzzle, plan);
    }

    fn dig_again(&mut self, puzzle: Grid, plan: &Plan) {
        let added = puzzle.filled() - self.nearest.1.filled();
        self.dig = start_dig(puzzle, added, plan, &mut self.random);
        self.stage = Stage::Digging;
    }
}

/// Digs in a random order, but tries `last` after the others, so as not just to undo a change.
fn start_dig(puzzle: Grid, last: CellSet, plan: &Plan, random: &mut Random) -> Dig {
    let mut cells = [Cell::from_index(0); 81];
    let mut count = 0;
    for group in [last & plan.leaders, (puzzle.filled() - last) & plan.leaders] {
        let start = count;
        count +=
            cells[start..].iter_mut().zip(group.iter()).map(|(slot, cell)| *slot = cell).count();
        random.shuffle(&mut cells[start..count]);
    }
    let (lowest, highest) = (*plan.givens.start(), *plan.givens.end());
    let fewest = if plan.stops_early { lowest + random.below(highest - lowest + 1) } else { 0 };
    Dig::new(puzzle, cells[..count].iter().copied(), plan.symmetry, fewest)
}

/// The puzzle less one orbit of givens, with random digits in the same cells or in others.
fn swapped(mut puzzle: Grid, plan: &Plan, random: &mut Random) -> Grid {
    let Some(gone) = random.pick(puzzle.filled().iter()) else { return puzzle };
    plan.symmetry.orbit(gone).iter().for_each(|cell| puzzle.set(cell, None));
    let elsewhere = random.pick((!puzzle.filled()).iter()).filter(|_| random.below(4) > 0);
    for cell in plan.symmetry.orbit(elsewhere.unwrap_or(gone)).iter() {
        let seen: DigitSet = cell.peers().iter().filter_map(|peer| puzzle.get(peer)).collect();
        // A clash is as good as any other way to have no solution.
        puzzle.set(cell, random.pick((!seen).iter()).or(seen.first()));
    }
    puzzle
}
