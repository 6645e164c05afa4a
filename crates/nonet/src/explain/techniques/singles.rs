//! Singles: a house needs every digit, and a cell needs one.

use std::ops::ControlFlow;

use crate::explain::step::Sink;
use crate::explain::{Part, Pattern, Role, State, Step, Technique, Truth};
use crate::grid::scan::scanned_houses;
use crate::grid::{Candidate, CellSet, Digit, DigitSet, House};

/// A candidate that is the last in its house, or without a house, in its cell.
#[derive(Clone, Copy)]
pub(crate) struct Single {
    pub technique: Technique,
    pub candidate: Candidate,
    pub house: Option<House>,
}

pub(crate) fn each_full_house<B>(
    state: &State,
    mut visit: impl FnMut(Single) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in scanned_houses() {
        if state.open_in(house) == 1
            && let Some(cell) = (state.open() & house.cells()).single()
            && let Some(digit) = state.candidates(cell).single()
        {
            let candidate = Candidate::new(cell, digit);
            visit(Single { technique: Technique::FullHouse, candidate, house: Some(house) })?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn each_hidden<B>(
    state: &State,
    mut visit: impl FnMut(Single) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in scanned_houses() {
        for digit in Digit::all() {
            let spots = state.spots(house, digit);
            // Written so that the one branch is nearly never taken.
            if (spots ^ spots.wrapping_sub(1)) > spots.wrapping_sub(1) {
                let candidate = Candidate::new(house.cell(spots.trailing_zeros() as usize), digit);
                visit(Single {
                    technique: Technique::HiddenSingle,
                    candidate,
                    house: Some(house),
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn each_naked<B>(
    state: &State,
    mut visit: impl FnMut(Single) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let [one, two, ..] = state.with_at_least();
    for cell in (one - two).iter() {
        for digit in state.candidates(cell).iter() {
            visit(Single {
                technique: Technique::NakedSingle,
                candidate: Candidate::new(cell, digit),
                house: None,
            })?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn full_houses(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    each_full_house(state, once_a_cell(sink))
}

pub(crate) fn hidden(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    each_hidden(state, once_a_cell(sink))
}

pub(crate) fn naked(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    each_naked(state, once_a_cell(sink))
}

/// A digit that is the last in two houses is still one step.
fn once_a_cell(sink: &mut Sink) -> impl FnMut(Single) -> ControlFlow<()> {
    let mut seen = CellSet::EMPTY;
    move |single| {
        let is_new = !seen.contains(single.candidate.cell);
        seen = seen.with(single.candidate.cell);
        if is_new { sink(single.step()) } else { ControlFlow::Continue(()) }
    }
}

impl Single {
    pub fn step(self) -> Step {
        let Candidate { cell, digit } = self.candidate;
        let (cells, digits) = (CellSet::only(cell), DigitSet::only(digit));
        let pattern = Pattern {
            truths: vec![
                self.house
                    .map_or(Truth::Cell(cell, digits), |house| Truth::Place(house, digit, cells)),
            ],
            parts: vec![Part { role: Role::Base, cells, digits }],
            houses: self.house.into_iter().collect(),
            ..Pattern::default()
        };
        Step::placing(self.technique, self.candidate, pattern, sentence)
    }
}

fn sentence(step: &Step) -> String {
    let Candidate { cell, digit } = step.placements[0];
    match (step.technique, step.pattern.houses.first()) {
        (Technique::FullHouse, Some(house)) => {
            format!("In {house}, only {cell} is empty, so it is {digit}.")
        }
        (_, Some(house)) => format!("In {house}, {digit} fits only in {cell}."),
        (_, None) => format!("In {cell}, only {digit} fits."),
    }
}
