//! What a game asks of a puzzle. None of it needs the solver, which a page should not wait for.

mod remarks;

use super::Sudoku;
use super::digit_sets::{self, MOST_SETS};
use super::layout::each_once;
use super::rule::Rule;

/// Cells whose digits differ. They are counted in reading order from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cage {
    /// In reading order.
    pub cells: Vec<usize>,
    /// What they add up to, if that is stated.
    pub sum: Option<u32>,
}

/// The sets of digits that a cage with a sum may still hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Combinations {
    /// The cage's cells.
    pub cells: Vec<usize>,
    /// Its sum.
    pub sum: u32,
    /// The first 200 sets. Each is in rising order, and includes the digits that are in place.
    pub sets: Vec<Vec<u8>>,
    /// Whether there are more.
    pub has_more: bool,
}

impl Sudoku {
    /// Its cages.
    pub fn cages(&self) -> Vec<Cage> {
        let cage = |rule: &Rule| match rule {
            Rule::Cage { cells, sum } => Some(Cage { cells: each_once(cells), sum: *sum }),
            _ => None,
        };
        self.rules.extra().iter().filter_map(cage).collect()
    }

    /// For each cage with a sum that holds the cell, the sets that make the sum and can be shared
    /// out among the cage's digits and [candidates](Self::candidates).
    ///
    /// ```
    /// let puzzle = r#"{"size": 4, "grid": [[{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}],
    ///     [{}, {}, {}, {}]], "killercage": [{"cells": ["R1C1", "R1C2"], "value": "5"}]}"#;
    /// assert_eq!(nonet::Sudoku::read(puzzle)?.combinations(0)[0].sets, [[1, 4], [2, 3]]);
    /// # Ok::<(), nonet::format::ReadError>(())
    /// ```
    pub fn combinations(&self, cell: usize) -> Vec<Combinations> {
        let candidates = self.candidates();
        let of_cage = |Cage { cells, sum }| {
            let masks: Vec<u32> = cells.iter().map(|&cell| candidates[cell]).collect();
            let mut sets = digit_sets::with_sum(&masks, sum?);
            let has_more = sets.len() > MOST_SETS;
            sets.truncate(MOST_SETS);
            Some(Combinations { cells, sum: sum?, sets, has_more })
        };
        self.cages().into_iter().filter(|it| it.cells.contains(&cell)).filter_map(of_cage).collect()
    }
}

#[doc(hidden)]
impl Sudoku {
    /// The same puzzle with these digits in the cells that have no given, and with these marks.
    ///
    /// # Panics
    ///
    /// Unless both fit the grid.
    pub fn with_progress(&self, digits: &[u8], marks: Option<Vec<u32>>) -> Self {
        let (size, count) = (self.size(), self.givens.len());
        assert!(digits.len() == count && digits.iter().all(|&it| usize::from(it) <= size));
        assert!(marks.iter().all(|it| it.len() == count && it.iter().all(|it| it >> size == 0)));
        self.with_digits(digits, marks)
    }

    /// The puzzle [as it was set](Self::as_set), less its stated solution and its warnings.
    pub fn bare(&self) -> Self {
        let mut bare = self.as_set();
        (bare.about.solution, bare.about.warnings) = (None, Vec::new());
        bare
    }

    /// What each cell may hold, if the setter's marks are among the rules.
    pub fn rule_marks(&self) -> Option<&[u32]> {
        self.about.rule_marks.as_deref()
    }

    /// The cells of every rule that the digits break, in reading order.
    pub fn clashes(&self) -> Vec<usize> {
        self.breaching_cells()
    }

    /// For each cell, the number of its region from 0.
    pub fn region_numbers(&self) -> &[Option<u8>] {
        self.rules.region_numbers()
    }

    /// The height and width of the regions, if they are boxes.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        self.rules.boxes()
    }

    /// Whether digits differ on the rising diagonal, and on the falling one.
    pub fn diagonals(&self) -> (bool, bool) {
        (self.rules.has(&Rule::RisingDiagonal), self.rules.has(&Rule::FallingDiagonal))
    }

    /// Its windows and other extra regions, which mean what cages without sums do.
    pub fn extra_regions(&self) -> Vec<Cage> {
        let region = |rule: &Rule| match rule {
            Rule::ExtraRegion(cells) => Some(Cage { cells: each_once(cells), sum: None }),
            _ => None,
        };
        self.rules.extra().iter().filter_map(region).collect()
    }
}
