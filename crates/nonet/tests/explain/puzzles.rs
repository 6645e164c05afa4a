//! Where the tests get their puzzles.

use nonet::format::{Chunk, Form, Parser, Reader};
use nonet::{Answer, Cell, Digit, Grid, Position, Solver};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::shared::shared;

/// The text of a file of outside data.
pub fn published(name: &str) -> String {
    std::fs::read_to_string(shared("data").join(name)).expect(name)
}

/// A puzzle on a line: 81 cells, or 729 candidates.
pub fn position(line: &str) -> Position {
    let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
    assert!(Reader::new(line.as_bytes(), Form::Auto).fill(&mut chunk).unwrap());
    parser.parse(&chunk).iter().next().unwrap().position().unwrap().clone()
}

pub fn solution(puzzle: &Grid) -> Grid {
    let Answer::Unique(solution) = Solver::new().solve(puzzle) else {
        panic!("{puzzle} should have one solution");
    };
    solution
}

/// A random puzzle from which no given can be spared.
pub fn minimal(seed: u64) -> Grid {
    let (mut random, mut solver) = (Random::seed_from_u64(seed), Solver::new());
    let (mut grid, mut digits) = (Grid::EMPTY, Digit::all().collect::<Vec<_>>());
    for diagonal in [0, 4, 8] {
        digits.shuffle(&mut random);
        let cells = Cell::all().filter(|cell| cell.box_index() == diagonal);
        cells.zip(&digits).for_each(|(cell, &digit)| grid.set(cell, Some(digit)));
    }
    grid = *solver.solve(&grid).solution().unwrap();
    let mut cells: Vec<_> = Cell::all().collect();
    cells.shuffle(&mut random);
    for cell in cells {
        let mut fewer = grid;
        fewer.set(cell, None);
        if solver.count(&fewer, 2) == 1 {
            grid = fewer;
        }
    }
    grid
}

/// The same puzzle transposed, with its lines and digits in another order.
pub fn shuffled(puzzle: &Grid, seed: u64) -> Grid {
    let mut random = Random::seed_from_u64(!seed);
    let [rows, columns] = [(); 2].map(|()| {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        bands.shuffle(&mut random);
        bands.iter_mut().for_each(|band| band.shuffle(&mut random));
        bands.concat()
    });
    let (mut grid, mut digits) = (Grid::EMPTY, Digit::all().collect::<Vec<_>>());
    digits.shuffle(&mut random);
    for cell in Cell::all() {
        let moved = Cell::at(columns[cell.column()], rows[cell.row()]).unwrap();
        grid.set(moved, puzzle.get(cell).map(|digit| digits[digit.index()]));
    }
    grid
}
