//! What a game asks of a puzzle. None of it needs the solver, which a page should not wait for.

mod remarks;

use super::Sudoku;
use super::layout::each_once;
use super::rule::Rule;

/// More sets than this are no help to a player.
const MOST_SETS: usize = 200;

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
            let mut sets = Vec::new();
            let available = masks.iter().fold(0, |all, mask| all | mask);
            extend(&mut Vec::new(), available, sum?, &masks, &mut sets);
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
        let entry = |(&given, &digit): (&u8, &u8)| if given == 0 { digit } else { 0 };
        Self { entries: self.givens.iter().zip(digits).map(entry).collect(), marks, ..self.clone() }
    }

    /// The puzzle [as it was set](Self::as_set), less its stated solution and its warnings.
    pub fn bare(&self) -> Self {
        let mut bare = self.as_set();
        (bare.about.solution, bare.about.warnings) = (None, Vec::new());
        bare
    }

    /// What each cell may hold, if the setter's marks are among the rules.
    pub fn rule_marks(&self) -> Option<&[u32]> {
        self.marks.as_deref().filter(|_| self.about.has_rule_marks)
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

/// Adds the sets that go on from `set` with `available` digits that sum to `rest`.
fn extend(
    set: &mut Vec<u8>,
    mut available: u32,
    rest: u32,
    masks: &[u32],
    sets: &mut Vec<Vec<u8>>,
) {
    let missing = (masks.len() - set.len()) as u32;
    if missing == 0 {
        if rest == 0 && can_be_shared_out(set, masks) {
            sets.push(set.clone());
        }
        return;
    }
    while available.count_ones() >= missing && sets.len() <= MOST_SETS {
        let (lowest, highest) = (available.trailing_zeros() + 1, available.ilog2() + 1);
        let spread = missing * (missing - 1) / 2;
        if !(missing * lowest + spread..=missing * highest - spread).contains(&rest) {
            return;
        }
        available &= available - 1;
        set.push(lowest as u8);
        extend(set, available, rest - lowest, masks, sets);
        set.pop();
    }
}

/// Whether each digit can have a cell of its own, by Kuhn's augmenting paths.
fn can_be_shared_out(set: &[u8], masks: &[u32]) -> bool {
    fn seat(digit: u8, masks: &[u32], seated: &mut [u8], tried: &mut u32) -> bool {
        for cell in 0..masks.len() {
            if masks[cell] >> (digit - 1) & 1 == 1 && *tried >> cell & 1 == 0 {
                *tried |= 1 << cell;
                if seated[cell] == 0 || seat(seated[cell], masks, seated, tried) {
                    seated[cell] = digit;
                    return true;
                }
            }
        }
        false
    }
    let mut seated = vec![0; masks.len()];
    set.iter().all(|&digit| seat(digit, masks, &mut seated, &mut 0))
}
