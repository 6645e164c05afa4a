//! What the thick lines say: which part of a mesh is the grid, and whether it has the usual boxes.

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};
use nonet::{Cell, House};

use super::lines::Lines;
use crate::mesh::Mesh;

/// A jigsaw shows at least so many regions of nine cells, and so many that are not boxes. Blur and
/// shadows make such shapes by chance, but not so many.
const FEWEST_REGIONS: usize = 7;
const FEWEST_ODD_REGIONS: usize = 3;

/// How much like a grid's lines the ten from `top` are. A keypad may have added a row.
pub fn likeness(strengths: &[Vec<f32>], top: usize) -> f32 {
    let line = |index: usize| strengths[top + index].iter().map(|it| it.sqrt()).sum::<f32>();
    // Some grids have no border, but all have the two lines between their boxes.
    2.0 * (line(3) + line(6)) + line(0) + line(9) + 0.2 * (1..9).map(line).sum::<f32>()
}

/// The nine rows of a taller mesh that are most like a grid.
pub fn best_rows(lines: Lines<'_>, mesh: &Mesh) -> Mesh {
    let strengths = lines.strengths(mesh);
    let score = |top: &usize| likeness(&strengths, *top);
    let top = (0..=mesh.rows() - 9).max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or(0);
    Mesh::from_fn(9, mesh.columns(), |row, column| mesh.lines()[top + row][column])
}

pub fn has_irregular_regions(lines: Lines<'_>, mesh: &Mesh) -> bool {
    let (level, upright) = (lines.strengths(mesh), lines.strengths(&mesh.turned()));
    let mut inner = [&level[1..9], &upright[1..9]].concat().concat();
    inner.sort_by(f32::total_cmp);
    // From a quarter to a half of a jigsaw's inner edges are thick.
    inner[inner.len() / 2..inner.len() * 3 / 4].iter().any(|&thick| {
        // A plan of the grid, with a pixel for each cell, edge and crossing.
        let plan = GrayImage::from_fn(17, 17, |x, y| {
            let (row, column) = (y as usize / 2, x as usize / 2);
            Luma([u8::from(match (y % 2, x % 2) {
                (0, 0) => true,
                (1, 0) => level[row + 1][column] < thick,
                (0, _) => upright[column + 1][8 - row] < thick,
                _ => false,
            })])
        });
        let labels = connected_components(&plan, Connectivity::Four, Luma([0]));
        let label = |cell: &Cell| labels[(2 * cell.column() as u32, 2 * cell.row() as u32)][0];
        let mut cells: Vec<Cell> = Cell::all().collect();
        cells.sort_by_key(label);
        let regions = cells.chunk_by(|a, b| label(a) == label(b)).filter(|it| it.len() == 9);
        // Rows come out as regions where the lines that run one way are all the stronger.
        let is_odd = |region: &&[Cell]| {
            let is_within = |house: &House| region.iter().all(|&cell| house.cells().contains(cell));
            !region[0].houses().iter().any(is_within)
        };
        regions.clone().count() >= FEWEST_REGIONS
            && regions.filter(is_odd).count() >= FEWEST_ODD_REGIONS
    })
}
