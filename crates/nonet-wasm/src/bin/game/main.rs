//! The module of `nonet/game`. An app waits for it, so it leaves out the reader and its tables,
//! and the solver, the hints and the generator of variants.

mod moves;
mod picture;
mod play;
mod rules;
mod state;

fn main() {}
