//! Names for ranges of ratings.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Rating;

/// A range of ratings, by a name that a player understands.
///
/// ```
/// use nonet::rate::Grade;
///
/// assert_eq!(Grade::of("7.2".parse()?), Grade::Expert);
/// assert_eq!("hard".parse(), Ok(Grade::Hard));
/// # Ok::<(), nonet::rate::ParseRatingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Up to 1.5: hidden singles.
    Easy,
    /// 1.7 to 2.8: naked singles, pointing and claiming.
    Medium,
    /// 3.0 to 4.4: subsets, X-Wing, Swordfish, XY- and XYZ-Wing.
    Hard,
    /// 4.5 to 7.5: uniqueness, quads and chains.
    Expert,
    /// 7.6 and up: Nishio, forcing and nested chains.
    Extreme,
}

/// No grade has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, medium, hard, expert or extreme, not {0:?}")]
#[non_exhaustive]
pub struct UnknownGrade(String);

impl Grade {
    /// The grades, easiest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme].into_iter()
    }

    /// The grade that has this rating.
    pub fn of(rating: Rating) -> Self {
        Self::all().find(|grade| grade.ratings().contains(&rating)).unwrap_or(Self::Extreme)
    }

    /// Its ratings. Each range starts just above the one before.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let (lowest, highest) = [(0, 15), (16, 28), (29, 44), (45, 75), (76, 200)][self as usize];
        Rating::from_tenths(lowest)..=Rating::from_tenths(highest)
    }

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}

impl FromStr for Grade {
    type Err = UnknownGrade;

    fn from_str(name: &str) -> Result<Self, UnknownGrade> {
        let named = |grade: &Self| grade.name().eq_ignore_ascii_case(name);
        Self::all().find(named).ok_or_else(|| UnknownGrade(name.to_owned()))
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
