//! Which step comes next: hints, and the whole path.

use std::ops::ControlFlow;

use super::obstacle::{self, Obstacle, unless_blocked};
use super::{State, Step, Technique};
use crate::grid::{Candidates, Position};
use crate::solve::Solver;
use crate::stop::{Stop, Stopped, to_the_end};

/// Every step from the position to its solution, always the simplest that there is.
///
/// ```
/// use nonet::{Grid, Solver, explain};
///
/// let puzzle: Grid =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// let steps = explain::path(&mut Solver::new(), &puzzle.into()).unwrap();
/// assert_eq!(steps.iter().flat_map(|step| &step.placements).count(), 81 - 17);
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
pub fn path(solver: &mut Solver, position: &Position) -> Result<Vec<Step>, Obstacle> {
    to_the_end(|stop| path_until(solver, position, stop))
}

/// As [`path`], unless it is stopped.
pub fn path_until(
    solver: &mut Solver,
    position: &Position,
    stop: Stop,
) -> Result<Result<Vec<Step>, Obstacle>, Stopped> {
    unless_blocked(allowed(solver, position, None), |techniques| {
        walk(State::new(position), &techniques, stop).collect()
    })
}

/// The next step. It is empty if the position is solved, or `only` has no instance.
///
/// A player without pencil marks cannot keep an elimination. So without marks and without `only`,
/// the hint is the next digit placed, after the steps that this digit needs.
pub fn hint(
    solver: &mut Solver,
    position: &Position,
    only: Option<Technique>,
) -> Result<Vec<Step>, Obstacle> {
    to_the_end(|stop| hint_until(solver, position, only, stop))
}

/// As [`hint`], unless it is stopped.
pub fn hint_until(
    solver: &mut Solver,
    position: &Position,
    only: Option<Technique>,
    stop: Stop,
) -> Result<Result<Vec<Step>, Obstacle>, Stopped> {
    unless_blocked(allowed(solver, position, only), |techniques| {
        let mut steps = Vec::new();
        for step in walk(State::new(position), &techniques, stop) {
            let step = step?;
            let is_last =
                !step.placements.is_empty() || only.is_some() || position.marks().is_some();
            steps.push(step);
            if is_last {
                break;
            }
        }
        Ok(needed_by_last(steps, &State::new(position)))
    })
}

pub(super) fn allowed(
    solver: &mut Solver,
    position: &Position,
    only: Option<Technique>,
) -> Result<Vec<Technique>, Obstacle> {
    let givens_suffice = obstacle::examine(solver, position)?;
    let wanted = Technique::all().filter(|&technique| only.is_none_or(|only| only == technique));
    Ok(wanted.filter(|technique| givens_suffice || !technique.needs_uniqueness()).collect())
}

/// Applies the first step of the first technique that has one, until none has.
pub(crate) fn walk(
    mut state: State,
    techniques: &[Technique],
    stop: Stop,
) -> impl Iterator<Item = Result<Step, Stopped>> {
    std::iter::from_fn(move || {
        if state.open().is_empty() {
            return None;
        }
        let step = first_step(&state, techniques, stop).transpose()?;
        Some(step.inspect(|step| state.apply(step)))
    })
}

/// A hidden single, or failing that a naked one.
pub(super) fn first_single(state: &State) -> Option<Step> {
    to_the_end(|stop| first_step(state, &[Technique::HiddenSingle, Technique::NakedSingle], stop))
}

fn first_step(
    state: &State,
    techniques: &[Technique],
    stop: Stop,
) -> Result<Option<Step>, Stopped> {
    let mut first = None;
    let mut keep = |step| {
        first = Some(step);
        ControlFlow::Break(())
    };
    for technique in techniques {
        if technique.find(state, stop, &mut keep)?.is_break() {
            break;
        }
    }
    Ok(first)
}

/// Drops the steps whose eliminations nothing later takes for granted.
fn needed_by_last(steps: Vec<Step>, start: &State) -> Vec<Step> {
    let mut not_relied_on = Candidates::ALL;
    let mut kept: Vec<Step> = Vec::new();
    for step in steps.into_iter().rev() {
        let is_needed =
            step.eliminations.iter().any(|gone| !not_relied_on[gone.cell].contains(gone.digit));
        if is_needed || kept.is_empty() {
            for absent in step.pattern.truths.iter().flat_map(|truth| truth.lost(start)) {
                not_relied_on[absent.cell] = not_relied_on[absent.cell].without(absent.digit);
            }
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}
