//! The measures of the reader of pictures.

pub mod accuracy;
pub mod cost;
pub mod sets;
