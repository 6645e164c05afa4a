//! A weighted sum of cells.
//!
//! The cells come in groups of peers that share a weight. Once the open cells are in one group,
//! they are a cage. Once they are three or fewer, every way is tried. Until then, bounds do.

use super::sets::DigitSets;
use super::union;
use crate::variant::solve::mask::{self, Mask, is_single};

/// Of more cells than this, the last are not known to see each other across groups.
const CELLS_WITH_PEERS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::variant) struct Sum {
    groups: Vec<Group>,
    /// For each cell, its weight, and which of the first cells it sees.
    terms: Vec<(i32, u32)>,
    total: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::variant) struct Group {
    pub start: usize,
    pub end: usize,
    pub weight: i32,
}

impl Sum {
    /// Each group is a number of cells and their weight. `sees` compares two cells by place.
    pub fn new(
        sizes: impl IntoIterator<Item = (usize, i32)>,
        total: i32,
        sees: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let (mut groups, mut terms) = (Vec::new(), Vec::new());
        for (size, weight) in sizes {
            groups.push(Group { start: terms.len(), end: terms.len() + size, weight });
            terms.resize(terms.len() + size, (weight, 0));
        }
        let known = terms.len().min(CELLS_WITH_PEERS);
        for (cell, (_, seen)) in terms.iter_mut().enumerate() {
            *seen = (0..known).filter(|&other| sees(cell, other)).map(|other| 1 << other).sum();
        }
        Self { groups, terms, total }
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    /// The total, if the cells are all peers and count once.
    #[inline]
    pub fn total_of_cage(&self) -> Option<i32> {
        matches!(self.groups[..], [Group { weight: 1, .. }]).then_some(self.total)
    }

    pub fn apply(&self, masks: &mut [Mask]) -> Option<Mask> {
        if let Some(total) = self.total_of_cage() {
            return cage(masks, total);
        }
        let (mut rest, mut open_count) = (self.total, 0);
        let mut open = [0; 4];
        for (at, (&mask, &(weight, _))) in masks.iter().zip(&self.terms).enumerate() {
            rest -= if is_single(mask) { weight * mask::lowest(mask) } else { 0 };
            open[open_count.min(3)] = at;
            open_count += usize::from(!is_single(mask));
        }
        match (open_count, open) {
            (0, _) => return (rest == 0).then_some(0),
            (1, [a, ..]) => masks[a] &= solving(self.terms[a].0, rest),
            (2, [a, b, ..]) => [masks[a], masks[b]] = self.two([a, b], [masks[a], masks[b]], rest),
            (3, [a, b, c, _]) => self.three([a, b, c], masks, rest),
            _ => return self.bound::<true>(masks),
        }
        Some(0)
    }

    #[inline]
    fn sees(&self, earlier: usize, later: usize) -> bool {
        earlier < CELLS_WITH_PEERS && self.terms[later].1 >> earlier & 1 != 0
    }

    /// The digits of two cells that make up the total.
    #[inline(always)]
    fn two(&self, [a, b]: [usize; 2], [left, right]: [Mask; 2], total: i32) -> [Mask; 2] {
        let differ = self.sees(a, b);
        match (self.terms[a].0, self.terms[b].0) {
            (sign @ 1, 1) | (sign @ -1, -1) => {
                let total = sign * total;
                let half = if differ && total % 2 == 0 { mask::only(total / 2) } else { 0 };
                let left = left & taken_from(total, right) & !half;
                [left, taken_from(total, left)]
            }
            (1, -1) | (-1, 1) if differ && total == 0 => [0, 0],
            (sign @ 1, -1) | (sign @ -1, 1) => {
                let left = left & shifted(right, sign * total);
                [left, shifted(left, -sign * total)]
            }
            (left_weight, right_weight) => {
                let mut kept = [0, 0];
                for digit in mask::digits(left) {
                    let own = mask::only(digit);
                    let partner = right & solving(right_weight, total - left_weight * digit);
                    if partner != 0 && !(differ && partner == own) {
                        kept = [kept[0] | own, kept[1] | partner];
                    }
                }
                kept
            }
        }
    }

    fn three(&self, [a, b, c]: [usize; 3], masks: &mut [Mask], total: i32) {
        let seen = [b, c].map(|other| if self.sees(a, other) { Mask::MAX } else { 0 });
        let mut kept = [0; 3];
        for index in mask::bits(masks[a]) {
            let own = 1 << index;
            let others = [masks[b] & !(own & seen[0]), masks[c] & !(own & seen[1])];
            let [left, right] =
                self.two([b, c], others, total - self.terms[a].0 * (index as i32 + 1));
            kept = [kept[0] | if left == 0 { 0 } else { own }, kept[1] | left, kept[2] | right];
        }
        [masks[a], masks[b], masks[c]] = kept;
    }

    /// The least and the most that the cells which are added can come to, and then the same for
    /// those which are taken away.
    pub fn extremes(&self, masks: &[Mask]) -> Option<[[i32; 2]; 2]> {
        let mut sides = [[0; 2]; 2];
        for group in &self.groups {
            let extremes = Extremes::of(&masks[group.start..group.end])?;
            let [least, most] = &mut sides[usize::from(group.weight < 0)];
            *least += group.weight.abs() * extremes.least;
            *most += group.weight.abs() * extremes.most;
        }
        Some(sides)
    }

    /// Drops the digits that are too high or too low. With `TO_CAGE`, it goes further once only
    /// one group is open.
    pub fn bound<const TO_CAGE: bool>(&self, masks: &mut [Mask]) -> Option<Mask> {
        let mut remembered = [Extremes::default(); 8];
        let (mut spare_up, mut spare_down) = (self.total, -self.total);
        let (mut widest, mut open_groups, mut last_open) = (0, 0, 0);
        for (index, group) in self.groups.iter().enumerate() {
            let extremes = Extremes::of(&masks[group.start..group.end])?;
            let (a, b) = (group.weight * extremes.least, group.weight * extremes.most);
            spare_up -= a.min(b);
            spare_down += a.max(b);
            widest = widest.max((a - b).abs());
            (open_groups, last_open) =
                if a == b { (open_groups, last_open) } else { (open_groups + 1, index) };
            if let Some(slot) = remembered.get_mut(index) {
                *slot = extremes;
            }
        }
        if spare_up < 0 || spare_down < 0 {
            return None;
        } else if spare_up.min(spare_down) >= widest {
            return Some(0);
        }
        let mut needed = 0;
        for (index, group) in self.groups.iter().enumerate() {
            let masks = &mut masks[group.start..group.end];
            let extremes = remembered.get(index).copied().or_else(|| Extremes::of(masks))?;
            let (up, down) = match group.weight {
                1 => (spare_up, spare_down),
                -1 => (spare_down, spare_up),
                weight @ 2.. => (spare_up / weight, spare_down / weight),
                weight => (spare_down / -weight, spare_up / -weight),
            };
            if TO_CAGE && open_groups == 1 && index == last_open {
                needed = cage(masks, extremes.least + up)?;
            } else {
                extremes.confine(masks, up, down);
            }
        }
        Some(needed)
    }
}

/// Filters peers that have this sum.
#[inline]
pub(super) fn cage(masks: &mut [Mask], total: i32) -> Option<Mask> {
    let (mut open, mut places, mut count) = ([0; 32], [0; 32], 0);
    let (mut rest, mut fixed) = (total, 0);
    for (at, &mask) in masks.iter().enumerate() {
        (open[count % 32], places[count % 32]) = (mask, at as u8);
        count += usize::from(!is_single(mask));
        rest -= if is_single(mask) { mask::lowest(mask) } else { 0 };
        fixed |= if is_single(mask) { mask } else { 0 };
    }
    if count == 0 {
        return (rest == 0).then_some(0);
    }
    let open = &mut open[..count];
    open.iter_mut().for_each(|mask| *mask &= !fixed);
    let needed = match DigitSets::with_sum(count, rest, union(open)) {
        Some(sets) => sets.apply(open)?,
        None => bound_cage(open, rest)?,
    };
    open.iter().zip(places).for_each(|(&mask, at)| masks[usize::from(at)] = mask);
    Some(needed)
}

fn bound_cage(masks: &mut [Mask], total: i32) -> Option<Mask> {
    let extremes = Extremes::of(masks).filter(|it| (it.least..=it.most).contains(&total))?;
    extremes.confine(masks, total - extremes.least, extremes.most - total);
    if let [left, right] = masks {
        *left &= taken_from(total, *right);
        *right &= taken_from(total, *left);
    }
    Some(0)
}

/// The least and the most that some peers can sum to. For the least, each cell takes the first
/// free digit from its lowest candidate up; the digits taken are the same in any order.
#[derive(Clone, Copy, Default)]
struct Extremes {
    least: i32,
    most: i32,
    /// The digits that some cell can hold, and those that each extreme leaves free.
    available: Mask,
    free_in_least: Mask,
    free_in_most: Mask,
}

impl Extremes {
    /// `None` if the cells run out of digits.
    #[inline(always)]
    fn of(masks: &[Mask]) -> Option<Self> {
        let available = union(masks);
        let (mut least, mut most, mut free_in_least, mut free_in_most) =
            (0, 0, available, available);
        for &mask in masks {
            let above = free_in_least & (mask | mask.wrapping_neg());
            let below = free_in_most & ((1 << mask::highest(mask)) - 1);
            if above == 0 || below == 0 {
                return None;
            }
            least += mask::lowest(above);
            most += mask::highest(below);
            free_in_least ^= above & above.wrapping_neg();
            free_in_most ^= 1 << (mask::highest(below) - 1);
        }
        Some(Self { least, most, available, free_in_least, free_in_most })
    }

    /// Keeps the sum within `up` of the least and `down` of the most. Without one cell, the rest
    /// of the least give up no higher digit than the last before a free one, from its lowest up.
    #[inline(always)]
    fn confine(&self, masks: &mut [Mask], up: i32, down: i32) {
        for mask in masks {
            let free_above = self.free_in_least & (*mask | mask.wrapping_neg());
            let top = mask::highest(self.available & !free_above & free_above.wrapping_sub(1));
            let free_below = self.free_in_most & ((1 << mask::highest(*mask)) - 1);
            let bottom = mask::lowest(self.available & !((1 << mask::highest(free_below)) - 1));
            *mask &= mask::up_to(top + up) & !mask::up_to(bottom - down - 1);
        }
    }
}

/// The digit that gives this product, if there is one.
#[inline]
fn solving(weight: i32, product: i32) -> Mask {
    match weight {
        1 | -1 => mask::only(product * weight),
        _ if product % weight == 0 => mask::only(product / weight),
        _ => 0,
    }
}

/// What is left of `total` after each digit.
#[inline]
fn taken_from(total: i32, digits: Mask) -> Mask {
    (u64::from(digits.reverse_bits()) << total.clamp(0, 63) >> 33) as Mask
}

/// Each digit plus `by`.
#[inline]
fn shifted(digits: Mask, by: i32) -> Mask {
    (u64::from(digits) << (32 + by.clamp(-31, 31)) >> 32) as Mask
}
