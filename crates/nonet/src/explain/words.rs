//! Phrases that the techniques' sentences share.

use std::fmt::Display;

use super::Step;
use crate::grid::{CellSet, Digit, House};

/// `a, b and c`, with this last word.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub(crate) fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

pub(crate) fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

/// `rows 2 and 5`, or `box 1 and row 4` for houses of different kinds.
pub(crate) fn houses(houses: &[House]) -> String {
    match houses {
        [first, rest @ ..]
            if !rest.is_empty() && rest.iter().all(|house| house.kind() == first.kind()) =>
        {
            let plural = format!("{}s", first.kind()).replace("xs", "xes");
            format!("{plural} {}", and(houses.iter().map(|house| house.position() + 1)))
        }
        _ => and(houses),
    }
}

/// `r4c2 is 7`, or `remove 3 from r1c1 and r1c2, and 5 from r2c2`.
pub(crate) fn conclusion(step: &Step) -> String {
    if !step.placements.is_empty() {
        return and(step
            .placements
            .iter()
            .map(|placed| format!("{} is {}", placed.cell, placed.digit)));
    }
    let mut groups: Vec<(CellSet, Vec<Digit>)> = Vec::new();
    for digit in Digit::all() {
        let cells: CellSet = step
            .eliminations
            .iter()
            .filter(|gone| gone.digit == digit)
            .map(|gone| gone.cell)
            .collect();
        match groups.iter_mut().find(|group| group.0 == cells) {
            Some(group) => group.1.push(digit),
            None if !cells.is_empty() => groups.push((cells, vec![digit])),
            None => {}
        }
    }
    let phrases: Vec<_> = groups
        .iter()
        .map(|(cells, digits)| format!("{} from {}", and(digits), and(cells.iter())))
        .collect();
    format!("remove {}", phrases.join(", and "))
}
