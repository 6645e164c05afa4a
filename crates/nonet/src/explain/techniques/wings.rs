//! Wings. However a pivot turns out, one of two wing cells is z, so z leaves the cells that see
//! both. If the pivot may be z itself, they must see it too.
//!
//! ```text
//! xz - xy - yz            XY-Wing
//! xz - xyz - yz           XYZ-Wing
//! xz - x = x - xz         W-Wing: the pivot is a house with two places for x
//! ```

use std::ops::ControlFlow;

use super::turbot::Conjugates;
use crate::explain::step::Sink;
use crate::explain::{Link, Node, Part, Pattern, Role, State, Step, Technique, Truth, words};
use crate::grid::scan::in_peer_order;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};

/// An XY-Wing or an XYZ-Wing.
#[derive(Clone, Copy)]
pub(crate) struct Wing {
    pub pivot: Cell,
    pub wings: [Cell; 2],
    /// The digit that the wings share.
    pub digit: Digit,
}

/// The number of candidates of an XY-Wing's pivot.
pub(crate) const XY: usize = 2;
/// The number of candidates of an XYZ-Wing's pivot.
pub(crate) const XYZ: usize = 3;

/// Visits each wing with such a pivot, even if it removes nothing: by pivot, then by each wing in
/// the pivot's box, row and column.
#[inline]
pub(crate) fn each<B>(
    state: &State,
    pivot_size: usize,
    mut visit: impl FnMut(Wing) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let [_, two, three, four] = state.with_at_least();
    let bivalue = two - three;
    let pivots = if pivot_size == XY { bivalue } else { three - four };
    for pivot in pivots.iter() {
        let held = state.candidates(pivot);
        let mut others = bivalue & pivot.peers();
        for first in in_peer_order(pivot, others) {
            others = others.without(first);
            let own = state.candidates(first);
            // The second wing has the one digit of the pivot that the first lacks.
            let Some(missing) = (held - own).single() else { continue };
            let shared = if pivot_size == XY { own - held } else { own };
            for second in in_peer_order(pivot, others & state.places(missing)) {
                if let Some(digit) = (state.candidates(second) & shared).first() {
                    visit(Wing { pivot, wings: [first, second], digit })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn xy(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    each(state, XY, |wing| wing.step(state).map_or(ControlFlow::Continue(()), &mut *sink))
}

pub(crate) fn xyz(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    each(state, XYZ, |wing| wing.step(state).map_or(ControlFlow::Continue(()), &mut *sink))
}

impl Wing {
    #[inline]
    pub fn victims(self, state: &State) -> CellSet {
        let places = state.places(self.digit);
        let seen = places & self.wings[0].peers() & self.wings[1].peers();
        if places.contains(self.pivot) { seen & self.pivot.peers() } else { seen }
    }

    pub fn step(self, state: &State) -> Option<Step> {
        let victims = Some(self.victims(state)).filter(|victims| !victims.is_empty())?;
        let Self { pivot, wings: [first, second], digit } = self;
        let held = state.candidates(pivot);
        let technique = if held.contains(digit) { Technique::XyzWing } else { Technique::XyWing };
        let part =
            |role, cell| Part { role, cells: CellSet::only(cell), digits: state.candidates(cell) };
        let pattern = Pattern {
            truths: [pivot, first, second]
                .map(|cell| Truth::Cell(cell, state.candidates(cell)))
                .into(),
            parts: vec![part(Role::Base, pivot), part(Role::Wing, first), part(Role::Wing, second)],
            ..Pattern::default()
        };
        let eliminations = state.among(victims, DigitSet::only(digit));
        Some(Step::removing(technique, eliminations, pattern, pivot_sentence))
    }
}

fn pivot_sentence(step: &Step) -> String {
    let (parts, digit) = (&step.pattern.parts, step.eliminations[0].digit);
    let [pivot, first, second] = [0, 1, 2].map(|index| words::or(parts[index].cells.iter()));
    let [x, y] = [1, 2].map(|index| words::or(parts[index].digits.without(digit).iter()));
    let (held, so) = (words::or(parts[0].digits.iter()), words::conclusion(step));
    let holders = if parts[0].digits.contains(digit) { "the three cells" } else { "those two" };
    format!(
        "Cell {pivot} is {held}. If it is {x}, {first} is {digit}; if it is {y}, {second} is \
         {digit}. One of {holders} is therefore {digit}. So {so}."
    )
}

pub(crate) fn w(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    let bivalue = state.bivalue();
    for joining in Digit::all() {
        let wings = bivalue & state.places(joining);
        for pair in Conjugates::all(state, joining) {
            let [left, right] = pair.ends.map(|end| (wings & end.peers()) - pair.cells());
            for first in left.iter() {
                let held = state.candidates(first);
                let Some(digit) = held.without(joining).first() else { continue };
                // Wings that see each other are a naked pair.
                let seconds = (right & state.places(digit)).without(first) - first.peers();
                for second in seconds.iter() {
                    let victims = state.places(digit) & first.peers() & second.peers();
                    let mirrored = second < first && left.contains(second) && right.contains(first);
                    if !victims.is_empty() && !mirrored {
                        let pattern = w_pattern(pair, [first, second], joining, digit);
                        let eliminations = state.among(victims, DigitSet::only(digit));
                        sink(Step::removing(Technique::WWing, eliminations, pattern, w_sentence))?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn w_pattern(
    pair: Conjugates,
    [first, second]: [Cell; 2],
    joining: Digit,
    digit: Digit,
) -> Pattern {
    let held = DigitSet::only(joining).with(digit);
    let [left, right] = pair.ends;
    let nodes = [
        (first, digit),
        (first, joining),
        (left, joining),
        (right, joining),
        (second, joining),
        (second, digit),
    ]
    .map(|(cell, digit)| Node::from(Candidate::new(cell, digit)));
    let link = |index: usize| Link {
        from: nodes[index],
        to: nodes[index + 1],
        strong: index.is_multiple_of(2),
    };
    Pattern {
        truths: vec![Truth::Cell(first, held), pair.truth(joining), Truth::Cell(second, held)],
        parts: vec![
            Part { role: Role::Base, cells: pair.cells(), digits: DigitSet::only(joining) },
            Part { role: Role::Wing, cells: CellSet::only(first).with(second), digits: held },
        ],
        houses: vec![pair.house],
        links: (0..5).map(link).collect(),
        ..Pattern::default()
    }
}

fn w_sentence(step: &Step) -> String {
    let (links, house) = (&step.pattern.links, step.pattern.houses[0]);
    let [first, left, right, second] =
        [1, 2, 3, 4].map(|index| words::or(links[index].from.cells.iter()));
    let (digit, joining, so) = (links[0].from.digit, links[0].to.digit, words::conclusion(step));
    format!(
        "Cells {first} and {second} are each {}. In {house}, {joining} fits only in {left}, which \
         sees {first}, or {right}, which sees {second}. Either way, {first} or {second} is {digit}. \
         So {so}.",
        words::or(step.pattern.parts[1].digits.iter())
    )
}
