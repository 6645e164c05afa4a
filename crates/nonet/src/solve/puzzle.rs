//! What a search starts from.

use std::borrow::Cow;

use crate::grid::{Candidates, Grid, Position};

/// Something that can be solved: a [`Grid`], a [`Position`] or [`Candidates`].
pub trait Puzzle: Sealed {}

pub trait Sealed {
    fn start(&self) -> Start<'_>;
}

/// Every tier works on candidates; plain givens have a faster way in.
#[derive(Clone, Copy)]
pub enum Start<'a> {
    Givens(&'a Grid),
    Position(&'a Position),
    Candidates(&'a Candidates),
}

impl<'a> Start<'a> {
    pub(super) fn candidates(self) -> Cow<'a, Candidates> {
        match self {
            Self::Givens(grid) => Cow::Owned(grid.into()),
            Self::Position(position) => Cow::Owned(position.candidates()),
            Self::Candidates(candidates) => Cow::Borrowed(candidates),
        }
    }
}

impl Puzzle for Grid {}
impl Sealed for Grid {
    #[inline]
    fn start(&self) -> Start<'_> {
        Start::Givens(self)
    }
}

impl Puzzle for Position {}
impl Sealed for Position {
    #[inline]
    fn start(&self) -> Start<'_> {
        if self.is_plain() { Start::Givens(self.givens()) } else { Start::Position(self) }
    }
}

impl Puzzle for Candidates {}
impl Sealed for Candidates {
    #[inline]
    fn start(&self) -> Start<'_> {
        Start::Candidates(self)
    }
}
