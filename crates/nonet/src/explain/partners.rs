//! A candidate's strong links: the candidates that must be true if it is false.

use std::hint::select_unpredictable;

use super::groups::SPOTS;
use crate::grid::{Candidate, Cell, Digit, House};

/// Four fields of 16 bits: the cell's, the box's, the row's and the column's. Each has the bit of
/// the one other digit or spot there, or no bit. Chains ask for these most, so they are one word.
#[derive(Clone, Copy)]
pub(crate) struct Partners {
    of: Candidate,
    fields: u64,
}

const FIELD: usize = 16;
const CELL_FIELD: u64 = (1 << FIELD) - 1;
const LOWEST_BITS: u64 = 0x0001_0001_0001_0001;
/// Nine digits never reach a field's top bit. Set, it stops a borrow from the next field.
const TOP_BITS: u64 = LOWEST_BITS << (FIELD - 1);

impl Partners {
    /// Given the other digits of its cell, and its other spots in its box, row and column.
    #[inline]
    pub fn among(of: Candidate, others: [u16; 4]) -> Self {
        let others = fields(others);
        // Takes 1 from every field. A field keeps its top bit unless it was 0.
        let less_one = |fields: u64| (fields | TOP_BITS) - LOWEST_BITS;
        let without_lowest = others & less_one(others);
        let has_several = less_one(without_lowest) & TOP_BITS;
        let crowded_fields = has_several - (has_several >> (FIELD - 1));
        Self { of, fields: others & !crowded_fields }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.fields == 0
    }

    #[inline]
    pub fn in_cell(self) -> Self {
        Self { fields: self.fields & CELL_FIELD, ..self }
    }

    #[inline]
    pub fn in_houses(self) -> Self {
        Self { fields: self.fields & !CELL_FIELD, ..self }
    }

    /// Each with the house that links it, unless the cell does.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Candidate, Option<House>)> {
        let houses = SPOTS[self.of.cell.index()].map(|spot| Some(House::from_index(spot.0.into())));
        let houses = [None, houses[0], houses[1], houses[2]];
        members(self.of, self.fields).map(move |(member, group)| (member, houses[group]))
    }
}

/// The candidates in a candidate's cell, box, row and column, from a mask of each.
#[inline]
pub(super) fn rivals(of: Candidate, others: [u16; 4]) -> impl Iterator<Item = Candidate> {
    members(of, fields(others)).map(|member| member.0)
}

#[inline]
fn fields(masks: [u16; 4]) -> u64 {
    let [cell, block, row, column] = masks.map(u64::from);
    cell | block << FIELD | row << (2 * FIELD) | column << (3 * FIELD)
}

/// For each bit of the fields, how far its cell is from the first of its group.
static OFFSETS: [[u8; FIELD]; 4] = [
    [0; FIELD],
    [0, 1, 2, 9, 10, 11, 18, 19, 20, 0, 0, 0, 0, 0, 0, 0],
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 0, 0, 0, 0, 0],
    [0, 9, 18, 27, 36, 45, 54, 63, 72, 0, 0, 0, 0, 0, 0, 0],
];

/// Each bit's candidate and field. One loop without a branch inside is much the quickest way.
#[inline]
fn members(of: Candidate, mut fields: u64) -> impl Iterator<Item = (Candidate, usize)> {
    let first = |nth: usize| House::from_index(SPOTS[of.cell.index()][nth].0.into()).cell(0);
    let firsts = [of.cell, first(0), first(1), first(2)];
    std::iter::from_fn(move || {
        let bit = (fields != 0).then(|| fields.trailing_zeros() as usize)?;
        fields &= fields - 1;
        let (group, nth) = (bit / FIELD, bit % FIELD);
        let cell = Cell::from_index(firsts[group].index() + usize::from(OFFSETS[group][nth]));
        let digit = select_unpredictable(group == 0, nth, of.digit.index());
        Some((Candidate::new(cell, Digit::from_index(digit)), group))
    })
}
