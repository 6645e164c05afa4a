//! The sets of digits that cells which all differ can hold.

use super::solve::mask;

/// More sets than this are no help to a player.
pub(super) const MOST_SETS: usize = 200;

/// Those that have this sum and fit the cells' candidates, up to one more than [`MOST_SETS`].
/// Each is in rising order.
pub(super) fn with_sum(masks: &[u32], sum: u32) -> Vec<Vec<u8>> {
    let mut sets = Vec::new();
    extend(&mut Vec::new(), mask::union(masks), sum, masks, &mut sets);
    sets
}

/// Adds the sets that go on from `set` with `available` digits that sum to `rest`.
fn extend(
    set: &mut Vec<u8>,
    mut available: u32,
    rest: u32,
    masks: &[u32],
    sets: &mut Vec<Vec<u8>>,
) {
    let missing = (masks.len() - set.len()) as u32;
    if missing == 0 {
        if rest == 0 && can_be_shared_out(set, masks) {
            sets.push(set.clone());
        }
        return;
    }
    while available.count_ones() >= missing && sets.len() <= MOST_SETS {
        let (lowest, highest) = (available.trailing_zeros() + 1, available.ilog2() + 1);
        let spread = missing * (missing - 1) / 2;
        if !(missing * lowest + spread..=missing * highest - spread).contains(&rest) {
            return;
        }
        available &= available - 1;
        set.push(lowest as u8);
        extend(set, available, rest - lowest, masks, sets);
        set.pop();
    }
}

/// Whether each digit can have a cell of its own, by Kuhn's augmenting paths.
pub(super) fn can_be_shared_out(set: &[u8], masks: &[u32]) -> bool {
    fn seat(digit: u8, masks: &[u32], seated: &mut [u8], tried: &mut u32) -> bool {
        for cell in 0..masks.len() {
            if masks[cell] >> (digit - 1) & 1 == 1 && *tried >> cell & 1 == 0 {
                *tried |= 1 << cell;
                if seated[cell] == 0 || seat(seated[cell], masks, seated, tried) {
                    seated[cell] = digit;
                    return true;
                }
            }
        }
        false
    }
    let mut seated = vec![0; masks.len()];
    set.iter().all(|&digit| seat(digit, masks, &mut seated, &mut 0))
}
