//! What follows from the rules, by the techniques that people use on variants.

mod blocked;
mod cause;
mod closure;
mod clue;
mod deducer;
mod fillings;
mod finder;
mod logic;
pub(crate) mod pencil;
mod places;
mod reasoner;
mod trial;
mod wording;

use super::rule::Spot;
use crate::view::StepView;
pub(crate) use deducer::Deducer;
pub(crate) use pencil::Pencil;
pub(crate) use places::bits;
pub(crate) use reasoner::Reasoner;

/// A step in words, with what it rests on.
#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub view: StepView,
    /// For some cells, the digits that it takes to be gone.
    pub premises: Vec<(Spot, u32)>,
}
