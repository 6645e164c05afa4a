//! Aligned exclusion. Two or three cells cannot be filled in a way that empties a *witness*, a cell
//! that sees them all. A candidate that is in no other way of filling them is removed.
//!
//! The searches find every productive group by bit sets, and then take the first in the scale's
//! order. They pass over those that need only one witness, which are subsets or wings.

use super::Rating;
use crate::explain::geometry::sieve::{self, Choices, Overlap};
use crate::explain::geometry::{Classic, Geometry};
use crate::explain::{Part, Pattern, Role, State, Step, Technique, Truth, words};
use crate::grid::scan::in_peer_order;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};

pub(super) fn pair(state: &State) -> Option<Step> {
    let mut first: Option<CellSet> = None;
    each_pivot(state, &mut |pivot, victim| {
        let cells = CellSet::only(pivot).with(victim);
        first = first.into_iter().chain([cells]).min_by_key(|cells| cells.bits());
    });
    first.map(|cells| step(state, cells, state.bivalue(), Technique::AlignedPairExclusion, 62))
}

/// Visits each cell that cannot be filled, for two or more bivalue witnesses, if a second cell takes
/// some candidate; and that second cell.
pub(super) fn each_pivot(state: &State, visit: &mut dyn FnMut(Cell, Cell)) {
    let bivalue = state.bivalue();
    // Where a digit would empty some witness, if a cell that saw them all had the first.
    let mut barred = [[CellSet::EMPTY; 9]; 9];
    for witness in bivalue.iter() {
        let pair = state.candidates(witness).bits();
        let (low, high) = (pair.trailing_zeros() as usize, pair.ilog2() as usize);
        barred[low][high] |= witness.peers();
        barred[high][low] |= witness.peers();
    }
    for (digit, barred) in Digit::all().zip(&mut barred) {
        barred[digit.index()] = CellSet::ALL;
        let free = |free, other: Digit| free | (state.places(other) - barred[other.index()]);
        let stuck = state.open() - Digit::all().fold(CellSet::EMPTY, free);
        let holders = bivalue & state.places(digit);
        // A bivalue cell with the digit needs just one witness.
        for cell in (stuck - holders).iter() {
            let mut victims = state.places(digit).without(cell);
            for own in state.candidates(cell).iter() {
                let witnesses = holders & state.places(own) & cell.peers();
                victims &= if own == digit { cell.peers() } else { seen_by_any(witnesses) };
            }
            victims.iter().for_each(|victim| visit(cell, victim));
        }
    }
}

pub(super) fn triplet(state: &State) -> Option<Step> {
    let [_, two, _, four] = state.with_at_least();
    let (small, triples) = (two - four, sieve::overlaps(3));
    let mut first = None;
    let mut earlier = CellSet::EMPTY;
    for one in state.open().iter() {
        let near = small & one.peers();
        for other in (stem_mates(state, one, near) & earlier).iter() {
            let (stem, witnesses) = ([one, other], near & other.peers());
            for digit in suspects(state, stem, witnesses, triples).iter() {
                for victim in victims(state, stem, witnesses, digit).iter() {
                    let cells = CellSet::only(one).with(other).with(victim);
                    let rank = rank(cells, small).filter(|_| has_two(witnesses & victim.peers()));
                    let ranked = rank.map(|rank| (rank, cells));
                    first = ranked.into_iter().chain(first).min_by_key(|ranked| ranked.0);
                }
            }
        }
        earlier = earlier.with(one);
    }
    first.map(|(_, cells)| step(state, cells, small, Technique::AlignedTripletExclusion, 75))
}

fn seen_by_any(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers())
}

/// The cells that may form a stem with this one, given the witnesses that it sees.
///
/// Of the stem's digits, all but one are in a witness that both cells see. A digit that is in none
/// must be the victim's, or be in both cells and force one of them: otherwise two cells would do.
fn stem_mates(state: &State, cell: Cell, near: CellSet) -> CellSet {
    let mut seeing = [CellSet::EMPTY; 9];
    for witness in near.iter() {
        // It has two or three digits, so these are all.
        let held = state.candidates(witness).bits();
        for nth in [held.trailing_zeros(), (held & (held - 1)).trailing_zeros(), held.ilog2()] {
            seeing[nth as usize] |= witness.peers();
        }
    }
    let (mut lacks_one, mut lacks_two) = (CellSet::EMPTY, CellSet::EMPTY);
    for digit in Digit::all() {
        let places = state.places(digit);
        let having = if places.contains(cell) { CellSet::ALL } else { places };
        let lacking = having - seeing[digit.index()];
        lacks_two |= lacks_one & lacking;
        lacks_one |= lacking;
    }
    near.seen_by_two() - lacks_two
}

fn has_two(cells: CellSet) -> bool {
    cells.bits() & cells.bits().wrapping_sub(1) != 0
}

/// The digits that, in a third cell that saw everything, would leave no way to fill the stem with
/// two other digits.
#[inline]
fn suspects(
    state: &State,
    stem: [Cell; 2],
    witnesses: CellSet,
    triples: &[Overlap; 512],
) -> DigitSet {
    let of = |digits: DigitSet| triples[usize::from(digits.bits()) % 512];
    let empties = |fatal, witness| fatal | of(state.candidates(witness)).within;
    let fatal = witnesses.iter().fold(Choices::ZERO, empties);
    let [one, other] = stem.map(|cell| state.candidates(cell));
    let is_suspect = |digit: Digit| {
        let filling = of(one.without(digit)).meeting & of(other.without(digit)).meeting;
        let ways = filling & of(DigitSet::only(digit)).meeting;
        let foreign = of(!(one | other).with(digit)).meeting;
        u16::from(sieve::is_empty(ways & !(foreign | fatal))) << digit.index()
    };
    DigitSet::from_bits(Digit::all().map(is_suspect).sum())
}

/// The cell's candidates that can go with this one.
#[inline]
fn beside(state: &State, taken: Candidate, cell: Cell) -> DigitSet {
    let all = state.candidates(cell);
    if taken.cell.peers().contains(cell) { all.without(taken.digit) } else { all }
}

/// The third cells in which the digit leaves no way to fill the stem.
fn victims(state: &State, [one, other]: [Cell; 2], witnesses: CellSet, digit: Digit) -> CellSet {
    let mut victims = state.places(digit).without(one).without(other);
    let clashing = |cell: Cell, own| if own == digit { cell.peers() } else { CellSet::EMPTY };
    for first in state.candidates(one).iter() {
        for second in beside(state, Candidate::new(one, first), other).iter() {
            let used = DigitSet::only(digit).with(first).with(second);
            let emptied = witnesses.iter().filter(|&it| (state.candidates(it) - used).is_empty());
            let clashes = clashing(one, first) | clashing(other, second);
            victims &= emptied.fold(clashes, |all, witness| all | witness.peers());
            if victims.is_empty() {
                return victims;
            }
        }
    }
    victims
}

/// Where the scale first tries these three, if ever: as a pair, and a small peer of one of the two.
fn rank(cells: CellSet, small: CellSet) -> Option<(u128, usize)> {
    let ranks = (cells & small).iter().filter_map(|third| {
        let pair = cells.without(third);
        let mut peers = pair.iter().flat_map(|cell| in_peer_order(cell, cell.peers()));
        Some((pair.bits(), peers.position(|peer| peer == third)?))
    });
    ranks.min()
}

/// Every way to fill the cells that repeats no digit in a house.
fn fillings(state: &State, cells: CellSet) -> Vec<Vec<Candidate>> {
    cells.iter().fold(vec![Vec::new()], |shorter, cell| {
        let longer = shorter.iter().flat_map(|way: &Vec<Candidate>| {
            let free = |free, &taken: &Candidate| free & beside(state, taken, cell);
            let digits = way.iter().fold(state.candidates(cell), free).iter();
            digits.map(move |digit| [way.as_slice(), &[Candidate::new(cell, digit)]].concat())
        });
        longer.collect()
    })
}

fn step(state: &State, cells: CellSet, small: CellSet, technique: Technique, tenths: u8) -> Step {
    let (ways, witnesses) = (fillings(state, cells), Classic.seeing_all(cells, small));
    let emptied = |way: &[Candidate]| {
        let used: DigitSet = way.iter().map(|taken| taken.digit).collect();
        witnesses.iter().find(|&witness| (state.candidates(witness) - used).is_empty())
    };
    let mut gone = state.among(cells, DigitSet::ALL);
    for way in ways.iter().filter(|way| emptied(way).is_none()) {
        gone.retain(|candidate| !way.contains(candidate));
    }
    let refuted = ways.iter().filter(|way| way.iter().any(|taken| gone.contains(taken)));
    let needed: CellSet = refuted.filter_map(|way| emptied(way)).collect();
    let mut pattern = Pattern::default();
    for (role, cells) in [(Role::Base, cells), (Role::Wing, needed)] {
        for cell in cells.iter() {
            let digits = state.candidates(cell);
            pattern.truths.push(Truth::Cell(cell, digits));
            pattern.parts.push(Part { role, cells: CellSet::only(cell), digits });
        }
    }
    let mut step = Step::removing(technique, gone, pattern, sentence);
    step.rating = Some(Rating::from_tenths(tenths));
    step
}

fn sentence(step: &Step) -> String {
    let cells = |role| {
        let parts = step.pattern.parts.iter().filter(move |part| part.role == role);
        parts.map(|it| format!("{} ({})", words::and(it.cells.iter()), words::or(it.digits.iter())))
    };
    let gone = step.eliminations.iter().map(|gone| format!("{} in {}", gone.digit, gone.cell));
    format!(
        "{} each see {}. Every way to fill them with {} repeats a digit in a house or leaves {} \
         with no candidate. So {}.",
        words::and(cells(Role::Base)),
        words::and(cells(Role::Wing)),
        words::or(gone),
        words::or(
            (step.pattern.parts.iter().filter(|part| part.role == Role::Wing))
                .flat_map(|part| part.cells.iter())
        ),
        words::conclusion(step)
    )
}
