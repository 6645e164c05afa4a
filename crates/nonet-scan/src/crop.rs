//! A cell as the network sees it. Training cuts and scales its cells in the same way.

use std::array;

use nonet::Cell;

use crate::mesh::Mesh;
use crate::pyramid::Pyramid;

pub const SIDE: usize = 32;
/// The cell's own share of that. The rest shows its neighbours.
const CELL_SIDE: f64 = 28.0;
/// The rows and columns that are clear of the grid's lines.
const INNER: std::ops::Range<usize> = 5..27;
/// The value of a digit's ink, where the background is 0.
const FULL_INK: i32 = 64;
/// The least contrast that is scaled up to full ink, so that noise stays faint.
const LEAST_CONTRAST: i32 = 24;

/// Whole numbers from −127 to 127, by rows.
pub type Crop = [f32; SIDE * SIDE];

/// Which part of the picture is taken for a cell: a zoom about its middle, and a shift in cells.
#[derive(Clone, Copy)]
pub struct Framing {
    pub zoom: f64,
    pub down: f64,
    pub across: f64,
}

impl Framing {
    pub const EXACT: Self = Self { zoom: 1.0, down: 0.0, across: 0.0 };
}

pub fn crop(pyramid: &Pyramid, mesh: &Mesh, cell: Cell, framing: Framing) -> Crop {
    // Four samples to a pixel then miss none of the level's.
    let level = pyramid.level_for(mesh.pitch(), 1.4 * CELL_SIDE);
    let in_cells = |pixel: f64| 0.5 + (pixel - SIDE as f64 / 2.0) / (CELL_SIDE * framing.zoom);
    let (top, left) = (cell.row() as f64 + framing.down, cell.column() as f64 + framing.across);
    normalise(array::from_fn(|index| {
        let (y, x) = ((index / SIDE) as f64, (index % SIDE) as f64);
        let samples = [(0.25, 0.25), (0.25, 0.75), (0.75, 0.25), (0.75, 0.75)]
            .map(|(dy, dx)| level.at(mesh.at(top + in_cells(y + dy), left + in_cells(x + dx))));
        (samples.iter().sum::<f32>() / 4.0 + 0.5) as i32
    }))
}

/// Takes away the background, and scales the ink to one strength. What is faint for its paper, such
/// as print that shows through, stays faint.
fn normalise(pixels: [i32; SIDE * SIDE]) -> Crop {
    let mut inner: Vec<i32> =
        INNER.flat_map(|y| INNER.map(move |x| pixels[y * SIDE + x])).collect();
    let (middle, nearly_last) = (inner.len() / 2, inner.len() * 49 / 50);
    let background = *inner.select_nth_unstable(middle).1;
    inner.iter_mut().for_each(|value| *value = (*value - background).abs());
    let ink = *inner.select_nth_unstable(nearly_last).1;
    let contrast = ink.max(background / 4).max(LEAST_CONTRAST);
    pixels.map(|value| ((value - background) * FULL_INK / contrast).clamp(-127, 127) as f32)
}

/// The crop of the same cell in the [turned](Mesh::turned) mesh.
pub fn turned(crop: &Crop) -> Crop {
    array::from_fn(|index| crop[(SIDE - 1 - index % SIDE) * SIDE + index / SIDE])
}

/// The strongest ink in the corner that a digit leaves free, where 1 is a digit's.
pub fn ink_at_top_left(crop: &Crop) -> f32 {
    let corner = INNER.start..INNER.start + 4;
    let pixels = corner.clone().flat_map(|y| corner.clone().map(move |x| crop[y * SIDE + x].abs()));
    pixels.fold(0.0, f32::max) / FULL_INK as f32
}
