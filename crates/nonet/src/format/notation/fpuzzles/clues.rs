//! The rules that a clue stands for.

use super::document::{Clue, Text, says_nothing};
use super::keys::Kind;
use super::place::{self, DIRECTIONS};
use super::{digit, number};
use crate::format::notation::refusal::{Refusal, expected};
use crate::variant::rule::{LineKind, Rule, Spot, lockout_gap, usual_whisper};
use crate::variant::rules::Rules;

/// A clue that the setter left without its number or its cells adds nothing.
pub(super) fn add(kind: Kind, clue: &Clue, rules: &mut Rules) -> Result<(), Refusal> {
    let size = rules.size();
    let cell = || place::cell(&clue.cell.0, size);
    let cells = || spots(&clue.cells, size);
    let pair = || <[Spot; 2]>::try_from(cells()?).map_err(|_| Refusal::from("expected two cells"));
    let value = || number(&clue.value);
    check_fields(kind, clue)?;
    let rule = match kind {
        Kind::Cage | Kind::ExtraRegion | Kind::Quadruple if clue.cells.is_empty() => return Ok(()),
        Kind::Clone if clue.cells.is_empty() && clue.clone_cells.is_empty() => return Ok(()),
        Kind::Cage => Rule::Cage { cells: cells()?, sum: value()?.filter(|&sum| sum > 0) },
        Kind::ExtraRegion => Rule::ExtraRegion(cells()?),
        Kind::Arrow => arrow(clue, size)?,
        Kind::LittleKiller => match value()? {
            Some(sum) => little_killer(clue, sum, size)?,
            None => return Ok(()),
        },
        Kind::Outside(kind) => {
            let Some(value) = value()? else { return Ok(()) };
            let (side, index) = place::side(&clue.cell.0, size)?;
            Rule::Outside { kind, side, index, value }
        }
        Kind::Difference => Rule::Difference(pair()?, value()?.unwrap_or(1)),
        Kind::Ratio => Rule::Ratio(pair()?, value()?.unwrap_or(2)),
        Kind::Xv => match clue.value.as_str().unwrap_or_default() {
            "X" | "x" => Rule::Xv(pair()?, 10),
            "V" | "v" => Rule::Xv(pair()?, 5),
            _ if says_nothing(&clue.value) => return Ok(()),
            other => return Err(expected("X or V", other)),
        },
        Kind::Odd => Rule::Odd(cell()?),
        Kind::Even => Rule::Even(cell()?),
        Kind::Minimum => Rule::Minimum(cell()?),
        Kind::Maximum => Rule::Maximum(cell()?),
        Kind::Quadruple => {
            let digits = clue.values.iter().filter_map(|value| digit(value, size).transpose());
            Rule::Quadruple { cells: cells()?, digits: digits.collect::<Result<_, _>>()? }
        }
        Kind::Clone => Rule::Clone([cells()?, spots(&clue.clone_cells, size)?]),
        Kind::Line(kind) => return add_lines(kind, clue, rules),
        Kind::Lockout => return add_lines(LineKind::Lockout(lockout_gap(size)), clue, rules),
        Kind::Whispers => {
            let gap = value()?.unwrap_or(usual_whisper(size));
            return add_lines(LineKind::Whispers(gap), clue, rules);
        }
        Kind::Indexer(axis) => {
            let mut indexers = cells()?.into_iter().map(|cell| Rule::Indexer(axis, cell));
            return Ok(indexers.try_for_each(|rule| rules.add(rule))?);
        }
    };
    Ok(rules.add(rule)?)
}

/// What stands in a field that the kind does not have would be lost without a word.
fn check_fields(kind: Kind, clue: &Clue) -> Result<(), Refusal> {
    let is_line = matches!(kind, Kind::Line(_) | Kind::Whispers | Kind::Lockout);
    let is_set = matches!(
        kind,
        Kind::Cage | Kind::ExtraRegion | Kind::Quadruple | Kind::Clone | Kind::Indexer(_)
    );
    let names_cells = !(clue.cell.0.is_empty() && clue.cells.is_empty() && clue.lines.is_empty());
    if names_cells && is_line && clue.lines.is_empty() {
        Err("expected \"lines\"".into())
    } else if names_cells && is_set && clue.cells.is_empty() {
        Err("expected \"cells\"".into())
    } else if matches!(kind, Kind::Line(_) | Kind::Lockout | Kind::Arrow | Kind::ExtraRegion)
        && !says_nothing(&clue.value)
    {
        Err("a value is not supported here".into())
    } else if clue.unique.is_some_and(|is_unique| !is_unique || kind != Kind::Cage) {
        Err("\"unique\" is not supported here".into())
    } else {
        Ok(())
    }
}

fn spots(names: &[Text], size: usize) -> Result<Vec<Spot>, Refusal> {
    let mut cells = Vec::with_capacity(names.len());
    for Text(name) in names {
        cells.push(place::cell(name, size)?);
    }
    Ok(cells)
}

/// A click in the editor leaves a line of one cell, which says nothing.
fn lines(clue: &Clue, size: usize) -> Result<Vec<Vec<Spot>>, Refusal> {
    clue.lines.iter().filter(|line| line.len() > 1).map(|line| spots(line, size)).collect()
}

fn add_lines(kind: LineKind, clue: &Clue, rules: &mut Rules) -> Result<(), Refusal> {
    let lines = lines(clue, rules.size())?;
    Ok(lines.into_iter().try_for_each(|cells| rules.add(Rule::Line(kind, cells)))?)
}

fn arrow(clue: &Clue, size: usize) -> Result<Rule, Refusal> {
    let (bulb, lines) = (spots(&clue.cells, size)?, lines(clue, size)?);
    // Longer bulbs are refused with the rule, and need no search here.
    if bulb.len() <= size && lines.iter().any(|line| !bulb.contains(&line[0])) {
        return Err("a line must start in its bulb".into());
    }
    Ok(Rule::Arrow { bulb, lines })
}

fn little_killer(clue: &Clue, sum: u32, size: usize) -> Result<Rule, Refusal> {
    let direction = DIRECTIONS.iter().find(|(name, _)| *name == clue.direction.0);
    let &(_, step) = direction.ok_or_else(|| expected("UL, UR, DL or DR", &clue.direction.0))?;
    let cells = place::diagonal(place::moved(place::parse(&clue.cell.0)?, step), step, size);
    let listed = spots(&clue.cells, size)?;
    let agree = listed.len() == cells.len() && cells.iter().all(|cell| listed.contains(cell));
    if !listed.is_empty() && !agree {
        return Err("its cells are not the diagonal that it points along".into());
    }
    Ok(Rule::LittleKiller { cells, step, sum })
}
