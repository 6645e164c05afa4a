//! The command line.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser};

use crate::commands::{Command, batch};
use crate::exit::Exit;
use crate::stream::input::{self, Input};
use crate::{message, overview};

const EXAMPLES: &str = "\
Puzzles are read from text in many forms, and from photos and screenshots in JPEG, PNG or WebP.

Examples:
  nonet solve puzzles.txt
  nonet hint page.jpg
  nonet generate -n 4 --grade easy | nonet print --sheet -o worksheet.pdf
  nonet convert --format grid bank.csv
  nonet --style line < course.in    # with no command, piped input goes to `batch`

The files in all examples are in the examples folder of nonet's source.";

/// The arguments, of any command, that name something to read, besides its `inputs`.
const SIDE_INPUTS: [&str; 7] = ["against", "entries", "near", "pattern", "font", "front", "file"];

/// A very fast Sudoku solver that also explains, rates, generates, prints and plays
#[derive(Parser)]
#[command(name = "nonet", bin_name = "nonet", after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The layout of the answers of `batch`, which runs if no command is given [default: grid]
    #[arg(long)]
    pub style: Option<batch::ChosenStyle>,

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

    /// All that the command will read.
    #[arg(skip)]
    pub reads: Vec<Input>,

    /// The values that `--format` could have had, if it was not given.
    #[arg(skip)]
    pub unchosen_formats: Vec<String>,
}

pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Cli, clap::Error> {
    let mut grammar = overview::grouped(Cli::command());
    let matches = grammar.try_get_matches_from_mut(args.map(input::shield_puzzle))?;
    let mut cli = Cli::from_arg_matches(&matches)?;
    if cli.style.is_some() && cli.command.is_some() {
        let advice = "with a command, --style goes after it: nonet batch --style STYLE";
        return Err(Cli::command().error(ErrorKind::ArgumentConflict, advice));
    }
    match matches.subcommand() {
        Some((name, given)) => {
            let command = grammar.find_subcommand(name).expect("it was parsed");
            cli.common.reads = reads(command, given);
            cli.common.unchosen_formats = unchosen_formats(command, given);
        }
        None => cli.common.reads = vec![Input::Stdin],
    }
    Ok(cli)
}

fn reads(command: &clap::Command, given: &ArgMatches) -> Vec<Input> {
    let mut reads = Vec::new();
    let ids = command.get_arguments().map(|argument| argument.get_id().as_str());
    for id in ids.filter(|id| *id == "inputs" || SIDE_INPUTS.contains(id)) {
        match given.get_raw(id) {
            Some(values) => reads.extend(values.map(|value| Input::from_argument(value.into()))),
            None if id == "inputs" => reads.push(Input::Stdin),
            None => {}
        }
    }
    reads
}

fn unchosen_formats(command: &clap::Command, given: &ArgMatches) -> Vec<String> {
    let format = command.get_arguments().find(|argument| argument.get_id() == "format");
    let unchosen =
        format.filter(|_| given.value_source("format") != Some(ValueSource::CommandLine));
    let values = unchosen.map(clap::Arg::get_possible_values).unwrap_or_default();
    values.iter().map(|value| value.get_name().to_owned()).collect()
}

/// Prints the help or the usage error that parsing ended with.
pub fn explain(usage: &clap::Error) -> Result<Exit> {
    if !usage.use_stderr() {
        usage.print().context("standard output")?;
        return Ok(Exit::Fine);
    }
    let text = usage.to_string();
    message::emit(&text.lines().map(|line| message::escape(line) + "\n").collect::<String>());
    Ok(Exit::Failed)
}

pub fn print_help() -> Result<Exit> {
    overview::grouped(Cli::command()).print_help().context("standard output")?;
    Ok(Exit::Fine)
}
