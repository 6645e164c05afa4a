//! Pixels, ready to be read.

use std::fmt;

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage, imageops};
use kurbo::Point;

use crate::header::check_size;
use crate::mesh::Mesh;
use crate::pyramid::{Pyramid, shrink};
use crate::{Reading, ScanError, find, roles, settle, sight};

/// Larger pictures are shrunk to this. A phone's screenshot keeps all its pixels.
const WORKING_PIXELS: u64 = 5_000_000;
/// In a grid that was found, and gives no proper puzzle.
const MOST_DOUBTFUL: usize = 20;
const LONGEST_STRAIGHTENED_SIDE: u32 = 4096;

/// A photo or a screenshot.
pub struct Picture {
    colours: RgbImage,
    pyramid: Pyramid,
    /// The caller's pixels for each of ours, each way.
    factor: f64,
}

impl Picture {
    /// A picture from its rows of red, green, blue and alpha bytes, as in a browser's `ImageData`.
    ///
    /// # Errors
    ///
    /// If it is past [`PIXEL_LIMIT`](crate::PIXEL_LIMIT), or the bytes do not fit the size.
    pub fn from_rgba(width: u32, height: u32, pixels: &[u8]) -> Result<Self, ScanError> {
        check_size(width.into(), height.into())?;
        if pixels.len() as u64 != u64::from(width) * u64::from(height) * 4 {
            let length = pixels.len();
            return Err(ScanError::damaged(format!("{length} bytes for {width}×{height} pixels")));
        }
        Ok(Self::new::<4>(width, height, pixels, Orientation::NoTransforms))
    }

    pub(crate) fn new<const CHANNELS: usize>(
        width: u32,
        height: u32,
        pixels: &[u8],
        orientation: Orientation,
    ) -> Self {
        let area = |factor: u32| u64::from(width / factor) * u64::from(height / factor);
        let most = width.min(height);
        let factor = (1..most).find(|&factor| area(factor) <= WORKING_PIXELS).unwrap_or(most);
        let (width, height, pixels) = match (CHANNELS, factor) {
            (3, 1) => (width, height, pixels.to_vec()),
            (3, _) => shrink::<3>(width, height, pixels, factor),
            (_, 1) => (width, height, flatten(pixels)),
            _ => shrink::<3>(width, height, &flatten(pixels), factor),
        };
        let colours = RgbImage::from_raw(width, height, pixels).expect("three bytes a pixel");
        let mut turned = DynamicImage::from(colours);
        turned.apply_orientation(orientation);
        let colours = turned.into_rgb8();
        Self { pyramid: Pyramid::new(&colours), colours, factor: factor.into() }
    }

    /// Finds the main grid, at any turn, and reads it.
    ///
    /// # Errors
    ///
    /// If there is no grid, or it is not that of a classic puzzle.
    pub fn read(&self) -> Result<Reading, ScanError> {
        let mut best = Err(ScanError::NoGrid);
        for candidate in find::candidates(&self.colours, &self.pyramid) {
            let outcome = candidate.and_then(|mesh| self.read_mesh(mesh)).and_then(unless_garbled);
            if is_better(&outcome, &best) {
                best = outcome;
            }
            // A small board may be a thumbnail beside a photo.
            let is_main =
                |it: &Reading| it.is_proper && find::fills_picture(&it.mesh, &self.pyramid);
            if best.as_ref().is_ok_and(is_main) {
                break;
            }
        }
        best
    }

    /// Reads the grid that has about these corners, each `[x, y]` in pixels, in any order.
    ///
    /// # Errors
    ///
    /// If they enclose too little of the picture, or what is not a classic puzzle.
    pub fn read_within(&self, corners: [[f32; 2]; 4]) -> Result<Reading, ScanError> {
        let corners = corners
            .map(|[x, y]| Point::new(f64::from(x) / self.factor, f64::from(y) / self.factor));
        self.read_mesh(find::grid_within(&self.pyramid, corners)?)
    }

    fn read_mesh(&self, mesh: Mesh) -> Result<Reading, ScanError> {
        if find::has_irregular_regions(&self.pyramid, &mesh) {
            return Err(ScanError::Regions);
        }
        let (mesh, sights) = sight::look(&self.pyramid, mesh)?;
        let entry_chances = roles::entry_chances(&self.colours, &mesh, &sights);
        let settled = settle::with_solver(&sights, &entry_chances);
        let is_proper = settled.is_some();
        if !is_proper && sight::may_have_cages(&self.pyramid, &mesh, &sights) {
            return Err(ScanError::Cages);
        }
        let (position, doubtful) =
            settled.unwrap_or_else(|| settle::as_seen(&sights, &entry_chances));
        Ok(Reading { position, doubtful, is_proper, mesh, factor: self.factor })
    }

    /// The grid of this picture's reading, upright and square, as rows of red, green, blue and
    /// alpha bytes. `side` is in pixels, and held to 4,096.
    pub fn straighten(&self, reading: &Reading, side: u32) -> Vec<u8> {
        let mesh = &reading.mesh;
        let side = side.min(LONGEST_STRAIGHTENED_SIDE);
        let in_cells = |pixel: u32| (f64::from(pixel) + 0.5) * 9.0 / f64::from(side);
        let mut pixels = Vec::with_capacity(side as usize * side as usize * 4);
        for y in 0..side {
            for x in 0..side {
                pixels.extend(colour_at(&self.colours, mesh.at(in_cells(y), in_cells(x))));
                pixels.push(u8::MAX);
            }
        }
        pixels
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").finish_non_exhaustive()
    }
}

/// A mesh that has slipped cuts through digits. Its other cells are then wrong too, however clear.
fn unless_garbled(reading: Reading) -> Result<Reading, ScanError> {
    let is_garbled = !reading.is_proper && reading.doubtful.len() > MOST_DOUBTFUL;
    if is_garbled { Err(ScanError::NoDigits) } else { Ok(reading) }
}

/// Whether one candidate's outcome says more than that of a likelier one.
fn is_better(outcome: &Result<Reading, ScanError>, earlier: &Result<Reading, ScanError>) -> bool {
    let is_vague = |error: &ScanError| matches!(error, ScanError::NoGrid | ScanError::NoDigits);
    match (outcome, earlier) {
        (Ok(new), Ok(old)) if new.mesh.area() > 2.0 * old.mesh.area() => true,
        (Ok(new), Ok(old)) if 2.0 * new.mesh.area() < old.mesh.area() => false,
        (Ok(new), Ok(old)) => match (new.is_proper, old.is_proper) {
            (false, false) => new.doubtful.len() < old.doubtful.len(),
            (is_proper, was_proper) => is_proper && !was_proper,
        },
        (Ok(_), Err(old)) => is_vague(old),
        (Err(new), Err(old)) => is_vague(old) && *new != ScanError::NoGrid,
        (Err(_), Ok(_)) => false,
    }
}

/// The colour at a point, or at the nearest edge.
pub(crate) fn colour_at(colours: &RgbImage, point: Point) -> [u8; 3] {
    let x = (point.x as f32 - 0.5).clamp(0.0, (colours.width() - 1) as f32);
    let y = (point.y as f32 - 0.5).clamp(0.0, (colours.height() - 1) as f32);
    imageops::interpolate_bilinear(colours, x, y).map_or([0; 3], |colour| colour.0)
}

/// Lays pixels with alpha on white.
fn flatten(pixels: &[u8]) -> Vec<u8> {
    let mut flat = Vec::with_capacity(pixels.len() / 4 * 3);
    for &[red, green, blue, alpha] in pixels.as_chunks().0 {
        let over_white = |value: u8| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8;
        flat.extend([red, green, blue].map(over_white));
    }
    flat
}
