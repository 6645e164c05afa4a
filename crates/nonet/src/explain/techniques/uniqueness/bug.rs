//! The bivalue universal grave: a deadly pattern made of every unfilled cell.

use std::ops::ControlFlow;

use super::deadly::Deadly;
use super::simplest_first;
use crate::explain::step::Sink;
use crate::explain::{State, Step, Technique};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};

/// The most cells with extra candidates, and the most such candidates in all.
const MOST_ROOFS: usize = 4;
const MOST_EXTRAS: usize = 6;

/// For each digit, the cells that have it as one of their two.
pub(crate) type Grave = [CellSet; 9];

pub(crate) fn bugs(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    let [_, two, roof, _] = state.with_at_least();
    let extras = || roof.iter().map(|cell| state.candidates(cell).len() - 2).sum::<usize>();
    let mut steps = Vec::new();
    if two == state.open() && (1..=MOST_ROOFS).contains(&roof.len()) && extras() <= MOST_EXTRAS {
        let floor = std::array::from_fn(|digit| state.places(Digit::from_index(digit)) - roof);
        complete(state, floor, roof, &mut steps);
    }
    simplest_first(steps, sink)
}

/// Tries each way to choose two digits for the remaining cells of the roof.
fn complete(state: &State, grave: Grave, roof: CellSet, steps: &mut Vec<Step>) {
    let count = |house: House, digit: Digit| (grave[digit.index()] & house.cells()).len();
    let Some(cell) = roof.first() else {
        if is_grave(&grave) {
            Deadly::new(state, Technique::Bug, &grave_body(state, grave)).deduce(2, steps);
        }
        return;
    };
    let has_room = |&digit: &Digit| cell.houses().iter().all(|&house| count(house, digit) < 2);
    let digits = state.candidates(cell).iter().filter(has_room);
    for low in digits.clone() {
        for high in digits.clone().filter(|&high| high > low) {
            let mut grave = grave;
            grave[low.index()] |= CellSet::only(cell);
            grave[high.index()] |= CellSet::only(cell);
            complete(state, grave, roof.without(cell), steps);
        }
    }
}

/// Whether every house has each digit twice or not at all.
pub(crate) fn is_grave(grave: &Grave) -> bool {
    House::all()
        .all(|house| grave.iter().all(|&cells| matches!((cells & house.cells()).len(), 0 | 2)))
}

/// The unfilled cells, by their two digits.
pub(crate) fn grave_body(state: &State, grave: Grave) -> Vec<(CellSet, DigitSet)> {
    let pair =
        |cell: Cell| Digit::all().filter(|digit| grave[digit.index()].contains(cell)).collect();
    let mut body: Vec<(CellSet, DigitSet)> = Vec::new();
    for (cell, digits) in state.open().iter().map(|cell| (cell, pair(cell))) {
        match body.iter_mut().find(|part| part.1 == digits) {
            Some(part) => part.0 = part.0.with(cell),
            None => body.push((CellSet::only(cell), digits)),
        }
    }
    body
}
