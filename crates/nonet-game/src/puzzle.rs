//! What stays the same throughout a game.

use std::ops::Range;

use nonet::Sudoku;
use nonet::view::CellView;

use crate::Digits;

/// The rules and the givens. Cells are counted in reading order from 0.
#[derive(Debug, PartialEq, Eq)]
pub struct Puzzle {
    sudoku: Sudoku,
    peers: Vec<Vec<usize>>,
    kind: String,
}

impl Puzzle {
    pub(crate) fn new(sudoku: &Sudoku) -> Self {
        Self { sudoku: sudoku.bare(), peers: sudoku.peers(), kind: sudoku.kind() }
    }

    /// It has no entries, and no marks but the setter's.
    pub fn sudoku(&self) -> &Sudoku {
        &self.sudoku
    }

    /// How many rows it has, and so how many columns and digits.
    pub fn size(&self) -> usize {
        self.sudoku.size()
    }

    /// Every cell.
    pub fn cells(&self) -> Range<usize> {
        0..self.peers.len()
    }

    /// Every digit.
    pub fn digits(&self) -> Digits {
        Digits::up_to(self.size())
    }

    /// The character of each digit, from 1 on.
    pub fn symbols(&self) -> String {
        self.digits().iter().map(|digit| self.sudoku.symbol(digit)).collect()
    }

    /// Whether it is 9×9, with the usual boxes and digits and no other rule.
    pub fn is_classic(&self) -> bool {
        self.kind == CLASSIC
    }

    /// What players call such a puzzle: `classic`, `6×6` or `9×9 jigsaw, killer`.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// The cells that some rule keeps from having the same digit as this one.
    pub fn peers(&self, cell: usize) -> &[usize] {
        &self.peers[cell]
    }

    /// The cell that a step names, if the grid has it.
    pub fn cell(&self, view: CellView) -> Option<usize> {
        self.cell_at(view.row, view.column)
    }

    /// Rows and columns are counted from 1.
    pub(crate) fn cell_at(&self, row: usize, column: usize) -> Option<usize> {
        let lines = 1..=self.size();
        (lines.contains(&row) && lines.contains(&column))
            .then(|| (row - 1) * self.size() + column - 1)
    }

    /// What the setter's marks let the cell hold.
    pub(crate) fn allowed(&self, cell: usize) -> Digits {
        self.sudoku.rule_marks().map_or(self.digits(), |marks| Digits(marks[cell]))
    }
}

const CLASSIC: &str = "classic";
