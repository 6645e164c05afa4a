//! Reads a classic Sudoku from a photo or a screenshot.
//!
//! ```no_run
//! let reading = nonet_scan::read(&std::fs::read("page.jpg")?)?;
//! println!("{}", reading.position().givens());
//! for cell in reading.doubtful().iter() {
//!     println!("check {cell}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A picture goes through four stages: `find` lays a mesh on the grid's lines, `sight` has the
//! network look at each cell, `roles` tells givens from entries, and `settle` lets the solver
//! choose among doubtful readings.

mod choice;
mod context;
mod crop;
#[cfg(feature = "decode")]
mod decode;
mod error;
mod find;
mod groups;
mod header;
mod ink;
mod looks;
mod mesh;
mod network;
mod picture;
mod pyramid;
mod reading;
mod roles;
mod settle;
mod sight;

pub use error::ScanError;
pub use header::{BYTE_LIMIT, PIXEL_LIMIT, check};
pub use picture::Picture;
pub use reading::Reading;

/// Reads the main grid of a JPEG, PNG or WebP file.
///
/// # Errors
///
/// As [`Picture::decode`] and [`Picture::read`].
#[cfg(feature = "decode")]
pub fn read(bytes: &[u8]) -> Result<Reading, ScanError> {
    Picture::decode(bytes)?.read()
}

/// What lets the library's reader take pictures among its other inputs.
#[cfg(feature = "decode")]
#[doc(hidden)]
pub const PICTURES: nonet::format::PictureReader = nonet::format::PictureReader {
    read: |bytes| {
        let reading = read(bytes).map_err(|error| error.to_string())?;
        Ok(nonet::format::Picture {
            position: reading.position().clone(),
            doubtful: reading.doubtful(),
            is_one_of_several: reading.is_one_of_several(),
        })
    },
    byte_limit: BYTE_LIMIT,
};
