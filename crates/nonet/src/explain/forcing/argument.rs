//! A forcing chain in words.

use super::Fact;
use crate::explain::{Branch, Inference, Reason, Step, words};

/// What the cases are, and what they all lead to.
pub(super) fn sentence(step: &Step) -> String {
    let (branches, so) = (&step.pattern.branches, words::conclusion(step));
    let cases: Vec<Fact> = branches.iter().map(|branch| (&branch.inferences[0]).into()).collect();
    let end = branches[0].inferences.last().map_or(cases[0], Fact::from);
    let (cell, digit) = (cases[0].candidate.cell, cases[0].candidate.digit);
    if cases.iter().all(|&case| case == cases[0]) {
        let (cell, digit) = (end.candidate.cell, end.candidate.digit);
        format!("If {}, then {cell} both is and is not {digit}. So {so}.", cases[0])
    } else if cases[1] == cases[0].opposite() {
        format!("Whether {cell} is {digit} or not, {end}. So {so}.")
    } else if let Some(house) = step.pattern.houses.first() {
        let cells = words::or(cases.iter().map(|case| case.candidate.cell));
        format!("In {house}, {digit} fits only in {cells}, and in each case {end}. So {so}.")
    } else {
        let digits = words::or(cases.iter().map(|case| case.candidate.digit));
        format!("In {cell}, only {digits} fits, and in each case {end}. So {so}.")
    }
}

/// A line for each assumption, and under it one for each inference that is not plain exclusion.
pub(crate) fn lines(step: &Step) -> Vec<String> {
    let mut lines = Vec::new();
    let mut told: Vec<&Step> = Vec::new();
    let mut earlier: Option<&Branch> = None;
    for branch in &step.pattern.branches {
        // The two halves of a contradiction are one argument.
        let shared = earlier.filter(|earlier| earlier.inferences[0] == branch.inferences[0]);
        if shared.is_none() {
            lines.push(format!("If {}:", Fact::from(&branch.inferences[0])));
            told.clear();
        }
        for (index, inference) in branch.inferences.iter().enumerate().skip(1) {
            let fact = Fact::from(inference);
            if shared.is_some_and(|first| first.inferences.iter().any(|it| Fact::from(it) == fact))
            {
                continue;
            }
            match &inference.reason {
                Reason::Step(inner) if told.contains(&&**inner) => {}
                Reason::Step(inner) => {
                    told.push(inner);
                    lines.push(format!(
                        "  By {}{}: {inner}",
                        inner.technique,
                        since(branch, index)
                    ));
                    lines.extend(inner.argument().into_iter().map(|line| format!("    {line}")));
                }
                Reason::LastInCell => {
                    lines.push(format!("  {fact}, its last candidate{}.", since(branch, index)));
                }
                Reason::LastInHouse(house) => {
                    lines.push(format!("  {fact}, the last in {house}{}.", since(branch, index)));
                }
                _ if index + 1 == branch.inferences.len() => {
                    lines.push(format!("  {}.", with_cause(branch, inference)));
                }
                _ => {}
            }
        }
        if branch.inferences.len() == 1 && shared.is_none() {
            lines.push("  That is so already.".to_owned());
        }
        earlier = Some(branch);
    }
    lines
}

/// ` (r1c2 is not 5, as r1c7 is 5; r1c2 is not 6)`
fn since(branch: &Branch, index: usize) -> String {
    let premises = branch.inferences[index].premises.iter();
    let phrases: Vec<_> = premises.map(|&at| with_cause(branch, &branch.inferences[at])).collect();
    if phrases.is_empty() { String::new() } else { format!(" ({})", phrases.join("; ")) }
}

fn with_cause(branch: &Branch, inference: &Inference) -> String {
    let fact = Fact::from(inference);
    match (&inference.reason, inference.premises.first()) {
        (Reason::Excluded, Some(&at)) => {
            format!("{fact}, as {}", Fact::from(&branch.inferences[at]))
        }
        _ => fact.to_string(),
    }
}
