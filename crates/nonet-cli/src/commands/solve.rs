//! `nonet solve`

use anyhow::Result;
use clap::Args;
use nonet::report::{self, Format};

use crate::exit::Exit;
use crate::options::records::RecordArgs;
use crate::stream::Stream;

const DETAILS: &str = "\
Prints a line for each puzzle: the 81 digits, the smallest solution and ` multiple`, `none`, or
`invalid`. On a terminal it draws the grid, unless --format says otherwise.
The exit status is 1 if any was `none` or `invalid`.

Examples:
  nonet solve puzzles.txt -o solutions.txt
  nonet solve --format csv --keep bank.csv
  nonet solve 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

/// Solve puzzles
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Solve {
    #[command(flatten)]
    records: RecordArgs,
}

impl Solve {
    pub fn run(self, stream: Stream) -> Result<Exit> {
        let usual = if stream.output.takes_color() {
            Format::Colored
        } else if stream.output.is_terminal() {
            Format::Drawn
        } else {
            Format::Line
        };
        self.records.run(stream, usual, |solver, records, style, page| {
            report::solutions(solver, records, style, page);
            Exit::of_records(page.faults().len() + page.unsolvable())
        })
    }
}
