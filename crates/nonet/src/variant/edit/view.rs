//! All that an editor shows of a draft.

use serde::Serialize;

use super::Draft;
use super::clues::{Clue, line_kinds};
use super::switches::Switch;
use crate::variant::Sudoku;

/// A [`Draft`] as plain data, for the type of that name in `js/src/edit.ts`.
#[derive(Clone, Debug, Serialize)]
pub struct DraftView {
    size: usize,
    symbols: String,
    cells: Vec<CellView>,
    regions: Vec<Option<u8>>,
    switches: Vec<Switch>,
    clues: Vec<Clue>,
    /// The names of the lines that can be added.
    lines: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
struct CellView {
    digit: u8,
    given: bool,
    centre: Vec<u8>,
    clash: bool,
}

impl Draft {
    /// Its cells, regions and rules.
    pub fn view(&self) -> DraftView {
        let (size, puzzle) = (self.size(), self.puzzle());
        let mut lines: Vec<_> = line_kinds(size).iter().map(|kind| kind.name()).collect();
        lines.insert(1, "arrow");
        DraftView {
            size,
            symbols: self.sudoku.alphabet.symbols()[..size].iter().map(|&it| it as char).collect(),
            cells: self.cells(puzzle.as_ref().ok()),
            regions: self.regions.clone(),
            switches: self.switches(),
            clues: self.clues(),
            lines,
            unfinished: puzzle.err().map(|error| error.to_string()),
        }
    }

    /// The puzzle with its regions as they are painted. It can be drawn and stated, but not solved.
    pub fn sketch(&self) -> Sudoku {
        let rules = self.sudoku.rules.clone().with_unchecked_regions(self.regions.clone());
        Sudoku { rules, ..self.sudoku.clone() }
    }

    fn cells(&self, puzzle: Option<&Sudoku>) -> Vec<CellView> {
        let (size, sudoku) = (self.size(), &self.sudoku);
        let clashes = puzzle.map(Sudoku::breaching_cells).unwrap_or_default();
        let any = (1 << size) - 1;
        let marks = match (&sudoku.about.rule_marks, puzzle) {
            (Some(marks), _) => {
                marks.iter().map(|&mask| if mask == any { 0 } else { mask }).collect()
            }
            (None, Some(puzzle)) if sudoku.marks.is_some() => puzzle.candidates(),
            _ => vec![0; sudoku.givens.len()],
        };
        let view = |(cell, digit): (usize, u8)| CellView {
            digit,
            given: sudoku.givens[cell] > 0,
            centre: (1..=size as u8)
                .filter(|marked| digit == 0 && marks[cell] >> (marked - 1) & 1 == 1)
                .collect(),
            clash: clashes.binary_search(&cell).is_ok(),
        };
        sudoku.digits().into_iter().enumerate().map(view).collect()
    }
}
