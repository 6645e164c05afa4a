//! The module of `nonet/game`. An app waits for it, so it leaves out the reader and its tables.

mod hint;
mod moves;
mod picture;
mod play;
mod state;

fn main() {}
