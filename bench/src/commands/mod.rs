//! The subcommands, a file each.

pub mod hints;
pub mod library;
pub mod marks;
pub mod peers;
pub mod photos;
pub mod race;
pub mod stream;
pub mod variants;
pub mod worst;
