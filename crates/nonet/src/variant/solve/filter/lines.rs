//! Rules along a line that come down to a few cases. A candidate stays if any case keeps it.

use super::sum::cage;
use super::union;
use crate::variant::solve::mask::{self, Mask};

/// The candidates of a house's cells.
type House = [Mask; 25];

/// Where the inner digits of a line lie, given its ends.
#[derive(Clone, Copy, Debug)]
pub(in crate::variant) struct Window {
    /// Strictly between the ends, or else beyond them.
    pub is_inside: bool,
    /// The least by which the ends differ.
    pub gap: i32,
    /// How many of the inner cells are known to differ.
    pub distinct: u32,
}

pub(super) fn ends(window: Window, masks: &mut [Mask]) -> Option<Mask> {
    let [first, inner @ .., last] = masks else { return Some(0) };
    let available = union(inner);
    let (mut kept_first, mut kept_last, mut kept_inner) = (0, 0, 0);
    for a in mask::digits(*first) {
        for b in mask::digits(*last).filter(|b| (a - b).abs() >= window.gap) {
            let (low, high) = (a.min(b), a.max(b));
            let allowed = match window.is_inside {
                true => mask::up_to(high - 1) & !mask::up_to(low),
                false => mask::up_to(low - 1) | !mask::up_to(high),
            };
            if inner.iter().all(|mask| mask & allowed != 0)
                && (available & allowed).count_ones() >= window.distinct
            {
                kept_first |= mask::only(a);
                kept_last |= mask::only(b);
                kept_inner |= allowed;
            }
        }
    }
    (*first, *last) = (kept_first, kept_last);
    inner.iter_mut().for_each(|mask| *mask &= kept_inner);
    Some(0)
}

pub(super) fn index(digit: Mask, masks: &mut [Mask]) -> Option<Mask> {
    let (pointer, house) = masks.split_first_mut()?;
    for (place, mask) in house.iter_mut().enumerate() {
        if *mask & digit == 0 {
            *pointer &= !(1 << place);
        } else if *pointer >> place & 1 == 0 {
            *mask &= !digit;
        }
    }
    if *pointer != 0 && mask::is_single(*pointer) {
        house[pointer.trailing_zeros() as usize] &= digit;
    }
    Some(0)
}

pub(super) fn sandwich(total: i32, masks: &mut [Mask]) -> Option<Mask> {
    let size = masks.len();
    let (lowest, highest) = (1, 1 << (size - 1));
    let crusts = lowest | highest;
    let filling = (size * (size + 1) / 2 - size - 1) as i32;
    let places = |digit: Mask| (0..size).map(|at| Mask::from(masks[at] & digit != 0) << at).sum();
    let (low_places, high_places): (Mask, Mask) = (places(lowest), places(highest));
    let mut kept: House = [0; 25];
    for start in mask::bits(low_places | high_places) {
        let rising = if masks[start] & lowest == 0 { 0 } else { high_places };
        let falling = if masks[start] & highest == 0 { 0 } else { low_places };
        for end in mask::bits((rising | falling) & !mask::all(start + 1)) {
            // The filling comes first, and then what lies outside the sandwich.
            let order = (start + 1..end).chain(0..start).chain(end + 1..size);
            let mut case: House = [0; 25];
            order.clone().zip(&mut case).for_each(|(at, mask)| *mask = masks[at] & !crusts);
            if split(&mut case[..size - 2], end - start - 1, [total, filling - total]).is_some() {
                order.zip(case).for_each(|(at, mask)| kept[at] |= mask);
                for (ends, first) in [(rising, lowest), (falling, highest)] {
                    if ends >> end & 1 != 0 {
                        kept[start] |= first;
                        kept[end] |= crusts ^ first;
                    }
                }
            }
        }
    }
    masks.copy_from_slice(&kept[..size]);
    Some(0)
}

pub(super) fn x_sum(total: i32, masks: &mut [Mask]) -> Option<Mask> {
    let size = masks.len();
    let whole = (size * (size + 1) / 2) as i32;
    let mut kept: House = [0; 25];
    for count in mask::digits(masks[0]) {
        let mut case: House = [0; 25];
        case.iter_mut().zip(&*masks).for_each(|(case, mask)| *case = mask & !mask::only(count));
        case[0] = mask::only(count);
        if split(&mut case[..size], count as usize, [total, whole - total]).is_some() {
            kept.iter_mut().zip(case).for_each(|(kept, mask)| *kept |= mask);
        }
    }
    masks.copy_from_slice(&kept[..size]);
    Some(0)
}

/// Filters peers that are two cages, the first of `count` cells.
fn split(masks: &mut [Mask], count: usize, totals: [i32; 2]) -> Option<()> {
    if masks.contains(&0) {
        return None;
    }
    let (first, second) = masks.split_at_mut(count);
    let taken = cage(first, totals[0]).filter(|_| !first.contains(&0))?;
    second.iter_mut().for_each(|mask| *mask &= !taken);
    if second.contains(&0) {
        return None;
    }
    let taken = cage(second, totals[1])?;
    first.iter_mut().for_each(|mask| *mask &= !taken);
    (!masks.contains(&0)).then_some(())
}

/// An automaton whose state is how many maxima were seen, and the last of them.
pub(super) fn skyscraper(seen: usize, masks: &mut [Mask]) -> Option<Mask> {
    let size = masks.len();
    if !(1..=size).contains(&seen) {
        return None;
    }
    let above = |digits: Mask| digits.wrapping_neg() ^ digits;
    let below = |digits: Mask| mask::up_to(mask::highest(digits) - 1);
    // After each cell, for each count less one: the heights that the tallest so far can have.
    let mut tallest = [[0; 25]; 25];
    tallest[0][0] = masks[0];
    for at in 1..size {
        for count in 0..seen {
            let hidden = tallest[at - 1][count] & above(masks[at]);
            let new = if count == 0 { 0 } else { masks[at] & above(tallest[at - 1][count - 1]) };
            // So many different digits reach at least this high.
            tallest[at][count] = (hidden | new) & !mask::all(at);
        }
    }
    tallest[size - 1][..seen - 1].fill(0);
    for at in (1..size).rev() {
        let mut kept = 0;
        for count in 0..seen {
            let before = tallest[at - 1][count];
            let stays = before & tallest[at][count] & above(masks[at]);
            let new = if count + 1 < seen { tallest[at][count + 1] & masks[at] } else { 0 };
            kept |= below(stays) | (new & above(before));
            tallest[at - 1][count] = stays | (before & below(new));
        }
        masks[at] &= kept;
    }
    masks[0] &= tallest[0][0];
    Some(0)
}
