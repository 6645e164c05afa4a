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

use crate::explain::step::{Sink, Wording};
use crate::explain::{Link, Node, Part, Pattern, Role, State, Step, Technique, Truth, words};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// A digit's only two places in a house.
#[derive(Clone, Copy)]
pub(crate) struct Conjugates {
    pub house: House,
    pub ends: [Cell; 2],
}

impl Conjugates {
    /// Those in rows, columns, then boxes. A pair in both a line and a box is given as the line's.
    pub fn all(state: &State, digit: Digit) -> Vec<Self> {
        let lines = (0..9).map(House::nth_row).chain((0..9).map(House::nth_column));
        let mut pairs: Vec<Self> = Vec::new();
        for house in lines.chain((0..9).map(House::nth_box)) {
            let mut places = state.places_in(house, digit).iter();
            if let (Some(first), Some(second), None) = (places.next(), places.next(), places.next())
            {
                let ends = [first, second];
                if pairs.iter().all(|pair| pair.ends != ends) {
                    pairs.push(Self { house, ends });
                }
            }
        }
        pairs
    }

    pub fn both_ways(self) -> [Self; 2] {
        [self, Self { ends: [self.ends[1], self.ends[0]], ..self }]
    }

    pub fn cells(self) -> CellSet {
        CellSet::only(self.ends[0]).with(self.ends[1])
    }

    pub fn truth(self, digit: Digit) -> Truth {
        Truth::Place(self.house, digit, self.cells())
    }

    pub fn link(self, digit: Digit) -> Link {
        let [from, to] = self.ends.map(|cell| Node { cells: CellSet::only(cell), digit });
        Link { from, to, strong: true }
    }
}

pub(crate) fn skyscrapers(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    find(state, sink, Technique::Skyscraper, |first, second| {
        let level = |one: Cell, other: Cell| match first.house.kind() {
            HouseKind::Row => one.column() == other.column(),
            HouseKind::Column => one.row() == other.row(),
            HouseKind::Box => false,
        };
        first.house.kind() == second.house.kind()
            && level(first.ends[1], second.ends[0])
            && !level(first.ends[0], second.ends[1])
    })
}

pub(crate) fn kites(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    find(state, sink, Technique::TwoStringKite, |first, second| {
        (first.house.kind(), second.house.kind()) == (HouseKind::Row, HouseKind::Column)
            && first.ends[1].box_index() == second.ends[0].box_index()
    })
}

pub(crate) fn turbot_fish(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    find(state, sink, Technique::TurbotFish, |_, _| true)
}

/// Passes on each chain of two pairs that has the shape. Its ends come in the chain's order.
fn find(
    state: &State,
    sink: &mut Sink,
    technique: Technique,
    has_shape: impl Fn(Conjugates, Conjugates) -> bool,
) -> ControlFlow<()> {
    for digit in Digit::all() {
        let pairs = Conjugates::all(state, digit);
        for (index, one) in pairs.iter().enumerate() {
            let apart = |other: &&Conjugates| (one.cells() & other.cells()).is_empty();
            let others = pairs[index + 1..].iter().filter(apart);
            for second in others.flat_map(|other| other.both_ways()) {
                for first in one.both_ways() {
                    let ([start, left], [right, end]) = (first.ends, second.ends);
                    let seen = state.places(digit) & start.peers() & end.peers();
                    let victims = seen.without(left).without(right);
                    if left.peers().contains(right)
                        && !victims.is_empty()
                        && has_shape(first, second)
                    {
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

pub(crate) fn empty_rectangles(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    for digit in Digit::all() {
        let pairs = Conjugates::all(state, digit);
        for block in (0..9).map(House::nth_box) {
            let places = state.places_in(block, digit);
            let in_lines = pairs.iter().filter(|pair| pair.house.kind() != HouseKind::Box);
            for pair in in_lines.flat_map(|pair| pair.both_ways()) {
                let Some((arm, rest, victims)) = cross(block, places, pair) else { continue };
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
fn cross(block: House, places: CellSet, pair: Conjugates) -> Option<(CellSet, CellSet, CellSet)> {
    let along = pair.house.kind();
    let across = if along == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
    let line = |cell: Cell, kind: HouseKind| cell.houses()[kind as usize].cells();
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

fn step(
    state: &State,
    technique: Technique,
    strong: [(House, Link); 2],
    victims: CellSet,
    wording: Wording,
) -> Step {
    let [(_, first), (_, second)] = strong;
    let (digit, digits) = (first.from.digit, DigitSet::only(first.from.digit));
    let cells = |link: Link| link.from.cells | link.to.cells;
    let pattern = Pattern {
        truths: strong.map(|(house, link)| Truth::Place(house, digit, cells(link))).into(),
        parts: vec![Part { role: Role::Base, cells: cells(first) | cells(second), digits }],
        houses: strong.map(|(house, _)| house).into(),
        links: vec![first, Link { from: first.to, to: second.from, strong: false }, second],
        ..Pattern::default()
    };
    Step::removing(technique, state.among(victims, digits), pattern, wording)
}

/// The chain's four nodes in order, each as `r1c1 or r1c2`.
fn nodes(step: &Step) -> [String; 4] {
    let (first, second) = (step.pattern.links[0], step.pattern.links[2]);
    [first.from, first.to, second.from, second.to].map(|node| words::or(node.cells.iter()))
}

fn turbot_sentence(step: &Step) -> String {
    let ([start, left, right, end], houses) = (nodes(step), &step.pattern.houses);
    let (digit, so) = (step.eliminations[0].digit, words::conclusion(step));
    format!(
        "In {}, {digit} fits only in {start} or {left}, and in {} only in {right} or {end}. As \
         {left} and {right} cannot both be {digit}, {start} or {end} is. So {so}.",
        houses[0], houses[1]
    )
}

fn rectangle_sentence(step: &Step) -> String {
    let ([far, near, arm, rest], houses) = (nodes(step), &step.pattern.houses);
    let (digit, so) = (step.eliminations[0].digit, words::conclusion(step));
    format!(
        "In {}, {digit} fits only in {far} or {near}. If {near} is {digit}, then in {} it cannot \
         be in {arm}, and must be in {rest}. So {so}.",
        houses[0], houses[1]
    )
}
