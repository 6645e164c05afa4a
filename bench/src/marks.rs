//! Puzzles given as 729 characters: for each cell and digit, the digit or a dot.

use anyhow::{Result, ensure};
use nonet::{Candidates, Cell, Digit, DigitSet, Grid, equivalence};

pub fn parse(line: &str) -> Result<Candidates> {
    ensure!(line.len() == 729, "expected 729 characters, found {}", line.len());
    let mut marks = Candidates::ALL;
    for (cell, characters) in Cell::all().zip(line.as_bytes().chunks(9)) {
        marks[cell] = Digit::all().filter(|digit| characters[digit.index()] != b'.').collect();
    }
    Ok(marks)
}

pub fn text(marks: &Candidates) -> String {
    let character = |cell: Cell, digit: Digit| match marks[cell].contains(digit) {
        true => char::from(b'0' + digit.get()),
        false => '.',
    };
    Cell::all().flat_map(|cell| Digit::all().map(move |digit| character(cell, digit))).collect()
}

/// An equivalent form: each digit's places are shuffled as a grid, all in the same way.
pub fn shuffle(marks: &Candidates, seed: u64, number: u64) -> Candidates {
    let mut form = Candidates::ALL;
    Cell::all().for_each(|cell| form[cell] = DigitSet::EMPTY);
    for digit in Digit::all() {
        let mut places = Grid::EMPTY;
        for cell in Cell::all().filter(|&cell| marks[cell].contains(digit)) {
            places.set(cell, Some(digit));
        }
        for (cell, digit) in equivalence::shuffle(&places, seed, number).digits() {
            form[cell] = form[cell].with(digit);
        }
    }
    form
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grids_candidates_are_shuffled_as_the_grid_is() {
        let grid: Grid = format!("{:.<81}", "12..5....9..7").parse().unwrap();
        let form = shuffle(&Candidates::from(&grid), 3, 4);
        assert_eq!(form, Candidates::from(&equivalence::shuffle(&grid, 3, 4)));
        assert_eq!(parse(&text(&form)).unwrap(), form);
    }
}
