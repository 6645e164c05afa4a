//! `nonet solve`

use anyhow::Result;
use clap::Args;
use nonet::report::{self, Format};

use crate::exit::Exit;
use crate::options::records::RecordArgs;
use crate::options::variants::{EffortArgs, SetupArgs};
use crate::stream::Stream;

const DETAILS: &str = "\
Prints a line for each puzzle: its solution, the smallest solution and ` multiple`, `none`,
`invalid` or `timeout`. On a terminal it draws the grid, unless --format says otherwise.
It takes sizes from 4x4 to 25x25, and variants as f-puzzles links or JSON and in other notations.
The exit status is 1 if any was `none`, `invalid` or `timeout`.

Examples:
  nonet solve puzzles.txt -o solutions.txt
  nonet solve --format csv --keep bank.csv
  nonet solve --puzzle-timeout 10 killer.txt thermo.json
  nonet solve --rules x diagonal.txt
  nonet solve 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

/// Solve puzzles
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Solve {
    #[command(flatten)]
    records: RecordArgs,

    #[command(flatten)]
    setup: SetupArgs,

    #[command(flatten)]
    effort: EffortArgs,
}

impl Solve {
    pub fn run(self, mut stream: Stream) -> Result<Exit> {
        stream.setup = self.setup.resolve()?;
        let effort = self.effort.resolve(&stream);
        let usual = if stream.output.takes_color() {
            Format::Colored
        } else if stream.output.is_terminal() {
            Format::Drawn
        } else {
            Format::Line
        };
        self.records.run(stream, usual, move |solver, records, style, page| {
            report::solutions_within(solver, records, style, &effort, page);
            Exit::of_records(page.faults().len() + page.unsolvable() + page.undecided())
        })
    }
}
