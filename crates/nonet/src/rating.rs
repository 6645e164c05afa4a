//! The numbers of the Sudoku Explainer scale.

use std::fmt;
use std::str::FromStr;

/// A step's or a puzzle's difficulty on the Sudoku Explainer scale. It displays as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating that is this many tenths.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// With a tenth added for each of 4, 6, 8, 12, 16, 24... that `size - 2` exceeds.
    pub(crate) fn with_length(self, size: u32) -> Self {
        let excess = size.saturating_sub(3);
        if excess < 4 {
            return self;
        }
        let power = excess.ilog2();
        Self(self.0 + (2 * power - 3 + (excess >> (power - 1) & 1)) as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// The text is not a [`Rating`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a rating from 0.0 to 20.0, such as 7.2, not {0:?}")]
#[non_exhaustive]
pub struct ParseRatingError(String);

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let fraction = fraction.trim_end_matches('0');
        let is_plain = !whole.is_empty() && fraction.len() <= 1 && !whole.starts_with('+');
        let tenths = format!("{whole}{fraction:0<1}").parse().ok();
        let tenths = tenths.filter(|&tenths| is_plain && tenths <= 200);
        tenths.map(Self).ok_or_else(|| ParseRatingError(text.to_owned()))
    }
}

#[test]
fn ratings_are_read_to_the_tenth() {
    let read = |text: &str| text.parse().ok().map(Rating::tenths);
    assert_eq!(["7", "7.2", "7.20", "11.9"].map(read), [70, 72, 72, 119].map(Some));
    assert_eq!(["", ".5", "7.25", "-1", "+1", "7,2", "20.1", "hard"].map(read), [None; 8]);
}

#[test]
fn the_length_bonus_steps_where_the_scale_says() {
    let bonus = |size| Rating(0).with_length(size).0;
    for (tenths, last) in (0..).zip([6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386]) {
        assert_eq!((bonus(last), bonus(last + 1)), (tenths, tenths + 1));
    }
}
