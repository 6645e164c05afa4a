//! The bivalue universal grave, as the scale finds it: a house must single out each surplus digit.

use super::Rating;
use crate::explain::techniques::uniqueness::deadly::{Deadly, shared_houses};
use crate::explain::techniques::uniqueness::{Grave, grave_body, is_grave};
use crate::explain::{State, Step, Technique};
use crate::grid::mask::{bits, choices, size};
use crate::grid::scan::in_peer_order;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};

pub(super) fn find(state: &State) -> Option<Step> {
    let [_, two, roof, _] = state.with_at_least();
    let surplus = |cell: Cell| -> DigitSet {
        let is_surplus = |&digit: &Digit| {
            cell.houses().iter().any(|&house| singled_out(state, roof, house, digit) == Some(cell))
        };
        state.candidates(cell).iter().filter(is_surplus).collect()
    };
    let pair = |cell| state.candidates(cell) - surplus(cell);
    if two != state.open() || roof.iter().any(|cell| size(pair(cell).bits()) != 2) {
        return None;
    }
    let mut grave: Grave = std::array::from_fn(|digit| state.places(Digit::from_index(digit)));
    for cell in roof.iter() {
        surplus(cell).iter().for_each(|digit| grave[digit.index()] -= CellSet::only(cell));
    }
    if !is_grave(&grave) {
        return None;
    }
    let body = grave_body(state, grave);
    let deadly = Deadly::new(state, Technique::Bug, &body);
    let (tenths, mut step) = if let Some(cell) = roof.single() {
        (56, deadly.step(state.among(roof, pair(cell)), || deadly.pattern(1))?)
    } else {
        let shared = roof.iter().fold(DigitSet::ALL, |all, cell| all & pair(cell));
        let locked = || shared.single().and_then(|_| deadly.locked_digits().next());
        let simple = deadly.common_extra(2).or_else(locked);
        simple.map(|step| (57, step)).or_else(|| subset(state, &deadly))?
    };
    step.rating = Some(Rating::from_tenths(tenths));
    Some(step)
}

/// The one roof cell that can be to blame if the digit has other than two places in the house.
fn singled_out(state: &State, roof: CellSet, house: House, digit: Digit) -> Option<Cell> {
    (state.places_in(house, digit) & roof).single().filter(|_| size(state.spots(house, digit)) != 2)
}

/// Type 3, with its price.
fn subset(state: &State, deadly: &Deadly) -> Option<(u8, Step)> {
    let roof = Some(deadly.roof).filter(|_| deadly.extras.len() >= 2)?;
    let first = House::all()
        .find_map(|house| Digit::all().find_map(|digit| singled_out(state, roof, house, digit)))?;
    shared_houses(roof).find_map(|house| {
        let others: Vec<_> = in_peer_order(first, (state.open() & house.cells()) - roof).collect();
        let all = (1 << others.len()) - 1;
        (1..=5).flat_map(|partners| choices(all, partners)).find_map(|chosen| {
            let cells: CellSet = bits(chosen).map(|nth| others[nth]).collect();
            let digits = cells.iter().fold(DigitSet::EMPTY, |all, it| all | state.candidates(it));
            if digits.len() != size(chosen) + 1 || !(deadly.extras - digits).is_empty() {
                return None;
            }
            Some((57 + size(chosen) as u8, deadly.naked_subset(cells, digits, &[house])?))
        })
    })
}
