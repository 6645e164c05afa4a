//! One deduction.

use std::fmt;
use std::ops::ControlFlow;

use super::{Pattern, Technique};
use crate::grid::Candidate;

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
        Self { technique, placements: vec![placement], eliminations: Vec::new(), pattern, wording }
    }

    pub(crate) fn removing(
        technique: Technique,
        mut eliminations: Vec<Candidate>,
        pattern: Pattern,
        wording: Wording,
    ) -> Self {
        eliminations.sort_unstable();
        eliminations.dedup();
        Self { technique, placements: Vec::new(), eliminations, pattern, wording }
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
