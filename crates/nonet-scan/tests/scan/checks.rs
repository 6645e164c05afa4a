//! Comparisons of a reading with what was drawn. One that fails saves its picture.

use std::path::Path;

use image::{DynamicImage, RgbImage};
use nonet::Position;
use nonet_scan::{Picture, Reading, ScanError};

pub fn picture(image: &RgbImage) -> Picture {
    let pixels = DynamicImage::from(image.clone()).into_rgba8();
    Picture::from_rgba(image.width(), image.height(), &pixels).unwrap()
}

/// Saves a picture under the name of the running test, and says where.
pub fn saved(image: &RgbImage) -> String {
    let test = std::thread::current().name().unwrap_or("test").replace("::", "-");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test + ".png");
    image.save(&path).unwrap();
    format!("see {}", path.display())
}

#[track_caller]
pub fn read(image: &RgbImage) -> Reading {
    picture(image).read().unwrap_or_else(|error| panic!("{error}; {}", saved(image)))
}

/// Every digit is right, and rightly a given or an entry.
#[track_caller]
pub fn assert_reads(image: &RgbImage, expected: &Position) -> Reading {
    let reading = read(image);
    assert_eq!(reading.position(), expected, "{}", saved(image));
    reading
}

#[track_caller]
pub fn refusal(image: &RgbImage) -> ScanError {
    match picture(image).read() {
        Ok(reading) => panic!("read as {:?}; {}", reading.position(), saved(image)),
        Err(error) => error,
    }
}

#[track_caller]
pub fn assert_refused(image: &RgbImage, expected: ScanError) {
    assert_eq!(refusal(image), expected, "{}", saved(image));
}
