//! A candidate's strong links: the candidates that must be true if it is false.

use crate::grid::{Candidate, Digit, House};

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
        let [cell, block, row, column] = others.map(u64::from);
        let others = cell | block << FIELD | row << (2 * FIELD) | column << (3 * FIELD);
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
        let Self { of: Candidate { cell, digit }, mut fields } = self;
        std::iter::from_fn(move || {
            let bit = (fields != 0).then(|| fields.trailing_zeros() as usize)?;
            fields &= fields - 1;
            Some(match (bit / FIELD).checked_sub(1).map(|kind| cell.houses()[kind]) {
                None => (Candidate::new(cell, Digit::from_index(bit)), None),
                Some(house) => (Candidate::new(house.cell(bit % FIELD), digit), Some(house)),
            })
        })
    }
}
