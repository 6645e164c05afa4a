//! Benchmarks. Peers are timed as whole processes, so that any program can stand beside nonet.

mod answers;
mod chart;
mod commands;
mod machine;
mod marks;
mod photos;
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
    /// Time the library on one puzzle at a time, and on counting, beside a peer
    Library(commands::library::Args),
    /// Time the command from file to file, beside the engine in memory
    Stream(commands::stream::Args),
    /// Time every hint on the way through some puzzles
    Hints(commands::hints::Args),
    /// Time any programs that take a file of puzzles, without comparing their output
    Race(commands::race::Args),
    /// Time puzzles of any size and rules, one by one, beside a peer
    Variants(commands::variants::Args),
    /// Time hard pencil-mark puzzles in several forms, beside a peer
    Marks(commands::marks::Args),
    /// Search for the puzzle that takes longest to solve
    Worst(commands::worst::Args),
    /// Measure how well and how fast puzzles are read from photos and screenshots
    Photos(commands::photos::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Peers(args) => commands::peers::run(&args),
        Command::Library(args) => commands::library::run(&args),
        Command::Stream(args) => commands::stream::run(&args),
        Command::Hints(args) => commands::hints::run(&args),
        Command::Race(args) => commands::race::run(&args),
        Command::Variants(args) => commands::variants::run(&args),
        Command::Marks(args) => commands::marks::run(&args),
        Command::Worst(args) => commands::worst::run(&args),
        Command::Photos(args) => commands::photos::run(&args),
    }
}
