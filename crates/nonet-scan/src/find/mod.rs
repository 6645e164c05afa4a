//! Finding the grid, in two ways. `screen` finds a board by its exact edges, and `page` grows one
//! along its lines from any cell, through perspective and curl.

mod boxes;
mod corners;
mod edges;
mod grids;
mod grow;
mod hidden;
mod lines;
mod page;
mod screen;
mod seeds;

use std::iter;

pub use corners::grid_within;
pub use grids::MUCH_LARGER;
use image::RgbImage;
use kurbo::Point;
use lines::Lines;
use nonet::CellSet;

use crate::ScanError;
use crate::mesh::Mesh;
use crate::pyramid::Pyramid;

/// No digit can be read in a cell of fewer pixels each way.
const SMALLEST_CELL: f64 = 9.0;
/// A grid that covers this share of the picture leaves no room for a larger one to be missed.
const MAIN_SHARE: f64 = 0.15;

/// A 9×9 mesh, at any of its four turns, that may be the picture's main grid.
pub struct Candidate {
    pub mesh: Mesh,
    pub is_one_of_several: bool,
}

/// The candidates, or why there is none. The likelier come first, and the slower are sought only when
/// asked for.
pub fn candidates<'a>(
    colours: &RgbImage,
    pyramid: &'a Pyramid,
) -> impl Iterator<Item = Result<Candidate, ScanError>> + use<'a> {
    let boards = screen::boards(colours, pyramid).into_iter().map(Ok);
    boards.chain(iter::once_with(|| page::main_grid(pyramid)))
}

/// Of meshes of about one size, the first two that lie on the grid nearest to the picture's middle.
fn central(pyramid: &Pyramid, meshes: &[&Mesh]) -> Vec<Candidate> {
    let (width, height) = pyramid.levels()[0].image.dimensions();
    let middle = Point::new(f64::from(width) / 2.0, f64::from(height) / 2.0);
    let offset = |mesh: &Mesh| mesh.centre().distance(middle);
    let Some(nearest) = meshes.iter().min_by(|a, b| offset(a).total_cmp(&offset(b))) else {
        return Vec::new();
    };
    let (same, others): (Vec<&Mesh>, _) =
        meshes.iter().partition(|it| nearest.contains(it.centre()));
    let candidate =
        |mesh: &Mesh| Candidate { mesh: mesh.clone(), is_one_of_several: !others.is_empty() };
    same.into_iter().take(2).map(candidate).collect()
}

/// The mesh moved by one row or column, wherever its lines go on. A keypad may have passed for a row.
pub fn shifts(pyramid: &Pyramid, mesh: &Mesh) -> Vec<Mesh> {
    let lines = Lines::of(pyramid, mesh);
    mesh.turns().into_iter().filter_map(|turn| grow::moved_down(lines, turn)).collect()
}

/// The cells of a 9×9 mesh whose lines are covered, and so perhaps their digits.
pub fn hidden_cells(pyramid: &Pyramid, mesh: &Mesh) -> CellSet {
    hidden::hidden_cells(Lines::of(pyramid, mesh), mesh)
}

pub fn has_room(pyramid: &Pyramid) -> bool {
    let (width, height) = pyramid.levels()[0].image.dimensions();
    f64::from(width.min(height)) >= 9.0 * SMALLEST_CELL
}

pub fn fills_picture(mesh: &Mesh, pyramid: &Pyramid) -> bool {
    mesh.area() > MAIN_SHARE * pyramid.levels()[0].image.len() as f64
}

/// Whether the thick lines of a 9×9 mesh enclose regions that are not boxes.
pub fn has_irregular_regions(pyramid: &Pyramid, mesh: &Mesh) -> bool {
    Lines::both(pyramid).into_iter().any(|lines| boxes::has_irregular_regions(lines, mesh))
}
