//! A puzzle's equivalent forms: its digits renamed, its lines reordered within bands and stacks,
//! its bands and stacks reordered, and its rows swapped with its columns.

mod canon;
mod seen;
mod shuffle;

pub use canon::canon;
pub(crate) use seen::{Key, Seen};
pub use shuffle::shuffle;
