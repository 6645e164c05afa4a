//! Finding the grid on a page: `seeds` proposes cells, `grow` extends each for as far as its lines go,
//! and `grids` chooses among the results.

use super::grids::{self, Found};
use super::grow::{FAR, NEAR, grow, mend_border};
use super::lines::{FAINT, Lines, Polarity};
use super::{Candidate, SMALLEST_CELL, boxes, central, fills_picture, seeds};
use crate::ScanError;
use crate::mesh::Mesh;
use crate::pyramid::Pyramid;

/// The sizes, in pixels, of the levels on which seeds are sought, the smallest first.
const LEVEL_PIXELS: std::ops::Range<usize> = 60_000..2_200_000;
/// For each level and polarity, so that a picture full of squares takes no longer than another.
const MOST_SEEDS: usize = 150;
/// In all the grids that are grown, so that nor does graph paper.
const MOST_CELLS: usize = 5000;
/// How many seeds may try again within a grid that does not convince.
const MOST_TRIES: usize = 4;
/// Fewer rows than the smallest Sudoku has are of no interest.
const FEWEST_ROWS: usize = 4;
/// A keypad or a heading may add two rows to a grid. With more, it is a table.
const MOST_WITH_EXTRAS: usize = 11;

pub fn main_grid(pyramid: &Pyramid) -> Result<Candidate, ScanError> {
    let found = grow_grids(pyramid);
    let main = central(pyramid, &grids::largest(&found)?).into_iter().next();
    // Lines that leave the picture would give blank cells.
    let corner_cells = [(0.3, 0.3), (0.3, 8.7), (8.7, 0.3), (8.7, 8.7)];
    let is_in_view = |Candidate { mesh, .. }: &Candidate| {
        corner_cells.iter().all(|&(down, across)| pyramid.contains(mesh.at(down, across)))
    };
    main.filter(is_in_view).ok_or(ScanError::NoGrid)
}

fn grow_grids(pyramid: &Pyramid) -> Vec<Found> {
    let levels = pyramid.levels();
    let whole = levels[0].image.len();
    let fewest = LEVEL_PIXELS.start.min(whole);
    let mut found: Vec<Found> = Vec::new();
    for level in
        levels.iter().rev().filter(|it| (fewest..LEVEL_PIXELS.end).contains(&it.image.len()))
    {
        for lines in Lines::both(pyramid) {
            let mut tried = 0;
            for seed in seeds::seeds(level, lines.polarity) {
                let cells: usize = found.iter().map(Found::cells).sum();
                if tried < MOST_SEEDS
                    && cells < MOST_CELLS
                    && !is_explored(&found, &seed, lines.polarity)
                {
                    tried += 1;
                    found.extend(from_seed(lines, seed));
                }
            }
        }
        if found.iter().any(|it| it.is_convincing() && fills_picture(&it.mesh, pyramid)) {
            break;
        }
    }
    found
}

fn is_explored(found: &[Found], seed: &Mesh, polarity: Polarity) -> bool {
    let covering = found.iter().filter(|it| it.mesh.contains(seed.centre()));
    let is_alike = |it: &&Found| {
        it.polarity == polarity && (0.7..1.4).contains(&(seed.pitch() / it.mesh.pitch()))
    };
    covering.clone().any(Found::is_convincing) || covering.filter(is_alike).count() >= MOST_TRIES
}

fn from_seed(lines: Lines<'_>, seed: Mesh) -> Option<Found> {
    let mut mesh = grow(lines, seed);
    if (mesh.rows(), mesh.columns()) == (3, 3) {
        // The seed may have been a box, whose thin lines are too faint to enclose anything.
        mesh = Mesh::from_fn(9, 9, |row, column| mesh.at(row as f64 / 3.0, column as f64 / 3.0));
        lines.snap_all(&mut mesh, FAR);
    }
    if mesh.rows().min(mesh.columns()) < FEWEST_ROWS || mesh.pitch() < SMALLEST_CELL {
        return None;
    }
    if mesh.rows() == 9 {
        mesh = mesh.turned();
    }
    if mesh.columns() == 9 && (10..=MOST_WITH_EXTRAS).contains(&mesh.rows()) {
        mesh = boxes::best_rows(lines, &mesh);
    }
    for reach in [NEAR, NEAR / 2] {
        mesh = mesh.smoothed();
        mend_border(&mut mesh);
        lines.snap_all(&mut mesh, reach);
    }
    let fit = lines.fit(&mesh);
    (fit.clarity > FAINT / 4.0).then_some(Found { mesh, polarity: lines.polarity, fit })
}
