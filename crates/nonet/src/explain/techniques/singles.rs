//! Singles: a house needs every digit, and a cell needs one.

use std::ops::ControlFlow;

use crate::explain::geometry::{AnyHouse, Classic, Geometry, Set};
use crate::explain::instance::{Instance, Part, Pattern, Truth};
use crate::explain::step::Sink;
use crate::explain::{Role, State, Technique};

/// A candidate that is the last in its house, or without a house, in its cell.
#[derive(Clone, Copy)]
pub(crate) struct Single<G: Geometry = Classic> {
    pub technique: Technique,
    pub candidate: G::Candidate,
    pub house: Option<G::House>,
}

pub(crate) fn each_full_house<G: Geometry, B>(
    state: &State<G>,
    mut visit: impl FnMut(Single<G>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in state.geometry.scanned_houses() {
        if state.open_in(house) == 1
            && let Some(cell) = (state.open() & house.cells()).single()
            && let Some(digit) = state.candidates(cell).single()
        {
            let candidate = G::candidate(cell, digit);
            visit(Single { technique: Technique::FullHouse, candidate, house: Some(house) })?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn each_hidden<G: Geometry, B>(
    state: &State<G>,
    mut visit: impl FnMut(Single<G>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in state.geometry.scanned_houses() {
        for digit in state.lone_in(house).iter() {
            let spots: u32 = state.spots(house, digit).into();
            let candidate = G::candidate(house.cell(spots.trailing_zeros() as usize), digit);
            visit(Single { technique: Technique::HiddenSingle, candidate, house: Some(house) })?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn each_naked<G: Geometry, B>(
    state: &State<G>,
    mut visit: impl FnMut(Single<G>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let [one, two, ..] = state.with_at_least();
    for cell in (one - two).iter() {
        for digit in state.candidates(cell).iter() {
            visit(Single {
                technique: Technique::NakedSingle,
                candidate: G::candidate(cell, digit),
                house: None,
            })?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn full_houses<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    each_full_house(state, once_a_cell(state, sink))
}

pub(crate) fn hidden<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    each_hidden(state, once_a_cell(state, sink))
}

pub(crate) fn naked<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    each_naked(state, once_a_cell(state, sink))
}

/// A digit that is the last in two houses is still one step.
fn once_a_cell<G: Geometry>(
    state: &State<G>,
    sink: &mut Sink<G>,
) -> impl FnMut(Single<G>) -> ControlFlow<()> {
    let mut seen = G::Cells::EMPTY;
    move |single| {
        let (cell, _) = G::cell_and_digit(single.candidate);
        let is_new = !seen.contains(cell);
        seen = seen.with(cell);
        if is_new { sink(single.step(state)) } else { ControlFlow::Continue(()) }
    }
}

impl<G: Geometry> Single<G> {
    pub fn step(self, state: &State<G>) -> G::Step {
        let (cell, digit) = G::cell_and_digit(self.candidate);
        let (cells, digits) = (G::Cells::only(cell), G::Digits::only(digit));
        let pattern = Pattern {
            truths: vec![
                self.house
                    .map_or(Truth::Cell(cell, digits), |house| Truth::Place(house, digit, cells)),
            ],
            parts: vec![Part { role: Role::Base, cells, digits }],
            houses: self.house.into_iter().collect(),
            ..Pattern::default()
        };
        state.placing(self.technique, self.candidate, pattern, sentence)
    }
}

fn sentence<G: Geometry>(step: &Instance<G>) -> String {
    in_words(step.geometry, step.technique, step.placements[0], step.pattern.houses.first())
}

pub(crate) fn in_words<G: Geometry>(
    geometry: G,
    technique: Technique,
    placement: G::Candidate,
    house: Option<&G::House>,
) -> String {
    let (cell, digit) = G::cell_and_digit(placement);
    let digit = geometry.symbol(digit);
    match (technique, house) {
        (Technique::FullHouse, Some(house)) => {
            format!("In {house}, only {cell} is empty, so it is {digit}.")
        }
        (_, Some(house)) => format!("In {house}, {digit} fits only in {cell}."),
        (_, None) => format!("In {cell}, only {digit} fits."),
    }
}
