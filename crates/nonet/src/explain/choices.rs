//! The steps that all apply to one position.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::ops::ControlFlow;

use super::guide::allowed;
use super::{Obstacle, State, Step, Technique};
use crate::grid::Position;
use crate::solve::Solver;

/// Some steps, and how many others they were chosen over.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Selection {
    /// The steps that were kept.
    pub steps: Vec<Step>,
    /// How many were not.
    pub left_out: u64,
}

impl From<Vec<Step>> for Selection {
    fn from(steps: Vec<Step>) -> Self {
        Self { steps, left_out: 0 }
    }
}

/// Every step at the position, simplest first. Forcing chains are left out unless they are `only`.
///
/// They can be hundreds of thousands; [`simplest_available`] keeps the few that matter.
pub fn available(
    solver: &mut Solver,
    position: &Position,
    only: Option<Technique>,
) -> Result<Vec<Step>, Obstacle> {
    Ok(Choices::new(solver, position, only)?.first(usize::MAX))
}

/// Of the [`available`] steps, the simplest for each digit placed and each candidate removed.
///
/// Each settles a candidate that none before it does, so there are never more than 729.
///
/// ```
/// use nonet::{Grid, Solver, explain};
///
/// let puzzle: Grid =
///     ".17369825632158947958724316825437169791586432346912758289643571573291684164875293".parse()?;
/// let selection = explain::simplest_available(&mut Solver::new(), &puzzle.into(), None).unwrap();
/// assert!(selection.steps.len() == 1 && selection.left_out > 0);
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
pub fn simplest_available(
    solver: &mut Solver,
    position: &Position,
    only: Option<Technique>,
) -> Result<Selection, Obstacle> {
    let mut selection = Selection::default();
    // Steps are sound, so no candidate is both placed by one and removed by another.
    let mut settled = BTreeSet::new();
    let Ok(()) = Choices::new(solver, position, only)?.try_for_each(|step| {
        let settled_before = settled.len();
        settled.extend(step.placements.iter().chain(&step.eliminations).copied());
        if settled.len() > settled_before {
            selection.steps.push(step);
        } else {
            selection.left_out += 1;
        }
        Ok::<(), Infallible>(())
    });
    Ok(selection)
}

/// The [`available`] steps, not yet found.
pub(crate) struct Choices {
    state: State,
    techniques: Vec<Technique>,
}

impl Choices {
    pub fn new(
        solver: &mut Solver,
        position: &Position,
        only: Option<Technique>,
    ) -> Result<Self, Obstacle> {
        let mut techniques = allowed(solver, position, only)?;
        techniques.retain(|&technique| technique != Technique::ForcingChain || only.is_some());
        Ok(Self { state: State::new(position), techniques })
    }

    /// Passes on each step as it is found, until `visit` fails.
    pub fn try_for_each<Error>(
        &self,
        mut visit: impl FnMut(Step) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut outcome = Ok(());
        let mut sink = |step| {
            outcome = visit(step);
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        _ = self.techniques.iter().try_for_each(|technique| technique.find(&self.state, &mut sink));
        outcome
    }

    /// The first `count` steps, which is at least one, or all if there are fewer.
    pub fn first(&self, count: usize) -> Vec<Step> {
        let mut steps = Vec::new();
        _ = self.try_for_each(|step| {
            steps.push(step);
            if steps.len() < count { Ok(()) } else { Err(()) }
        });
        steps
    }
}
