//! Chains in Eureka notation, and then in plain words.

use crate::explain::geometry::{Geometry, Set};
use crate::explain::instance::{Instance, Link, Node};
use crate::explain::words;

/// A chain with two ends, which may be the same node.
pub(crate) fn open<G: Geometry>(step: &Instance<G>) -> String {
    let links = &step.pattern.links;
    let (first, last) = (links[0].from, links[links.len() - 1].to);
    let proof = if first == last {
        "That contradicts itself".to_owned()
    } else {
        format!("Hence {} or {}", holds(step, first), holds(step, last))
    };
    format!("{}. {}. {proof}. So {}.", eureka(step), walk(step), step.conclusion())
}

/// A loop in which the links alternate all the way round.
pub(crate) fn continuous<G: Geometry>(step: &Instance<G>) -> String {
    let links = &step.pattern.links;
    let others = links.iter().skip(2).step_by(2).rev().map(|link| holds(step, link.from));
    format!(
        "{}, a loop. {}. If {}, then the other way round {}. Either way, one end of each weak \
         link (-) is true. So {}.",
        eureka(step),
        walk(step),
        holds(step, links[0].from),
        words::and(others),
        step.conclusion()
    )
}

pub(super) fn remote_pair<G: Geometry>(step: &Instance<G>) -> String {
    let links = &step.pattern.links;
    let alternate = |skip| {
        words::and(
            links.iter().skip(skip).step_by(4).map(|link| name(step.geometry, link.from.cells)),
        )
    };
    let (one, other) = (links[0].from.digit, links[0].to.digit);
    format!(
        "{}. Each of these cells is {} or {} and sees the next, so {} hold one digit, and {} the \
         other. A cell that sees one of each kind can be neither. So {}.",
        eureka(step),
        step.symbol(one.min(other)),
        step.symbol(one.max(other)),
        alternate(0),
        alternate(2),
        step.conclusion()
    )
}

/// `(3)r1c2 = (3)r1c7 - (3=5)r4c7`: a link within a cell goes inside its brackets.
fn eureka<G: Geometry>(step: &Instance<G>) -> String {
    let links = &step.pattern.links;
    let mut text = format!("({}", step.symbol(links[0].from.digit));
    for Link { from, to, strong } in links {
        let sign = if *strong { '=' } else { '-' };
        text += &if from.cells == to.cells {
            format!("{sign}{}", step.symbol(to.digit))
        } else {
            format!("){} {sign} ({}", name(step.geometry, from.cells), step.symbol(to.digit))
        };
    }
    format!("{text}){}", name(step.geometry, links[links.len() - 1].to.cells))
}

/// What comes true along the chain if its start is false.
fn walk<G: Geometry>(step: &Instance<G>) -> String {
    let links = &step.pattern.links;
    let Node { cells, digit } = links[0].from;
    let digit = step.symbol(digit);
    let supposed = match cells.single() {
        Some(cell) => format!("{cell} is not {digit}"),
        None => format!("none of {} is {digit}", name(step.geometry, cells)),
    };
    let results = links.iter().step_by(2).map(|link| holds(step, link.to));
    format!("If {supposed}, then in turn {}", words::and(results))
}

fn holds<G: Geometry>(step: &Instance<G>, Node { cells, digit }: Node<G>) -> String {
    let some = if cells.len() > 1 { "one of " } else { "" };
    format!("{some}{} is {}", name(step.geometry, cells), step.symbol(digit))
}

/// `r1c2`, or for a group `r1c23` or `r45c1`. Where that would be ambiguous, `r1c2/r2c3`.
fn name<G: Geometry>(geometry: G, cells: G::Cells) -> String {
    let (mut rows, mut columns): (Vec<usize>, Vec<usize>) =
        cells.iter().map(|cell| <(_, _)>::from(G::coordinates(cell))).unzip();
    rows.dedup();
    columns.dedup();
    if geometry.size() > 9 || rows.len().min(columns.len()) > 1 {
        return cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join("/");
    }
    let numbers =
        |lines: Vec<usize>| -> String { lines.iter().map(|line| (line + 1).to_string()).collect() };
    format!("r{}c{}", numbers(rows), numbers(columns))
}
