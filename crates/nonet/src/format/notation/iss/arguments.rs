//! What follows an item's name: numbers, cells, rows and columns, with `~` between.

use crate::format::notation::refusal::{Refusal, expected, shown};
use crate::variant::rule::{Side, Spot};

pub(super) struct Arguments<'a> {
    rest: &'a str,
    pub size: usize,
}

impl<'a> Arguments<'a> {
    pub fn new(text: &'a str, size: usize) -> Self {
        Self { rest: text, size }
    }

    /// Empty once there are no more.
    pub fn word(&mut self) -> &'a str {
        let word;
        (word, self.rest) = self.rest.split_once('~').unwrap_or((self.rest, ""));
        word
    }

    pub fn end(&self) -> Result<(), Refusal> {
        if self.rest.is_empty() { Ok(()) } else { Err(expected("no more arguments", self.rest)) }
    }

    pub fn number(&mut self) -> Result<u32, Refusal> {
        number(self.word())
    }

    /// An empty argument and 0 both mean that there is no clue.
    pub fn clue(&mut self) -> Result<Option<u32>, Refusal> {
        match self.word() {
            "" => Ok(None),
            word => Ok(Some(number(word)?).filter(|&clue| clue > 0)),
        }
    }

    pub fn is_at_cell(&self) -> bool {
        self.rest.starts_with(['R', 'r'])
    }

    pub fn cell(&mut self) -> Result<Spot, Refusal> {
        cell(self.word(), self.size)
    }

    /// All that are left, and at least one.
    pub fn cells(&mut self) -> Result<Vec<Spot>, Refusal> {
        let mut cells = vec![self.cell()?];
        while !self.rest.is_empty() {
            cells.push(self.cell()?);
        }
        Ok(cells)
    }

    /// All that are left.
    pub fn digits(&mut self) -> Result<Vec<u8>, Refusal> {
        let mut digits = Vec::new();
        while !self.rest.is_empty() {
            digits.push(digit(self.word(), self.size)?);
        }
        Ok(digits)
    }

    /// `R3` or `C3`: the side where it begins, the side where it ends, and its place from 0.
    pub fn line(&mut self) -> Result<([Side; 2], usize), Refusal> {
        let word = self.word();
        let line = match *word.as_bytes() {
            [b'R' | b'r', row] => Some(([Side::Left, Side::Right], row)),
            [b'C' | b'c', column] => Some(([Side::Top, Side::Bottom], column)),
            _ => None,
        };
        line.and_then(|(sides, symbol)| Some((sides, coordinate(symbol, self.size)?)))
            .ok_or_else(|| expected("a row or a column of the grid", word))
    }

    /// Each argument is a cell and the digits that it may hold, as in `R1C2_2_4`.
    pub fn keep_candidates(&mut self, masks: &mut [u32]) -> Result<(), Refusal> {
        while !self.rest.is_empty() {
            let word = self.word();
            let parts = word.split_once('_');
            let (name, digits) = parts.ok_or_else(|| expected("a given such as R1C1_5", word))?;
            let mut mask = 0;
            for word in digits.split('_') {
                mask |= 1 << (digit(word, self.size)? - 1);
            }
            masks[cell(name, self.size)?] &= mask;
        }
        Ok(())
    }
}

fn number(word: &str) -> Result<u32, Refusal> {
    word.parse().map_err(|_| expected("a number", word))
}

fn digit(word: &str, size: usize) -> Result<u8, Refusal> {
    let digit = word.parse().ok().filter(|&digit| (1..=size).contains(&usize::from(digit)));
    digit.ok_or_else(|| expected(&format!("a digit from 1 to {size}"), word))
}

/// One character, with `a` for 10.
fn coordinate(symbol: u8, size: usize) -> Option<usize> {
    (char::from(symbol).to_digit(36)? as usize).checked_sub(1).filter(|&index| index < size)
}

fn cell(word: &str, size: usize) -> Result<Spot, Refusal> {
    let [b'R' | b'r', row, b'C' | b'c', column] = *word.as_bytes() else {
        return Err(expected("a cell such as R1C1", word));
    };
    match (coordinate(row, size), coordinate(column, size)) {
        (Some(row), Some(column)) => Ok(row * size + column),
        _ => Err(format!("{} is off the grid", shown(word)).into()),
    }
}
