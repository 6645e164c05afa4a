//! ALS-XZ. Two sets with a restricted common `x` cannot both hold it, so one of them holds all its
//! other digits. With two restricted commons, each set lacks one of the two and holds the rest.

use std::ops::ControlFlow;

use super::catalog::{Catalog, Set};
use super::evidence;
use super::targets::Targets;
use crate::explain::step::{Sink, Wording};
use crate::explain::{State, Step, Technique, words};
use crate::grid::{Digit, DigitSet};

pub(crate) fn xz(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    let catalog = Catalog::new(state);
    let sets = &catalog.sets;
    let mut found = Vec::new();
    let mut commons = vec![DigitSet::EMPTY; sets.len()];
    let mut linked = Vec::new();
    for (second, set) in sets.iter().enumerate() {
        for digit in set.digits.iter() {
            for first in catalog.linked(set, digit, set.size) {
                linked.extend(commons[first].is_empty().then_some(first));
                commons[first] = commons[first].with(digit);
            }
        }
        for first in linked.drain(..) {
            let commons = std::mem::take(&mut commons[first]);
            let is_worth_trying = first < second
                && (commons.single().is_none() || sets[first].digits & set.digits != commons);
            if is_worth_trying && !victims([&sets[first], set], commons).is_empty() {
                found.push((sets[first].size + set.size, first, second, commons));
            }
        }
    }
    found.sort_by_key(|&(size, first, second, _)| (size, second, first));
    found.into_iter().try_for_each(|(_, first, second, commons)| {
        sink(step(state, [&sets[first], &sets[second]], commons))
    })
}

fn victims([first, second]: [&Set; 2], commons: DigitSet) -> Targets {
    let seeing_both = first.seen & second.seen;
    if let Some(common) = commons.single() {
        return seeing_both.without(common);
    }
    let mut victims = first.seen;
    victims |= &second.seen;
    for digit in Digit::all() {
        let seeing = if commons.contains(digit) { &seeing_both } else { &victims };
        // By convention the pattern's own cells keep their candidates.
        victims.set(digit, seeing.of(digit) - first.cells - second.cells);
    }
    victims
}

fn step(state: &State, sets: [&Set; 2], commons: DigitSet) -> Step {
    let mut pattern = evidence::pattern(state, &sets);
    for common in commons.iter() {
        evidence::join(&mut pattern, state, common, sets.map(|set| set.cells));
    }
    let wording: Wording =
        if commons.len() == 1 { evidence::row_sentence } else { double_sentence };
    Step::removing(Technique::AlsXz, victims(sets, commons).candidates(), pattern, wording)
}

fn double_sentence(step: &Step) -> String {
    let commons = evidence::commons(step);
    format!(
        "{} A and B cannot both hold {}, as each one's places in A see all its places in B. \
         Each set therefore lacks one of these and holds all its other digits, and {} are each \
         in A or B. So {}.",
        evidence::introduction(step),
        words::list(&commons, "or both hold"),
        words::and(&commons),
        words::conclusion(step)
    )
}
