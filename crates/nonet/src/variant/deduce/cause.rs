//! The things in a grid that must be filled.

use super::logic::Source;
use crate::variant::rule::Spot;
use crate::variant::solve::mask::Mask;

/// What forces a digit in or out, or cannot be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// This cell needs a digit.
    Cell(Spot),
    /// The house at this place in the layout needs this digit.
    House(usize, Mask),
    Clue(Source),
}
