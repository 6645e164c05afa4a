//! The numbers of the Sudoku Explainer scale.

use std::fmt;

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

#[test]
fn the_length_bonus_steps_where_the_scale_says() {
    let bonus = |size| Rating(0).with_length(size).0;
    for (tenths, last) in (0..).zip([6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386]) {
        assert_eq!((bonus(last), bonus(last + 1)), (tenths, tenths + 1));
    }
}
