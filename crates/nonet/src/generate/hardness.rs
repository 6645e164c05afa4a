//! A guess at how high a puzzle rates, in a small part of the time that the rater takes.

use super::dig::scattered_cells;
use super::gauge::{settled, sole_digits};
use super::likeness::Met;
use crate::explain::Technique::{self, *};
use crate::explain::{State, guide};
use crate::grid::{Candidate, Candidates, DigitSet, Grid};
use crate::solve::Solver;
use crate::stop::NEVER;

/// Once this many candidates have been refuted, the puzzle is too easy for the rest to matter.
const ENOUGH_REFUTED: u32 = 20;
/// Below this hardness, a puzzle is seldom followed up, and a rough guess will do.
const PROMISING: u16 = 750;
/// What often undoes a puzzle that resists trial and error, and rates low.
const PATTERNS: [Technique; 6] =
    [NakedPair, HiddenPair, NakedTriple, HiddenTriple, XWing, Swordfish];

/// How well the puzzle resists trial and error. Of the false candidates that simple techniques
/// leave, these are the thousandths that singles and locked candidates do not refute.
///
/// It is 0 if its first singles lead to a grid that was met before, since that rates the same.
pub(super) fn hardness(puzzle: &Grid, met: &mut Met, solver: &mut Solver) -> u16 {
    let Some(stuck) = solver.stuck(puzzle) else { return 0 };
    let grid = sole_digits(&stuck);
    if grid != *puzzle && !met.insert(&grid) {
        return 0;
    }
    let solution = solver.solve(&grid).solution().copied().unwrap_or(grid);
    // The solver starts from a grid much sooner than from candidates.
    let rough = resisting(&stuck, &solution, &mut |Candidate { cell, digit }| {
        let mut trial = grid;
        trial.set(cell, Some(digit));
        solver.needs_no_guess(&trial)
    });
    if rough < PROMISING {
        return rough;
    }
    match after_patterns(stuck.clone(), solver) {
        None => 0,
        Some(further) if further == stuck => rough,
        Some(further) => resisting(&further, &solution, &mut |Candidate { cell, digit }| {
            let mut trial = further.clone();
            trial[cell] = DigitSet::only(digit);
            solver.needs_no_guess(&trial)
        }),
    }
}

fn resisting(
    stuck: &Candidates,
    solution: &Grid,
    refutes: &mut dyn FnMut(Candidate) -> bool,
) -> u16 {
    let (mut tried, mut refuted) = (0, 0);
    for cell in scattered_cells() {
        for digit in stuck[cell].iter().filter(|&digit| Some(digit) != solution.get(cell)) {
            tried += 1;
            refuted += u32::from(refutes(Candidate::new(cell, digit)));
        }
        if refuted >= ENOUGH_REFUTED {
            break;
        }
    }
    (1000 * (tried - refuted) / tried.max(1)) as u16
}

/// Where the patterns leave it, with singles and locked candidates, unless they finish it.
fn after_patterns(mut left: Candidates, solver: &mut Solver) -> Option<Candidates> {
    loop {
        let stuck = solver.stuck(&left)?;
        left = stuck.clone();
        for step in guide::walk(State::new(&settled(stuck.clone())), &PATTERNS, NEVER).flatten() {
            step.eliminations.iter().for_each(|it| left[it.cell] -= DigitSet::only(it.digit));
        }
        if left == stuck {
            return Some(left);
        }
    }
}
