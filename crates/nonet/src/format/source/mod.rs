//! From bytes as they were saved to text that knows its place.

mod binary;
pub(super) mod charset;
pub(super) mod decode;
#[cfg(feature = "workbooks")]
mod sheet;
pub(super) mod text;
#[cfg(feature = "workbooks")]
mod workbook;
