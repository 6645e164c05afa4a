//! The reader, on pictures that the tests draw and distort. `page`, `pen` and `camera` make the
//! pictures, and `checks` compares a reading with what was drawn.

mod camera;
mod checks;
mod corners;
mod entries;
mod files;
mod games;
mod held_out;
mod page;
mod pen;
mod photos;
mod refusals;
mod screens;
#[path = "../../../nonet/tests/support/shared.rs"]
mod shared;
