//! Choosing among doubtful readings with the solver, and saying what is still in doubt.
//!
//! Costs are in nats: a reading that costs 1 more is e times less likely. The givens are the
//! cheapest that have one solution. That solution then tips the cells that are nearly even, and a
//! cell that it decides is always doubtful. A clear entry is never changed, right or wrong.

use std::array;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use nonet::{Answer, Board, Cell, CellSet, Digit, Grid, Position, Solver};

use crate::network::{Sight, likeliest};
use crate::sight::FEWEST_GIVENS;

/// An entry that is at least this certain is what the player wrote, whatever the solution. Any cell
/// that is less so is doubtful, even if it fits: it may be just where the player went wrong.
const CLEAR: f64 = 0.9;
/// The most that one change to the givens may cost (about 1 in 400), and all of them with the
/// mistakes that they lay on the player.
const DEAREST_CHANGE: f64 = 6.0;
const DEAREST_READING: f64 = 10.0;
/// A reading that costs less than this more than the best casts doubt where they differ.
const NEAR_TIE: f64 = 2.0;
const MOST_READINGS: usize = 2000;
/// Print and handwriting are never told apart more surely than this, so the solver may overrule.
const LEAST_ROLE_CHANCE: f64 = 0.005;
/// Players' mistakes are rare, so a solution that they contradict is less likely. One mistake leads
/// to others, and so only the first few count.
const MISTAKE_COST: f64 = 2.0;
const MOST_MISTAKES: usize = 3;
/// How likely a cell is to hold one wrong digit, and no digit, against the right one.
const WRONG_DIGIT_ODDS: f64 = 0.02;
const BLANK_ODDS: f64 = 0.7;
/// A cell is doubtful below this certainty, where the solution has had its say and where there is none.
const SURE: f64 = 0.95;
const SURE_ALONE: f64 = 0.99;
/// If more givens than this clash, the page is no proper puzzle, and that casts no doubt on them.
const MOST_CLASHING: usize = 8;

/// Another value for one of the givens.
struct Change {
    cell: Cell,
    digit: Option<Digit>,
    cost: f64,
}

/// Givens that have one solution.
struct Proper {
    changes: Vec<usize>,
    givens: Grid,
    solution: Grid,
    cost: f64,
}

/// The position and its doubtful cells, where no likely reading has one solution.
pub fn as_seen(sights: &[Sight; 81], entry_chances: &[f64; 81]) -> (Position, CellSet) {
    let seen = seen(sights, entry_chances);
    let unsure = Cell::all().filter(|cell| sights[cell.index()].certainty() < SURE_ALONE);
    let doubtful = unsure.collect::<CellSet>() | suspects(seen.givens());
    (seen, doubtful)
}

/// The likeliest position whose givens have one solution, and its doubtful cells.
pub fn with_solver(sights: &[Sight; 81], entry_chances: &[f64; 81]) -> Option<(Position, CellSet)> {
    let seen = seen(sights, entry_chances);
    let readings = proper_readings(&seen, &changes(sights, entry_chances, &seen));
    let Proper { givens, solution, cost, .. } =
        *readings.iter().min_by(|a, b| a.cost.total_cmp(&b.cost))?;
    let rivals = readings.iter().filter(|reading| reading.cost < cost + NEAR_TIE);
    let (mut entries, mut doubtful) = (Grid::EMPTY, CellSet::EMPTY);
    for cell in Cell::all() {
        let sight = &sights[cell.index()];
        let chances = knowing(sight, solution.get(cell));
        let value = match givens.get(cell) {
            Some(given) => given.get().into(),
            None if sight.certainty() >= CLEAR => sight.best(),
            None => likeliest(&chances),
        };
        entries.set(cell, digit(value));
        let is_changed = value != sight.best() || givens.get(cell) != seen.givens().get(cell);
        let is_disputed = rivals.clone().any(|rival| rival.givens.get(cell) != givens.get(cell));
        if is_changed || is_disputed || sight.values[value] < CLEAR || chances[value] < SURE {
            doubtful = doubtful.with(cell);
        }
    }
    Some((Position::from(givens).with_entries(&entries), doubtful))
}

fn seen(sights: &[Sight; 81], entry_chances: &[f64; 81]) -> Position {
    let (mut givens, mut entries) = (Grid::EMPTY, Grid::EMPTY);
    for cell in Cell::all() {
        let grid = if entry_chances[cell.index()] < 0.5 { &mut givens } else { &mut entries };
        grid.set(cell, sights[cell.index()].digit());
    }
    Position::from(givens).with_entries(&entries)
}

/// The changes that may be made to the givens as seen, from the cheapest.
fn changes(sights: &[Sight; 81], entry_chances: &[f64; 81], seen: &Position) -> Vec<Change> {
    let mut changes = Vec::new();
    for cell in Cell::all() {
        let sight = &sights[cell.index()];
        let chances = given_chances(sight, entry_chances[cell.index()]);
        let given = seen.givens().get(cell).map_or(0, |digit| digit.get().into());
        // A clear digit may change its role, but its value only if it is surely printed.
        let may_be_entry = sight.best() != 0 && entry_chances[cell.index()] >= LEAST_ROLE_CHANCE;
        let is_kept = may_be_entry && sight.certainty() >= CLEAR;
        for value in (0..10).filter(|&value| value != given) {
            let cost = libm::log(chances[given] / chances[value]).max(0.0);
            if cost <= DEAREST_CHANGE && (!is_kept || value == 0 || value == sight.best()) {
                changes.push(Change { cell, digit: digit(value), cost });
            }
        }
    }
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    changes
}

fn digit(value: usize) -> Option<Digit> {
    Digit::new(value as u8)
}

/// The chances that a cell has no given, and each digit as its given.
fn given_chances(sight: &Sight, entry_chance: f64) -> [f64; 10] {
    let entry = entry_chance.clamp(LEAST_ROLE_CHANCE, 1.0 - LEAST_ROLE_CHANCE);
    let blank = sight.values[0];
    array::from_fn(|value| match value {
        0 => blank + (1.0 - blank) * entry,
        _ => sight.values[value] * (1.0 - entry),
    })
}

/// The chances of a cell's values, once its right digit is known.
fn knowing(sight: &Sight, right: Option<Digit>) -> [f64; 10] {
    let odds: [f64; 10] = array::from_fn(|value| match digit(value) {
        None => BLANK_ODDS * sight.values[value],
        found if found == right => sight.values[value],
        _ => WRONG_DIGIT_ODDS * sight.values[value],
    });
    let total: f64 = odds.iter().sum();
    odds.map(|it| it / total)
}

/// The likeliest givens that have one solution, and some others. `changes` go from the cheapest.
fn proper_readings(seen: &Position, changes: &[Change]) -> Vec<Proper> {
    let (mut solver, digits) = (Solver::small(), seen.digits());
    let (mut readings, mut limit) = (Vec::new(), DEAREST_READING);
    // Each set of changes comes up once, in order of cost: it leads to itself with the next change
    // added, and with the next in place of its last. Costs are never negative, so their bits order them.
    let mut sets = BinaryHeap::from([Reverse((0.0_f64.to_bits(), Vec::<usize>::new()))]);
    for _ in 0..MOST_READINGS {
        let Some(Reverse((cost, set))) = sets.pop() else { break };
        let cost = f64::from_bits(cost);
        if cost >= limit {
            break;
        }
        let mut givens = *seen.givens();
        set.iter().for_each(|&index| givens.set(changes[index].cell, changes[index].digit));
        if givens.filled().len() >= FEWEST_GIVENS
            && let Answer::Unique(solution) = solver.solve(&givens)
        {
            let entries = digits.digits().filter(|&(cell, _)| givens.get(cell).is_none());
            let mistakes = entries.filter(|&(cell, digit)| solution.get(cell) != Some(digit));
            let total = cost + MISTAKE_COST * mistakes.take(MOST_MISTAKES).count() as f64;
            // A likelier reading with one more needless change is no rival to it.
            let is_needless = readings.iter().any(|it: &Proper| {
                it.cost <= total && it.changes.iter().all(|change| set.contains(change))
            });
            if total < limit && !is_needless {
                readings.push(Proper { changes: set.clone(), givens, solution, cost: total });
                limit = limit.min(total + NEAR_TIE);
            }
        }
        let next = set.last().map_or(0, |last| last + 1);
        if next < changes.len() {
            let kept = [Some(&set[..]), set.split_last().map(|(_, rest)| rest)];
            for kept in kept.into_iter().flatten() {
                let set = [kept, &[next]].concat();
                let cost: f64 = set.iter().map(|&index| changes[index].cost).sum();
                sets.push(Reverse((cost.to_bits(), set)));
            }
        }
    }
    readings
}

/// The givens that clash, if they are few. Printed puzzles have none, so one of them is misread.
fn suspects(givens: &Grid) -> CellSet {
    let clashing = Board::new(*givens).clashes();
    if clashing.len() <= MOST_CLASHING { clashing } else { CellSet::EMPTY }
}

#[cfg(test)]
mod tests;
