//! Random full grids, made with no backtracking.
//!
//! First each stack's digits are dealt to its mini-columns. Then each band's are sorted into rows.
//! That is always possible: a digit is in three of the band's columns and a column has three digits,
//! and by König's theorem such a graph splits into three perfect matchings.

use std::array::from_fn;

use crate::grid::Grid;
use crate::random::Random;

/// The digits of each of a box's mini-columns, counted from 0.
type MiniColumns = [[usize; 3]; 3];

pub(super) fn full_grid(random: &mut Random) -> Grid {
    let stacks: [_; 3] = from_fn(|_| dealt_stack(random));
    // Rows and columns are made differently, so half of the grids are transposed.
    let (down, across) = [(9, 1), (1, 9)][random.below(2)];
    let mut values = [0; 81];
    for band in 0..3 {
        let mut boxes = stacks.map(|stack| stack[band]);
        settle_row(&mut boxes, 3, random);
        settle_row(&mut boxes, 2, random);
        for (column, digits) in boxes.as_flattened().iter().enumerate() {
            for (row, digit) in digits.iter().enumerate() {
                values[(band * 3 + row) * down + column * across] = *digit as u8 + 1;
            }
        }
    }
    Grid::from_trusted_values(values)
}

/// Three boxes, in which each digit takes each column once.
fn dealt_stack(random: &mut Random) -> [MiniColumns; 3] {
    let mut top: MiniColumns = from_fn(|column| from_fn(|nth| column * 3 + nth));
    random.shuffle(top.as_flattened_mut());
    // Equally many of each column's digits go one to the right, which they can do in 56 ways.
    let to_the_right = match random.below(56) {
        0 => 0,
        1..28 => 1,
        28..55 => 2,
        _ => 3,
    };
    let below = |above: MiniColumns| {
        let step = |nth| if nth < to_the_right { 2 } else { 1 };
        from_fn(|column| from_fn(|nth| above[(column + step(nth)) % 3][nth]))
    };
    [top, below(top), below(below(top))]
}

/// Of the first `left` digits of each column, moves one to the last of those places, so that the
/// nine differ.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn settle_row(boxes: &mut [MiniColumns; 3], left: usize, random: &mut Random) {
    // The middle box's 27 choices are tried at once, as bits. These take each column's each place.
    const TAKING: [[u32; 3]; 3] = [
        [0o111_111_111, 0o222_222_222, 0o444_444_444],
        [0o007_007_007, 0o070_070_070, 0o700_700_700],
        [0o000_000_777, 0o000_777_000, 0o777_000_000],
    ];
    let choices = if left == 3 { 0o777_777_777 } else { 0o000_033_033 };
    let mut leaving = [0; 9];
    for (&digit, taking) in boxes[1].as_flattened().iter().zip(TAKING.as_flattened()) {
        leaving[digit] = choices & !taking;
    }
    loop {
        let first: [usize; 3] = from_fn(|_| random.below(left));
        let (mut fitting, mut leaving) = (choices, leaving);
        for (column, place) in boxes[0].iter().zip(first) {
            fitting &= std::mem::take(&mut leaving[column[place]]);
        }
        for column in &boxes[2] {
            fitting &= column[..left].iter().fold(0, |any, &digit| any | leaving[digit]);
        }
        if fitting == 0 {
            continue;
        }
        let turn = random.below(32) as u32;
        let choice = ((fitting.rotate_right(turn).trailing_zeros() + turn) % 32) as usize;
        let second = [choice % 3, choice / 3 % 3, choice / 9];
        let third = boxes[2].map(|column| {
            (1..left).map(|place| place * (leaving[column[place]] >> choice & 1) as usize).sum()
        });
        let places = [first, second, third];
        for (column, &place) in boxes.as_flattened_mut().iter_mut().zip(places.as_flattened()) {
            column.swap(place, left - 1);
        }
        return;
    }
}
