//! `nonet solve`

use anyhow::Result;
use clap::Args;
use nonet::format::Form;
use nonet::report::{self, SolutionStyle};

use crate::input::Inputs;
use crate::status::Status;
use crate::stream::Stream;

const DETAILS: &str = "\
Reads a puzzle a line, with `.`, `0` or `-` for a blank. Prints a line for each: the 81 digits,
the smallest solution and ` multiple`, `none`, or `invalid`. On a terminal it draws the grid.
The exit status is 1 if any was `none` or `invalid`.

Examples:
  nonet solve puzzles.txt -o solutions.txt
  nonet solve 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

/// Solve puzzles
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Solve {
    #[command(flatten)]
    inputs: Inputs,
}

impl Solve {
    pub fn run(self, stream: Stream) -> Result<Status> {
        let style = if stream.output.takes_color() {
            SolutionStyle::Colored
        } else if stream.output.is_terminal() {
            SolutionStyle::Drawn
        } else {
            SolutionStyle::Line
        };
        stream.run(self.inputs, Form::Line, move |solver, records, page| {
            report::solutions(solver, records, style, page);
            Status::of_records(page.faults().len() + page.unsolvable())
        })
    }
}
