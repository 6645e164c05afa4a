//! Where to guess in one puzzle: by the score that the lanes use, or in reading order.
//!
//! Each open cell gets a key, and the least wins. Its low byte is the cell's index, and its high
//! byte falls as the score rises.

use super::state::State;
use crate::solve::query::SearchOrder;
use crate::solve::simd::{Boxes, three};

const POINT: u16 = 1 << 8;
/// More than any score, so that a cell with under four candidates comes first.
const FEW: u16 = 32 * POINT;
const BIVALUE: u16 = 3 * POINT;
const CLOSED: u16 = i16::MAX as u16;

/// The state with the chosen cell's lowest candidate placed, and the one with it removed.
#[inline(always)]
pub(super) fn split<B: Boxes>(State(cells): State<B>, order: SearchOrder) -> (State<B>, State<B>) {
    let higher = three!(row => three!(column => cells[row][column].without_lowest_bit()));
    let closed = three!(row => three!(column => higher[row][column].is_zero()));

    let corners = B::from_lanes([0, 3, 6, 0, 27, 30, 33, 0, 54, 57, 60, 0, 0, 0, 0, 0]);
    let mut across = three!(row => corners.plus(B::each(9 * row as u16)));
    let mut down = three!(column => B::each(column as u16));
    let mut bonus = [B::each(0); 2];
    if order == SearchOrder::Any {
        let count = |[a, b, c]: [B; 3]| {
            (a & B::each(POINT)).plus(b & B::each(POINT)).plus(c & B::each(POINT))
        };
        let rows = three!(row => count(closed[row]));
        let columns = three!(column => count(three!(row => closed[row][column])));
        let in_box = rows[0].plus(rows[1]).plus(rows[2]);
        for line in 0..3 {
            let (row, column) = (rows[line], columns[line]);
            across[line] = across[line].plus(loss(row, in_box, row.others_in_band()));
            down[line] = down[line].plus(loss(column, in_box, column.others_in_stack()));
        }
        bonus = [B::each(BIVALUE), B::each(FEW)];
    }

    let mut least = B::each(CLOSED);
    let keys = three!(row => three!(column => {
        let past_two = higher[row][column].without_lowest_bit();
        let key = across[row].plus(down[column])
            .minus(past_two.is_zero() & bonus[0])
            .minus(past_two.without_lowest_bit().is_zero() & bonus[1]);
        let key = key & !closed[row][column] | closed[row][column] & B::each(CLOSED);
        least = least.smaller(key);
        key
    }));
    let [next, last] = least.others_in_band();
    least = least.smaller(next).smaller(last);
    let [next, last] = least.others_in_stack();
    least = least.smaller(next).smaller(last);

    let (mut placed, mut removed) = (cells, cells);
    for row in 0..3 {
        for column in 0..3 {
            let chosen = keys[row][column].equals(least);
            let (digits, higher) = (cells[row][column], higher[row][column]);
            placed[row][column] = digits & !(chosen & higher);
            removed[row][column] = digits & !chosen | higher;
        }
    }
    (State(placed), State(removed))
}

/// What closed cells take from a mini-line's half of the score, given how many it has, its box
/// has, and the two other mini-lines of its line have.
#[inline(always)]
fn loss<B: Boxes>(own: B, in_box: B, [next, last]: [B; 2]) -> B {
    in_box.plus(next).plus(last).minus(own.plus(own).plus(own))
}
