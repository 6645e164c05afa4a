//! One deduction.

use std::fmt;
use std::ops::ControlFlow;

use super::{Pattern, Rating, Role, State, Technique, forcing, words};
use crate::grid::{Candidate, CellSet, DigitSet, House, Position};

/// A deduction, as data. It displays as a sentence that can be checked against the grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// The digits that it places.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, by cell and then digit.
    pub eliminations: Vec<Candidate>,
    /// What proves it.
    pub pattern: Pattern,
    /// Its price, if it lies on the path behind a rating.
    pub rating: Option<Rating>,
    /// Wording is left until it is wanted: most steps are never shown.
    wording: Wording,
}

/// Puts a step into words, from its own data.
pub(crate) type Wording = fn(&Step) -> String;

/// Takes each step that a finder finds, and may stop the search.
pub(crate) type Sink<'a> = dyn FnMut(Step) -> ControlFlow<()> + 'a;

impl Step {
    pub(crate) fn placing(
        technique: Technique,
        placement: Candidate,
        pattern: Pattern,
        wording: Wording,
    ) -> Self {
        Self {
            placements: vec![placement],
            ..Self::removing(technique, Vec::new(), pattern, wording)
        }
    }

    pub(crate) fn removing(
        technique: Technique,
        mut eliminations: Vec<Candidate>,
        pattern: Pattern,
        wording: Wording,
    ) -> Self {
        eliminations.sort_unstable();
        eliminations.dedup();
        Self { technique, placements: Vec::new(), eliminations, pattern, rating: None, wording }
    }

    /// Where to look for it, such as `box 4`, without saying what is there.
    pub fn place_to_look(&self) -> String {
        let pattern = &self.pattern;
        if !pattern.houses.is_empty() {
            return words::houses(&pattern.houses);
        }
        let has_base = pattern.parts.iter().any(|part| part.role == Role::Base);
        let parts = pattern.parts.iter().filter(|part| !has_base || part.role == Role::Base);
        let (cells, digits) = parts.fold((CellSet::EMPTY, DigitSet::EMPTY), |all, part| {
            (all.0 | part.cells, all.1 | part.digits)
        });
        let boxes: Vec<_> =
            (0..9).map(House::nth_box).filter(|it| !(it.cells() & cells).is_empty()).collect();
        match (pattern.links.first(), digits.single()) {
            _ if cells.len() <= 3 && !cells.is_empty() => words::and(cells.iter()),
            (_, Some(digit)) => format!("the {digit}s in {}", words::houses(&boxes)),
            (Some(link), _) => format!("the chain from {}", words::and(link.from.cells.iter())),
            _ => words::houses(&boxes),
        }
    }

    /// A forcing chain's reasoning, a line each, indented as it nests. Other steps have none.
    pub fn argument(&self) -> Vec<String> {
        forcing::argument::lines(self)
    }

    /// The position after the step, with pencil marks.
    pub fn apply_to(&self, position: &Position) -> Position {
        let mut state = State::new(position);
        state.apply(self);
        state.position()
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        (self.technique, &self.placements, &self.eliminations, &self.pattern)
            == (other.technique, &other.placements, &other.eliminations, &other.pattern)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&(self.wording)(self))
    }
}
