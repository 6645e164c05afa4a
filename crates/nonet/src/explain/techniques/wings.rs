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
use crate::explain::geometry::{Geometry, Set};
use crate::explain::instance::{Instance, Link, Node, Part, Pattern, Truth};
use crate::explain::step::Sink;
use crate::explain::{Role, State, Technique, words};

/// An XY-Wing or an XYZ-Wing.
#[derive(Clone, Copy)]
pub(crate) struct Wing<G: Geometry> {
    pub pivot: G::Cell,
    pub wings: [G::Cell; 2],
    /// The digit that the wings share.
    pub digit: G::Digit,
}

/// The number of candidates of an XY-Wing's pivot.
pub(crate) const XY: usize = 2;
/// The number of candidates of an XYZ-Wing's pivot.
pub(crate) const XYZ: usize = 3;

/// Visits each wing with such a pivot `among` these cells, even if it removes nothing: by pivot, then
/// by each wing in the pivot's box, row and column.
#[inline]
pub(crate) fn each<G: Geometry, B>(
    state: &State<G>,
    pivot_size: usize,
    among: G::Cells,
    mut visit: impl FnMut(Wing<G>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let [_, two, three, four] = state.with_at_least();
    let bivalue = two - three;
    let pivots = if pivot_size == XY { bivalue } else { three - four };
    for pivot in (pivots & among).iter() {
        let held = state.candidates(pivot);
        let mut others = bivalue & state.peers(pivot);
        for first in state.geometry.in_peer_order(pivot, others) {
            others = others.without(first);
            let own = state.candidates(first);
            // The second wing has the one digit of the pivot that the first lacks.
            let Some(missing) = (held - own).single() else { continue };
            let shared = if pivot_size == XY { own - held } else { own };
            for second in state.geometry.in_peer_order(pivot, others & state.places(missing)) {
                if let Some(digit) = (state.candidates(second) & shared).first() {
                    visit(Wing { pivot, wings: [first, second], digit })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn xy<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    each(state, XY, state.open(), |wing| {
        wing.step(state).map_or(ControlFlow::Continue(()), &mut *sink)
    })
}

pub(crate) fn xyz<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    each(state, XYZ, state.open(), |wing| {
        wing.step(state).map_or(ControlFlow::Continue(()), &mut *sink)
    })
}

impl<G: Geometry> Wing<G> {
    #[inline]
    pub fn victims(self, state: &State<G>) -> G::Cells {
        let places = state.places(self.digit);
        let seen = places & state.peers(self.wings[0]) & state.peers(self.wings[1]);
        if places.contains(self.pivot) { seen & state.peers(self.pivot) } else { seen }
    }

    pub fn step(self, state: &State<G>) -> Option<G::Step> {
        let victims = Some(self.victims(state)).filter(|victims| !victims.is_empty())?;
        let Self { pivot, wings: [first, second], digit } = self;
        let held = state.candidates(pivot);
        let technique = if held.contains(digit) { Technique::XyzWing } else { Technique::XyWing };
        let part =
            |role, cell| Part { role, cells: G::Cells::only(cell), digits: state.candidates(cell) };
        let pattern = Pattern {
            truths: [pivot, first, second]
                .map(|cell| Truth::Cell(cell, state.candidates(cell)))
                .into(),
            parts: vec![part(Role::Base, pivot), part(Role::Wing, first), part(Role::Wing, second)],
            ..Pattern::default()
        };
        let eliminations = state.among(victims, G::Digits::only(digit));
        Some(state.removing(technique, eliminations, pattern, pivot_sentence))
    }
}

fn pivot_sentence<G: Geometry>(step: &Instance<G>) -> String {
    let (parts, digit) = (&step.pattern.parts, step.removed_digit());
    let [pivot, first, second] = [0, 1, 2].map(|index| words::or(parts[index].cells.iter()));
    let [x, y] = [1, 2].map(|index| words::or(step.symbols(parts[index].digits.without(digit))));
    let (held, so) = (words::or(step.symbols(parts[0].digits)), step.conclusion());
    let holders = if parts[0].digits.contains(digit) { "the three cells" } else { "those two" };
    let digit = step.symbol(digit);
    format!(
        "Cell {pivot} is {held}. If it is {x}, {first} is {digit}; if it is {y}, {second} is \
         {digit}. One of {holders} is therefore {digit}. So {so}."
    )
}

pub(crate) fn w<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    let bivalue = state.bivalue();
    for joining in state.geometry.digits() {
        let wings = bivalue & state.places(joining);
        for pair in Conjugates::all(state, joining) {
            let [left, right] = pair.ends.map(|end| (wings & state.peers(end)) - pair.cells());
            for first in left.iter() {
                let held = state.candidates(first);
                let Some(digit) = held.without(joining).first() else { continue };
                // Wings that see each other are a naked pair.
                let seconds = (right & state.places(digit)).without(first) - state.peers(first);
                for second in seconds.iter() {
                    let victims = state.places(digit) & state.peers(first) & state.peers(second);
                    let mirrored = second < first && left.contains(second) && right.contains(first);
                    if !victims.is_empty() && !mirrored {
                        let pattern = w_pattern(pair, [first, second], joining, digit);
                        let eliminations = state.among(victims, G::Digits::only(digit));
                        sink(state.removing(Technique::WWing, eliminations, pattern, w_sentence))?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn w_pattern<G: Geometry>(
    pair: Conjugates<G>,
    [first, second]: [G::Cell; 2],
    joining: G::Digit,
    digit: G::Digit,
) -> Pattern<G> {
    let held = G::Digits::only(joining).with(digit);
    let [left, right] = pair.ends;
    let nodes = [
        (first, digit),
        (first, joining),
        (left, joining),
        (right, joining),
        (second, joining),
        (second, digit),
    ]
    .map(|(cell, digit)| Node::new(cell, digit));
    let link = |index: usize| Link {
        from: nodes[index],
        to: nodes[index + 1],
        strong: index.is_multiple_of(2),
    };
    Pattern {
        truths: vec![Truth::Cell(first, held), pair.truth(joining), Truth::Cell(second, held)],
        parts: vec![
            Part { role: Role::Base, cells: pair.cells(), digits: G::Digits::only(joining) },
            Part { role: Role::Wing, cells: G::Cells::only(first).with(second), digits: held },
        ],
        houses: vec![pair.house],
        links: (0..5).map(link).collect(),
        ..Pattern::default()
    }
}

fn w_sentence<G: Geometry>(step: &Instance<G>) -> String {
    let (links, house) = (&step.pattern.links, step.pattern.houses[0]);
    let [first, left, right, second] =
        [1, 2, 3, 4].map(|index| words::or(links[index].from.cells.iter()));
    let [digit, joining] = [links[0].from, links[0].to].map(|node| step.symbol(node.digit));
    let so = step.conclusion();
    format!(
        "Cells {first} and {second} are each {}. In {house}, {joining} fits only in {left}, which \
         sees {first}, or {right}, which sees {second}. Either way, {first} or {second} is {digit}. \
         So {so}.",
        words::or(step.symbols(step.pattern.parts[1].digits))
    )
}
