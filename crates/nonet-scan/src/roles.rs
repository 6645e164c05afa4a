//! Telling givens from entries.

use image::RgbImage;
use nonet::Cell;

use crate::ink::Ink;
use crate::mesh::Mesh;
use crate::network::Sight;

/// For each cell, the chance that a digit in it is an entry.
pub fn entry_chances(colours: &RgbImage, mesh: &Mesh, sights: &[Sight; 81]) -> [f64; 81] {
    sights.map(|sight| sight.written)
}
