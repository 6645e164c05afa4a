//! Sets of digits and of cells, as bit masks of distinct types.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use super::{Cell, Digit};

/// A set of digits.
///
/// ```
/// use nonet::{Digit, DigitSet};
///
/// let odd: DigitSet = Digit::all().step_by(2).collect();
/// assert_eq!((DigitSet::ALL - odd).first(), Digit::new(2));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u16);

/// A set of cells.
///
/// ```
/// use nonet::Cell;
///
/// let (a, b) = (Cell::at(0, 0).unwrap(), Cell::at(8, 8).unwrap());
/// assert_eq!((a.peers() & b.peers()).len(), 2);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

impl CellSet {
    /// The cells that see two or more of these.
    pub(crate) fn seen_by_two(self) -> Self {
        let (mut once, mut twice) = (Self::EMPTY, Self::EMPTY);
        for cell in self.iter() {
            twice |= once & cell.peers();
            once |= cell.peers();
        }
        twice
    }
}

macro_rules! bit_set {
    ($set:ident of $member:ident in $bits:ty, $size:literal) => {
        impl $set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $size) - 1);

            /// The set with just this member.
            pub const fn only(member: $member) -> Self {
                Self(1 << member.index())
            }

            /// Whether `member` is in the set.
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 != 0
            }

            /// The set with `member` added.
            #[must_use]
            pub const fn with(self, member: $member) -> Self {
                Self(self.0 | 1 << member.index())
            }

            /// The set with `member` taken out.
            #[must_use]
            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !(1 << member.index()))
            }

            /// The number of members.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are no members.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The lowest member.
            pub const fn first(self) -> Option<$member> {
                if self.is_empty() {
                    None
                } else {
                    Some($member::from_index(self.0.trailing_zeros() as usize))
                }
            }

            /// The member, if there is exactly one.
            pub const fn single(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, ascending.
            #[inline]
            pub fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || {
                    let member = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(member)
                })
            }

            pub(crate) const fn bits(self) -> $bits {
                self.0
            }

            pub(crate) const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl Not for $set {
            type Output = Self;
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl BitAndAssign for $set {
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl SubAssign for $set {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

bit_set!(DigitSet of Digit in u16, 9);
bit_set!(CellSet of Cell in u128, 81);
