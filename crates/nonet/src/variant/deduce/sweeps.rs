//! The commonest classic techniques, applied all over the grid at once.
//!
//! A generator asks thousands of times a second how far they lead, and not by which steps. Tests
//! hold these to the finders of `explain`. Each returns whether it changed anything.

use super::Pencil;
use crate::variant::layout::Layout;
use crate::variant::solve::board::Board;
use crate::variant::solve::mask::{self, Mask, is_single};

pub(super) fn naked_singles(layout: &Layout, pencil: &mut Pencil) -> bool {
    let mut is_changed = false;
    for cell in 0..pencil.masks.len() {
        let digits = pencil.masks[cell];
        if pencil.is_open(cell) & is_single(digits) & (digits != 0) {
            pencil.place(layout, cell, digits);
            is_changed = true;
        }
    }
    is_changed
}

pub(super) fn hidden_singles(layout: &Layout, pencil: &mut Pencil) -> bool {
    let mut is_changed = false;
    for house in layout.houses() {
        let mut alone = pencil.alone_in(&house.cells);
        for &cell in &house.cells {
            if alone == 0 {
                break;
            }
            let digits = pencil.masks[cell] & alone;
            if digits != 0 {
                pencil.place(layout, cell, digits & digits.wrapping_neg());
                (alone, is_changed) = (alone ^ digits, true);
            }
        }
    }
    is_changed
}

/// Pointing and claiming.
pub(super) fn locked(layout: &Layout, pencil: &mut Pencil) -> bool {
    match layout.cell_count() {
        ..=128 => locked_within::<2>(layout, pencil),
        129..=256 => locked_within::<4>(layout, pencil),
        _ => locked_within::<10>(layout, pencil),
    }
}

fn locked_within<const W: usize>(layout: &Layout, pencil: &mut Pencil) -> bool {
    let mut places = [Board::<W>::EMPTY; 32];
    for cell in (0..pencil.masks.len()).filter(|&cell| pencil.is_open(cell)) {
        mask::bits(pencil.masks[cell]).for_each(|digit| places[digit].insert(cell));
    }
    let (mut seeing, mut is_changed) = (places, false);
    for house in layout.houses() {
        seeing[..layout.size()].copy_from_slice(&places[..layout.size()]);
        let mut unplaced = 0;
        for &cell in house.cells.iter().filter(|&&cell| pencil.is_open(cell)) {
            let peers = layout.seen_from(cell).narrowed();
            mask::bits(pencil.masks[cell]).for_each(|digit| seeing[digit] = seeing[digit] & peers);
            unplaced |= pencil.masks[cell];
        }
        for digit in mask::bits(unplaced).filter(|&digit| !seeing[digit].is_empty()) {
            seeing[digit].cells().for_each(|cell| pencil.masks[cell] &= !(1 << digit));
            is_changed = true;
        }
    }
    is_changed
}

/// Naked and hidden pairs and triples.
pub(super) fn subsets(layout: &Layout, pencil: &mut Pencil) -> bool {
    let (size, mut is_changed) = (layout.size(), false);
    for house in layout.houses() {
        let (mut by_cell, mut by_digit) = ([0; 32], [0; 32]);
        for (place, &cell) in house.cells.iter().enumerate().filter(|(_, it)| pencil.is_open(**it))
        {
            by_cell[place] = pencil.masks[cell];
            mask::bits(by_cell[place]).for_each(|digit| by_digit[digit] |= 1 << place);
        }
        let mut remove = |places: Mask, digits: Mask| {
            for place in
                mask::bits(places & mask::all(size)).filter(|&it| by_cell[it] & digits != 0)
            {
                pencil.masks[house.cells[place]] &= !digits;
                is_changed = true;
            }
        };
        each_closed(&by_cell[..size], |places, digits| remove(!places, digits));
        each_closed(&by_digit[..size], |digits, places| remove(places, !digits));
    }
    is_changed
}

/// Visits each two or three masks whose union has as many bits, with that union.
fn each_closed(masks: &[Mask], mut visit: impl FnMut(Mask, Mask)) {
    let is_small = |at: usize| Mask::from(matches!(masks[at].count_ones(), 2 | 3)) << at;
    let small: Mask = (0..masks.len()).map(is_small).sum();
    let after = |at: usize| mask::bits(small & !mask::all(at + 1));
    for (a, b) in mask::bits(small).flat_map(|a| after(a).map(move |b| (a, b))) {
        let (chosen, union) = (1 << a | 1 << b, masks[a] | masks[b]);
        match union.count_ones() {
            2 => visit(chosen, union),
            3 => after(b)
                .filter(|&c| masks[c] & !union == 0)
                .for_each(|c| visit(chosen | 1 << c, union)),
            _ => {}
        }
    }
}
