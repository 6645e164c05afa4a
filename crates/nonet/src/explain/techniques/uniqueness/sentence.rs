//! A uniqueness step in words: the danger, and then the way out of it.

use crate::explain::{Part, Role, Step, Technique, Truth, words};
use crate::grid::{CellSet, DigitSet};

fn parts(step: &Step, role: Role) -> impl Iterator<Item = &Part> {
    step.pattern.parts.iter().filter(move |part| part.role == role)
}

pub(super) fn sentence(step: &Step) -> String {
    format!("{} {} So {}.", danger(step), way_out(step), words::conclusion(step))
}

fn danger(step: &Step) -> String {
    if step.technique == Technique::Bug {
        let extra = |fin: &Part| {
            format!("{} in {}", words::and(fin.digits.iter()), words::and(fin.cells.iter()))
        };
        return format!(
            "Without {}, every empty cell would have two candidates, each with two places in \
             each of its houses, and such a grid never has just one solution.",
            words::and(parts(step, Role::Fin).map(extra))
        );
    }
    let body = step.pattern.parts[0];
    let (cells, digits) = (words::and(body.cells.iter()), words::and(body.digits.iter()));
    let aside = match step.technique {
        Technique::AvoidableRectangle => ", none of them a given,",
        _ => "",
    };
    format!("If {cells}{aside} held only {digits}, swapping the two would give a second solution.")
}

fn way_out(step: &Step) -> String {
    let pattern = &step.pattern;
    let (roof, extras) = parts(step, Role::Fin)
        .fold((CellSet::EMPTY, DigitSet::EMPTY), |all, fin| {
            (all.0 | fin.cells, all.1 | fin.digits)
        });
    let (either, extras) = (words::or(roof.iter()), words::or(extras.iter()));
    if let Some(&Truth::Place(_, digit, _)) = pattern.truths.last() {
        let (houses, gone) = (words::houses(&pattern.houses), step.eliminations[0]);
        return match (pattern.variant, parts(step, Role::Wing).next()) {
            (_, Some(subset)) => format!(
                "To prevent it, {either} must be {extras}. In {houses}, that leaves {} only the \
                 other of the two and {}, which they fill.",
                words::and(subset.digits.iter()),
                words::and(subset.cells.iter())
            ),
            (Some(4), _) => format!(
                "In {houses}, {digit} fits only in {either}, so one is {digit} and the other must \
                 be {extras}."
            ),
            _ => format!(
                "In {houses}, {digit} fits only in those cells, so {} in {} would force just that.",
                gone.digit, gone.cell
            ),
        };
    }
    match parts(step, Role::Wing).next() {
        Some(subset) => format!(
            "To prevent it, {either} must be {extras}, and with {} that cell uses up {} in {}.",
            words::and(subset.cells.iter()),
            words::and(subset.digits.iter()),
            words::houses(&pattern.covers)
        ),
        None if roof.len() == 1 => format!("Only {either} can prevent it, by being {extras}."),
        None => format!("To prevent it, {either} must be {extras}."),
    }
}
