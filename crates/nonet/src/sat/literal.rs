//! Propositions.

use std::ops::Not;

/// A variable, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal(pub(super) u32);

impl Literal {
    #[inline]
    pub fn positive(variable: usize) -> Self {
        Self(variable as u32 * 2)
    }

    #[inline]
    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub fn variable(self) -> usize {
        self.index() / 2
    }

    /// The place among all literals.
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
