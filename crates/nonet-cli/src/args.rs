//! The command line.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser};

use crate::commands::{Command, batch};
use crate::status::Status;
use crate::{input, message};

const EXAMPLES: &str = "\
Examples:
  nonet solve puzzles.txt
  nonet count --limit 2 puzzles.txt
  nonet convert --format grid bank.csv
  nonet --style line < course.in    # with no command, piped input goes to `batch`

The files in all examples are in the examples folder of nonet's source.";

/// A very fast Sudoku solver
#[derive(Parser)]
#[command(name = "nonet", bin_name = "nonet", after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The layout of the answers of `batch`, which runs if no command is given [default: grid]
    #[arg(long)]
    pub style: Option<batch::Style>,

    #[command(flatten)]
    pub common: Common,

    /// Print the version and the backend in use
    #[arg(short = 'V', long)]
    pub version: bool,
}

/// The options of every command.
#[derive(Args)]
pub struct Common {
    /// Write to FILE, which is replaced only once the output is complete
    #[arg(short, long, value_name = "FILE", global = true)]
    pub output: Option<PathBuf>,

    /// Work on N threads [default: all cores]
    #[arg(long, value_name = "N", global = true)]
    pub threads: Option<NonZeroUsize>,
}

pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Cli, clap::Error> {
    let cli = Cli::try_parse_from(args.map(input::shield_puzzle))?;
    if cli.style.is_some() && cli.command.is_some() {
        let advice = "with a command, --style goes after it: nonet batch --style STYLE";
        return Err(Cli::command().error(ErrorKind::ArgumentConflict, advice));
    }
    Ok(cli)
}

/// Prints the help or the usage error that parsing ended with.
pub fn explain(usage: &clap::Error) -> Result<Status> {
    if !usage.use_stderr() {
        usage.print().context("standard output")?;
        return Ok(Status::Fine);
    }
    let text = usage.to_string();
    message::emit(&text.lines().map(|line| message::escape(line) + "\n").collect::<String>());
    Ok(Status::Failed)
}

pub fn print_help() -> Result<Status> {
    Cli::command().print_help().context("standard output")?;
    Ok(Status::Fine)
}
