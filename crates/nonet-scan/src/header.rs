//! What can be refused without decoding.

use crate::ScanError;

/// The most pixels in a picture: enough for a phone's 64-megapixel camera.
pub const PIXEL_LIMIT: u64 = 65_000_000;
/// The most bytes in a picture's file.
pub const BYTE_LIMIT: usize = 100_000_000;

/// Checks, from its header alone, that a file is a JPEG, PNG or WebP within the limits.
///
/// # Errors
///
/// If it is anything else, or too large.
pub fn check(bytes: &[u8]) -> Result<(), ScanError> {
    let known = infer::get(bytes).filter(|it| it.matcher_type() == infer::MatcherType::Image);
    match known.map(|known| known.extension()) {
        Some("jpg" | "png" | "webp") => {}
        Some("heif") => return Err(ScanError::Heic),
        Some(extension) => return Err(ScanError::OtherFormat(extension)),
        None if is_heif(bytes) => return Err(ScanError::Heic),
        None => return Err(ScanError::NotAPicture),
    }
    if bytes.len() > BYTE_LIMIT {
        return Err(ScanError::TooManyBytes);
    }
    // A header that is too odd to skim is left to the decoder.
    imagesize::blob_size(bytes)
        .map_or(Ok(()), |size| check_size(size.width as u64, size.height as u64))
}

pub(crate) fn check_size(width: u64, height: u64) -> Result<(), ScanError> {
    match width.saturating_mul(height) {
        0 => Err(ScanError::damaged("it has no pixels")),
        1..=PIXEL_LIMIT => Ok(()),
        _ => Err(ScanError::TooManyPixels { width, height }),
    }
}

/// `infer` knows only some of the brands.
fn is_heif(bytes: &[u8]) -> bool {
    let brands: [&[u8]; 4] = [b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf"];
    bytes.get(4..11).is_some_and(|brand| brands.contains(&brand))
}
