//! Death blossom. Each candidate of a stem cell sees all its places in a set, its petal. Whichever
//! is true, one petal holds all its other digits, so a digit that all petals have is in one of them.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::catalog::{Catalog, Set};
use super::evidence;
use super::targets::Targets;
use crate::explain::step::Sink;
use crate::explain::{Part, Role, State, Step, Technique, words};
use crate::grid::{Cell, CellSet, Digit};

struct Blossom<'a> {
    stem: Cell,
    /// One for each candidate of the stem, in order.
    petals: Vec<&'a Set>,
    size: usize,
    victims: Targets,
}

/// Fewest petals first, then fewest cells. Of the choices of petals that give a stem the same
/// eliminations, only the smallest is passed.
pub(crate) fn death_blossoms(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    let catalog = Catalog::new(state);
    for petals in 2..=8 {
        let stems = state.open().iter().filter(|&stem| state.candidates(stem).len() == petals);
        let mut found: Vec<_> = stems.flat_map(|stem| blossoms(state, &catalog, stem)).collect();
        found.sort_by_key(|blossom| blossom.size);
        found.iter().try_for_each(|blossom| sink(blossom.step(state)))?;
    }
    ControlFlow::Continue(())
}

/// The sets that lose the digit if the stem has it.
fn petals(catalog: &Catalog, stem: Cell, digit: Digit) -> impl Iterator<Item = &Set> {
    let ports = catalog.ports.iter();
    let ports =
        ports.filter(move |port| port.digit == digit && (port.cells - stem.peers()).is_empty());
    ports.flat_map(|port| catalog.holders(port).iter().map(|&set| &catalog.sets[set]))
}

fn blossoms<'a>(state: &State, catalog: &'a Catalog, stem: Cell) -> Vec<Blossom<'a>> {
    let mut victims = Targets::ALL;
    for digit in state.candidates(stem).iter() {
        let mut seen = Targets::default();
        petals(catalog, stem, digit).for_each(|petal| seen |= &petal.seen);
        victims = victims & seen.without(digit);
        if victims.is_empty() {
            return Vec::new();
        }
    }
    let bud = Blossom { stem, petals: Vec::new(), size: 0, victims };
    let digits = state.candidates(stem).iter();
    digits.fold(vec![bud], |partial, digit| grow(&partial, petals(catalog, stem, digit)))
}

/// Adds one of the petals to each blossom, and keeps the smallest for each set of victims.
fn grow<'a>(partial: &[Blossom<'a>], petals: impl Iterator<Item = &'a Set>) -> Vec<Blossom<'a>> {
    let mut choices: Vec<_> = petals
        .flat_map(|petal| partial.iter().map(move |blossom| (blossom, petal)))
        .filter(|(blossom, petal)| !(blossom.victims & petal.seen).is_empty())
        .collect();
    choices.sort_by_key(|(blossom, petal)| blossom.size + petal.size);
    let mut kept = HashSet::new();
    let grown = choices.into_iter().filter_map(|(blossom, petal)| {
        let victims = blossom.victims & petal.seen;
        kept.insert(victims).then(|| Blossom {
            stem: blossom.stem,
            petals: [&blossom.petals[..], &[petal]].concat(),
            size: blossom.size + petal.size,
            victims,
        })
    });
    grown.collect()
}

impl Blossom<'_> {
    fn step(&self, state: &State) -> Step {
        let (cells, digits) = (CellSet::only(self.stem), state.candidates(self.stem));
        let mut pattern = evidence::pattern(state, &self.petals);
        for (digit, petal) in digits.iter().zip(&self.petals) {
            evidence::join(&mut pattern, state, digit, [cells, petal.cells]);
        }
        pattern.truths.extend(evidence::truths(state, cells));
        pattern.parts.push(Part { role: Role::Base, cells, digits });
        Step::removing(Technique::DeathBlossom, self.victims.candidates(), pattern, sentence)
    }
}

fn sentence(step: &Step) -> String {
    let stems = step.pattern.parts.iter().filter(|part| part.role == Role::Base);
    let stem = words::and(stems.flat_map(|part| part.cells.iter()));
    let commons = evidence::commons(step);
    let case =
        |(index, digit)| format!("its {digit} sees every {digit} in {}", evidence::name(index));
    format!(
        "{} {stem} is {}: {}. Whichever it is, one set lacks that digit and holds {}, which \
         cannot go in a cell that sees all the digit's places in every set. So {}.",
        evidence::introduction(step),
        words::or(&commons),
        words::and(commons.iter().enumerate().map(case)),
        words::and(evidence::removed(step).iter()),
        words::conclusion(step)
    )
}
