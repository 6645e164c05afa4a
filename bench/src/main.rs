//! Benchmarks that time whole processes, so that any program can stand beside nonet.

mod answers;
mod chart;
mod commands;
mod machine;
mod program;
mod results;
mod set;
mod table;
mod timing;

use clap::Parser;

/// Benchmarks for nonet.
#[derive(Parser)]
#[command(name = "nonet-bench", version)]
enum Command {
    /// Time nonet beside other solvers, proving uniqueness on one thread
    Peers(commands::peers::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Peers(args) => commands::peers::run(&args),
    }
}
