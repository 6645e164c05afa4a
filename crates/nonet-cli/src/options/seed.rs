//! The `--seed` option of every command that makes random choices.

use std::hash::{BuildHasher, RandomState};

use clap::Args;

use crate::message;

#[derive(Args)]
pub struct SeedArgs {
    /// The same number gives the same puzzles [default: draw one, and report it on standard error]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
}

impl SeedArgs {
    /// The seed that was given, or else a new one, which is reported.
    pub fn resolve(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            // The standard library keys each `RandomState` from the system's source of chance.
            let seed = RandomState::new().hash_one(());
            message::emit(&format!("nonet: using --seed {seed}\n"));
            seed
        })
    }
}
