//! Uniqueness. Take cells that are not givens, each with two digits, such that every house has
//! each digit twice among them or not at all. If the solution kept to those digits, swapping
//! every cell to its other one would give a second solution. So one cell takes an extra candidate.
//!
//! ```text
//! 12  . . | 12       the floor: cells with no extra candidate
//! 12  . . | 125      the roof: it must be 5
//! ```
//!
//! The swapped grid has only to fit the givens, so a cell may have lost one of its two digits,
//! or have been entered.

mod bug;
pub(crate) mod deadly;
mod loops;
mod rectangles;
mod sentence;

use std::ops::ControlFlow;

use crate::explain::Step;
use crate::explain::step::Sink;
use crate::sort;

pub(crate) use bug::{Grave, bugs, grave_body, is_grave};
pub(crate) use loops::loops;
pub(crate) use rectangles::{avoidable_rectangles, hidden_rectangles, rectangles};

/// Passes on the steps by type, and within a type those with the fewest truths first.
fn simplest_first(mut steps: Vec<Step>, sink: &mut Sink) -> ControlFlow<()> {
    sort::by_key(&mut steps, |step| (step.pattern.variant, step.pattern.truths.len()));
    steps.into_iter().try_for_each(sink)
}
