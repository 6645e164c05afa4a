//! What a camera and a file do to a page.

use std::f32::consts::PI;
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_with};
use rand::Rng;

use crate::games::random;
use crate::page::{MAIN, SIDE};

const DESK: Border<Rgb<u8>> = Border::Constant(Rgb([110, 85, 65]));
const MIDDLE: f32 = SIDE as f32 / 2.0;

/// Clockwise, about the middle.
pub fn turn(degrees: f32) -> Projection {
    Projection::translate(-MIDDLE, -MIDDLE)
        .and_then(Projection::rotate(degrees.to_radians()))
        .and_then(Projection::translate(MIDDLE, MIDDLE))
}

/// The view that puts the main grid's corners here.
pub fn perspective(corners: [(f32, f32); 4]) -> Projection {
    Projection::from_control_points(MAIN.corners(), corners).unwrap()
}

pub fn view(page: &RgbImage, projection: Projection) -> RgbImage {
    let back = projection.invert();
    warp_with(page, |x, y| back * (x, y), Interpolation::Bilinear, DESK)
}

/// Bows the rows by `rise` pixels and crowds the columns on one side, as near a book's spine.
pub fn curl(page: &RgbImage, rise: f32) -> RgbImage {
    let back = |x: f32, y: f32| {
        let arch = (PI * (x - MAIN.left) / MAIN.side).sin();
        (x + 0.5 * rise * arch, y + rise * arch * (0.5 + y / SIDE as f32))
    };
    warp_with(page, back, Interpolation::Bilinear, DESK)
}

/// Leaves this share of the light beyond a soft edge that runs aslant through the grid.
pub fn shadow(mut page: RgbImage, light: f32) -> RgbImage {
    for (x, y, pixel) in page.enumerate_pixels_mut() {
        let depth = ((x as f32 + 0.6 * y as f32 - 1.6 * MIDDLE) / 30.0).clamp(0.0, 1.0);
        pixel.0 = pixel.0.map(|value| (f32::from(value) * (1.0 - depth * (1.0 - light))) as u8);
    }
    page
}

pub fn blur(page: &RgbImage, sigma: f32) -> RgbImage {
    DynamicImage::from(page.clone()).blur(sigma).into_rgb8()
}

pub fn noise(mut page: RgbImage, most: i8) -> RgbImage {
    let mut random = random(0);
    for value in page.iter_mut() {
        *value = value.saturating_add_signed(random.random_range(-most..=most));
    }
    page
}

pub fn jpeg(page: &RgbImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(page).unwrap();
    bytes
}

pub fn file(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}
