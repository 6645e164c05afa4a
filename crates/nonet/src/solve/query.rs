//! What a tier is asked, and what it reports.

use crate::grid::Grid;

/// The order in which a search meets the solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchOrder {
    /// Whatever needs the fewest guesses.
    Any,
    /// Smallest first.
    Reading,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Query {
    /// Stop at this many solutions, at least 1.
    pub limit: u64,
    pub order: SearchOrder,
    /// Give up after this many steps in a row that lead to no solution: guesses in the single
    /// tier, and rounds of one lane in the lanes.
    pub budget: u32,
}

/// How far a search got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub solutions: u64,
    /// Steps since the last solution.
    pub fruitless: u32,
    /// Whether the search was left unfinished, for the next tier to do afresh.
    pub gave_up: bool,
}

/// What a finished search found.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Found {
    /// Up to the limit.
    pub solutions: u64,
    pub first: Option<Grid>,
}
