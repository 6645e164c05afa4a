//! Chains in Eureka notation, and then in plain words.

use crate::explain::{Link, Node, Step, words};
use crate::grid::CellSet;

/// A chain with two ends, which may be the same node.
pub(crate) fn open(step: &Step) -> String {
    let links = &step.pattern.links;
    let (first, last) = (links[0].from, links[links.len() - 1].to);
    let proof = if first == last {
        "That contradicts itself".to_owned()
    } else {
        format!("Hence {} or {}", holds(first), holds(last))
    };
    format!("{}. {}. {proof}. So {}.", eureka(links), walk(links), words::conclusion(step))
}

/// A loop in which the links alternate all the way round.
pub(crate) fn continuous(step: &Step) -> String {
    let links = &step.pattern.links;
    let others = links.iter().skip(2).step_by(2).rev().map(|link| holds(link.from));
    format!(
        "{}, a loop. {}. If {}, then the other way round {}. Either way, one end of each weak \
         link (-) is true. So {}.",
        eureka(links),
        walk(links),
        holds(links[0].from),
        words::and(others),
        words::conclusion(step)
    )
}

pub(super) fn remote_pair(step: &Step) -> String {
    let links = &step.pattern.links;
    let alternate =
        |skip| words::and(links.iter().skip(skip).step_by(4).map(|link| name(link.from.cells)));
    let (one, other) = (links[0].from.digit, links[0].to.digit);
    format!(
        "{}. Each of these cells is {} or {} and sees the next, so {} hold one digit, and {} the \
         other. A cell that sees one of each kind can be neither. So {}.",
        eureka(links),
        one.min(other),
        one.max(other),
        alternate(0),
        alternate(2),
        words::conclusion(step)
    )
}

/// `(3)r1c2 = (3)r1c7 - (3=5)r4c7`: a link within a cell goes inside its brackets.
fn eureka(links: &[Link]) -> String {
    let mut text = format!("({}", links[0].from.digit);
    for Link { from, to, strong } in links {
        let sign = if *strong { '=' } else { '-' };
        text += &if from.cells == to.cells {
            format!("{sign}{}", to.digit)
        } else {
            format!("){} {sign} ({}", name(from.cells), to.digit)
        };
    }
    format!("{text}){}", name(links[links.len() - 1].to.cells))
}

/// What comes true along the chain if its start is false.
fn walk(links: &[Link]) -> String {
    let Node { cells, digit } = links[0].from;
    let supposed = match cells.single() {
        Some(cell) => format!("{cell} is not {digit}"),
        None => format!("none of {} is {digit}", name(cells)),
    };
    let results = links.iter().step_by(2).map(|link| holds(link.to));
    format!("If {supposed}, then in turn {}", words::and(results))
}

fn holds(Node { cells, digit }: Node) -> String {
    let some = if cells.len() > 1 { "one of " } else { "" };
    format!("{some}{} is {digit}", name(cells))
}

/// `r1c2`, or for a group `r1c23` or `r45c1`.
fn name(cells: CellSet) -> String {
    let numbers = |mut lines: Vec<usize>| -> String {
        lines.dedup();
        lines.iter().map(|line| (line + 1).to_string()).collect()
    };
    let (rows, columns) = cells.iter().map(|cell| (cell.row(), cell.column())).unzip();
    format!("r{}c{}", numbers(rows), numbers(columns))
}
