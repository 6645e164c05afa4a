//! The techniques that help a stalled trace on, and what each of their removals rests on.

use std::ops::ControlFlow;

use super::{Chain, Fact, Rules, Wanted, Workspace, linear};
use crate::explain::techniques::fish::{self, Fish};
use crate::explain::techniques::locked::{self, Bases, Locked};
use crate::explain::techniques::subsets::{self, Kind, Subset};
use crate::explain::{Branch, Link, State, Step, Truth};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::stop::to_the_end;

/// An instance of a technique. Most are never part of a proof, so it is kept as it was found.
pub(super) enum Help {
    Locked(Locked),
    Subset(Subset),
    Fish(Fish),
    Linear(linear::Chain),
    Forcing(Chain),
}

/// All instances of the level's first technique that has any.
pub(super) fn find(state: &State, level: u8, nested: &mut Workspace) -> Vec<Help> {
    let mut found = patterns(state);
    if found.is_empty() && matches!(level, 2 | 3) {
        let chains = linear::find(state, Wanted::Each, &mut nested.linear);
        found.extend(chains.into_iter().map(Help::Linear));
    }
    let searches = [
        (level == 3).then_some(Rules::Static),
        (level >= 4).then_some(Rules::Dynamic(0)),
        (level == 5).then_some(Rules::Dynamic(2)),
        // The rating stops at level 5. Beyond it, each level nests the one below.
        (level >= 6).then(|| Rules::Dynamic(if level == 6 { 4 } else { level - 1 })),
    ];
    for rules in searches.into_iter().flatten() {
        if found.is_empty() {
            let chains = to_the_end(|stop| nested.search(state, rules, Wanted::Each, stop));
            found.extend(chains.into_iter().map(Help::Forcing));
        }
    }
    found
}

fn patterns(state: &State) -> Vec<Help> {
    let mut found = Vec::new();
    for bases in [Bases::Boxes, Bases::Lines] {
        found.extend(locked::all(state, bases).into_iter().map(Help::Locked));
    }
    for (kind, fewest_open) in [(Kind::Hidden, 5), (Kind::Naked, 4)] {
        if found.is_empty() {
            _ = subsets::each(state, kind, 2, fewest_open, |subset| {
                found.extend(subset.removes_any(state).then_some(Help::Subset(subset)));
                ControlFlow::<()>::Continue(())
            });
        }
    }
    if found.is_empty() {
        found.extend(fish::all(state, 2).into_iter().map(Help::Fish));
    }
    found
}

impl Help {
    /// What it removes, by cell and then digit.
    pub fn victims(&self, state: &State) -> Vec<Candidate> {
        let of_fact = |fact: Fact| (CellSet::only(fact.candidate.cell), fact.removes(state));
        let (cells, digits) = match self {
            Self::Locked(locked) => (locked.victims(state), DigitSet::only(locked.digit)),
            Self::Subset(subset) => subset.victims(state),
            Self::Fish(fish) => (fish.victims(state), DigitSet::only(fish.digit)),
            Self::Linear(chain) => return chain.victims(state),
            Self::Forcing(chain) => of_fact(chain.conclusion),
        };
        state.among(cells, digits)
    }

    fn step(&self, state: &State) -> Step {
        match self {
            Self::Locked(locked) => locked.step(state),
            Self::Subset(subset) => subset.step(state).expect("a help removes something"),
            Self::Fish(fish) => fish.step(state),
            Self::Linear(chain) => chain.step(state),
            Self::Forcing(chain) => chain.step(state),
        }
    }
}

/// What a help's removals rest on.
pub(super) struct Grounds {
    pub step: Step,
    /// The candidates that the trace had to remove first.
    pub premises: Vec<Candidate>,
    /// If it is a chain, what tells it from others, and its size.
    pub chain: Option<(u64, u32)>,
}

/// The helps that a trace took, and the states in which it found them.
#[derive(Default)]
pub(super) struct Helps {
    rounds: Vec<State>,
    taken: Vec<(Help, usize, Option<Box<Grounds>>)>,
}

impl Helps {
    pub fn clear(&mut self) {
        self.rounds.clear();
        self.taken.clear();
    }

    pub fn begin_round(&mut self, state: &State) {
        self.rounds.push(state.clone());
    }

    pub fn push(&mut self, help: Help) -> u16 {
        self.taken.push((help, self.rounds.len() - 1, None));
        self.taken.len() as u16 - 1
    }

    pub fn grounds(&mut self, help: u16, start: &State) -> &Grounds {
        let (help, round, grounds) = &mut self.taken[usize::from(help)];
        grounds.get_or_insert_with(|| Box::new(Grounds::of(help, &self.rounds[*round], start)))
    }
}

impl Grounds {
    fn of(help: &Help, state: &State, start: &State) -> Self {
        let step = help.step(state);
        let (mut truths, links) = (step.pattern.truths.clone(), &step.pattern.links);
        if links.last().is_some_and(|link| !link.strong) {
            // A cycle is read in both directions, so its weak links count too.
            truths.extend(links.iter().filter_map(|link| holding_both_ends(state, link)));
        }
        let mut premises: Vec<_> = truths.iter().flat_map(|truth| truth.lost(start)).collect();
        premises.sort_unstable();
        premises.dedup();
        let chain = match help {
            Help::Linear(chain) => Some((identity(chain.facts(state)), chain.size)),
            Help::Forcing(chain) => {
                Some((identity(step.pattern.branches.iter().flat_map(from_the_end)), chain.size))
            }
            _ => None,
        };
        Self { step, premises, chain }
    }
}

fn holding_both_ends(state: &State, link: &Link) -> Option<Truth> {
    let (cell, other) = link.from.cells.first().zip(link.to.cells.first())?;
    if cell == other {
        return Some(Truth::Cell(cell, state.candidates(cell)));
    }
    let house = cell.houses().into_iter().find(|house| house.cells().contains(other))?;
    Some(Truth::Place(house, link.from.digit, state.places_in(house, link.from.digit)))
}

/// A branch's facts, breadth first from its end, the premise that set each off before the others.
fn from_the_end(branch: &Branch) -> Vec<Fact> {
    let mut order = vec![branch.inferences.len() - 1];
    let mut next = 0;
    while let Some(&at) = order.get(next) {
        let premises = &branch.inferences[at].premises;
        for premise in premises.iter().max().into_iter().chain(premises) {
            if !order.contains(premise) {
                order.push(*premise);
            }
        }
        next += 1;
    }
    order.into_iter().map(|at| (&branch.inferences[at]).into()).collect()
}

/// FNV-1a.
fn identity(facts: impl IntoIterator<Item = Fact>) -> u64 {
    let mix = |hash: u64, fact: Fact| (hash ^ fact.index() as u64).wrapping_mul(0x100_0000_01B3);
    facts.into_iter().fold(0xCBF2_9CE4_8422_2325, mix)
}
