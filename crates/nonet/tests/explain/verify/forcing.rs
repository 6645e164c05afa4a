//! Replays a forcing chain, an inference at a time.

use nonet::Candidate;
use nonet::explain::{Branch, Inference, Reason, Step};

use super::logic::conflict;
use super::{Verdict, View, conclusions, ensure, proof};

/// A candidate, and whether it is true.
type Fact = (Candidate, bool);

fn fact(inference: &Inference) -> Fact {
    (inference.candidate, inference.holds)
}

fn opposite((candidate, holds): Fact) -> Fact {
    (candidate, !holds)
}

fn implies(known: Fact, wanted: Fact) -> bool {
    known == wanted || known.1 && !wanted.1 && conflict(known.0, wanted.0)
}

pub fn check(view: &View, step: &Step) -> Verdict {
    let (mut starts, mut ends) = (Vec::new(), Vec::new());
    for branch in &step.pattern.branches {
        let (first, last) = (branch.inferences.first(), branch.inferences.last());
        let (first, last) = first.zip(last).ok_or("a branch is empty")?;
        ensure!(first.reason == Reason::Assumed, "a branch starts without an assumption");
        replay(view, branch)?;
        starts.push(fact(first));
        ends.push(fact(last));
    }
    let &start = starts.first().ok_or("there are no branches")?;
    let absurd = |&end: &Fact| end == opposite(start) || ends.contains(&opposite(end));
    let refuted = starts.iter().all(|&other| other == start) && ends.iter().any(absurd);
    let supposed: Vec<_> = starts.iter().filter(|start| start.1).map(|start| start.0).collect();
    let exhaustive = starts.contains(&opposite(start)) || view.exhausted_by(&supposed);
    for wanted in conclusions(step) {
        let proved = refuted && implies(opposite(start), wanted)
            || exhaustive && ends.iter().all(|&end| implies(end, wanted));
        ensure!(proved, "the branches do not decide {}", wanted.0);
    }
    Ok(())
}

fn replay(view: &View, branch: &Branch) -> Verdict {
    for (index, inference) in branch.inferences.iter().enumerate().skip(1) {
        ensure!(inference.premises.iter().all(|&at| at < index), "inference {index} is circular");
        let premises: Vec<_> =
            inference.premises.iter().map(|&at| fact(&branch.inferences[at])).collect();
        let mut view = view.clone();
        for &(gone, _) in premises.iter().filter(|premise| !premise.1) {
            view.marks[gone.cell] = view.marks[gone.cell].without(gone.digit);
        }
        let (candidate, holds) = fact(inference);
        let is_last = |left: Vec<Candidate>| holds && left.iter().all(|&one| one == candidate);
        let follows = match &inference.reason {
            Reason::Excluded => {
                !holds && premises.iter().any(|&(one, is)| is && conflict(one, candidate))
            }
            Reason::LastInCell => is_last(view.in_cell(candidate.cell)),
            Reason::LastInHouse(house) => is_last(view.in_house(*house, candidate.digit)),
            Reason::Step(inner) => {
                proof(&view, inner).map_err(|why| format!("inner {}: {why}", inner.technique))?;
                conclusions(inner).any(|known| implies(known, (candidate, holds)))
            }
            _ => false,
        };
        ensure!(follows, "inference {index}, on {candidate}, does not follow");
    }
    Ok(())
}
