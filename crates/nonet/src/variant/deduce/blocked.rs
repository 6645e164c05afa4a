//! Ways of filling a clue that would leave something beside it with no way at all.
//!
//! ```text
//! | a  b | 1/6 |    The cage ab sums to 7. As 1 and 6 it would leave nothing for its neighbour,
//!                   and no other way has those digits.
//! ```

use super::Pencil;
use super::cause::Cause;
use super::fillings::Fillings;
use super::logic::{Logic, Source};
use crate::variant::rule::Spot;
use crate::variant::solve::mask::{self, Mask};

/// A sentence goes through no more ways than this.
const MOST_WAYS: usize = 6;

/// Digits of one cell, every way of which is blocked.
pub(super) struct Blocked {
    pub cell: Spot,
    pub digits: Mask,
    /// Each has a digit for each of the clue's cells, and what it would leave unfilled.
    pub ways: Vec<(Vec<Mask>, Cause)>,
}

pub(super) fn find(logic: &Logic, source: Source, pencil: &Pencil) -> Option<Blocked> {
    let clue = logic.clue(source);
    if !(clue.is_cage() || clue.is_worth_trying()) || logic.open_cells(source, pencil) < 2 {
        return None;
    }
    let fillings = Fillings::of(clue, &logic.layout, &pencil.masks_of(&clue.cells))?;
    let fillings: Vec<_> = fillings.iter().collect();
    let mut victims = vec![None; fillings.len()];
    for (place, &cell) in clue.cells.iter().enumerate() {
        let mut blocked = Blocked { cell, digits: 0, ways: Vec::new() };
        for digit in mask::bits(pencil.masks[cell]).map(|index| 1 << index) {
            let own = (0..fillings.len()).filter(|&nth| fillings[nth][place] == digit);
            if !(1..=MOST_WAYS - blocked.ways.len()).contains(&own.clone().count()) {
                continue;
            }
            let with_victim = |nth: usize| {
                let find = || victim(logic, &clue.cells, fillings[nth], pencil);
                victims[nth].get_or_insert_with(find).map(|cause| (fillings[nth].to_vec(), cause))
            };
            if let Some(ways) = own.map(with_victim).collect::<Option<Vec<_>>>() {
                blocked.digits |= digit;
                blocked.ways.extend(ways);
            }
        }
        if blocked.digits != 0 {
            return Some(blocked);
        }
    }
    None
}

/// What could not be filled if the cells held these digits.
fn victim(logic: &Logic, cells: &[Spot], digits: &[Mask], before: &Pencil) -> Option<Cause> {
    let (layout, mut after) = (&logic.layout, before.clone());
    cells.iter().zip(digits).for_each(|(&cell, &digit)| after.place(layout, cell, digit));
    let house = || {
        layout.houses().iter().enumerate().find_map(|(index, house)| {
            let present = house.cells.iter().fold(0, |all, &cell| all | after.masks[cell]);
            let missing = mask::bits(mask::all(layout.size()) & !present).next()?;
            Some(Cause::House(index, 1 << missing))
        })
    };
    let clue = || {
        let index = logic.stated.iter().position(|(_, clue)| {
            clue.cells.iter().any(|&cell| after.masks[cell] != before.masks[cell])
                && clue.narrow(&mut after.masks_of(&clue.cells)).is_none()
        });
        index.map(|index| Cause::Clue(Source::Stated(index)))
    };
    after.masks.iter().position(|&mask| mask == 0).map(Cause::Cell).or_else(house).or_else(clue)
}
