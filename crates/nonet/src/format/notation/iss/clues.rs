//! The items that put clues on the grid, and the rules that they stand for.

use super::arguments::Arguments;
use crate::format::notation::fpuzzles::diagonal;
use crate::format::notation::refusal::{Refusal, expected};
use crate::variant::rule::{Axis, LineKind, OutsideKind, Rule, Spot};

type Added = Result<Vec<Rule>, Refusal>;

/// How the item of this name is read.
pub(super) fn reader(name: &str) -> Option<fn(&mut Arguments) -> Added> {
    Some(match name {
        "Diagonal" => |it| match it.word() {
            "1" => Ok(vec![Rule::RisingDiagonal]),
            "-1" => Ok(vec![Rule::FallingDiagonal]),
            other => Err(expected("1 or -1", other)),
        },
        "Cage" => cage,
        "Sum" => |it| Ok(vec![Rule::Sum { sum: it.number()?, cells: it.cells()? }]),
        "AllDifferent" => all_different,
        "Thermo" => |it| line(LineKind::Thermometer, it),
        "Renban" => |it| line(LineKind::Renban, it),
        "Palindrome" => |it| line(LineKind::Palindrome, it),
        "Between" => |it| line(LineKind::Between, it),
        "Zipper" => |it| line(LineKind::Zipper, it),
        "Entropic" => |it| line(LineKind::Entropic, it),
        "RegionSumLine" => |it| line(LineKind::RegionSum, it),
        "DoubleArrow" => |it| line(LineKind::DoubleArrow, it),
        "Whisper" => whisper,
        "Modular" => |it| line(LineKind::Modular(it.number()?), it),
        "Lockout" => |it| line(LineKind::Lockout(it.number()?), it),
        "Arrow" => |it| arrow(1, it),
        "PillArrow" => |it| arrow(it.number()? as usize, it),
        "WhiteDot" => |it| neighbours(|pair| Rule::Difference(pair, 1), it),
        "BlackDot" => |it| neighbours(|pair| Rule::Ratio(pair, 2), it),
        "X" => |it| neighbours(|pair| Rule::Xv(pair, 10), it),
        "V" => |it| neighbours(|pair| Rule::Xv(pair, 5), it),
        "GreaterThan" => {
            |it| neighbours(|[high, low]| Rule::Line(LineKind::Thermometer, vec![low, high]), it)
        }
        "Quad" => quad,
        "SameValues" => same_values,
        "Indexing" => indexing,
        "Sandwich" => |it| {
            let (value, ([side, _], index)) = (it.number()?, it.line()?);
            Ok(vec![Rule::Outside { kind: OutsideKind::Sandwich, side, index, value }])
        },
        "XSum" => |it| both_sides(OutsideKind::XSum, it),
        "Skyscraper" => |it| both_sides(OutsideKind::Skyscraper, it),
        "LittleKiller" => little_killer,
        _ => return None,
    })
}

/// A cell that is listed twice counts twice in the sum, and does not clash with itself.
fn cage(arguments: &mut Arguments) -> Added {
    let (sum, listed) = (arguments.clue()?, arguments.cells()?);
    let mut cells = Vec::new();
    for &cell in &listed {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    if cells.len() == listed.len() {
        return Ok(vec![Rule::Cage { cells, sum }]);
    }
    let total = sum.map(|sum| Rule::Sum { cells: listed, sum });
    Ok([Rule::Cage { cells, sum: None }].into_iter().chain(total).collect())
}

fn all_different(arguments: &mut Arguments) -> Added {
    let cells = arguments.cells()?;
    let is_region = cells.len() == arguments.size;
    Ok(vec![if is_region { Rule::ExtraRegion(cells) } else { Rule::Cage { cells, sum: None } }])
}

fn line(kind: LineKind, arguments: &mut Arguments) -> Added {
    Ok(vec![Rule::Line(kind, arguments.cells()?)])
}

/// Older texts leave out the gap, which was always 5.
fn whisper(arguments: &mut Arguments) -> Added {
    let gap = if arguments.is_at_cell() { 5 } else { arguments.number()? };
    line(LineKind::Whispers(gap), arguments)
}

fn arrow(bulb_length: usize, arguments: &mut Arguments) -> Added {
    let cells = arguments.cells()?;
    if !(1..cells.len()).contains(&bulb_length) {
        return Err("expected the cells of a bulb and of a line".into());
    }
    // A pill is read like a number on the page, whichever way it was drawn.
    let drawn = &cells[..bulb_length];
    let bulb: Vec<_> = (0..arguments.size.pow(2)).filter(|cell| drawn.contains(cell)).collect();
    if bulb.len() < bulb_length {
        return Err("the pill lists a cell twice".into());
    }
    Ok(vec![Rule::Arrow { bulb, lines: vec![cells[bulb_length - 1..].to_vec()] }])
}

/// A rule for every two of the cells that share a side, in the order of the list.
fn neighbours(rule: fn([Spot; 2]) -> Rule, arguments: &mut Arguments) -> Added {
    let (cells, size) = (arguments.cells()?, arguments.size);
    if cells.len() > size * size {
        return Err("there are more cells than the grid has".into());
    }
    let mut rules = Vec::new();
    for (at, &a) in cells.iter().enumerate() {
        let touches =
            |&&b: &&Spot| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
        rules.extend(cells[at + 1..].iter().filter(touches).map(|&b| rule([a, b])));
    }
    if rules.is_empty() { Err("no two of the cells share a side".into()) } else { Ok(rules) }
}

fn quad(arguments: &mut Arguments) -> Added {
    let (corner, size) = (arguments.cell()?, arguments.size);
    if corner / size == size - 1 || corner % size == size - 1 {
        return Err("its four cells run off the grid".into());
    }
    let cells = vec![corner, corner + 1, corner + size, corner + size + 1];
    Ok(vec![Rule::Quadruple { cells, digits: arguments.digits()? }])
}

fn same_values(arguments: &mut Arguments) -> Added {
    let (count, cells) = (arguments.number()? as usize, arguments.cells()?);
    if !cells.len().is_multiple_of(count) {
        return Err(format!("{} cells do not make {count} equal sets", cells.len()).into());
    }
    Ok(vec![Rule::SameValues(cells.chunks(cells.len() / count).map(<[_]>::to_vec).collect())])
}

fn indexing(arguments: &mut Arguments) -> Added {
    let axis = match arguments.word() {
        "R" | "r" => Axis::Row,
        "C" | "c" => Axis::Column,
        other => return Err(expected("R or C", other)),
    };
    Ok(arguments.cells()?.into_iter().map(|cell| Rule::Indexer(axis, cell)).collect())
}

fn both_sides(kind: OutsideKind, arguments: &mut Arguments) -> Added {
    let (sides, index) = arguments.line()?;
    let mut rules = Vec::new();
    for side in sides {
        rules.extend(arguments.clue()?.map(|value| Rule::Outside { kind, side, index, value }));
    }
    Ok(rules)
}

/// The edge that the first cell is on says which way the diagonal runs.
fn little_killer(arguments: &mut Arguments) -> Added {
    let (sum, first, size) = (arguments.number()?, arguments.cell()?, arguments.size);
    let step = match (first / size, first % size) {
        (_, 0) => (1, 1),
        (0, _) => (1, -1),
        (_, column) if column == size - 1 => (-1, -1),
        (row, _) if row == size - 1 => (-1, 1),
        _ => return Err("its first cell is not on the edge".into()),
    };
    let cells = diagonal((first / size + 1, first % size + 1), step, size);
    Ok(vec![Rule::LittleKiller { cells, step, sum }])
}
