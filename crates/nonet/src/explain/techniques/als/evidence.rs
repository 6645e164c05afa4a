//! The pattern and the phrases that the techniques of this family share.

use super::catalog::Set;
use crate::explain::{Link, Node, Part, Pattern, Role, State, Step, Truth, words};
use crate::grid::{CellSet, Digit, DigitSet};

/// The sets as groups, each with its house at the same index.
pub(super) fn pattern(state: &State, sets: &[&Set]) -> Pattern {
    let cells = sets.iter().fold(CellSet::EMPTY, |cells, set| cells | set.cells);
    let group = |(set, index): (&&Set, u8)| Part {
        role: Role::Group(index),
        cells: set.cells,
        digits: set.digits,
    };
    Pattern {
        truths: truths(state, cells),
        parts: sets.iter().zip(0..).map(group).collect(),
        houses: sets.iter().map(|set| set.house).collect(),
        ..Pattern::default()
    }
}

pub(super) fn truths(state: &State, cells: CellSet) -> Vec<Truth> {
    cells.iter().map(|cell| Truth::Cell(cell, state.candidates(cell))).collect()
}

/// Records a restricted common: as a wing part, and as a link too if nodes can hold its ends.
pub(super) fn join(pattern: &mut Pattern, state: &State, digit: Digit, ends: [CellSet; 2]) {
    let [from, to] = ends.map(|cells| Node { cells: cells & state.places(digit), digit });
    let (cells, digits) = (from.cells | to.cells, DigitSet::only(digit));
    pattern.parts.push(Part { role: Role::Wing, cells, digits });
    if fits_node(from.cells) && fits_node(to.cells) {
        pattern.links.push(Link { from, to, strong: false });
    }
}

fn fits_node(cells: CellSet) -> bool {
    cells.first().is_some_and(|cell| {
        let [block, row, column] = cell.houses().map(|house| (cells - house.cells()).is_empty());
        block && (row || column)
    })
}

/// The restricted commons, in the order joined.
pub(super) fn commons(step: &Step) -> Vec<Digit> {
    let wings = step.pattern.parts.iter().filter(|part| part.role == Role::Wing);
    wings.filter_map(|part| part.digits.first()).collect()
}

pub(super) fn name(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// Names each set, and says what makes it almost locked.
pub(super) fn introduction(step: &Step) -> String {
    let describe = |(index, (house, part)): (usize, (_, &Part))| {
        let (name, cells) = (name(index), words::and(part.cells.iter()));
        let place = if part.cells.len() > 1 { format!(" in {house}") } else { String::new() };
        format!(
            "Set {name} is {cells}{place}, with candidates {}. ",
            words::and(part.digits.iter())
        )
    };
    let sets = step.pattern.houses.iter().zip(&step.pattern.parts);
    let sets: String = sets.enumerate().map(describe).collect();
    format!("{sets}Each set has one digit more than it has cells, so it holds all but one of them.")
}

/// The digits that the step removes.
pub(super) fn removed(step: &Step) -> DigitSet {
    step.eliminations.iter().map(|gone| gone.digit).collect()
}

/// The argument for sets in a row, each joined to the next.
pub(super) fn row_sentence(step: &Step) -> String {
    let (commons, digits) = (commons(step), removed(step));
    let (any, all) = (words::or(digits.iter()), words::and(digits.iter()));
    let hop = |(index, digit)| {
        let (from, to) = (name(index), name(index + 1));
        format!(
            "{from} holds {digit}, which every {digit} in {to} sees, so {to} lacks {digit} and "
        )
    };
    let hops: String = commons.iter().enumerate().map(hop).collect();
    let last = name(commons.len());
    let each = if digits.len() > 1 { format!("each of {all}") } else { all.clone() };
    format!(
        "{} If A lacks {any}, then {hops}{last} holds {all}. Either way {each} is in A or {last}, \
         and cannot go in a cell that sees all its places in both. So {}.",
        introduction(step),
        words::conclusion(step)
    )
}
