//! The grids that were grown in a picture, and which of them is the main one.

use super::grow::MOST_ROWS;
use super::lines::{FAINT, Fit, Polarity};
use crate::ScanError;
use crate::mesh::Mesh;

/// The roughness of a mesh that lies on all its lines, unless the page is crumpled.
const SMOOTH: f64 = 0.022;
/// In cells.
const MOST_OF_A_GRID: usize = 36;
/// Nine rows that are squeezed onto fewer miss most of the lines, and are this many times less clear.
const MUCH_CLEARER: f32 = 3.0;
/// Grids of about one size have at least this share of each other's area.
const SAME_AREA: f64 = 0.7;
/// A puzzle has at least this many times the area of the answer that is printed beside it.
pub const MUCH_LARGER: f64 = 2.0;
/// The other sizes that are printed. A larger square of any other is a crossword, or the like.
const USUAL_SIZES: [usize; 6] = [4, 6, 8, 12, 16, 25];

pub struct Found {
    pub mesh: Mesh,
    pub polarity: Polarity,
    pub fit: Fit,
}

impl Found {
    pub fn is_convincing(&self) -> bool {
        self.size() == Some(9) && self.fit.roughness < SMOOTH && self.fit.clarity > 2.0 * FAINT
    }

    pub fn cells(&self) -> usize {
        self.mesh.rows() * self.mesh.columns()
    }

    /// The number of rows, if it is square, and ended where its lines do.
    fn size(&self) -> Option<usize> {
        Some(self.mesh.rows()).filter(|&rows| rows == self.mesh.columns() && rows < MOST_ROWS)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.mesh.contains(other.mesh.centre())
    }

    /// Whether it is the puzzle, and a 9×9 grid beside it only yesterday's answer. It is then of
    /// another size, or partly out of view.
    fn outdoes(&self, classic: &Self) -> bool {
        let (rows, columns) = (self.mesh.rows(), self.mesh.columns());
        let is_larger_whole = self.size().is_some_and(|size| USUAL_SIZES.contains(&size))
            && self.mesh.area() > MUCH_LARGER * classic.mesh.area();
        let is_larger_part = rows.max(columns) == 9
            && (MOST_OF_A_GRID..81).contains(&self.cells())
            && self.mesh.pitch() > MUCH_LARGER.sqrt() * classic.mesh.pitch();
        (is_larger_whole || is_larger_part)
            && self.fit.roughness < 2.0 * SMOOTH
            && !self.overlaps(classic)
    }
}

/// The meshes of the largest 9×9 grids, the best fitting first, or why none is the main one.
pub fn largest(found: &[Found]) -> Result<Vec<&Mesh>, ScanError> {
    let classic = largest_classic(found);
    let is_rival =
        |it: &&Found| it.size() != Some(9) && classic.iter().all(|grid| it.outdoes(grid));
    match found.iter().filter(is_rival).max_by_key(|it| it.cells()).map(Found::size) {
        None => Ok(classic.iter().map(|grid| &grid.mesh).collect()),
        Some(Some(size)) => Err(ScanError::OtherSize { rows: size, columns: size }),
        Some(None) => Err(ScanError::NoGrid),
    }
}

fn largest_classic(found: &[Found]) -> Vec<&Found> {
    let is_forced = |grid: &Found| {
        let mut others =
            found.iter().filter(|it| it.cells() >= MOST_OF_A_GRID && it.overlaps(grid));
        others.any(|other| other.fit.clarity > MUCH_CLEARER * grid.fit.clarity)
    };
    let mut classic: Vec<&Found> =
        found.iter().filter(|it| it.size() == Some(9) && !is_forced(it)).collect();
    let largest = classic.iter().map(|it| it.mesh.area()).fold(0.0, f64::max);
    classic.retain(|it| it.mesh.area() > SAME_AREA * largest);
    // Several seeds find the same grid, some better than others.
    classic.sort_by(|a, b| b.fit.merit().total_cmp(&a.fit.merit()));
    let best = classic.first().map_or(0.0, |it| it.fit.merit());
    classic.retain(|it| it.fit.merit() * f64::from(MUCH_CLEARER) > best);
    classic
}
