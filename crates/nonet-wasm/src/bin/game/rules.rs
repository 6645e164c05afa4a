//! What stays the same in a game, as the types `Frame`, `Rules` and `Combinations`.

use nonet::view::{Drawing, ShapeRole};
use nonet::{Grid, Position, Sudoku};
use nonet_game::{Puzzle, Sheet};
use nonet_wasm::{Description, Picture, Result, to_json};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize)]
struct Frame<'a> {
    size: usize,
    boxes: Vec<i32>,
    peers: Vec<&'a [usize]>,
    symbols: String,
}

#[derive(Serialize)]
struct Rules<'a> {
    #[serde(flatten)]
    description: Description<'a>,
    cages: Vec<Cage>,
}

#[derive(Serialize)]
struct Cage {
    cells: Vec<usize>,
    sum: Option<u32>,
}

#[derive(Serialize)]
struct Combinations {
    cells: Vec<usize>,
    sum: u32,
    sets: Vec<Vec<u8>>,
    more: bool,
}

#[wasm_bindgen]
pub fn frame() -> Result<String> {
    frame_of(Sheet::from(&Sudoku::from(&Position::from(Grid::EMPTY))).puzzle())
}

pub fn frame_of(puzzle: &Puzzle) -> Result<String> {
    let regions = puzzle.sudoku().region_numbers().iter();
    to_json(&Frame {
        size: puzzle.size(),
        boxes: regions.map(|region| region.map_or(-1, i32::from)).collect(),
        peers: puzzle.cells().map(|cell| puzzle.peers(cell)).collect(),
        symbols: puzzle.symbols(),
    })
}

/// All of `Rules` but its frame.
pub fn of(sudoku: &Sudoku) -> Result<String> {
    let mut drawing = Drawing::of_sudoku(sudoku, None);
    drawing.shapes.retain(|(role, _)| !matches!(role, ShapeRole::Given | ShapeRole::Candidate));
    let cage = |it: nonet::Cage| Cage { cells: it.cells, sum: it.sum };
    to_json(&Rules {
        description: Description::new(sudoku, Picture::new(drawing, None)),
        cages: sudoku.cages().into_iter().map(cage).collect(),
    })
}

pub fn combinations(sheet: &Sheet, cell: usize) -> Result<String> {
    let data = |it: nonet::Combinations| Combinations {
        cells: it.cells,
        sum: it.sum,
        sets: it.sets,
        more: it.has_more,
    };
    to_json(&sheet.position().combinations(cell).into_iter().map(data).collect::<Vec<_>>())
}
