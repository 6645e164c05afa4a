//! The search behind subsets and fish: some masks that together have no more bits than members.

use std::ops::ControlFlow;

use crate::explain::geometry::Geometry;
use crate::grid::mask::bits;

/// Visits each choice of `count` masks, of two or more bits each, whose union has `count` bits.
/// It is given the choice and the union, in ascending order of the choice.
#[inline]
pub(crate) fn closed<G: Geometry, B>(
    masks: &G::PerDigit<u32>,
    count: usize,
    visit: &mut impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if !G::may_close(masks, count) {
        return ControlFlow::Continue(());
    }
    let fits = |index: usize| u32::from((2..=count).contains(&G::count(masks[index]))) << index;
    let usable = (0..masks.as_ref().len()).map(fits).sum();
    if G::count(usable) < count {
        return ControlFlow::Continue(());
    }
    extend::<G, B>(masks, count, usable, (0, 0), visit)
}

/// Chooses the highest member first, which gives the ascending order.
fn extend<G: Geometry, B>(
    masks: &G::PerDigit<u32>,
    count: usize,
    usable: u32,
    (chosen, union): (u32, u32),
    visit: &mut impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let missing = count - G::count(chosen);
    for index in bits(usable).skip(missing - 1) {
        let (chosen, union) = (chosen | 1 << index, union | masks[index]);
        if missing == 1 && G::count(union) == count {
            visit(chosen, union)?;
        } else if missing > 1 && G::count(union) <= count {
            extend::<G, B>(masks, count, usable & ((1 << index) - 1), (chosen, union), visit)?;
        }
    }
    ControlFlow::Continue(())
}
