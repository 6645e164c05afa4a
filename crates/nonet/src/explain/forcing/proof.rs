//! Makes a step of a chain.

use super::search::Cases;
use super::trace::{Cause, Trace};
use super::{Chain, Workspace, argument};
use crate::explain::{
    Branch, Inference, Part, Pattern, Reason, Role, State, Step, Technique, Truth,
};
use crate::grid::{Candidate, CellSet, DigitSet};

impl Chain {
    /// The step, with its branches. `state` is the one in which the chain was found.
    pub fn step(&self, state: &State) -> Step {
        let (mut trace, mut nested) = (Trace::default(), Workspace::default());
        let mut pattern = Pattern::default();
        self.cases.each(state, |assumed| {
            trace.follow(state, assumed, self.rules, &mut nested);
            let ends = match self.cases {
                Cases::Refuted(_) => trace.clash().to_vec(),
                _ => vec![trace.slot(self.conclusion.candidate)],
            };
            pattern.branches.extend(ends.into_iter().map(|end| branch(&mut trace, end, state)));
            let Candidate { cell, digit } = assumed.candidate;
            let (cells, digits) = (CellSet::only(cell), DigitSet::only(digit));
            pattern.parts.push(Part { role: Role::Base, cells, digits });
        });
        pattern.parts.dedup();
        if let Cases::Region(house, _) = self.cases {
            pattern.houses.push(house);
        }
        pattern.truths = truths(self.cases, &pattern.branches, state);
        let (technique, candidate) = (Technique::ForcingChain, self.conclusion.candidate);
        if self.conclusion.holds {
            Step::placing(technique, candidate, pattern, argument::sentence)
        } else {
            Step::removing(technique, vec![candidate], pattern, argument::sentence)
        }
    }
}

fn branch(trace: &mut Trace, end: usize, state: &State) -> Branch {
    let mut used = Vec::new();
    trace.proof(end, state, |at, _| {
        used.push(at);
        true
    });
    // A help may have no premise, if the position has a step that is simpler than the chain.
    used.push(0);
    used.dedup();
    used.reverse();
    let inference = |&at: &usize| {
        let mut premises = Vec::new();
        trace
            .premises(at, state, |premise| premises.push(used.partition_point(|&it| it < premise)));
        let entry = trace.entries[at];
        let reason = match entry.cause {
            Cause::Assumed => Reason::Assumed,
            Cause::Excluded => Reason::Excluded,
            Cause::LastInCell => Reason::LastInCell,
            Cause::LastInHouse(house) => Reason::LastInHouse(house),
            Cause::Help => {
                Reason::Step(trace.helps.grounds(entry.source, state).step.clone().into())
            }
        };
        Inference { candidate: entry.fact.candidate, holds: entry.fact.holds, reason, premises }
    };
    Branch { inferences: used.iter().map(inference).collect() }
}

/// Each cell and house that the chain counts on, with all that it has at the start.
fn truths(cases: Cases, branches: &[Branch], state: &State) -> Vec<Truth> {
    let of_cell = |cell| Truth::Cell(cell, state.candidates(cell));
    let of_house = |house, digit| Truth::Place(house, digit, state.places_in(house, digit));
    let mut truths = Vec::new();
    let mut add = |truth| truths.extend(Some(truth).filter(|truth| !truths.contains(truth)));
    match cases {
        Cases::Cell(cell) => add(of_cell(cell)),
        Cases::Region(house, digit) => add(of_house(house, digit)),
        _ => {}
    }
    for inference in branches.iter().flat_map(|branch| &branch.inferences) {
        match &inference.reason {
            Reason::LastInCell => add(of_cell(inference.candidate.cell)),
            Reason::LastInHouse(house) => add(of_house(*house, inference.candidate.digit)),
            Reason::Step(inner) => inner.pattern.truths.iter().for_each(|truth| match *truth {
                Truth::Cell(cell, _) => add(of_cell(cell)),
                Truth::Place(house, digit, _) => add(of_house(house, digit)),
            }),
            _ => {}
        }
    }
    truths
}
