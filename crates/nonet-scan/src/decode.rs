//! From a file's bytes to pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::header::check_size;
use crate::{Picture, ScanError, check};

impl Picture {
    /// Decodes a JPEG, PNG or WebP file, and turns it as its metadata says.
    ///
    /// # Errors
    ///
    /// If it is damaged, in another format, or past [`PIXEL_LIMIT`](crate::PIXEL_LIMIT) or
    /// [`BYTE_LIMIT`](crate::BYTE_LIMIT).
    pub fn decode(bytes: &[u8]) -> Result<Self, ScanError> {
        check(bytes)?;
        let (image, orientation) =
            if infer::image::is_jpeg(bytes) { decode_jpeg(bytes)? } else { decode_other(bytes)? };
        let (width, height) = (image.width(), image.height());
        Ok(if image.has_alpha() {
            Self::new::<4>(width, height, &image.into_rgba8(), orientation)
        } else {
            Self::new::<3>(width, height, &image.into_rgb8(), orientation)
        })
    }
}

fn decode_jpeg(bytes: &[u8]) -> Result<(DynamicImage, Orientation), ScanError> {
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(ScanError::damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size(width as u64, height as u64)?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let pixels = decoder.decode().map_err(ScanError::damaged)?;
    let image = RgbImage::from_raw(width as u32, height as u32, pixels)
        .ok_or_else(|| ScanError::damaged("it has too few pixels"))?;
    Ok((image.into(), orientation.unwrap_or(Orientation::NoTransforms)))
}

fn decode_other(bytes: &[u8]) -> Result<(DynamicImage, Orientation), ScanError> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut decoder =
        reader.map_err(ScanError::damaged)?.into_decoder().map_err(ScanError::damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width.into(), height.into())?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(ScanError::damaged)?, orientation))
}
