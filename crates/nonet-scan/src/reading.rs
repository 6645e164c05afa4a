//! What a picture was found to show.

use nonet::{CellSet, Position};

use crate::mesh::Mesh;

/// A position as read from a picture, with the cells to check and where the grid was.
#[derive(Clone, Debug)]
pub struct Reading {
    position: Position,
    doubtful: CellSet,
    mesh: Mesh,
}

impl Reading {
    pub(crate) fn new(position: Position, doubtful: CellSet, mesh: Mesh) -> Self {
        Self { position, doubtful, mesh }
    }

    /// The givens, and the player's entries, right or wrong. Pencil marks are left out.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The cells that may be misread, including all that the solver decided.
    pub fn doubtful(&self) -> CellSet {
        self.doubtful
    }

    /// The grid's corners, each `[x, y]` in the picture's pixels, clockwise from the puzzle's top left.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.mesh.corners().map(|point| [point.x as f32, point.y as f32])
    }

    /// The hundred crossings of the grid's lines, by rows, for training.
    #[doc(hidden)]
    pub fn crossings(&self) -> Vec<[f32; 2]> {
        self.mesh.lines().iter().flatten().map(|point| [point.x as f32, point.y as f32]).collect()
    }

    pub(crate) fn mesh(&self) -> &Mesh {
        &self.mesh
    }
}
