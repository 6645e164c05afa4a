//! The game IDs of Simon Tatham's Solo: `params:givens[,region walls][,cage walls,cage sums]`.

use super::jigsaw::pieces;
use super::killer::groups;
use super::refusal::expected;
use super::{Reading, Refusal};
use crate::variant::rule::{Rule, Spot};
use crate::variant::rules::{Misfit, Rules, cell_name};
use crate::variant::{GridRule, Sudoku};

/// Solo's own limit.
const LARGEST: usize = 31;

#[derive(Default)]
struct Params {
    /// Rows and columns of a box.
    boxes: (usize, usize),
    is_jigsaw: bool,
    has_diagonals: bool,
    is_killer: bool,
}

/// Takes the number that the text begins with.
fn take_number(text: &mut &str) -> Option<usize> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = rest;
    digits.parse::<u16>().ok().map(usize::from)
}

/// The parameters that the text begins with, and the rest from the `:` or `#` on.
fn params(mut text: &str) -> Option<(Params, &str)> {
    let mut params = Params { boxes: (take_number(&mut text)?, 1), ..Params::default() };
    if !text.starts_with('j') {
        text = text.strip_prefix('x')?;
        params.boxes.1 = take_number(&mut text)?;
    }
    while !text.starts_with([':', '#']) {
        let (flag, rest) = text.split_at_checked(1)?;
        text = rest;
        match flag {
            "j" => params.is_jigsaw = true,
            "x" => params.has_diagonals = true,
            "k" => params.is_killer = true,
            // Symmetry and difficulty say only how the puzzle was made.
            "a" => {}
            "r" | "m" => {
                text = text.strip_prefix('d').unwrap_or(text);
                take_number(&mut text)?;
            }
            "d" => text = text.strip_prefix(['t', 'b', 'i', 'a', 'e', 'u'])?,
            _ => return None,
        }
    }
    (params.boxes.0 * params.boxes.1 <= LARGEST).then_some((params, text))
}

pub(super) fn recognises(text: &str) -> bool {
    let Some((_, rest)) = params(text) else { return false };
    if let Some(seed) = rest.strip_prefix('#') {
        // Solo's seeds have 15 digits, and `3x3#12` may be a title.
        return (10..=20).contains(&seed.len()) && seed.bytes().all(|byte| byte.is_ascii_digit());
    }
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b',');
    // A plain line may follow a label such as `3x3:`. It has at most one sign, for its blanks.
    let givens = rest[1..].split(',').next().unwrap_or_default();
    let signs = || givens.bytes().filter(|byte| !byte.is_ascii_digit());
    let is_plain =
        signs().next().is_none() || (givens.len() == 81 && signs().min() == signs().max());
    // And so may a word, as in `3x3:easy`.
    let is_word =
        !rest.contains(|c: char| c.is_ascii_digit() || c == ',') && !givens.starts_with('z');
    rest[1..].bytes().all(is_allowed) && !is_plain && !is_word
}

pub(super) fn read(text: &str) -> Result<Reading, Refusal> {
    let (params, rest) = params(text).ok_or("expected Solo's parameters")?;
    let description = rest.strip_prefix(':').ok_or(
        "a random seed needs Solo's own generator; copy the game ID, which has a colon, instead",
    )?;
    let mut rules = Rules::with_boxes(params.boxes.0, params.boxes.1)?;
    let size = rules.size();
    let mut parts = Parts { rest: Some(description), offset: text.len() - description.len() };
    let givens = parts.next("the givens", |part| numbers(part, size))?;
    if params.is_jigsaw {
        let regions = |part: &str| Ok(Rules::with_regions(size, &walled(part, size)?)?);
        rules = parts.next("the regions' walls", regions)?;
    }
    if params.has_diagonals {
        GridRule::X.add_to(&mut rules)?;
    }
    if params.is_killer {
        let cages = parts.next("the cages' walls", |part| walled(part, size))?;
        let cages: Vec<_> = cages.into_iter().flatten().collect();
        parts
            .next("the cages' sums", |part| add_cages(&mut rules, &cages, &numbers(part, size)?))?;
    }
    if let Some(rest) = parts.rest {
        return Err(expected("the end of the ID", rest).after(parts.offset));
    }
    let givens = givens.into_iter().map(|digit| digit.try_into().ok()).collect::<Option<_>>();
    Ok(Sudoku::new(rules, givens.ok_or("a given is too large")?)?.into())
}

/// What is left of a description, and where it starts.
struct Parts<'a> {
    rest: Option<&'a str>,
    offset: usize,
}

impl Parts<'_> {
    fn next<T>(
        &mut self,
        what: &str,
        read: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let text = self.rest.ok_or_else(|| expected(what, "").after(self.offset - 1))?;
        let (part, rest) = text.split_once(',').map_or((text, None), |(a, b)| (a, Some(b)));
        let content = read(part).map_err(|refusal| refusal.after(self.offset))?;
        (self.rest, self.offset) = (rest, self.offset + part.len() + 1);
        Ok(content)
    }
}

/// A number for each cell. `a` to `z` are 1 to 26 blanks, and `_` only parts two numbers.
fn numbers(part: &str, size: usize) -> Result<Vec<u16>, Refusal> {
    let (mut numbers, mut rest) = (Vec::new(), part);
    while let Some(&symbol) = rest.as_bytes().first() {
        let offset = part.len() - rest.len();
        if symbol.is_ascii_digit() {
            let number = take_number(&mut rest).and_then(|number| number.try_into().ok());
            numbers.push(number.ok_or(Refusal::at(offset, "the number is too large"))?);
        } else {
            numbers.resize(numbers.len() + run_length(symbol), 0);
            rest = &rest[1..];
        }
    }
    if numbers.len() != size * size {
        return Err(Misfit::CellCount { expected: size * size, found: numbers.len() }.into());
    }
    Ok(numbers)
}

fn run_length(symbol: u8) -> usize {
    if symbol.is_ascii_lowercase() { usize::from(symbol - b'a') + 1 } else { 0 }
}

/// For each cell, the first cell inside the same walls.
///
/// The inner edges come upright ones first, row by row, then level ones, column by column. A sign
/// is so many open edges and a wall, but `z` has no wall. One more wall ends them.
fn walled(part: &str, size: usize) -> Result<Vec<Option<Spot>>, Refusal> {
    if let Some(at) = part.find(|c: char| c.is_ascii_digit()) {
        return Err(expected("a wall", &part[at..=at]).after(at));
    }
    let upright = size * (size - 1);
    // Versions of Solo differ over `z`, and only one length can fit.
    let edges = |z: usize| {
        let mut are_open = Vec::new();
        for symbol in part.bytes().take(2 * upright + 2) {
            let length = if symbol == b'z' { z } else { run_length(symbol) };
            are_open.resize(are_open.len() + length, true);
            are_open.extend((symbol != b'z').then_some(false));
        }
        (are_open.len() == 2 * upright + 1).then_some(are_open)
    };
    let are_open = edges(26).or_else(|| edges(25)).ok_or("the walls do not fit the grid")?;
    Ok(pieces(size, |cell, next| {
        let (row, column) = (cell / size, cell % size);
        let is_beside = next == cell + 1;
        are_open[if is_beside {
            row * (size - 1) + column
        } else {
            upright + column * (size - 1) + row
        }]
    }))
}

fn add_cages(rules: &mut Rules, cages: &[Spot], sums: &[u16]) -> Result<(), Refusal> {
    for cells in groups(cages) {
        let mut stated = cells.iter().map(|&cell| sums[cell]).filter(|&sum| sum > 0);
        let (Some(sum), None) = (stated.next(), stated.next()) else {
            let place = cell_name(cells[0], rules.size());
            return Err(format!("the cage at {place} must have one sum").into());
        };
        rules.add(Rule::Cage { cells, sum: Some(sum.into()) })?;
    }
    Ok(())
}
