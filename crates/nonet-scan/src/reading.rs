//! What a picture was found to show.

use kurbo::Point;
use nonet::{CellSet, Position};

use crate::mesh::Mesh;

/// A position as read from a picture, with the cells to check and where the grid was.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) position: Position,
    pub(crate) doubtful: CellSet,
    /// The givens have one solution.
    pub(crate) is_proper: bool,
    pub(crate) is_one_of_several: bool,
    pub(crate) mesh: Mesh,
    /// The caller's pixels for each of the mesh's, each way.
    pub(crate) factor: f64,
}

impl Reading {
    /// The givens, and the player's entries, right or wrong. Pencil marks are left out.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The cells that may be misread, including all that the solver decided.
    pub fn doubtful(&self) -> CellSet {
        self.doubtful
    }

    /// Whether the picture has other grids of about this size. This one is nearest to its middle.
    pub fn is_one_of_several(&self) -> bool {
        self.is_one_of_several
    }

    /// The grid's corners, each `[x, y]` in the picture's pixels, clockwise from the puzzle's top left.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.mesh.corners().map(|point| self.in_pixels(point))
    }

    /// The hundred crossings of the grid's lines, by rows, for training.
    #[doc(hidden)]
    pub fn crossings(&self) -> Vec<[f32; 2]> {
        self.mesh.lines().iter().flatten().map(|&point| self.in_pixels(point)).collect()
    }

    fn in_pixels(&self, point: Point) -> [f32; 2] {
        [point.x, point.y].map(|value| (value * self.factor) as f32)
    }
}
