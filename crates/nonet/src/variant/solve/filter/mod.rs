//! Filters: each takes the candidates of a few cells, and drops those that a rule does not allow.
//!
//! A filter never drops a digit that some way of meeting its rule uses, and it refuses every set
//! of single digits that breaks the rule. It may take for granted that peers differ. It keeps no
//! state, so the learner can find out why it did something by running it again on more candidates.

mod counts;
mod lines;
mod sets;
mod sum;

pub(in crate::variant) use lines::Window;
pub(in crate::variant) use sets::DigitSets;
pub(in crate::variant) use sum::{Group, Sum};

use super::mask::{Mask, union};

#[derive(Clone, Debug)]
pub(in crate::variant) enum Filter {
    Sum(Sum),
    /// The cells, which are peers, hold one of these sets.
    Sets(DigitSets),
    /// The cells, which are peers, hold an unbroken range.
    Range,
    /// Each of these digits is in the cells at least so often.
    Contains(Vec<(Mask, usize)>),
    /// The first half of the cells holds the same digits as the second.
    SameDigits,
    /// The first cell's digit says which of the others holds this digit.
    Index(Mask),
    /// The first and the last cell say where the digits of the others lie.
    Ends(Window),
    /// A whole house, in which the digits between the lowest and the highest have this sum.
    Sandwich(i32),
    /// A whole house, whose first digit says how many digits have this sum.
    XSum(i32),
    /// A whole house, with this many new maxima.
    Skyscraper(usize),
}

impl Filter {
    /// Narrows the masks, none of which is empty, and returns digits that the cells cannot do
    /// without. If the rule cannot be met, it returns `None` or leaves a mask empty.
    #[inline]
    pub fn apply(&self, masks: &mut [Mask]) -> Option<Mask> {
        match self {
            Self::Sum(sum) => sum.apply(masks),
            Self::Sets(sets) => sets.apply(masks),
            Self::Range => sets::range(masks),
            Self::Contains(digits) => counts::contains(digits, masks),
            Self::SameDigits => counts::same_digits(masks),
            Self::Index(digit) => lines::index(*digit, masks),
            Self::Ends(window) => lines::ends(*window, masks),
            Self::Sandwich(total) => lines::sandwich(*total, masks),
            Self::XSum(total) => lines::x_sum(*total, masks),
            Self::Skyscraper(seen) => lines::skyscraper(*seen, masks),
        }
    }

    /// Whether it sees that the rule cannot be met.
    pub fn refutes(&self, masks: &mut [Mask]) -> bool {
        self.apply(masks).is_none() || masks.contains(&0)
    }
}
