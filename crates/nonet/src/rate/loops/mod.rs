//! Unique rectangles and loops, as the scale finds and prices them.

mod tours;

use super::Rating;
use crate::explain::techniques::uniqueness::deadly::{Deadly, shared_houses};
use crate::explain::{State, Step, Technique};
use crate::grid::mask::{bits, choices, size};
use crate::grid::{CellSet, Digit, DigitSet, House};

/// The cheapest step, then the lowest type, then the first found.
pub(super) fn find(state: &State) -> Option<Step> {
    let mut steps = Vec::new();
    for (cells, pair) in tours::all(state) {
        let length = cells.len();
        let (technique, base) = match length {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let body = [(cells, pair)];
        deduce(state, &Deadly::new(state, technique, &body), pair, |bonus, mut step| {
            let tenths = base + bonus as u8;
            step.rating = Some(Rating::from_tenths(tenths));
            // The original adds in floating point, where these two sums fall just short.
            let falls_short = length == 6 && matches!(tenths, 47 | 49);
            steps.push(((tenths, !falls_short, step.pattern.variant), step));
        });
    }
    steps.into_iter().min_by_key(|ranked| ranked.0).map(|ranked| ranked.1)
}

/// Offers a loop's steps, each with the tenths that it adds to the price.
fn deduce(state: &State, deadly: &Deadly, pair: DigitSet, mut offer: impl FnMut(usize, Step)) {
    let simple = deadly.lone_roof().or_else(|| deadly.common_extra(2));
    if let Some(step) = simple {
        return offer(0, step);
    }
    if deadly.roof.len() != 2 {
        return;
    }
    let extras = size(deadly.extras.bits());
    for count in (extras..=4).filter(|_| extras >= 2) {
        for house in shared_houses(deadly.roof) {
            let open = (state.open() & house.cells()).len();
            if open >= 2 * count {
                naked(state, deadly, house, count).into_iter().for_each(|it| offer(count - 1, it));
            }
            if open > 2 * count {
                let step = hidden(state, deadly, pair, house, count);
                step.into_iter().for_each(|it| offer(count - 2, it));
            }
        }
    }
    deadly.locked_digits().take(1).for_each(|step| offer(0, step));
}

/// The first naked subset of `count` digits in which the extras act as one cell.
fn naked(state: &State, deadly: &Deadly, house: House, count: usize) -> Option<Step> {
    let others = (state.open() & house.cells()) - deadly.roof;
    let held = |spot| state.candidates(house.cell(spot));
    let fits = |&spot: &usize| {
        others.contains(house.cell(spot)) && size((held(spot) | deadly.extras).bits()) <= count
    };
    let usable = (0..9).filter(fits).map(|spot| 1 << spot).sum();
    let in_both = deadly.roof.iter().fold(deadly.extras, |all, cell| all & state.candidates(cell));
    choices(usable, count - 1).find_map(|spots| {
        let digits = bits(spots).fold(in_both, |all, spot| all | held(spot));
        if size(digits.bits()) != count || !(deadly.extras - digits).is_empty() {
            return None;
        }
        deadly.naked_subset(bits(spots).map(|spot| house.cell(spot)).collect(), digits, &[house])
    })
}

/// The first hidden subset of `count` digits, the pair among them, in which the roof is one cell.
fn hidden(
    state: &State,
    deadly: &Deadly,
    pair: DigitSet,
    house: House,
    count: usize,
) -> Option<Step> {
    let spots = |digits: DigitSet| digits.iter().fold(0, |all, it| all | state.spots(house, it));
    // The roof's two cells, and one fewer than the digits.
    let (room, of_pair) = (count + 1, spots(pair));
    let fits = |&digit: &Digit| {
        let own = state.spots(house, digit);
        own != 0 && size(own | of_pair) <= room
    };
    let usable: DigitSet = (!(pair | deadly.extras)).iter().filter(fits).collect();
    choices(usable.bits(), count - 2).find_map(|more| {
        let digits = pair | DigitSet::from_bits(more);
        let taken = Some(spots(digits)).filter(|&taken| size(taken) == room)?;
        let cells: CellSet = bits(taken).map(|spot| house.cell(spot)).collect();
        deadly.hidden_subset(cells - deadly.roof, digits, house)
    })
}
