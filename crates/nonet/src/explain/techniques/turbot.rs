//! Two strong links on one digit, whose inner ends see each other. Those cannot both be true, so
//! an outer end is, and the digit leaves every cell that sees both outer ends.
//!
//! ```text
//! outer = inner - inner = outer
//! ```
//!
//! Skyscrapers and kites are turbot fish of special shapes. In an empty rectangle, one link joins
//! two groups of cells in a box.

use std::ops::ControlFlow;

use crate::explain::geometry::{AnyHouse, Geometry, Set};
use crate::explain::instance::{Instance, Link, Node, Part, Pattern, Truth, Wording};
use crate::explain::step::Sink;
use crate::explain::{Role, State, Technique, words};
use crate::grid::HouseKind;
use crate::grid::mask::bits;

/// A digit's only two places in a house.
#[derive(Clone, Copy)]
pub(crate) struct Conjugates<G: Geometry> {
    pub house: G::House,
    pub ends: [G::Cell; 2],
}

impl<G: Geometry> Conjugates<G> {
    /// Those in rows, columns, then boxes. A pair in both a line and a box is given as the line's.
    pub fn all(state: &State<G>, digit: G::Digit) -> Vec<Self> {
        let mut pairs: Vec<Self> = Vec::new();
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
            for house in state.geometry.houses_of_kind(kind) {
                let mut spots = bits(state.spots(house, digit));
                if let (Some(first), Some(second), None) =
                    (spots.next(), spots.next(), spots.next())
                {
                    let ends = [house.cell(first), house.cell(second)];
                    if pairs.iter().all(|pair| pair.ends != ends) {
                        pairs.push(Self { house, ends });
                    }
                }
            }
        }
        pairs
    }

    pub fn both_ways(self) -> [Self; 2] {
        [self, Self { ends: [self.ends[1], self.ends[0]], ..self }]
    }

    pub fn cells(self) -> G::Cells {
        G::Cells::only(self.ends[0]).with(self.ends[1])
    }

    pub fn truth(self, digit: G::Digit) -> Truth<G> {
        Truth::Place(self.house, digit, self.cells())
    }

    pub fn link(self, digit: G::Digit) -> Link<G> {
        let [from, to] = self.ends.map(|cell| Node::new(cell, digit));
        Link { from, to, strong: true }
    }
}

pub(crate) fn skyscrapers<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    find(state, sink, Technique::Skyscraper, |first, second| {
        let level = |one: G::Cell, other: G::Cell| match first.house.kind() {
            HouseKind::Row => G::coordinates(one)[1] == G::coordinates(other)[1],
            HouseKind::Column => G::coordinates(one)[0] == G::coordinates(other)[0],
            HouseKind::Box => false,
        };
        first.house.kind() == second.house.kind()
            && level(first.ends[1], second.ends[0])
            && !level(first.ends[0], second.ends[1])
    })
}

pub(crate) fn kites<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    find(state, sink, Technique::TwoStringKite, |first, second| {
        let inner = G::Cells::only(first.ends[1]).with(second.ends[0]);
        (first.house.kind(), second.house.kind()) == (HouseKind::Row, HouseKind::Column)
            && state.geometry.houses_holding(inner).any(|house| house.kind() == HouseKind::Box)
    })
}

pub(crate) fn turbot_fish<G: Geometry>(state: &State<G>, sink: &mut Sink<G>) -> ControlFlow<()> {
    find(state, sink, Technique::TurbotFish, |_, _| true)
}

/// Passes on each chain of two pairs that has the shape. Its ends come in the chain's order.
fn find<G: Geometry>(
    state: &State<G>,
    sink: &mut Sink<G>,
    technique: Technique,
    has_shape: impl Fn(Conjugates<G>, Conjugates<G>) -> bool,
) -> ControlFlow<()> {
    for digit in state.geometry.digits() {
        let pairs = Conjugates::all(state, digit);
        for (index, one) in pairs.iter().enumerate() {
            let apart = |other: &&Conjugates<G>| (one.cells() & other.cells()).is_empty();
            let others = pairs[index + 1..].iter().filter(apart);
            for second in others.flat_map(|other| other.both_ways()) {
                for first in one.both_ways() {
                    let ([start, left], [right, end]) = (first.ends, second.ends);
                    if !state.peers(left).contains(right) {
                        continue;
                    }
                    let seen = state.places(digit) & state.peers(start) & state.peers(end);
                    let victims = seen.without(left).without(right);
                    if !victims.is_empty() && has_shape(first, second) {
                        let links =
                            [(first.house, first.link(digit)), (second.house, second.link(digit))];
                        sink(step(state, technique, links, victims, turbot_sentence))?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn empty_rectangles<G: Geometry>(
    state: &State<G>,
    sink: &mut Sink<G>,
) -> ControlFlow<()> {
    for digit in state.geometry.digits() {
        let pairs = Conjugates::all(state, digit);
        for block in state.geometry.houses_of_kind(HouseKind::Box) {
            let places = state.places_in(block, digit);
            if places.is_empty() {
                continue;
            }
            let in_lines = pairs.iter().filter(|pair| pair.house.kind() != HouseKind::Box);
            for pair in in_lines.flat_map(|pair| pair.both_ways()) {
                let Some((arm, rest, victims)) = cross(state.geometry, block, places, pair) else {
                    continue;
                };
                let victims = victims & state.places(digit);
                if !victims.is_empty() {
                    let [from, to] = [arm, rest].map(|cells| Node { cells, digit });
                    let links =
                        [(pair.house, pair.link(digit)), (block, Link { from, to, strong: true })];
                    sink(step(
                        state,
                        Technique::EmptyRectangle,
                        links,
                        victims,
                        rectangle_sentence,
                    ))?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// Splits a box's places into those in line with the pair's second end and the rest, if the rest
/// lie in one line parallel to the pair. Last comes that line's cell level with the first end.
fn cross<G: Geometry>(
    geometry: G,
    block: G::House,
    places: G::Cells,
    pair: Conjugates<G>,
) -> Option<(G::Cells, G::Cells, G::Cells)> {
    let along = pair.house.kind();
    let across = if along == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
    let line = |cell: G::Cell, kind: HouseKind| geometry.line_through(cell, kind).cells();
    let [far, near] = pair.ends.map(|end| line(end, across));
    let (arm, rest) = (places & near, places - near);
    let parallel = line(rest.first()?, along);
    let outside = ((pair.house.cells() | far) & block.cells()).is_empty();
    (outside && (rest - parallel).is_empty() && !(arm - parallel).is_empty()).then_some((
        arm,
        rest,
        parallel & far,
    ))
}

fn step<G: Geometry>(
    state: &State<G>,
    technique: Technique,
    strong: [(G::House, Link<G>); 2],
    victims: G::Cells,
    wording: Wording<G>,
) -> G::Step {
    let [(_, first), (_, second)] = strong;
    let (digit, digits) = (first.from.digit, G::Digits::only(first.from.digit));
    let cells = |link: Link<G>| link.from.cells | link.to.cells;
    let pattern = Pattern {
        truths: strong.map(|(house, link)| Truth::Place(house, digit, cells(link))).into(),
        parts: vec![Part { role: Role::Base, cells: cells(first) | cells(second), digits }],
        houses: strong.map(|(house, _)| house).into(),
        links: vec![first, Link { from: first.to, to: second.from, strong: false }, second],
        ..Pattern::default()
    };
    state.removing(technique, state.among(victims, digits), pattern, wording)
}

/// The chain's four nodes in order, each as `r1c1 or r1c2`.
fn nodes<G: Geometry>(step: &Instance<G>) -> [String; 4] {
    let (first, second) = (step.pattern.links[0], step.pattern.links[2]);
    [first.from, first.to, second.from, second.to].map(|node| words::or(node.cells.iter()))
}

fn turbot_sentence<G: Geometry>(step: &Instance<G>) -> String {
    let ([start, left, right, end], houses) = (nodes(step), &step.pattern.houses);
    let (digit, so) = (step.symbol(step.removed_digit()), step.conclusion());
    format!(
        "In {}, {digit} fits only in {start} or {left}, and in {} only in {right} or {end}. As \
         {left} and {right} cannot both be {digit}, {start} or {end} is. So {so}.",
        houses[0], houses[1]
    )
}

fn rectangle_sentence<G: Geometry>(step: &Instance<G>) -> String {
    let ([far, near, arm, rest], houses) = (nodes(step), &step.pattern.houses);
    let (digit, so) = (step.symbol(step.removed_digit()), step.conclusion());
    format!(
        "In {}, {digit} fits only in {far} or {near}. If {near} is {digit}, then in {} it cannot \
         be in {arm}, and must be in {rest}. So {so}.",
        houses[0], houses[1]
    )
}
