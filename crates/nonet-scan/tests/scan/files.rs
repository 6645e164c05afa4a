//! Formats, limits and damage.

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops};
use nonet_scan::{PIXEL_LIMIT, Picture, ScanError};
use rand::Rng;

use crate::camera::{file, jpeg};
use crate::checks::assert_refused;
use crate::games::{random, unsolved};
use crate::page::{LIGHT, Page};

const FORMATS: [ImageFormat; 3] = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP];

fn page() -> RgbImage {
    Page::with_puzzle(LIGHT, unsolved(0).givens()).image()
}

/// A file that is quick to decode and to search.
fn small_file(format: ImageFormat) -> Vec<u8> {
    file(imageops::crop_imm(&page(), 100, 100, 96, 84).to_image(), format)
}

#[track_caller]
fn assert_holds_the_page(bytes: &[u8]) {
    assert_eq!(nonet_scan::read(bytes).unwrap().position(), &unsolved(0));
}

#[test]
fn jpeg_png_and_webp_are_read() {
    assert_holds_the_page(&jpeg(&page(), 40));
    assert_holds_the_page(&file(page(), ImageFormat::Png));
    assert_holds_the_page(&file(page(), ImageFormat::WebP));
}

#[test]
fn a_jpeg_may_have_fill_bytes_and_a_video_after_it() {
    let plain = jpeg(&page(), 60);
    let tables = plain.windows(2).position(|marker| marker == b"\xFF\xDB").unwrap();
    let video = b"\0\0\0\x18ftypmp42\xFF\xDA";
    assert_holds_the_page(&[&plain[..tables], &[0xFF; 5], &plain[tables..], video].concat());
}

#[test]
fn grey_and_sixteen_bit_files_are_read() {
    let page = DynamicImage::from(page());
    assert_holds_the_page(&file(page.to_luma8(), ImageFormat::Jpeg));
    assert_holds_the_page(&file(page.to_luma8(), ImageFormat::Png));
    assert_holds_the_page(&file(page.to_rgb16(), ImageFormat::Png));
}

#[test]
fn ink_on_a_transparent_ground_is_read() {
    let page = page();
    for grey in [0, 255] {
        let ink = |x, y| Rgba([grey, grey, grey, 255 - page.get_pixel(x, y)[1]]);
        let image = RgbaImage::from_fn(page.width(), page.height(), ink);
        assert_holds_the_page(&file(image, ImageFormat::Png));
    }
}

#[test]
fn a_mirrored_file_is_put_right_by_its_metadata() {
    // TIFF's header, and one entry: the orientation is 2, which is mirrored left to right.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&imageops::flip_horizontal(&page())).unwrap();
    assert_holds_the_page(&bytes);
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    for format in FORMATS {
        let bytes = file(page(), format);
        for length in [20, bytes.len() / 10, bytes.len() / 2, bytes.len() * 9 / 10] {
            let result = Picture::decode(&bytes[..length]);
            assert!(
                matches!(result, Err(ScanError::Damaged(_))),
                "{format:?}, {length}: {result:?}"
            );
        }
    }
}

#[test]
fn a_header_past_the_limit_is_refused_for_its_size() {
    let side = PIXEL_LIMIT.isqrt() as u32 + 1;
    let [mut jpeg, mut png, mut webp] = FORMATS.map(small_file);
    let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    jpeg[frame + 5..][..4].copy_from_slice(&(side << 16 | side).to_be_bytes());
    png[16..24].copy_from_slice([side.to_be_bytes(); 2].as_flattened());
    // Lossless WebP has 14 bits for each side, less one.
    webp[21..25].copy_from_slice(&((side - 1) << 14 | (side - 1)).to_le_bytes());
    for bytes in [jpeg, png, webp] {
        let error = nonet_scan::read(&bytes).unwrap_err();
        assert_eq!(error.kind(), "too-large");
        assert!(error.to_string().contains(&format!("{side}×{side}")), "{error}");
    }
    assert_eq!(Picture::from_rgba(u32::MAX, u32::MAX, &[]).unwrap_err().kind(), "too-large");
}

#[test]
fn heic_is_named_with_the_way_to_convert_it() {
    let error = nonet_scan::read(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\0\x08meta").unwrap_err();
    assert_eq!(error, ScanError::Heic);
    assert!(error.to_string().contains("HEIC") && error.to_string().contains("JPEG"), "{error}");
}

#[test]
fn other_files_are_refused_for_their_format() {
    let gif = nonet_scan::read(b"GIF89a\x01\0\x01\0\0\0\0;");
    assert_eq!(gif.unwrap_err(), ScanError::OtherFormat("gif"));
    for bytes in [&b""[..], b"\xff", b"53..7....6..195..."] {
        assert_eq!(nonet_scan::read(bytes).unwrap_err(), ScanError::NotAPicture);
    }
}

#[test]
fn pixels_must_fit_their_size() {
    for (width, height, length) in [(0, 0, 0), (0, 5, 0), (2, 2, 15), (2, 2, 17)] {
        let result = Picture::from_rgba(width, height, &vec![0; length]);
        assert!(matches!(result, Err(ScanError::Damaged(_))), "{width}×{height}: {result:?}");
    }
}

#[test]
fn specks_and_slivers_have_no_grid() {
    for (width, height) in
        [(1, 1), (2, 3), (9, 9), (20_000, 1), (1, 20_000), (4000, 17), (2000, 81), (81, 2000)]
    {
        let lines = |x, y| Rgb([if x % 8 == 0 || y % 8 == 0 { 0 } else { 255 }; 3]);
        assert_refused(&RgbImage::from_fn(width, height, lines), ScanError::NoGrid);
    }
}

#[test]
fn damaged_bytes_are_refused_without_a_panic() {
    let mut random = random(0);
    for format in FORMATS {
        let whole = small_file(format);
        for round in 0..60 {
            let mut bytes = whole.clone();
            // Most of a file's structure is near its start.
            let reach = if round % 2 == 0 { bytes.len() } else { bytes.len().min(200) };
            for _ in 0..random.random_range(1..4) {
                bytes[random.random_range(0..reach)] = random.random();
            }
            assert!(nonet_scan::read(&bytes).is_err(), "{format:?}, round {round}");
        }
    }
}
