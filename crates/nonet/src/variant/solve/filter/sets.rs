//! Cells that all differ, and hold one of a list of digit sets: cages, dots and renban lines.

use std::sync::LazyLock;

use wide::u16x8;

use super::union;
use crate::variant::solve::mask::{self, Mask};

/// The most digits that a set can name: it takes a lane of 16 bits.
pub(in crate::variant) const MOST_DIGITS: usize = 16;
/// Among more sets than this, nearly every candidate finds one, and bounds do as well.
const MOST_SETS: usize = 96;

/// Sets of equally many digits, eight to a vector. Spare lanes are empty, and so fit no cells.
#[derive(Clone, Debug, Default)]
pub(in crate::variant) struct DigitSets(Vec<u16x8>);

impl DigitSets {
    /// `None` if a digit is too large for a lane.
    pub fn new(sets: &[Mask]) -> Option<Self> {
        let vector = |eight: &[Mask]| {
            u16x8::from_array(std::array::from_fn(|at| eight.get(at).map_or(0, |&set| set as u16)))
        };
        (union(sets) >> MOST_DIGITS == 0).then(|| Self(sets.chunks(8).map(vector).collect()))
    }

    /// The sets of `count` digits that have this sum and include all that `digits` can make,
    /// unless they are too many to be worth trying.
    #[inline]
    pub fn with_sum(count: usize, total: i32, digits: Mask) -> Option<&'static Self> {
        type Table = Vec<Vec<Option<DigitSets>>>;
        static UP_TO_9: LazyLock<Table> = LazyLock::new(|| by_count_and_sum(9));
        static UP_TO_16: LazyLock<Table> = LazyLock::new(|| by_count_and_sum(MOST_DIGITS));
        let table: &Table = match mask::highest(digits) {
            ..=9 => &UP_TO_9,
            10..=16 => &UP_TO_16,
            _ => return None,
        };
        table.get(count)?.get(total as usize)?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = Mask> {
        self.0.iter().flat_map(|eight| eight.to_array()).filter(|&set| set != 0).map(Mask::from)
    }

    /// Tries all sets at once. Within each, it places the naked and the hidden singles, once.
    #[inline]
    pub fn apply(&self, masks: &mut [Mask]) -> Option<Mask> {
        let (none, one) = (u16x8::splat(0), u16x8::splat(1));
        let is_single = |digits: u16x8| (digits & (digits - one)).simd_eq(none);
        let mut kept = [none; MOST_DIGITS];
        let mut within = [none; MOST_DIGITS];
        let (kept, within) = (kept.get_mut(..masks.len())?, &mut within[..masks.len()]);
        let mut unneeded = none;
        for &sets in &self.0 {
            let (mut once, mut twice, mut naked, mut faults) = (none, none, none, none);
            for (within, &mask) in within.iter_mut().zip(&*masks) {
                *within = sets & u16x8::splat(mask as u16);
                let single = *within & is_single(*within);
                faults |= naked & single;
                naked |= single;
                twice |= once & *within;
                once |= *within;
            }
            let mut covered = none;
            for within in within.iter_mut() {
                let hidden = *within & !twice;
                let free = *within & (!naked | is_single(*within));
                *within = hidden | (free & hidden.simd_eq(none));
                faults |= (hidden & (hidden - one)) | within.simd_eq(none);
                covered |= *within;
            }
            let fits = (faults | (covered ^ sets)).simd_eq(none);
            unneeded |= !sets & fits;
            kept.iter_mut().zip(&*within).for_each(|(kept, &within)| *kept |= within & fits);
        }
        masks.iter_mut().zip(kept).for_each(|(mask, kept)| *mask = any_lane(*kept));
        (masks[0] != 0).then(|| !any_lane(unneeded) & mask::all(MOST_DIGITS))
    }
}

#[inline]
fn any_lane(vector: u16x8) -> Mask {
    let [low, high]: [u64; 2] = bytemuck::cast(vector);
    let four = low | high;
    let two = four | four >> 32;
    Mask::from((two | two >> 16) as u16)
}

fn by_count_and_sum(size: usize) -> Vec<Vec<Option<DigitSets>>> {
    let mut table = vec![vec![Vec::new(); size * (size + 1) / 2 + 1]; size + 1];
    for set in 1..=mask::all(size) {
        table[set.count_ones() as usize][mask::digits(set).sum::<i32>() as usize].push(set);
    }
    let if_few = |sets: &Vec<Mask>| DigitSets::new(sets).filter(|_| sets.len() <= MOST_SETS);
    table.iter().map(|row| row.iter().map(if_few).collect()).collect()
}

/// For digits too large for [`DigitSets`].
pub(super) fn range(masks: &mut [Mask]) -> Option<Mask> {
    let available = union(masks);
    let (mut allowed, mut needed) = (0, available);
    let mut range = mask::up_to(masks.len() as i32);
    while range <= available {
        if range & !available == 0 && masks.iter().all(|mask| mask & range != 0) {
            allowed |= range;
            needed &= range;
        }
        range <<= 1;
    }
    masks.iter_mut().for_each(|mask| *mask &= allowed);
    (allowed != 0).then_some(needed)
}
