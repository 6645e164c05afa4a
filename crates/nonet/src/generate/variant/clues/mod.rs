//! Lines, dots and other clues, drawn to fit a full grid.

mod lines;
mod sheet;

use super::Kind;
use super::square::dominoes;
use crate::random::Random;
use crate::variant::rule::{OutsideKind, Rule, Side, Spot};
pub(super) use sheet::Sheet;

/// The clues of a kind that are true of the digits, in the order in which to try them.
/// A killer's are just its cages of two cells.
pub(super) fn candidates(kind: Kind, digits: &[u8], size: usize, random: &mut Random) -> Vec<Rule> {
    let pairs = dominoes(size).map(|cells| (cells, cells.map(|cell| u32::from(digits[cell]))));
    let mut clues: Vec<_> = match kind {
        Kind::Thermo => return lines::thermometers(digits, size, random),
        Kind::Arrow => return lines::arrows(digits, size, random),
        Kind::Killer => pairs
            .map(|(cells, [a, b])| Rule::Cage { cells: cells.into(), sum: Some(a + b) })
            .collect(),
        Kind::Kropki => pairs.filter_map(|(cells, digits)| dot(cells, digits, random)).collect(),
        Kind::Xv => {
            let marked = pairs.filter(|(_, [a, b])| matches!(a + b, 5 | 10));
            marked.map(|(cells, [a, b])| Rule::Xv(cells, a + b)).collect()
        }
        Kind::EvenOdd => (0..digits.len()).map(|cell| parity(cell, digits[cell])).collect(),
        Kind::Sandwich => {
            let sides =
                |index| [Side::Top, Side::Left].map(|side| sandwich(side, index, digits, size));
            (0..size).flat_map(sides).collect()
        }
        _ => Vec::new(),
    };
    random.shuffle(&mut clues);
    clues
}

/// A 1 beside a 2 may have either dot.
fn dot(cells: [Spot; 2], [a, b]: [u32; 2], random: &mut Random) -> Option<Rule> {
    match (a.abs_diff(b) == 1, a == 2 * b || b == 2 * a) {
        (true, true) if random.below(2) == 0 => Some(Rule::Ratio(cells, 2)),
        (true, _) => Some(Rule::Difference(cells, 1)),
        (false, true) => Some(Rule::Ratio(cells, 2)),
        (false, false) => None,
    }
}

fn parity(cell: Spot, digit: u8) -> Rule {
    if digit.is_multiple_of(2) { Rule::Even(cell) } else { Rule::Odd(cell) }
}

fn sandwich(side: Side, index: usize, digits: &[u8], size: usize) -> Rule {
    let is_filling = |digit: &u32| *digit != 1 && *digit != size as u32;
    let line = side.cells(index, size).into_iter().map(|cell| u32::from(digits[cell]));
    let value = line.skip_while(is_filling).skip(1).take_while(is_filling).sum();
    Rule::Outside { kind: OutsideKind::Sandwich, side, index, value }
}

/// How many clues of a kind a published puzzle with no other kind has. At 9×9 these are 9
/// thermometers, 9 arrows, 27 dots, 20 Xs and Vs, 24 shaded cells, and a sum on every line.
pub(super) fn usual_count(kind: Kind, size: usize) -> usize {
    let cells = size * size;
    match kind {
        Kind::Thermo | Kind::Arrow => cells.div_ceil(9),
        Kind::Kropki => cells / 3,
        Kind::Xv => cells / 4,
        Kind::EvenOdd => cells * 3 / 10,
        Kind::Sandwich => 2 * size,
        _ => 0,
    }
}
