//! The search behind subsets and fish: some masks that together have no more bits than members.

use std::ops::ControlFlow;

use crate::grid::mask::{bits, size};

/// Visits each choice of `count` masks, of two or more bits each, whose union has `count` bits.
/// It is given the choice and the union, in ascending order of the choice.
#[inline]
pub(crate) fn closed<B>(
    masks: &[u16; 9],
    count: usize,
    visit: &mut impl FnMut(u16, u16) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let fits = |index: usize| u16::from((2..=count).contains(&size(masks[index]))) << index;
    let usable = (0..9).map(fits).sum();
    if size(usable) < count {
        return ControlFlow::Continue(());
    }
    extend(masks, count, usable, (0, 0), visit)
}

/// Chooses the highest member first, which gives the ascending order.
fn extend<B>(
    masks: &[u16; 9],
    count: usize,
    usable: u16,
    (chosen, union): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let missing = count - size(chosen);
    for index in bits(usable).skip(missing - 1) {
        let (chosen, union) = (chosen | 1 << index, union | masks[index]);
        if missing == 1 && size(union) == count {
            visit(chosen, union)?;
        } else if missing > 1 && size(union) <= count {
            extend(masks, count, usable & ((1 << index) - 1), (chosen, union), visit)?;
        }
    }
    ControlFlow::Continue(())
}
