//! What follows from the rules, by the techniques that people use on variants.

#![allow(dead_code)]

pub(crate) mod closure;
mod clue;
mod fillings;
pub(crate) mod finder;
pub(crate) mod logic;
pub(crate) mod pencil;
mod sweeps;

use super::rule::Spot;
use crate::explain::Technique;
use crate::view::StepView;
pub(crate) use closure::Deducer;
pub(crate) use pencil::Pencil;

/// A step in words, with what it rests on.
#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub technique: Technique,
    pub view: StepView,
    /// For some cells, the digits that it takes to be gone.
    pub premises: Vec<(Spot, u32)>,
}
