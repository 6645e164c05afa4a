//! Tries every digit, and lets the checker judge.

use crate::random::Random;
use crate::variant::Sudoku;

/// Up to `limit` solutions, sorted, unless finding them takes more than `budget` checks.
pub fn solutions(sudoku: &Sudoku, limit: usize, budget: usize) -> Option<Vec<Vec<u8>>> {
    let mut found = search(sudoku, limit, budget, None)?;
    found.sort();
    Some(found)
}

pub fn any_solution(sudoku: &Sudoku, budget: usize, random: &mut Random) -> Option<Vec<u8>> {
    search(sudoku, 1, budget, Some(random))?.pop()
}

fn search(
    sudoku: &Sudoku,
    limit: usize,
    budget: usize,
    random: Option<&mut Random>,
) -> Option<Vec<Vec<u8>>> {
    let (size, digits) = (sudoku.size(), sudoku.digits());
    let houses = |cell: usize| {
        let region = sudoku.rules.region_numbers()[cell];
        [cell / size, size + cell % size, region.map_or(cell / size, |it| 2 * size + it as usize)]
    };
    let mut search = Search {
        grid: Sudoku::new(sudoku.rules.clone(), digits.clone()).unwrap(),
        marks: sudoku.marks.clone().unwrap_or(vec![(1 << size) - 1; digits.len()]),
        houses: (0..digits.len()).map(houses).collect(),
        used: vec![0; 3 * size],
        blanks: (0..digits.len()).filter(|&cell| digits[cell] == 0).collect(),
        found: Vec::new(),
        limit,
        budget,
        random,
    };
    if search.grid.breach().is_none() {
        for (cell, &digit) in digits.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            search.toggle(cell, digit);
        }
        search.run()?;
    }
    Some(search.found)
}

struct Search<'a> {
    grid: Sudoku,
    marks: Vec<u32>,
    /// Each cell's row, column and region, as places in `used`.
    houses: Vec<[usize; 3]>,
    /// The digits in each house, which are not worth trying again.
    used: Vec<u32>,
    blanks: Vec<usize>,
    found: Vec<Vec<u8>>,
    limit: usize,
    budget: usize,
    random: Option<&'a mut Random>,
}

impl Search<'_> {
    fn run(&mut self) -> Option<()> {
        let choices = |place: &usize| self.open(self.blanks[*place]).count_ones();
        let Some(place) = (0..self.blanks.len()).min_by_key(choices) else {
            if self.passes()? {
                self.found.push(self.grid.givens.clone());
            }
            return Some(());
        };
        let open = self.open(self.blanks[place]);
        // Where there is no choice, the check can wait.
        if open.count_ones() > 1 && !self.passes()? {
            return Some(());
        }
        let mut digits: Vec<_> =
            (1..=self.grid.size() as u8).filter(|digit| open >> (digit - 1) & 1 == 1).collect();
        if let Some(random) = &mut self.random {
            random.shuffle(&mut digits);
        }
        let cell = self.blanks.remove(place);
        for digit in digits {
            if self.found.len() < self.limit {
                self.grid.givens[cell] = digit;
                self.toggle(cell, digit);
                self.run()?;
                self.toggle(cell, digit);
            }
        }
        self.grid.givens[cell] = 0;
        self.blanks.insert(place, cell);
        Some(())
    }

    fn passes(&mut self) -> Option<bool> {
        self.budget = self.budget.checked_sub(1)?;
        Some(self.grid.breach().is_none())
    }

    fn open(&self, cell: usize) -> u32 {
        self.houses[cell].iter().fold(self.marks[cell], |open, &house| open & !self.used[house])
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        let [row, column, region] = self.houses[cell];
        self.used[row] ^= 1 << (digit - 1);
        self.used[column] ^= 1 << (digit - 1);
        if region != row {
            self.used[region] ^= 1 << (digit - 1);
        }
    }
}
