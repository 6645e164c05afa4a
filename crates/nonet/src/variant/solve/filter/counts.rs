//! Rules about how often a digit occurs.

use super::union;
use crate::variant::solve::mask::{self, Mask, is_single};

pub(super) fn contains(digits: &[(Mask, usize)], masks: &mut [Mask]) -> Option<Mask> {
    let (mut missing, mut missing_count) = (0, 0);
    for &(digit, times) in digits {
        require(digit, times, masks)?;
        let lacking = times.saturating_sub(placed(digit, masks));
        missing |= if lacking > 0 { digit } else { 0 };
        missing_count += lacking;
    }
    let can_help = |mask: Mask| !is_single(mask) && mask & missing != 0;
    let helpers = masks.iter().filter(|&&mask| can_help(mask)).count();
    if helpers == missing_count {
        masks.iter_mut().filter(|mask| can_help(**mask)).for_each(|mask| *mask &= missing);
    }
    // A later digit may have taken a cell that an earlier one counted on; the next run sees that.
    (helpers >= missing_count).then_some(missing)
}

pub(super) fn same_digits(masks: &mut [Mask]) -> Option<Mask> {
    let (left, right) = masks.split_at_mut(masks.len() / 2);
    let shared = union(left) & union(right);
    let mut fixed = 0;
    for mask in left.iter_mut().chain(right.iter_mut()) {
        *mask &= shared;
        fixed |= if is_single(*mask) { *mask } else { 0 };
    }
    for digit in mask::bits(fixed).map(|index| 1 << index) {
        require(digit, placed(digit, left), right)?;
        require(digit, placed(digit, right), left)?;
    }
    Some(0)
}

fn placed(digit: Mask, masks: &[Mask]) -> usize {
    masks.iter().filter(|&&mask| mask == digit).count()
}

/// Places a digit that has just as many places as it needs.
fn require(digit: Mask, times: usize, masks: &mut [Mask]) -> Option<()> {
    let places = masks.iter().filter(|&&mask| mask & digit != 0).count();
    if places == times {
        masks.iter_mut().filter(|mask| **mask & digit != 0).for_each(|mask| *mask = digit);
    }
    (places >= times).then_some(())
}
