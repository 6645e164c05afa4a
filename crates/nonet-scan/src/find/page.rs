//! Finding the grid on a page: `seeds` proposes cells, `grow` extends each for as far as its lines go,
//! and the largest result of nine by nine wins.

use super::grow::{FAR, MOST_ROWS, NEAR, grow, mend_border};
use super::lines::{FAINT, Fit, Lines, Polarity};
use super::{SMALLEST_CELL, boxes, fills_picture, seeds};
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
/// The roughness of a mesh that lies on all its lines, unless the page is crumpled.
const SMOOTH: f64 = 0.022;
/// Fewer rows than the smallest Sudoku has are of no interest.
const FEWEST_ROWS: usize = 4;
/// In cells.
const MOST_OF_A_GRID: usize = 36;

struct Found {
    mesh: Mesh,
    polarity: Polarity,
    fit: Fit,
}

impl Found {
    fn is_classic(&self) -> bool {
        (self.mesh.rows(), self.mesh.columns()) == (9, 9)
    }

    fn is_convincing(&self) -> bool {
        self.is_classic() && self.fit.roughness < SMOOTH && self.fit.clarity > 2.0 * FAINT
    }

    fn cells(&self) -> usize {
        self.mesh.rows() * self.mesh.columns()
    }
}

pub fn main_grid(pyramid: &Pyramid) -> Result<Mesh, ScanError> {
    let found = grow_grids(pyramid);
    let mesh = &choose(&found)?.mesh;
    // Lines that leave the picture would give blank cells.
    let corner_cells = [(0.3, 0.3), (0.3, 8.7), (8.7, 0.3), (8.7, 8.7)];
    let is_in_view =
        corner_cells.iter().all(|&(down, across)| pyramid.contains(mesh.at(down, across)));
    if is_in_view { Ok(mesh.clone()) } else { Err(ScanError::NoGrid) }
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
    if mesh.columns() == 9 && mesh.rows() > 9 {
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

/// The largest 9×9 grid, or why there is none.
fn choose(found: &[Found]) -> Result<&Found, ScanError> {
    let overlap = |a: &Found, b: &Found| a.mesh.contains(b.mesh.centre());
    // Nine rows may be squeezed onto a grid that has fewer, but they then miss its lines.
    let is_forced = |grid: &Found| {
        let is_clearer = |other: &Found| other.fit.clarity > 3.0 * grid.fit.clarity;
        found.iter().any(|other| {
            other.cells() >= MOST_OF_A_GRID && overlap(other, grid) && is_clearer(other)
        })
    };
    let classic: Vec<&Found> =
        found.iter().filter(|it| it.is_classic() && !is_forced(it)).collect();
    let Some(&largest) = classic.iter().max_by(|a, b| a.mesh.area().total_cmp(&b.mesh.area()))
    else {
        let others = found.iter().filter(|it| !it.is_classic());
        return Err(
            match others.max_by_key(|it| it.cells()).map(|it| (it.mesh.rows(), it.mesh.columns())) {
                Some((rows, columns)) if rows == columns && rows < MOST_ROWS => {
                    ScanError::OtherSize { rows, columns }
                }
                _ => ScanError::NoGrid,
            },
        );
    };
    // Several seeds find the same grid, some better than others.
    let is_same = |it: &&Found| overlap(largest, it) && it.mesh.area() > 0.7 * largest.mesh.area();
    let same = classic.into_iter().filter(is_same);
    let main = same.max_by(|a, b| a.fit.merit().total_cmp(&b.fit.merit())).unwrap_or(largest);
    // Yesterday's answer must not stand in for a larger grid that is partly out of view.
    let is_outdone = found.iter().any(|it| {
        (MOST_OF_A_GRID..81).contains(&it.cells())
            && it.mesh.rows().max(it.mesh.columns()) == 9
            && it.fit.roughness < 2.0 * SMOOTH
            && it.mesh.pitch() > 1.4 * main.mesh.pitch()
            && !overlap(it, main)
    });
    if is_outdone { Err(ScanError::NoGrid) } else { Ok(main) }
}
