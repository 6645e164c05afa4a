//! Quick tests, nearly free of branches, that spare the finders most of the classic grid.
//!
//! Each may pass a place that has no step, but never fails one that has.

use std::sync::LazyLock;

use wide::{i16x8, u32x4};

use crate::grid::CellSet;
use crate::grid::mask::bits;

/// A bit for each mask that has exactly one bit.
#[inline]
pub(super) fn lone(masks: &[u16; 9]) -> u32 {
    let [eight @ .., ninth] = *masks;
    let eight: i16x8 = bytemuck::cast(eight);
    let less_one = eight - i16x8::splat(1);
    let is_lone = (eight & less_one).simd_eq(i16x8::ZERO) & eight.simd_gt(i16x8::ZERO);
    is_lone.to_bitmask() | u32::from(ninth ^ ninth.wrapping_sub(1) > ninth.wrapping_sub(1)) << 8
}

/// Whether a digit with these places is confined to a segment of a box but not of its line, and
/// whether to a segment of a line but not of its box. A segment is where the two cross.
#[inline]
pub(super) fn locks(places: CellSet) -> [bool; 2] {
    // A bit for each segment. In a row's, the bit is 9 × row in band + 3 × stack + band. In a
    // column's, it is 9 × band + 3 × stack + column in stack.
    let (mut in_rows, mut in_columns) = (0, 0);
    for band in 0..3 {
        let cells = (places.bits() >> (27 * band)) as u32 & 0o777_777_777;
        in_rows |= ((cells | cells >> 1 | cells >> 2) & 0o111_111_111) << band;
        in_columns |= ((cells | cells >> 9 | cells >> 18) & 0o777) << (9 * band);
    }
    // Of the threes of bits that lie `stride` apart from one of `firsts`, those with two or more.
    let shared = |segments: u32, stride: u32, firsts: u32| {
        let [a, b, c] = [segments, segments >> stride, segments >> (2 * stride)];
        let several = (a & b | (a | b) & c) & firsts;
        segments & (several * (1 | 1 << stride | 1 << (2 * stride)))
    };
    let (row_shares, box_shares) = (shared(in_rows, 3, 0o007_007_007), shared(in_rows, 9, 0o777));
    let (column_shares, stack_box_shares) =
        (shared(in_columns, 9, 0o777), shared(in_columns, 1, 0o111_111_111));
    [
        row_shares & !box_shares | column_shares & !stack_box_shares != 0,
        box_shares & !row_shares | stack_box_shares & !column_shares != 0,
    ]
}

/// A bit for each way to choose two, three or four of nine. There are at most 126.
pub(crate) type Choices = u32x4;

/// How a mask of nine bits lies to each choice.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overlap {
    /// The choices that have all its bits, if it has any.
    pub within: Choices,
    /// Those that have any of its bits.
    pub meeting: Choices,
}

/// Each mask's overlap with the choices of `count`, which is 2, 3 or 4.
#[inline]
pub(crate) fn overlaps(count: usize) -> &'static [Overlap; 512] {
    // Made on first use, so that the browser need not download it.
    static TABLES: LazyLock<Vec<Overlap>> = LazyLock::new(|| (2..=4).flat_map(table).collect());
    &TABLES.as_chunks().0[count - 2]
}

fn table(count: u32) -> Vec<Overlap> {
    let mut having = [0_u128; 9];
    for (nth, choice) in (0..512_u32).filter(|it| it.count_ones() == count).enumerate() {
        bits(choice).for_each(|bit| having[bit] |= 1 << nth);
    }
    let mut table = vec![Overlap::default(); 512];
    for mask in 1..512_usize {
        let lowest: Choices = bytemuck::cast(having[mask.trailing_zeros() as usize]);
        let rest = table[mask & (mask - 1)];
        let within = if mask.is_power_of_two() { lowest } else { lowest & rest.within };
        table[mask] = Overlap { within, meeting: lowest | rest.meeting };
    }
    table
}

#[inline]
pub(crate) fn is_empty(choices: Choices) -> bool {
    bytemuck::cast::<_, u128>(choices) == 0
}

/// Whether `COUNT` of the masks lie within `COUNT` bits, and another mask has one of those.
#[inline]
pub(super) fn closes<const COUNT: usize>(masks: &[u32; 9]) -> bool {
    let table = overlaps(COUNT);
    // The choices that hold more than 0, 1, 2... of the masks, and those that meet a further one.
    let (mut holding, mut disturbed) = ([Choices::ZERO; COUNT], Choices::ZERO);
    for &mask in masks {
        let Overlap { within, meeting } = table[mask as usize % 512];
        disturbed |= meeting & (holding[COUNT - 1] | !within);
        for more_than in (1..COUNT).rev() {
            holding[more_than] |= holding[more_than - 1] & within;
        }
        holding[0] |= within;
    }
    !is_empty(holding[COUNT - 1] & disturbed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::House;
    use crate::grid::mask::choices;
    use rand::{Rng, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    fn sparse_words() -> impl Iterator<Item = u128> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        std::iter::repeat_with(move || random.random::<u128>() & random.random::<u128>()).take(3000)
    }

    #[test]
    fn masks_are_sieved_as_their_definitions_say() {
        for word in sparse_words() {
            let masks: [u16; 9] = std::array::from_fn(|nth| (word >> (9 * nth)) as u16 % 512);
            let single = (0..9).filter(|&nth| masks[nth].count_ones() == 1);
            assert!(bits(lone(&masks)).eq(single));
            let is_closed = |choice: u16| {
                let meeting = masks.iter().filter(|&mask| mask & choice != 0);
                let within = meeting.clone().filter(|&mask| mask & !choice == 0);
                let count = choice.count_ones() as usize;
                within.count() >= count && meeting.count() > count
            };
            let wide = masks.map(u32::from);
            let found = [closes::<2>(&wide), closes::<3>(&wide), closes::<4>(&wide)];
            assert_eq!(found, [2, 3, 4].map(|count| choices(511, count).any(is_closed)));
        }
    }

    #[test]
    fn locks_are_sieved_as_their_definition_says() {
        for places in sparse_words().map(|word| CellSet::from_bits(word & word >> 40)) {
            let is_locked = |base: House, cover: House| {
                let (own, covered) = (places & base.cells(), places & cover.cells());
                !own.is_empty() && (own - covered).is_empty() && own != covered
            };
            let pairs = House::all()
                .take(9)
                .flat_map(|block| House::all().skip(9).map(move |line| (block, line)));
            let pointing = pairs.clone().any(|(block, line)| is_locked(block, line));
            let claiming = pairs.clone().any(|(block, line)| is_locked(line, block));
            assert_eq!(locks(places), [pointing, claiming]);
        }
    }
}
