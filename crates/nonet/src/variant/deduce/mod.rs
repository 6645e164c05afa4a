//! What follows from the rules, by the techniques that people use on variants.

#![allow(dead_code)]

pub(crate) mod pencil;

use super::rule::Spot;
use crate::explain::Technique;
use crate::view::StepView;
pub(crate) use pencil::Pencil;

/// A step in words, with what it rests on.
#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub technique: Technique,
    pub view: StepView,
    /// For some cells, the digits that it takes to be gone.
    pub premises: Vec<(Spot, u32)>,
}
