//! Killers of 9×9, as JSudoku and SumoCue write them, and in the arrow form.

use super::refusal::expected;
use super::{Reading, Refusal};
use crate::variant::rule::{Rule, Spot};
use crate::variant::rules::{Misfit, Rules, cell_name};
use crate::variant::{GridRule, Sudoku};

const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;
const SUMOCUE: &str = "SumoCueV1";

/// The cells of each cage, the first cage first, from a label for each cell.
pub(super) fn groups(labels: &[usize]) -> Vec<Vec<Spot>> {
    let mut groups: Vec<Vec<Spot>> = Vec::new();
    for (cell, &label) in labels.iter().enumerate() {
        match groups.iter_mut().find(|group| labels[group[0]] == label) {
            Some(group) => group.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    groups
}

fn check_count(found: usize) -> Result<(), Misfit> {
    if found == CELLS { Ok(()) } else { Err(Misfit::CellCount { expected: CELLS, found }) }
}

pub(super) fn is_jsudoku(text: &str) -> bool {
    text.starts_with("3x3::k:") || text.starts_with("3x3:d:k:")
}

/// `3x3::k:`, then for each cell 256 times its cage's sum, plus the cage's number.
pub(super) fn read_jsudoku(text: &str) -> Result<Reading, Refusal> {
    let (head, body) = text.split_once("k:").ok_or("expected k:")?;
    let (mut numbers, mut offset) = (Vec::new(), head.len() + 2);
    for field in body.split_terminator(':') {
        let number = field.trim().parse::<u16>();
        numbers.push(number.map_err(|_| expected("a cage's number", field).after(offset))?.into());
        offset += field.chars().count() + 1;
    }
    check_count(numbers.len())?;
    let mut rules = Rules::new(SIZE)?;
    if head.contains('d') {
        GridRule::X.add_to(&mut rules)?;
    }
    let cages: Vec<usize> = numbers.iter().map(|number: &usize| number % 256).collect();
    for mut cells in groups(&cages) {
        cells.retain(|&cell| numbers[cell] >= 256);
        let Some(&first) = cells.first() else { continue };
        if cells.iter().any(|&cell| numbers[cell] != numbers[first]) {
            return Err(format!("the cage at {} has two sums", cell_name(first, SIZE)).into());
        }
        rules.add(Rule::Cage { cells, sum: Some(numbers[first] as u32 / 256) })?;
    }
    Ok(Sudoku::new(rules, vec![0; CELLS])?.into())
}

pub(super) fn is_sumocue(text: &str) -> bool {
    text.strip_prefix(SUMOCUE).is_some_and(|rest| rest.starts_with(['=', '+', 'D']))
}

/// `=12` opens a cage with that sum, and `+3` joins one. `J0` after either is the cell's region.
struct Entry {
    opens: bool,
    number: u8,
    region: Option<usize>,
}

pub(super) fn read_sumocue(text: &str) -> Result<Reading, Refusal> {
    let has_diagonals = text[SUMOCUE.len()..].starts_with('D');
    let entries = entries(text, SUMOCUE.len() + usize::from(has_diagonals))?;
    check_count(entries.len())?;
    let regions: Vec<_> = entries.iter().map(|entry| entry.region).collect();
    let mut rules = match regions.iter().flatten().count() {
        0 => Rules::new(SIZE)?,
        CELLS => Rules::with_regions(SIZE, &regions)?,
        _ => return Err("only some of the cells have a region".into()),
    };
    if has_diagonals {
        GridRule::X.add_to(&mut rules)?;
    }
    let (openers, mut givens) = (openers(&entries)?, vec![0; CELLS]);
    for cells in groups(&openers) {
        match (entries[openers[cells[0]]].number, &cells[..]) {
            (0, _) => {}
            (digit @ 1..=9, &[cell]) => givens[cell] = digit,
            (sum, _) => rules.add(Rule::Cage { cells, sum: Some(sum.into()) })?,
        }
    }
    Ok(Sudoku::new(rules, givens)?.into())
}

fn entries(text: &str, mut start: usize) -> Result<Vec<Entry>, Refusal> {
    let parse = |entry: &str| {
        let body = entry.strip_prefix(['=', '+'])?.trim_end();
        let (number, region) = match body.split_once('J') {
            Some((number, region)) => (number, Some(region.parse().ok()?)),
            None => (body, None),
        };
        Some(Entry { opens: entry.starts_with('='), number: number.parse().ok()?, region })
    };
    let mut entries = Vec::new();
    while start < text.len() {
        let after = text.bytes().skip(start + 1).position(|byte| b"=+".contains(&byte));
        let entry = &text[start..after.map_or(text.len(), |length| start + 1 + length)];
        let complaint = || expected("=sum or +cage", entry).after(text[..start].chars().count());
        entries.push(parse(entry).ok_or_else(complaint)?);
        start += entry.len();
    }
    Ok(entries)
}

/// For each cell, the one that opens its cage. Writers number a cage by that cell, or by how many
/// cages come before it, and nearly always only one of the two makes sense.
fn openers(entries: &[Entry]) -> Result<Vec<Spot>, Refusal> {
    let in_turn: Vec<_> = (0..CELLS).filter(|&cell| entries[cell].opens).collect();
    let resolve = |opener_of: &dyn Fn(usize) -> Option<Spot>| -> Option<Vec<Spot>> {
        let opener = |cell: Spot| match entries[cell] {
            Entry { opens: true, .. } => Some(cell),
            Entry { number, .. } => opener_of(number.into()).filter(|&opener| opener < cell),
        };
        (0..CELLS).map(opener).collect()
    };
    let by_cell = resolve(&|number| in_turn.contains(&number).then_some(number));
    match (by_cell, resolve(&|number| in_turn.get(number).copied())) {
        (Some(one), Some(other)) if one != other => {
            Err("it is not clear whether cages are numbered in turn or by their first cells".into())
        }
        (Some(openers), _) | (_, Some(openers)) => Ok(openers),
        (None, None) => Err("a cell joins a cage that no earlier cell opens".into()),
    }
}

/// Rows down and columns right.
fn step(symbol: u8) -> Option<(isize, isize)> {
    Some(match symbol {
        b'<' => (0, -1),
        b'>' => (0, 1),
        b'^' => (-1, 0),
        b'v' => (1, 0),
        b'`' => (-1, -1),
        b'\'' => (-1, 1),
        b',' => (1, -1),
        b'.' => (1, 1),
        _ => return None,
    })
}

fn sum(symbol: u8) -> Option<u32> {
    match symbol {
        b'a'..=b'j' => Some(u32::from(symbol - b'a') + 36),
        b'0'..=b'9' | b'A'..=b'Z' => char::from(symbol).to_digit(36),
        _ => None,
    }
}

pub(super) fn is_arrows(text: &str) -> bool {
    // Fewer are slips in a classic line. So is any number of one sign, which may be its blank.
    const FEWEST_ARROWS: usize = 9;
    let signs = || text.bytes().filter(|&byte| !byte.is_ascii_digit() && !b".,".contains(&byte));
    text.len() == CELLS
        && signs().filter(|&byte| step(byte).is_some()).count() >= FEWEST_ARROWS
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || step(byte).is_some())
        && signs().min() != signs().max()
        && text.bytes().any(|byte| sum(byte).is_some())
}

/// Each cell holds its cage's sum, or points to another cell of the cage.
pub(super) fn read_arrows(text: &str) -> Result<Reading, Refusal> {
    let symbols = text.as_bytes();
    let ends: Vec<_> = (0..CELLS).map(|cell| chain_end(symbols, cell)).collect::<Result<_, _>>()?;
    let mut rules = Rules::new(SIZE)?;
    for cells in groups(&ends) {
        let end = ends[cells[0]];
        let sum = sum(symbols[end]);
        let sum = sum.ok_or_else(|| expected("a sum or an arrow", &text[end..=end]).after(end))?;
        if sum > 0 || cells.len() > 1 {
            let cage = Rule::Cage { cells, sum: (sum > 0).then_some(sum) };
            rules.add(cage).map_err(|misfit| Refusal::from(misfit).after(end))?;
        }
    }
    Ok(Sudoku::new(rules, vec![0; CELLS])?.into())
}

fn chain_end(symbols: &[u8], start: Spot) -> Result<Spot, Refusal> {
    let mut cell = start;
    for _ in 0..CELLS {
        let Some((down, right)) = step(symbols[cell]) else { return Ok(cell) };
        let row = (cell / SIZE).wrapping_add_signed(down);
        let column = (cell % SIZE).wrapping_add_signed(right);
        if row >= SIZE || column >= SIZE {
            let problem = format!("the arrow at {} points off the grid", cell_name(cell, SIZE));
            return Err(Refusal::at(cell, problem));
        }
        cell = row * SIZE + column;
    }
    let problem = format!("the arrows from {} run in a loop", cell_name(start, SIZE));
    Err(Refusal::at(start, problem))
}
