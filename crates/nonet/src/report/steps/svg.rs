//! A step drawn on the grid, for the web page, whose style sheet and arrowhead it uses.

use std::collections::HashSet;

use crate::explain::{Link, Node, Step};
use crate::grid::{Candidate, Cell, CellSet, Position};
use crate::view::mark::{Mark, Square, legend, squares};

const CELL: usize = 54;
/// Room for the labels of rows and columns.
const MARGIN: usize = 20;
const SIDE: usize = 9 * CELL;
/// The distance between candidates in a cell.
const PITCH: usize = 16;
const RADIUS: f64 = 7.5;
/// More arrows than this hide the grid and show nothing.
const MOST_ARROWS: usize = 80;

/// The diagram, with a legend.
pub(super) fn figure(position: &Position, step: Option<&Step>) -> String {
    let squares = squares(position, step);
    let size = SIDE + MARGIN + 2;
    let label = step.map_or("grid", |step| step.technique.name());
    let mut svg = format!(
        r#"<figure><svg viewBox="-{MARGIN} -{MARGIN} {size} {size}" role="img" aria-label="{label}">"#
    );
    if let Some(step) = step {
        svg.extend(step.pattern.houses.iter().map(|house| shade(house.cells(), "house")));
        svg.extend(step.pattern.covers.iter().map(|house| shade(house.cells(), "cover")));
    }
    svg += &rules();
    svg.extend(squares.iter().map(discs));
    let links = step.map(links).unwrap_or_default();
    let is_drawn = links.len() <= MOST_ARROWS;
    if is_drawn {
        svg.extend(links.iter().map(arrow));
    }
    svg.extend(squares.iter().map(|square| digits(square, position)));
    svg += "</svg><figcaption>";
    for mark in legend(&squares) {
        let (color, meaning) = (mark.look().css, mark.meaning());
        svg += &format!(r#"<span><i style="background:{color}"></i>{meaning}</span> "#);
    }
    if !is_drawn {
        svg += &format!("<span>{} links, too many to draw</span>", links.len());
    } else if step.is_some_and(|step| !step.pattern.branches.is_empty()) {
        svg += "<span>solid arrow: makes true</span> <span>dashed: makes false</span>";
    } else if !links.is_empty() {
        svg += "<span>solid arrow: strong link</span> <span>dashed: weak link</span>";
    }
    svg + "</figcaption></figure>"
}

/// A chain's links, or else an arrow from each premise of a forcing chain to what follows from it.
fn links(step: &Step) -> Vec<Link> {
    let mut links = step.pattern.links.clone();
    for branch in step.pattern.branches.iter().filter(|_| step.pattern.links.is_empty()) {
        for inference in &branch.inferences {
            let premises = inference.premises.iter().filter_map(|&nth| branch.inferences.get(nth));
            links.extend(premises.map(|premise| Link {
                from: premise.candidate.into(),
                to: inference.candidate.into(),
                strong: inference.holds,
            }));
        }
    }
    // The two halves of a contradiction share their start.
    let mut seen = HashSet::new();
    links.retain(|&link| seen.insert(link));
    links
}

fn rules() -> String {
    let lines = |every: usize| -> String {
        let places = (0..=9).step_by(every).map(|nth| nth * CELL);
        places.map(|at| format!("M{at} 0V{SIDE}M0 {at}H{SIDE}")).collect()
    };
    let mut svg =
        format!(r#"<path class="thin" d="{}"/><path class="thick" d="{}"/>"#, lines(1), lines(3));
    svg += r#"<g class="label">"#;
    for (nth, at) in (1..=9).zip((CELL / 2..).step_by(CELL)) {
        svg +=
            &format!(r#"<text x="{at}" y="-10">c{nth}</text><text x="-11" y="{at}">r{nth}</text>"#);
    }
    svg + "</g>"
}

fn shade(house: CellSet, class: &str) -> String {
    let (Some(first), Some(last)) = (house.first(), house.iter().last()) else {
        return String::new();
    };
    let (x, y) = (first.column() * CELL, first.row() * CELL);
    let (width, height) = ((last.column() + 1) * CELL - x, (last.row() + 1) * CELL - y);
    format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
}

fn discs(square: &Square) -> String {
    let mut svg = String::new();
    for &(digit, mark) in &square.digits {
        let Some(mark) = mark else { continue };
        let ((x, y), radius) = if square.is_filled {
            (middle(square.cell), 2.5 * RADIUS)
        } else {
            (spot(Candidate::new(square.cell, digit)), RADIUS)
        };
        let color = mark.look().css;
        svg += &format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{color}"/>"#);
        // The conclusions can be told apart without colour too.
        match mark {
            Mark::Eliminated => {
                svg += &format!(r#"<path class="strike" d="M{x} {y}m-6 6l12-12"/>"#);
            }
            Mark::Placed => svg += &format!(r#"<circle class="ring" cx="{x}" cy="{y}" r="8"/>"#),
            _ => {}
        }
    }
    svg
}

fn digits(square: &Square, position: &Position) -> String {
    let text = |&(digit, _)| {
        let (class, (x, y)) = match position.givens().get(square.cell) {
            Some(_) => (r#" class="given""#, middle(square.cell)),
            None if square.is_filled => (r#" class="entry""#, middle(square.cell)),
            None => ("", spot(Candidate::new(square.cell, digit))),
        };
        format!(r#"<text{class} x="{x}" y="{y}">{digit}</text>"#)
    };
    square.digits.iter().map(text).collect()
}

/// It bends, so as not to run over the candidates that lie between its ends.
fn arrow(link: &Link) -> String {
    let spots =
        |node: Node| node.cells.iter().map(move |cell| spot(Candidate::new(cell, node.digit)));
    let pairs = spots(link.from).flat_map(|from| spots(link.to).map(move |to| (from, to)));
    let span = |&(from, to): &((usize, usize), (usize, usize))| {
        from.0.abs_diff(to.0).pow(2) + from.1.abs_diff(to.1).pow(2)
    };
    let Some(nearest) = pairs.min_by_key(span).filter(|pair| span(pair) > 0) else {
        return String::new();
    };
    let [from, to] = [nearest.0, nearest.1].map(|(x, y)| (x as f64, y as f64));
    let length = (span(&nearest) as f64).sqrt();
    // Neighbours touch, so an arrow between them has to go round.
    let bend = if length < 2.0 * PITCH as f64 { 20.0 } else { (length / 8.0).clamp(12.0, 26.0) };
    let control = (
        (from.0 + to.0) / 2.0 + (to.1 - from.1) * bend / length,
        (from.1 + to.1) / 2.0 - (to.0 - from.0) * bend / length,
    );
    let rim = |(x, y): (f64, f64)| {
        let (across, down) = (control.0 - x, control.1 - y);
        let scale = RADIUS / (across * across + down * down).sqrt();
        format!("{:.1} {:.1}", x + across * scale, y + down * scale)
    };
    let class = if link.strong { "strong" } else { "weak" };
    let (start, end, (x, y)) = (rim(from), rim(to), control);
    let outlines = outline(link.from) + &outline(link.to);
    format!(r#"{outlines}<path class="link {class}" d="M{start}Q{x:.1} {y:.1} {end}"/>"#)
}

/// A frame around the candidates of a grouped node, if they lie in a line.
fn outline(node: Node) -> String {
    let mut spots = node.cells.iter().map(|cell| spot(Candidate::new(cell, node.digit)));
    let (Some((x, y)), Some(last)) = (spots.next(), spots.clone().last()) else {
        return String::new();
    };
    if !spots.clone().all(|spot| spot.0 == x) && !spots.all(|spot| spot.1 == y) {
        return String::new();
    }
    let (x, y, width, height) = (x - 9, y - 9, last.0 - x + 18, last.1 - y + 18);
    format!(r#"<rect class="node" x="{x}" y="{y}" width="{width}" height="{height}" rx="9"/>"#)
}

fn middle(cell: Cell) -> (usize, usize) {
    (cell.column() * CELL + CELL / 2, cell.row() * CELL + CELL / 2)
}

fn spot(Candidate { cell, digit }: Candidate) -> (usize, usize) {
    let (x, y) = middle(cell);
    (x - PITCH + digit.index() % 3 * PITCH, y - PITCH + digit.index() / 3 * PITCH)
}
