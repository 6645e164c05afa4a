//! What sets of digits and sets of cells can do, in any geometry.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A digit or a cell.
pub(crate) trait Member: Copy + Ord {
    /// From 0.
    fn index(self) -> usize;
    fn from_index(index: usize) -> Self;
}

pub(crate) trait Set:
    Copy
    + Default
    + Eq
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + BitOrAssign
    + FromIterator<Self::Member>
{
    type Member: Member;

    const EMPTY: Self;

    fn contains(self, member: Self::Member) -> bool;
    fn with(self, member: Self::Member) -> Self;
    fn without(self, member: Self::Member) -> Self;
    fn len(self) -> usize;
    fn is_empty(self) -> bool;
    fn first(self) -> Option<Self::Member>;
    /// The member, if there is exactly one.
    fn single(self) -> Option<Self::Member>;
    /// The members, ascending.
    fn iter(self) -> impl Iterator<Item = Self::Member> + Clone;
    /// Orders sets by their highest members.
    fn rank(self) -> impl Ord + Copy;

    #[inline]
    fn only(member: Self::Member) -> Self {
        Self::EMPTY.with(member)
    }
}
