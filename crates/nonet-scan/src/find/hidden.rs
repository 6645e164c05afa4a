//! Cells that cannot be seen. Under a thumb, a glare or a dialog, a cell would pass for blank.

use nonet::{Cell, CellSet};

use super::lines::{FAINT, Lines};
use crate::mesh::Mesh;

/// An edge is missing if it has less than this share of its line's usual strength.
const MISSING: f32 = 0.15;
/// A fainter line comes and goes by itself.
const STEADY: f32 = 4.0 * FAINT;

/// The cells of a 9×9 mesh that have lost two or more of their sides.
pub fn hidden_cells(lines: Lines<'_>, mesh: &Mesh) -> CellSet {
    let [level, upright] = [mesh, &mesh.turned()].map(|mesh| -> Vec<Vec<bool>> {
        lines.strengths(mesh).iter().map(|line| missing_edges(line)).collect()
    });
    let is_hidden = |cell: &Cell| {
        let (row, column) = (cell.row(), cell.column());
        let sides = [
            level[row][column],
            level[row + 1][column],
            upright[column][8 - row],
            upright[column + 1][8 - row],
        ];
        sides.into_iter().filter(|&is_missing| is_missing).count() >= 2
    };
    Cell::all().filter(is_hidden).collect()
}

fn missing_edges(strengths: &[f32]) -> Vec<bool> {
    let mut ordered = strengths.to_vec();
    ordered.sort_by(f32::total_cmp);
    let usual = ordered[ordered.len() * 2 / 3];
    strengths.iter().map(|&strength| usual > STEADY && strength < MISSING * usual).collect()
}
