//! The one word that sums up a puzzle in every report.

use std::fmt;

use super::Verdict;
use crate::solve::Answer;

/// What came of a puzzle. It displays as its [word](Self::word).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Status {
    /// No digits clash, yet there is no solution.
    None,
    /// There is one solution.
    Unique,
    /// There are several solutions.
    Multiple,
    /// It is malformed, or its digits clash.
    Invalid,
    /// The work on it was stopped.
    Timeout,
}

impl Status {
    /// That of a valid puzzle whose solutions were counted to at least 2.
    pub const fn of_count(solutions: u64) -> Self {
        match solutions {
            0 => Self::None,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }

    /// Its name in lower case.
    pub const fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Invalid => "invalid",
            Self::Timeout => "timeout",
        }
    }
}

/// An answer does not tell whether digits clash, so this is never `Invalid`.
impl From<&Answer> for Status {
    fn from(answer: &Answer) -> Self {
        match answer {
            Answer::None => Self::None,
            Answer::Unique(_) => Self::Unique,
            Answer::Multiple(_) => Self::Multiple,
        }
    }
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Clashing { .. } => Self::Invalid,
            Verdict::Unsolvable => Self::None,
            Verdict::Unique { .. } => Self::Unique,
            Verdict::Multiple { .. } => Self::Multiple,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
