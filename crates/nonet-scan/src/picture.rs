//! Pixels, ready to be read.

use std::fmt;

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage, imageops};
use kurbo::Point;
use nonet::Cell;

use crate::header::check_size;
use crate::ink::{Ink, cells_on, is_screen};
use crate::mesh::Mesh;
use crate::pyramid::{Pyramid, luma, shrink};
use crate::{Reading, ScanError, choice, context, find, roles, settle, sight};

/// Larger pictures are shrunk to this. A phone's screenshot keeps all its pixels.
const WORKING_PIXELS: u64 = 5_000_000;
const LONGEST_STRAIGHTENED_SIDE: u32 = 4096;

/// A photo or a screenshot.
pub struct Picture {
    pub(crate) colours: RgbImage,
    pub(crate) pyramid: Pyramid,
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
        choice::main_grid(self)
    }

    /// Reads the grid that has about these corners, each `[x, y]` in pixels, in any order.
    ///
    /// # Errors
    ///
    /// If they enclose too little of the picture, or what is not a classic puzzle.
    pub fn read_within(&self, corners: [[f32; 2]; 4]) -> Result<Reading, ScanError> {
        let corners = corners
            .map(|[x, y]| Point::new(f64::from(x) / self.factor, f64::from(y) / self.factor));
        self.read_mesh(&find::grid_within(&self.pyramid, corners)?)
    }

    pub(crate) fn read_mesh(&self, mesh: &Mesh) -> Result<Reading, ScanError> {
        if find::has_irregular_regions(&self.pyramid, mesh) {
            return Err(ScanError::Regions);
        }
        let (mesh, mut sights) = sight::look(&self.pyramid, mesh)?;
        let inks = Ink::of_cells(&self.colours, &mesh);
        let is_screen = is_screen(&inks);
        if is_screen {
            context::set_small_type_aside(&inks, &mut sights);
        }
        let entry_chances = roles::entry_chances(&inks, &sights, is_screen);
        let settled = settle::with_solver(&sights, &entry_chances);
        let is_proper = settled.is_some();
        if !is_proper && sight::may_have_cages(&self.pyramid, &mesh, &sights) {
            return Err(ScanError::Cages);
        }
        let (position, mut doubtful) =
            settled.unwrap_or_else(|| settle::as_seen(&sights, &entry_chances));
        let blanks = find::hidden_cells(&self.pyramid, &mesh) - position.digits().filled();
        // An app's highlight may drown lines too, but it hides nothing, and is in several cells.
        let is_highlit =
            |cell: &Cell| is_proper && is_screen && cells_on(&inks, &inks[cell.index()]) > 1;
        doubtful |= blanks.iter().filter(|cell| !is_highlit(cell)).collect();
        doubtful |= context::blotted_cells(&inks, &sights);
        Ok(Reading {
            position,
            doubtful,
            is_proper,
            is_one_of_several: false,
            mesh,
            factor: self.factor,
        })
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

/// The colour at a point, or at the nearest edge.
pub(crate) fn colour_at(colours: &RgbImage, point: Point) -> [u8; 3] {
    let x = (point.x as f32 - 0.5).clamp(0.0, (colours.width() - 1) as f32);
    let y = (point.y as f32 - 0.5).clamp(0.0, (colours.height() - 1) as f32);
    imageops::interpolate_bilinear(colours, x, y).map_or([0; 3], |colour| colour.0)
}

/// Lays pixels with alpha on white, or on black if what shows is light, as in a dark theme's export.
fn flatten(pixels: &[u8]) -> Vec<u8> {
    let pixels: &[[u8; 4]] = pixels.as_chunks().0;
    let (mut shown, mut light) = (0, 0);
    for &[red, green, blue, alpha] in pixels.iter().step_by(7) {
        shown += u64::from(alpha);
        light += u64::from(alpha) * u64::from(luma([red, green, blue]) >= 128);
    }
    // Where most shows, it has a background of its own.
    let is_light_ink = 2 * light > shown && 2 * shown < 255 * pixels.len().div_ceil(7) as u64;
    let ground = if is_light_ink { 0 } else { 255 };
    let mut flat = Vec::with_capacity(pixels.len() * 3);
    for &[red, green, blue, alpha] in pixels {
        let alpha = u16::from(alpha);
        let laid = |value: u8| ((u16::from(value) * alpha + ground * (255 - alpha)) / 255) as u8;
        flat.extend([red, green, blue].map(laid));
    }
    flat
}
