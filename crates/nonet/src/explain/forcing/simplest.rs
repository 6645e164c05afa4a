//! The forcing chains that hints give.

use std::ops::ControlFlow;

use super::{Chain, Fact, Rules, Wanted, Workspace};
use crate::explain::step::Sink;
use crate::explain::{State, guide};
use crate::grid::{Candidate, DigitSet};
use crate::solve::{Answer, Solver};
use crate::sort;
use crate::stop::{Stop, Stopped, poll};

/// How many nested refutations are compared.
const CHOICE: usize = 4;

/// The chains of the plainest kind that the position has, smallest first.
pub(crate) fn simplest(
    state: &State,
    stop: Stop,
    sink: &mut Sink,
) -> Result<ControlFlow<()>, Stopped> {
    for chain in plainest(state, stop)? {
        poll(stop)?;
        if sink(chain.step(state)).is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn plainest(state: &State, stop: Stop) -> Result<Vec<Chain>, Stopped> {
    let mut room = Workspace::default();
    for rules in [Rules::Static, Rules::Dynamic(0), Rules::Dynamic(1)] {
        let chains = room.search(state, rules, Wanted::Each, stop)?;
        if !chains.is_empty() {
            return Ok(chains);
        }
    }
    nested(state, &mut room, stop)
}

/// A search of all nested chains takes seconds. This tries only to refute candidates that are
/// false, and first those whose cells are nearest to being filled. The proof uses no such knowledge.
fn nested(state: &State, room: &mut Workspace, stop: Stop) -> Result<Vec<Chain>, Stopped> {
    // A trace reacts only to candidates that fall, so it would never see a single that stands.
    if guide::first_single(state).is_some() {
        return Ok(Vec::new());
    }
    // A browser's game waits for its download, and its positions are never hard for the solver.
    let mut solver = if cfg!(target_family = "wasm") { Solver::small() } else { Solver::new() };
    let [Answer::Unique(solution)] = solver.solve_many_until(&[state.position()], stop)?[..] else {
        return Ok(Vec::new());
    };
    let mut wrong = state.among(state.open(), DigitSet::ALL);
    wrong.retain(|it| solution.get(it.cell) != Some(it.digit));
    let width = |candidate: &Candidate| state.candidates(candidate.cell).len();
    sort::by_key(&mut wrong, width);
    let mut chains = Vec::new();
    // Each level nests one deeper, and 81 cells cannot need more than 81.
    for levels in [vec![2, 4]].into_iter().chain((6..88).map(|it| vec![it])) {
        for equally_near in wrong.chunk_by(|a, b| width(a) == width(b)) {
            for &level in &levels {
                let choice = if level > 4 { 1 } else { CHOICE };
                for &candidate in equally_near {
                    poll(stop)?;
                    chains.extend(room.refute(state, Fact::on(candidate), Rules::Dynamic(level)));
                    if chains.len() == choice {
                        break;
                    }
                }
                if !chains.is_empty() {
                    sort::by_key(&mut chains, |chain| chain.size);
                    return Ok(chains);
                }
            }
        }
    }
    Ok(chains)
}
