//! The forcing chains that hints give.

use std::ops::ControlFlow;

use super::{Chain, Fact, Rules, Wanted, Workspace};
use crate::explain::step::Sink;
use crate::explain::{State, Technique};
use crate::grid::{Candidate, DigitSet};
use crate::solve::{Answer, Solver};

/// How many nested refutations are compared.
const CHOICE: usize = 4;

/// The chains of the plainest kind that the position has, smallest first.
pub(crate) fn simplest(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    let mut room = Workspace::default();
    let kinds = [Rules::Static, Rules::Dynamic(0), Rules::Dynamic(1)].into_iter();
    let mut found = kinds.map(|rules| room.search(state, rules, Wanted::Each));
    let chains =
        found.find(|chains| !chains.is_empty()).unwrap_or_else(|| nested(state, &mut room));
    chains.iter().try_for_each(|chain| sink(chain.step(state)))
}

/// A search of all nested chains takes seconds. This tries only to refute candidates that are
/// false, and first those whose cells are nearest to being filled. The proof uses no such knowledge.
fn nested(state: &State, room: &mut Workspace) -> Vec<Chain> {
    // A trace reacts only to candidates that fall, so it would never see a single that stands.
    let singles = [Technique::HiddenSingle, Technique::NakedSingle];
    if singles.iter().any(|single| single.first(state).is_some()) {
        return Vec::new();
    }
    let Answer::Unique(solution) = Solver::new().solve(&state.position()) else {
        return Vec::new();
    };
    let mut wrong = state.among(state.open(), DigitSet::ALL);
    wrong.retain(|it| solution.get(it.cell) != Some(it.digit));
    let width = |candidate: &Candidate| state.candidates(candidate.cell).len();
    wrong.sort_by_key(width);
    let mut chains = Vec::new();
    // Each level nests one deeper, and 81 cells cannot need more than 81.
    for levels in [vec![2, 4]].into_iter().chain((6..88).map(|it| vec![it])) {
        for equally_near in wrong.chunk_by(|a, b| width(a) == width(b)) {
            for &level in &levels {
                let refute =
                    |&it: &Candidate| room.refute(state, Fact::on(it), Rules::Dynamic(level));
                let choice = if level > 4 { 1 } else { CHOICE };
                chains.extend(equally_near.iter().filter_map(refute).take(choice));
                if !chains.is_empty() {
                    chains.sort_by_key(|chain| chain.size);
                    return chains;
                }
            }
        }
    }
    chains
}
